"""The shooter in the editor: one wave, with its columns, its timeline and its terrain."""

from collections.abc import Callable, Iterable
from functools import partial

from game.ecs.units import CELL, CELL_PIXELS, PIXEL, TICKS_A_SECOND, cells_a_second, seconds
from game.editor.clips import PREFABS
from game.editor.references import parts_and_phases
from game.editor.workbench import Workbench
from game.games.shooter.edits import add_column, add_spawn, add_wave, is_timed, ticks_on_show
from game.games.shooter.ground import legend_of
from game.games.shooter.layout import column_centres
from game.games.shooter.model import PATHS, ShooterSpec, WaveSpec
from game.games.shooter.paths import with_way_out, written_path
from game.levels.level import Level
from game.levels.prefabs import box_of
from game.levels.problems import FieldPath
from game.playtest.report import Death, Report
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.games.shooter import timeline
from game.ui.games.shooter.path_handles import PathHandles
from game.ui.games.shooter.terrain_brush import TerrainBrush
from game.ui.play.overlays import draw_death
from game.ui.screens.editor.gallery import Gallery
from game.ui.screens.editor.viewport import Viewport
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.gui import Gui
from game.ui.widgets.targets import Drag

_DEFAULT_COUNT = 5
_PALETTE_BUTTON = 40
_BRUSHES = ("wall", "crate", "turret", "hanging_turret", "gem")
_RECENT = seconds(1.5)


