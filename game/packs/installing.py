"""Installing and removing packs. A kill at any moment leaves a whole pack or none."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from game.errors import UserError
from game.files import FileError, write_error
from game.levels.catalog import OUTGOING, installed_folder, installed_packs
from game.levels.pack import Pack
from game.levels.pack_reader import read_pack
from game.levels.problems import LevelError
from game.levels.ruleset import Rulesets
from game.levels.syntax.parsed import fold
from game.packs.archive import write_archive
from game.packs.checking import check_archive, check_pack
from game.storage.save_file import locked
from game.wording import counted, did_you_mean, listed, slug

_PATIENCE_SECONDS = 30
_SCRAP = ".tmp"


@dataclass(frozen=True)
class Installed:
    pack: Pack
    is_update: bool

    def __str__(self) -> str:
        by = f" by {self.pack.author}" if self.pack.author else ""
        levels = counted(len(self.pack.levels), "level")
        return f"{'Updated' if self.is_update else 'Installed'} {self.pack.name}{by}: {levels}"


def install(games: Rulesets, source: Path) -> Installed:
    """From a file or a folder. It replaces the installed pack that has its name and author."""
    with _changing() as scrap:
        if source.is_dir():
            zipped = scrap / "pack.zip"
            write_archive(source, check_pack(games, source).files, zipped)
            source = zipped
        pack = check_archive(games, source, scrap / "new").pack
        earlier = next(installed_folder().glob(f"[!.]*-{pack.key}"), None)
        target = earlier or installed_folder() / f"{slug(pack.name) or 'pack'}-{pack.key}"
        if earlier:
            # Until the new one has its place, the menus list the old one under this name.
            earlier.rename(target.with_name(f".{target.name}{OUTGOING}"))
        pack.folder.rename(target)
    return Installed(read_pack(games, target), bool(earlier))


def remove(folder: Path) -> None:
    """Its scores and replays stay."""
    if folder not in installed_packs():
        raise FileError(folder, "this is not an installed pack")
    with _changing() as scrap:
        _proper_place(folder).rename(scrap / "old")


def find_installed(games: Rulesets, name: str) -> Path | None:
    """By its name or its folder's. Raises `UserError` if several have that name."""
    found = [
        folder
        for folder, title in _titles(games).items()
        if fold(name) in (fold(title), fold(folder.name)) or Path(name) == folder
    ]
    if found[1:]:
        choices = listed([f"`{folder.name}`" for folder in found], "or")
        raise UserError(f"several installed packs are called `{name}`; say {choices}")
    return found[0] if found else None


def not_installed(games: Rulesets, name: str) -> UserError:
    titles = list(_titles(games).values())
    others = f"; the installed ones are {listed(titles)}" if titles else ""
    return UserError(f"no pack called `{name}` is installed{did_you_mean(name, titles) or others}")


def _titles(games: Rulesets) -> dict[Path, str]:
    titles = {folder: folder.name for folder in installed_packs()}
    for folder in titles:
        with suppress(LevelError):
            titles[folder] = read_pack(games, folder).name
    return titles


@contextmanager
def _changing() -> Iterator[Path]:
    """Hold the right to change the installed packs, with a folder to work in that no menu lists."""
    packs = installed_folder()
    try:
        packs.parent.mkdir(parents=True, exist_ok=True)
        with locked(packs, _PATIENCE_SECONDS):
            try:
                _recover()
                scrap = packs / f".{uuid.uuid4().hex[:8]}{_SCRAP}"
                scrap.mkdir(parents=True)
                yield scrap
            finally:
                _recover()
    except OSError as error:
        raise write_error(packs, error) from None


def _recover() -> None:
    """Finish or undo whatever a change has left half done."""
    for old in installed_folder().glob(f".*{OUTGOING}"):
        # Deleting takes many steps, so it is first given a name that is never listed.
        is_replaced = _proper_place(old).exists()
        old.rename(
            old.with_suffix(f".{uuid.uuid4().hex[:8]}{_SCRAP}")
            if is_replaced
            else _proper_place(old)
        )
    for scrap in installed_folder().glob(f".*{_SCRAP}"):
        shutil.rmtree(scrap, ignore_errors=True)


def _proper_place(folder: Path) -> Path:
    return folder.with_name(folder.name.removeprefix(".").removesuffix(OUTGOING))
