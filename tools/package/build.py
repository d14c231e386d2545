"""Makes the executable and its archive in dist/."""

import argparse
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.devkit import ROOT
from tools.package import DIST, SYSTEM, archive_path, folder_name, identity, licences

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
    # PyInstaller imports arcade, which would complain at length on a machine with no sound card.
    if subprocess.run(command, cwd=ROOT, env=os.environ | {"ALSOFT_DRIVERS": "null"}).returncode:
        sys.exit("PyInstaller failed; its reason is above.")

    # An .app is signed, so nothing may be added. Its licences are in Contents/Resources.
    if folder.suffix != ".app":
        shutil.copy(work / _SPEC.stem / licences.NAME, folder)
    if SYSTEM == "linux":
        # A Linux program has no icon inside it; a launcher that the user makes can use this.
        shutil.copy(identity.ICON, folder / "tricade.png")
    if SYSTEM == "windows" and not onefile:
        (folder / f"{identity.CONSOLE_TWIN}.exe").rename(folder / "tricade.com")
    return folder


def pack(folder: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
        return
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=_without_owner)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py build", description=__doc__)
    parser.add_argument("--onefile", action="store_true", help="make a single file")
    onefile = parser.parse_args().onefile
    folder, archive = build(onefile), archive_path(onefile)
    pack(folder, archive)
    unpacked = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    print(f"{unpacked / _MEGABYTE:5.1f} MB  {folder}")
    print(f"{archive.stat().st_size / _MEGABYTE:5.1f} MB  {archive}")


if __name__ == "__main__":
    main()
