"""Gathers the licence of everything that went into a build, from where it was installed."""

import json
import re
import shutil
import struct
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from tools.package.contents import Entry

NAME = "THIRD-PARTY-LICENCES.txt"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NOT_TEXT = (".DOCX", ".RTF")
# In a TrueType font's table of names: its copyright, its licence, and the licence's address.
_FONT_NOTICES = (0, 13, 14)
_WINDOWS_NAMES = 3


def write(entries: Iterable[Entry], path: Path) -> None:
    sources = {Path(source) for _, source, _ in entries}
    texts = {f"Python {sys.version.split()[0]}": _of_python()}
    # The launcher is PyInstaller's own, and is in no table.
    for package in [distribution("pyinstaller"), *_packages_that_own(sources)]:
        texts[f"{package.name} {package.version}"] = _of_package(package)
    texts |= _of_conda_packages(sources, Path(sys.base_prefix))
    for source in sorted(sources):
        if source.suffix == ".ttf":
            texts[f"Font {source.stem}"] = _of_font(source)
        elif source.is_relative_to("/lib") or source.is_relative_to("/usr/lib"):
            texts |= _of_system_file(source)
    sections = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in texts.items()]
    preface = "Tricade's executable contains the following works, under their own licences.\n"
    path.write_text("\n\n".join([preface, *sections]), "utf-8")


def _packages_that_own(sources: set[Path]) -> list[Distribution]:
    owners = [
        package
        for package in distributions(path=[sysconfig.get_path("purelib")])
        if any(file.locate() in sources for file in package.files or [])
    ]
    return sorted(owners, key=lambda package: package.name.lower())


def _of_python() -> str:
    places = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda's, on Windows.
    ]
    return next(filter(Path.exists, places), places[0]).read_text("utf-8")


def _of_package(package: Distribution) -> str:
    texts = [
        file.read_text("utf-8")
        for file in package.files or []
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.name)
    ]
    if not (texts := texts or package.metadata.get_all("License", [])):
        raise LookupError(f"{package.name} is bundled, and its licence was not found")
    return "\n\n".join(texts)


def _of_conda_packages(sources: set[Path], prefix: Path) -> dict[str, str]:
    """conda's Python keeps SQLite, libffi and the like in packages of their own."""
    texts = {}
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and sources & {prefix / each for each in package["files"]}:
            # The full texts are in conda's cache, unless that has been cleaned.
            folder = Path(package.get("extracted_package_dir", prefix), "info", "licenses")
            files = [each for each in sorted(folder.glob("*")) if each.suffix not in _NOT_TEXT]
            notices = [each.read_text("utf-8", "replace") for each in files if each.is_file()]
            title = f"{package['name']} {package['version']}"
            texts[title] = "\n\n".join([f"Licence: {package['license']}", *notices])
    return texts


def _of_font(path: Path) -> str:
    font = path.read_bytes()
    (count,) = struct.unpack_from(">H", font, 4)
    table = dict(struct.iter_unpack(">4s4xI4x", font[12 : 12 + 16 * count]))[b"name"]
    count, strings = struct.unpack_from(">2xHH", font, table)
    records = struct.iter_unpack(">H4x3H", font[table + 6 : table + 6 + 12 * count])
    return "\n".join(
        font[table + strings + start :][:length].decode("utf-16-be")
        for platform, meaning, length, start in records
        if platform == _WINDOWS_NAMES and meaning in _FONT_NOTICES
    )


def _of_system_file(path: Path) -> dict[str, str]:
    """Only Debian and its relatives keep these where they can be found."""
    if not shutil.which("dpkg-query") or path.suffix == ".py":
        return {}
    # /lib and /usr/lib are one folder, and dpkg knows a file by only one of its names.
    search = ["dpkg-query", "--search", f"*/{path.parent.name}/{path.name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    return {package: notice.read_text("utf-8")} if notice.exists() else {}
