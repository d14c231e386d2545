"""The list of commands."""

from collections.abc import Callable
from typing import Annotated

import typer

from game.cli import designing, drawing, packing, playing, racing, replaying, solving
from game.cli.options import Seed, Skin
from game.cli.output import say
from game.version import VERSION

COMMANDS: dict[str, Callable[..., None]] = {
    "frogger": playing.frogger,
    "shooter": playing.shooter,
    "race": racing.race,
    "draw": drawing.draw,
    "play": playing.play,
    "daily": playing.daily,
    "levels": designing.levels,
    "new": designing.new,
    "check": designing.check,
    "edit": designing.edit,
    "preview": designing.preview,
    "solve": solving.solve,
    "pack": packing.pack,
    "install": packing.install,
    "remove": packing.remove,
    "replay": replaying.replay,
    "schema": designing.schema,
}

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _name, _command in COMMANDS.items():
    app.command(_name)(_command)


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    seed: Seed = None,
    skin: Skin = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Frogger, a shooter and a horse race. With no command, opens the menu."""
    if version:
        say(f"Tricade {VERSION}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from game.ui import launch

        launch.menu(seed, skin)
    elif seed is not None or skin:
        raise typer.BadParameter("--seed and --skin go after the command's name")
