"""Arguments that several commands share."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from game.sim.rng import SEEDS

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


def refuse_to_overwrite(output: Path | None, source: Path | None) -> None:
    with suppress(OSError):
        if output and source and output.samefile(source):
            raise BadParameter(f"{output} is being read, and would be overwritten; choose another")
