"""Makes the executable and its archive in dist/."""

import argparse
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.devkit import ROOT
from tools.package import (
    DIST,
    SYSTEM,
    archive_path,
    folder_name,
    identity,
    licences,
    start,
    terminal_program,
)

_SPEC = Path(__file__).with_name("tricade.spec")
_MEGABYTE = 1_000_000


def build(onefile: bool) -> Path:
    folder = DIST / folder_name(onefile)
    work = ROOT / "build" / folder.name
    for stale in (folder, work):
        shutil.rmtree(stale, ignore_errors=True)
    command: list[str | Path] = [sys.executable, "-m", "PyInstaller", _SPEC, "--noconfirm"]
    command += ["--log-level=ERROR", "--workpath", work, "--distpath", folder if onefile else DIST]
    command += ["--", "--onefile"] if onefile else []
    if subprocess.run(command, cwd=ROOT, env=_variables()).returncode:
        sys.exit("PyInstaller failed; its reason is above.")

    # An .app is signed, so nothing may be added. Its licences are in Contents/Resources.
    if folder.suffix != ".app":
        shutil.copy(work / _SPEC.stem / licences.NAME, folder)
    if SYSTEM == "linux":
        # A Linux program has no icon inside it; a launcher that the user makes can use this.
        shutil.copy(identity.ICON, folder / "tricade.png")
    if SYSTEM == "windows" and not onefile:
        (folder / f"{identity.CONSOLE_TWIN}.exe").rename(folder / "tricade.com")
        # A program looks for the .pkg of its own name, so this copy of tricade.pkg is not read.
        (folder / f"{identity.CONSOLE_TWIN}.pkg").unlink()

    modules = (work / _SPEC.stem / start.MODULES).read_text().split()
    if faults := start.faults([str(terminal_program(folder))], modules):
        sys.exit("\n".join([f"The build in {folder} cannot start, so it was not packed:", *faults]))
    return folder


def _variables() -> dict[str, str]:
    # PyInstaller imports arcade, which would complain at length on a machine with no sound card.
    variables = os.environ | {"ALSOFT_DRIVERS": "null"}
    # Column numbers are a quarter of the compressed bytecode, and tracebacks need only the lines.
    # The developer's own __pycache__ folders should keep them.
    variables |= {"PYTHONNODEBUGRANGES": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    # conda keeps the libraries of Python's own modules here. PyInstaller looks along the PATH.
    if (libraries := Path(sys.base_prefix, "Library", "bin")).is_dir():
        variables["PATH"] = os.pathsep.join([str(libraries), *os.get_exec_path()])
    return variables


def pack(folder: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
        return
    with tarfile.open(archive, "w:gz", compresslevel=9) as tar:
        tar.add(folder, folder.name, filter=_plain)


def _plain(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    # A fraction of a second would need an extra header for every file.
    member.mtime = int(member.mtime)
    return member


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py build", description=__doc__)
    parser.add_argument("--onefile", action="store_true", help="make a single file")
    onefile = parser.parse_args().onefile
    archive = archive_path(onefile)
    # If this build fails, `smoke` must not find the last one.
    archive.unlink(missing_ok=True)
    folder = build(onefile)
    pack(folder, archive)
    unpacked = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    print(f"{unpacked / _MEGABYTE:5.1f} MB  {folder}")
    print(f"{archive.stat().st_size / _MEGABYTE:5.1f} MB  {archive}")


if __name__ == "__main__":
    main()
