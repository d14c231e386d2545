from game.editor.workbench import Workbench
from game.games import GAMES
from game.levels.problems import FieldPath, Problem
from game.levels.ruleset import bundled_library
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art
from game.ui.screens.screen import Shell
from game.ui.widgets.gui import Gui


class Pane:
    """One region of the editor."""

    def __init__(self, shell: Shell, gui: Gui, bench: Workbench) -> None:
        self.shell = shell
        self.gui = gui
        self.canvas = gui.canvas
        self.bench = bench

    @property
    def art(self) -> Art:
        level = self.bench.level
        return self.shell.art.for_level(level) if level else self.shell.art

    def select(self, path: FieldPath) -> None:
        self.bench.selection = self.bench.part_for(path)

    def problems_in(self, path: FieldPath) -> list[Problem]:
        """Errors first."""
        found = (each for each in self.bench.problems if each.path[: len(path)] == path)
        return sorted(found, key=lambda each: each.severity)

    def colour_of(self, problem: Problem) -> Colour:
        return self.gui.colours["danger" if problem.severity == "error" else "accent"]

    def sprite_of(self, prefab: str) -> str:
        level = self.bench.level
        definition = (level.definitions if level else bundled_library(GAMES)).get(prefab)
        sprite = definition["sprite"] if definition else {}
        state = f"{sprite.get('name')}.{sprite.get('state')}"
        return state if self.art.has(state) else str(sprite.get("name", ""))

    def prefabs(self) -> dict[str, str]:
        """The level's own and its game's, each with its sprite. Scenery is left out."""
        own = [str(part.path[1]) for part in self.bench.parts if part.path[:1] == ("prefabs",)]
        library = bundled_library(GAMES)
        bundled = [name for name in self.bench.game.prefabs if "scenery" not in library[name]]
        return {name: self.sprite_of(name) for name in [*own, *bundled]}