class WavesViewport(Viewport):
    hint = "Click a column to select it, or drag it sideways. Drag the dots to bend its path."
    can_show_route = True
    _number = 0

    def __init__(self, shell: Shell, gui: Gui, bench: Workbench) -> None:
        super().__init__(shell, gui, bench)
        self._path = PathHandles(shell, gui, bench)
        self._timeline = timeline.TimelinePane(shell, gui, bench)
        self._brush = TerrainBrush(shell, gui, bench)

    def excerpt(self) -> int:
        """While a prefab is edited the wave stays, to show what the edits do."""
        level, index = self.bench.level, self.bench.index
        if self.bench.selection[:1] != (PREFABS,):
            self._number = index or 0
        return min(self._number, len(level.spec_as(ShooterSpec).waves) - 1) if level else 0

    def ticks(self, level: Level) -> int:
        return ticks_on_show(level.spec_as(ShooterSpec), self._wave(level))

    def from_here(self, level: Level) -> Level:
        """From the moment on show, if it is held still there."""
        playback, later = self.playback, self.bench.game.edits.played_from(level, self.excerpt())
        if playback and not playback.is_playing and is_timed(self._wave(level)):
            return later.varied(skip=playback.tick / TICKS_A_SECOND)
        return later

    def compose(self, area: Rect, report: Report | None) -> None:
        level = self.bench.level
        if not (level and is_timed(self._wave(level))):
            super().compose(area, report)
            return
        strip, area = area.cut_bottom(timeline.HEIGHT, 6)
        super().compose(area, report)
        if self.playback and self.bench.is_in_step:
            spec, deaths = level.spec_as(ShooterSpec), self._deaths(report)
            self._timeline.compose(strip, spec, self.excerpt(), self.playback, deaths)

    def compose_palette(self, area: Rect) -> None:
        is_painting = self._brush.prefab is not None
        for choice, is_chosen, help in (
            (Choice("+ Wave", partial(add_wave, self.bench)), False, "Add a wave."),
            (Choice("+ Spawn", self._choose_spawn), False, "Add anything to this wave's timeline."),
            (Choice("Terrain", self._toggle_painting), is_painting, "Paint this wave's terrain."),
        ):
            place, area = area.cut_left(self.canvas.text_width(choice.label, 19, bold=True) + 24, 6)
            button(self.gui, place.inset(0, 4), choice, is_chosen=is_chosen, help=help)
        if level := self.bench.level:
            (self._compose_brushes if is_painting else self._compose_enemies)(level, area)

    def compose_handles(self, level: Level, lens: Lens, report: Report | None) -> None:
        spec, wave, number = level.spec_as(ShooterSpec), self._wave(level), self.excerpt()
        now = self.playback.tick if self.playback else 0
        for death in self._deaths(report):
            draw_death(
                self.canvas, lens, death.spot, 1 if abs(death.moment - now) < _RECENT else 0.35
            )
        if self._brush.prefab is not None and self.playback:
            self._brush.compose(spec, number, lens, self.playback)
            return
        enemies = [level.definitions[column.spawn] for column in wave.columns]
        centres = [x / PIXEL for x in column_centres(enemies, spec.width * CELL)]
        places = [lens.to_screen(x, 0)[0] for x in centres]
        field = lens.rect(0, 0, spec.width * CELL_PIXELS, spec.height * CELL_PIXELS)
        for index, (enemy, x) in enumerate(zip(enemies, centres, strict=True)):
            width = max(box_of(enemy).width / PIXEL, 36) + 8
            rect = lens.rect(x - width / 2, 0, width, spec.height * CELL_PIXELS)
            self._compose_column(("waves", number, "columns", index), rect, places)
        match self.bench.selection:
            case ("waves", _, "columns", int(index)) if index < len(wave.columns):
                column, home = (
                    wave.columns[index],
                    (100 * centres[index] * PIXEL / CELL / spec.width, 50),
                )
                points = [*(column.points or PATHS.get(column.path or "", ()))]
                self._path.compose(points, field, lambda points: [*points, home])
            case ("waves", _, "spawns", int(index)) if index < len(wave.spawns):
                if "route" not in level.definitions[wave.spawns[index].spawn]:
                    self._path.compose(written_path(wave.spawns[index]), field, with_way_out)

    def _wave(self, level: Level) -> WaveSpec:
        return level.spec_as(ShooterSpec).waves[self.excerpt()]

    def _deaths(self, report: Report | None) -> list[Death]:
        deaths = report.bots.deaths if report else ()
        return [each for each in deaths if each.place == self.excerpt() + 1]

    def _compose_column(self, path: FieldPath, rect: Rect, places: list[float]) -> None:
        def carry(drag: Drag) -> None:
            nearest = min(places, key=lambda x: abs(x - drag.x))
            self.bench.move_to(places.index(nearest), merge=drag)

        target = self.handle(("column", path), path, rect, carry)
        self.canvas.fill(rect, faded(WHITE, 0.16 if self.gui.add(target) else 0.06))
        self.mark_problem(path, rect)
        if self.bench.is_selected(path):
            self.mark_selected(rect)

    def _compose_enemies(self, level: Level, area: Rect) -> None:
        has_columns = bool(self._wave(level).columns)
        spec = level.spec_as(ShooterSpec)
        used = [each.spawn for wave in spec.waves for each in wave.columns]
        used += [each.spawn for wave in spec.waves for each in wave.spawns]
        offered = self._enemies(level)
        names = [name for name in dict.fromkeys([*used, *offered]) if name in offered]
        more, places = _places(area)
        add = self._add_column if has_columns else self._add_spawn
        what = "a column to this wave" if has_columns else "at this moment"
        for name, place in zip(names, places, strict=False):
            choice = Choice(name, partial(add, name))
            self.palette_button(place, choice, self.picture_of(name), f"Add {what}: {name}.")
        choose = partial(self._choose, f"Add {what}", offered, add)
        button(self.gui, more, Choice("…", choose), help="More enemies.")

    def _compose_brushes(self, level: Level, area: Rect) -> None:
        brush, legend = self._brush, legend_of(level.spec_as(ShooterSpec))
        eraser, area = area.cut_left(66, 6)
        choice = Choice("Erase", partial(self._paint_with, ""))
        button(self.gui, eraser.inset(0, 4), choice, is_chosen=brush.prefab == "")
        more, places = _places(area)
        names = list(dict.fromkeys([*legend.values(), *_BRUSHES]))[: len(places)]
        if brush.prefab and brush.prefab not in names:
            names = [*names[: len(places) - 1], brush.prefab]
        for name, place in zip(names, places, strict=False):
            choice = Choice(name, partial(self._paint_with, name))
            self.palette_button(place, choice, self.picture_of(name), f"Paint with: {name}.")
            if name == brush.prefab:
                self.mark_selected(place)
        choose = partial(
            self._choose,
            "Paint with",
            [*legend.values(), *self.prefabs(("legend",))],
            self._paint_with,
        )
        button(self.gui, more, Choice("…", choose), help="Paint with any prefab.")

    def _choose(self, heading: str, names: Iterable[str], done: Callable[[str], None]) -> None:
        self.shell.push(Gallery(self.shell, heading, names, done, self.picture_of))

    def _choose_spawn(self) -> None:
        enemies = self._enemies(self.bench.level) if self.bench.level else []
        self._choose("Add to the timeline", [*enemies, *self.prefabs(("waves",))], self._add_spawn)

    def _add_column(self, name: str) -> None:
        add_column(self.bench, self.excerpt(), name, self._usual_count(name))

    def _add_spawn(self, name: str) -> None:
        playback, self._brush.prefab = self.playback, None
        at = playback.tick / TICKS_A_SECOND if playback and not playback.is_playing else 1
        add_spawn(self.bench, self.excerpt(), name, self._usual_count(name), at)

    def _usual_count(self, name: str) -> int:
        prefab = self.definitions.get(name, {})
        is_single = "boss" in prefab or "boost" in prefab or prefab.get("lives", {}).get("gauge")
        return 1 if is_single else _DEFAULT_COUNT

    def _toggle_painting(self) -> None:
        level, playback = self.bench.level, self.playback
        if self._brush.prefab is not None or not (level and playback):
            self._brush.prefab = None
            return
        spec = level.spec_as(ShooterSpec)
        self._brush.prefab, playback.is_playing = legend_of(spec)["#"], False
        # Until then, part of the field is before the terrain's first column.
        playback.seek(max(playback.tick, spec.width * CELL // cells_a_second(spec.scroll)))

    def _paint_with(self, name: str) -> None:
        self._brush.prefab = name

    def _enemies(self, level: Level) -> list[str]:
        """A boss's parts and later phases are left out."""
        offered = {
            name: level.definitions[name] for name in self.prefabs() if name in level.definitions
        }
        inner = parts_and_phases(offered)
        return [
            name
            for name, each in offered.items()
            if "lives" in each and "bounty" in each and "velocity" not in each and name not in inner
        ]


def _places(area: Rect) -> tuple[Rect, list[Rect]]:
    """For the button that offers more, and for as many pictures as fit."""
    more, area = area.cut_right(_PALETTE_BUTTON, 4)
    return more.inset(0, 4), area.columns(max(1, int(area.width // _PALETTE_BUTTON)), 3)
