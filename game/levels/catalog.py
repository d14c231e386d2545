"""Finding levels and packs: the bundled ones by name, the user's own, and any file."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.levels.diagnosis import refusal
from game.levels.level import Level
from game.levels.pack import BUNDLED_PACKS, MANIFEST, Pack, level_id
from game.levels.pack_reader import is_pack, read_pack
from game.levels.reader import read_level
from game.levels.ruleset import Rulesets
from game.limits import LEVEL_SUFFIXES
from game.paths import RESOURCES, home
from game.wording import did_you_mean

BUNDLED = RESOURCES / "levels"
"""The levels that are in no pack: each game's classic, and its other modes."""
OUTGOING = ".old"
"""Ends the name of an installed pack's folder while a newer version takes its place."""


def load_level(
    games: Rulesets, name_or_path: str | os.PathLike[str], *, thorough: bool = False
) -> Level:
    """Read a level file, or a bundled level such as `frogger/classic`. Raises `LevelError`."""
    wanted = os.fspath(name_or_path)
    # Unlike Path's methods, these never raise, whatever the name.
    if not os.path.isfile(wanted):  # noqa: PTH113
        name = wanted.strip().replace("\\", "/").casefold()
        known = bundled_levels(games)
        if name in known:
            return read_level(games, known[name], name, thorough=thorough)
        if not os.path.exists(wanted) and not name.endswith(LEVEL_SUFFIXES):  # noqa: PTH110
            beside = [wanted + each for each in LEVEL_SUFFIXES if os.path.isfile(wanted + each)]  # noqa: PTH113
            hint = f"; did you mean `{beside[0]}`?" if beside else did_you_mean(name, known)
            hint = hint or "; `tricade levels` lists them"
            raise refusal(wanted, f"there is no such file or bundled level{hint}")
    return read_level(games, Path(wanted), thorough=thorough)


def load_pack(games: Rulesets, name_or_path: str | os.PathLike[str]) -> Pack:
    """Read a pack's folder, or a bundled pack such as `frogger`. Raises `LevelError`."""
    wanted = os.fspath(name_or_path)
    folder = pack_folder(wanted)
    if not folder:
        hint = did_you_mean(wanted, bundled_packs())
        raise refusal(wanted, f"there is no such bundled pack, or folder with a {MANIFEST}{hint}")
    return read_pack(games, folder)


def pack_folder(name: str) -> Path | None:
    """Where the pack is that this names: by its folder, its `pack.json`, or its bundled name."""
    path = Path(name)
    folder = path.parent if path.name == MANIFEST else path
    if is_pack(folder, if_unreadable=True):
        return folder
    return None if os.path.exists(name) else bundled_packs().get(name.strip().casefold())  # noqa: PTH110


def bundled_packs() -> dict[str, Path]:
    """Their folders by name, in the order of `order.json`."""
    order: list[str] = json.loads((BUNDLED_PACKS / "order.json").read_bytes())
    folders = (BUNDLED_PACKS / name for name in order)
    return {folder.name: folder for folder in folders if _listed_in(folder)}


def bundled_levels(games: Iterable[str]) -> dict[str, Path]:
    """By name, in playing order: each game's classic, campaign and modes, and then other packs."""
    packs = bundled_packs()
    found: dict[str, Path] = {}
    for game in games:
        modes = {f"{game}/{path.stem}": path for path in sorted((BUNDLED / game).glob("*.json"))}
        found |= {name: path for name, path in modes.items() if path.stem == "classic"}
        found |= (_listed_in(packs.pop(game)) if game in packs else {}) | modes
    for folder in packs.values():
        found |= _listed_in(folder)
    return found


def campaign(pack: str) -> list[str]:
    """A bundled pack's levels. Each game's first pack has the game's name."""
    return list(_listed_in(BUNDLED_PACKS / pack))


def _listed_in(folder: Path) -> dict[str, Path]:
    """A bundled pack is plain JSON and has been checked, so listing it need not wait for that."""
    manifest = folder / MANIFEST
    files = json.loads(manifest.read_bytes()).get("levels", []) if manifest.exists() else []
    return {level_id(folder, file): folder / file for file in files}


def user_folder() -> Path:
    """The user's own levels, and the packs that they are making."""
    return home() / "levels"


def installed_folder() -> Path:
    return home() / "packs"


def installed_packs() -> list[Path]:
    """If an update was cut short, the old version stands."""
    packs = installed_folder()
    old = {each.name[1 : -len(OUTGOING)]: each for each in packs.glob(f".*{OUTGOING}")}
    folders = old | {each.name: each for each in packs.glob("[!.]*")}
    return [folders[name] for name in sorted(folders) if is_pack(folders[name])]


def own_packs() -> list[Path]:
    return packs_in(user_folder())


def packs_in(folder: Path) -> list[Path]:
    return [Path(parent) for parent, _ in _walk(folder) if is_pack(Path(parent))]


def pack_folders() -> list[Path]:
    """Every pack that the menus offer."""
    return [*bundled_packs().values(), *installed_packs(), *own_packs()]


def level_files(folder: Path) -> Iterator[Path]:
    """The level files in a folder and below it, less hidden ones, schemas and those in packs."""
    for parent, files in _walk(folder):
        if not is_pack(Path(parent)):
            yield from (Path(parent, name) for name in files if is_level_file(name))


def is_level_file(name: str) -> bool:
    return name.casefold().endswith(LEVEL_SUFFIXES) and not name.casefold().endswith("schema.json")


def _walk(folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Each folder with its files, in order. It passes over what is hidden, and enters no pack."""
    for parent, folders, files in os.walk(folder):
        below = [] if is_pack(Path(parent)) else folders
        folders[:] = sorted(name for name in below if not name.startswith("."))
        yield parent, sorted(name for name in files if not name.startswith("."))
