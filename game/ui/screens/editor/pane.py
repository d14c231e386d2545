from collections.abc import Callable, Hashable
from functools import partial

from game.ecs.prefabs import part_of
from game.ecs.units import PIXEL
from game.editor.clips import PREFABS
from game.editor.game_edits import dig
from game.editor.workbench import Workbench
from game.frame import Portrait
from game.levels.catalog import bundled_packs
from game.levels.prefabs import Library, box_of
from game.levels.problems import FieldPath, Problem
from game.mechanics.looks import Image
from game.sprites import look_sheet
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art, Clip
from game.ui.screens.screen import Shell
from game.ui.widgets.gui import Gui
from game.ui.widgets.targets import Drag, Target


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

    @property
    def definitions(self) -> Library:
        return self.bench.level.definitions if self.bench.level else self.bench.library

    def part_target(
        self, name: Hashable, path: FieldPath, rect: Rect, carry: Callable[[Drag], object]
    ) -> Target:
        """For a part that is selected by a click, has a menu, and is dragged with `carry`."""

        def drag(drag: Drag) -> None:
            if self.gui.control or self.gui.shift or drag.is_secondary:
                return
            if drag.moves:
                carry(drag)
            elif drag.is_over:
                # It was only a click, so any others that were kept for a drag are let go.
                self.bench.selection = path

        target = Target(name, rect, partial(self.select, path), drag=drag)
        target.before_menu = partial(self.bench.pick_up, path)
        return target

    def select(self, path: FieldPath) -> None:
        """As a click does, with or without Ctrl or Shift."""
        bench, path = self.bench, self.bench.part_for(path)
        if self.gui.control:
            bench.toggle(path)
        elif self.gui.shift:
            bench.extend_to(path)
        else:
            bench.pick_up(path)

    def problems_in(self, path: FieldPath) -> list[Problem]:
        """Errors first."""
        found = (each for each in self.bench.problems if each.path[: len(path)] == path)
        return sorted(found, key=lambda each: each.severity)

    def colour_of(self, problem: Problem) -> Colour:
        return self.gui.colours["danger" if problem.severity == "error" else "accent"]

    def picture_of(self, prefab: str) -> Clip | None:
        """As a game draws it: its own image if it has one, or else its sprite."""
        if not (definition := self.definitions.get(prefab)):
            return None
        level = self.bench.level
        image = part_of(level.prefabs[prefab], Image) if level else None
        if level and image and image.file:
            box, how = (
                box_of(definition),
                Portrait(image.file, image.flip, image.crop, image.cut_out),
            )
            size = box.width / PIXEL, box.height / PIXEL * 1.25
            return self.art.portrait(level.locate_image(image.file), how, *size)
        sprite = definition["sprite"]
        return self.art.clip(sprite.get("name", ""), sprite.get("state", ""))

    def picture_in(self, field: FieldPath) -> Clip | None:
        """The file that an image field names, if the checks have passed it."""
        level = self.bench.level
        file = dig(level.data, field) if level else None
        return self.art.picture(level.locate_image(file), 48, 36) if level and file else None

    def prefabs(self, field: FieldPath = (PREFABS,)) -> list[str]:
        """The level's own, its pack's, and those of its game that suit the field. No scenery."""
        bench = self.bench
        own = [str(part.path[1]) for part in bench.parts if part.path[:1] == (PREFABS,)]
        shared = bench.level.pack.prefabs if bench.level and bench.level.pack else {}
        suited = (
            name
            for name in bench.game.prefabs
            if field[0] == PREFABS or bench.game.edits.suits(field, name, bench.library[name])
        )
        others = [name for name in (*shared, *suited) if "scenery" not in bench.library[name]]
        return list(dict.fromkeys([*own, *others]))

    def sprites(self, key: str) -> list[str]:
        """Those that suit a field: the level's, and then the grounds of the bundled packs."""
        art = self.art
        own = sorted(name for name in art.skin.sprites if "." not in name)
        if key == "name":
            return own
        borrowed = [f"{pack}/{name}" for pack in bundled_packs() for name in look_sheet(pack)]
        grounds = [name for name in (*own, *borrowed) if "." not in name and art.is_ground(name)]
        return [name for name in grounds if art.has(f"{name}.far") == (key == "backdrop")]
