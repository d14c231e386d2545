# Run by tools/package/build.py. PyInstaller provides Analysis, PYZ, EXE, COLLECT and BUNDLE.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from game.version import VERSION
from tools.devkit import ROOT
from tools.package import SYSTEM, contents, folder_name, identity, licences, start

onefile = "--onefile" in sys.argv
work = Path(workpath)

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "resources"), "game/resources"),
        *collect_data_files("font_fredoka_one"),
        *((str(each), str(each.parent.relative_to(ROOT))) for each in ROOT.glob("game/**/*.json")),
    ],
    hiddenimports=contents.HIDDEN_MODULES,
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=[str(start.SELF_CHECK)],
)
binaries = contents.binaries(analysis.binaries)
data = contents.data(analysis.datas)
licences.write([*analysis.pure, *binaries, *data], work / licences.NAME)
data.append((licences.NAME, str(work / licences.NAME), "DATA"))
(work / start.MODULES).write_text("\n".join(start.modules_to_try(analysis.pure, binaries)))
binaries = contents.stripped(binaries, work / "stripped")

code = [PYZ(contents.modules(analysis.pure)), analysis.scripts]
options = {"upx": False}
if SYSTEM == "windows":
    options |= {"icon": str(identity.ICON), "version": identity.windows_version(work)}

if onefile:
    if SYSTEM == "windows":
        options["hide_console"] = "hide-early"
    EXE(*code, binaries, data, name="tricade", **options)
else:
    options["exclude_binaries"] = True
    # Windows has two programs, which share their 7 MB of bytecode as tricade.pkg.
    options["append_pkg"] = SYSTEM != "windows"
    # On macOS, a dropped file comes as an event, which argv_emulation makes an argument.
    programs = [
        EXE(*code, name="tricade", console=SYSTEM == "linux", argv_emulation=True, **options)
    ]
    if SYSTEM == "windows":
        programs.append(EXE(*code, name=identity.CONSOLE_TWIN, console=True, **options))
    folder = COLLECT(*programs, binaries, data, name="tricade", upx=False)
    if SYSTEM == "macos":
        BUNDLE(
            folder,
            name=folder_name(onefile),
            icon=str(identity.ICON),
            version=VERSION,
            info_plist=identity.MACOS_INFO,
        )
