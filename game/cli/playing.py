"""Commands that open a game."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from game import limits
from game.cli.options import GameName, LevelName, Seed, Skin, count_option, refuse_to_overwrite
from game.cli.packing import named_pack
from game.ui import launch

if TYPE_CHECKING:
    from game.levels.level import Level

Players = Annotated[int, count_option(1, limits.PLAYERS, "players", "Seats, for people or bots.")]


def frogger(
    rows: Annotated[
        int | None, count_option(3, limits.LANES, "lanes", "Lanes, with the top and bottom ones.")
    ] = None,
    columns: Annotated[
        int | None, count_option(3, limits.COLUMNS, "columns", "Cells across.")
    ] = None,
    players: Players = 1,
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Play classic Frogger."""
    from game.games.frogger.variations import classic_frogger

    _start(classic_frogger(rows, columns), players, seed, skin)


def shooter(players: Players = 1, seed: Seed = None, skin: Skin = None) -> None:
    """Play the classic shooter."""
    from game.games import load_level

    _start(load_level("shooter/classic"), players, seed, skin)


def play(
    level: LevelName,
    record: Annotated[
        Path | None, Option(metavar="FILE", help="Save a replay of the game.")
    ] = None,
    players: Players = 1,
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Play a level or a pack, and reload it whenever its file is saved."""
    from game.games import load_level

    pack = named_pack(level)
    loaded = load_level(next(iter(pack.levels)) if pack else level)
    refuse_to_overwrite(record, loaded.path)
    _start(loaded, players, seed, skin, record)


def daily(game: GameName, skin: Skin = None) -> None:
    """Play today's challenge."""
    launch.daily(game, date.today(), skin)


def _start(
    level: "Level", players: int, seed: int | None, skin: str | None, record: Path | None = None
) -> None:
    from game.together.contests import for_players

    if players == 1:
        launch.play(level, seed, skin, record)
    else:
        launch.join(for_players(level, players), players, seed, skin, record)
