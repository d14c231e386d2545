"""Commands for packs."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from game.cli.options import Json, Seed, Skin
from game.cli.output import remark, say, say_json
from game.ui import launch
from game.wording import counted, printable, some

if TYPE_CHECKING:
    from game.levels.pack import Pack
    from game.packs.checking import CheckedPack


def pack(
    folder: Annotated[Path, Argument(help="A folder with a pack.json.")],
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Where to write it. Usually FOLDER.tricade, in this folder."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Check a pack, and zip it as one file."""
    from game.games import GAMES
    from game.levels.catalog import pack_folder
    from game.levels.pack import SUFFIX
    from game.packs.checking import export_pack

    folder = pack_folder(str(folder)) or folder
    out = out or Path(folder.resolve().name + SUFFIX)
    checked = export_pack(GAMES, folder, out)
    for warning in checked.warnings:
        remark(warning.with_quote())
    if checked.left_out:
        remark(f"Left out, as the pack does not use them: {some(checked.left_out)}")
    if as_json:
        say_json(_facts(checked.pack) | {"file": str(out)})
    else:
        say(f"Wrote {out}, with {counted(len(checked.levels), 'level')}.")


def install(
    file: Annotated[Path, Argument(help="A pack's .tricade file, or its folder.")],
    opens: Annotated[bool, Option("--open", help="Then show it in the window.")] = False,
    as_json: Json = False,
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Check a pack, and add it to yours."""
    from game.games import GAMES
    from game.packs import installing

    done = installing.install(GAMES, file)
    if as_json:
        say_json(_facts(done.pack) | {"path": str(done.pack.folder), "updated": done.is_update})
    else:
        say(printable(f"{done}, in {done.pack.folder}"))
    if opens:
        launch.open_pack(done.pack, f"{done}.", seed, skin)


def remove(
    name: Annotated[str, Argument(metavar="PACK", help="An installed pack's name.")],
    as_json: Json = False,
) -> None:
    """Remove an installed pack. Its scores and replays stay."""
    from game.games import GAMES
    from game.packs import installing

    folder = installing.find_installed(GAMES, name)
    if not folder:
        raise installing.not_installed(GAMES, name)
    installing.remove(folder)
    if as_json:
        say_json({"removed": str(folder)})
    else:
        say(printable(f"Removed {name}."))


def named_pack(name: str) -> "Pack | None":
    """A pack's folder or file, or a bundled or installed pack's name. None if it names no pack."""
    from game.games import load_pack
    from game.packs.archive import is_archive

    if is_archive(Path(name)):
        return unpacked(Path(name)).pack
    folder = folder_of(name)
    return load_pack(folder) if folder else None


def folder_of(name: str) -> Path | None:
    from game.games import GAMES
    from game.levels.catalog import pack_folder
    from game.packs.installing import find_installed

    if os.path.exists(name):  # noqa: PTH110
        return pack_folder(name)
    # Bundled packs' names are in lower case, which leaves `Winter` to a user's pack of that name.
    bundled = pack_folder(name)
    return bundled if bundled and name.islower() else find_installed(GAMES, name) or bundled


def unpacked(file: Path) -> "CheckedPack":
    """In a folder that lasts as long as this command."""
    from game.games import GAMES
    from game.packs.checking import check_archive

    folder = tempfile.mkdtemp(prefix="tricade-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return check_archive(GAMES, file, Path(folder))


def _facts(pack: "Pack") -> dict[str, object]:
    return {"name": pack.name, "author": pack.author, "levels": len(pack.levels)}
