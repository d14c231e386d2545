"""Arguments that several commands share."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, BadParameter, Option

from game.ecs.rng import SEEDS
from game.ui.games import TITLES
from game.wording import listed

if TYPE_CHECKING:
    Game = str
    GameOrPack = str
else:
    Game, GameOrPack = Literal[*TITLES], Literal[*TITLES, "pack"]

FIRST_GAME = next(iter(TITLES))
GAME_LIST = listed(list(TITLES), "or")
GameName = Annotated[Game, Argument(case_sensitive=False, metavar="GAME", help=f"{GAME_LIST}.")]
LevelName = Annotated[
    str, Argument(metavar="LEVEL", help="A level file, or a bundled name such as frogger/classic.")
]
Seed = Annotated[
    int | None,
    Option(min=0, max=SEEDS - 1, metavar="N", help="Repeat a game. Without it, a seed is drawn."),
]
Skin = Annotated[
    str | None, Option(metavar="NAME", help="toybox, classic, contrast or one of your own.")
]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]


def count_option(least: int, most: int, things: str, about: str) -> Any:
    """A whole number whose refusal names the limit."""

    def check(count: int | None) -> int | None:
        if count is not None and count > most:
            raise BadParameter(f"{count:,} is over the limit of {most:,} {things}")
        if count is not None and count < least:
            raise BadParameter(f"{count:,} is too few; the least is {least}")
        return count

    return Option(metavar="N", callback=check, help=f"{about} From {least} to {most:,}.")


def refuse_to_overwrite(output: Path | None, source: Path | None) -> None:
    with suppress(OSError, ValueError, RuntimeError):
        # The source may be a file that the command has yet to write.
        if output and source and (output.resolve() == source.resolve() or output.samefile(source)):
            raise BadParameter(f"{output} is being read, and would be overwritten; choose another")
