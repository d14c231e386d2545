"""Commands that open a game."""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option

from game import limits
from game.cli.options import GameName, LevelName, Seed, Skin, count_option, refuse_to_overwrite
from game.cli.packing import named_pack
from game.ui import launch


def frogger(
    rows: Annotated[
        int | None, count_option(3, limits.LANES, "lanes", "Lanes, with the top and bottom ones.")
    ] = None,
    columns: Annotated[
        int | None, count_option(3, limits.COLUMNS, "columns", "Cells across.")
    ] = None,
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Play classic Frogger."""
    from game.games.frogger.variations import classic_frogger

    launch.play(classic_frogger(rows, columns), seed, skin)


def shooter(seed: Seed = None, skin: Skin = None) -> None:
    """Play the classic shooter."""
    from game.games import load_level

    launch.play(load_level("shooter/classic"), seed, skin)


def play(
    level: LevelName,
    record: Annotated[
        Path | None, Option(metavar="FILE", help="Save a replay of the game.")
    ] = None,
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Play a level or a pack, and reload it whenever its file is saved."""
    from game.games import load_level

    pack = named_pack(level)
    loaded = load_level(next(iter(pack.levels)) if pack else level)
    refuse_to_overwrite(record, loaded.path)
    launch.play(loaded, seed, skin, record)


def daily(game: GameName, skin: Skin = None) -> None:
    """Play today's challenge."""
    launch.daily(game, date.today(), skin)
