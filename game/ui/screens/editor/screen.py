"""The editor's layout, shortcuts and verdict."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import crash
from game.editor.clips import PREFABS
from game.editor.document import Document
from game.editor.opening import open_for_editing
from game.editor.workbench import Workbench
from game.errors import UserError
from game.games import GAMES
from game.levels.level import Level
from game.limits import IMAGE_SUFFIXES, SOUND_SUFFIXES
from game.playtest.survey import Survey
from game.playtest.workers import BackgroundSolver, quick_then_full
from game.simulation import fresh_seed
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.live_file import SOLVER_SECONDS
from game.ui.play.overlays import problem_line, verdict
from game.ui.play.request import PlayRequest
from game.ui.screens.editor.commands import Commands
from game.ui.screens.editor.curve import survey_of
from game.ui.screens.editor.parts import PartsPane
from game.ui.screens.editor.properties import PropertiesPane
from game.ui.screens.editor.report import ReportDialog
from game.ui.screens.editor.saving import Saver
from game.ui.screens.editor.viewport import Viewport
from game.ui.screens.menu import Menu
from game.ui.screens.new_level import NewLevelScreen
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.transport import transport
from game.ui.widgets.buttons import Choice, button, button_row
from game.ui.widgets.fields import seed_field
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.targets import Target
from game.ui.widgets.text_area import LINE_MARK
from game.wording import counted

# The solver waits for a pause in the edits.
_DEBOUNCE_SECONDS = 0.25
_NEVER_REPEATED = ("delete", "ctrl+x", "f3")

_SHORTCUTS = [
    ("F5", "play from here"),
    ("F4", "report"),
    ("F3", "hit boxes"),
    ("Ctrl+S", "save"),
    ("Ctrl+Z Y", "undo, redo"),
    ("Ctrl+C X V", "copy, cut, paste"),
    ("Ctrl+D", "duplicate"),
    ("Right-click", "menu"),
]


class EditorScreen(Screen):
    def __init__(self, shell: Shell, document: Document) -> None:
        super().__init__(shell)
        self.gui.is_plain = True
        self.bench = Workbench(GAMES, document, shell.tell)
        self._panes = (shell, self.gui, self.bench)
        self._parts, self._properties = PartsPane(*self._panes), PropertiesPane(*self._panes)
        self._saver = Saver(*self._panes)
        self._commands = Commands(*self._panes)
        self.gui.open_menu = self._open_menu
        self._survey: Survey | None = None
        self._viewport = self._viewport_kind(*self._panes)
        self._solver = BackgroundSolver()
        self._until_solving: float | None = None
        self._shows_route = True
        self._is_new = True
        self._set_seed(shell.seed)

    @property
    def title(self) -> str:
        document = self.bench.document
        return f"Tricade - Editing {document.path.name}{' *' * document.dirty}"

    @property
    def tune(self) -> str:
        return ""

    @property
    def has_unsaved_work(self) -> bool:
        self.gui.finish_entry()
        return self.bench.document.dirty

    @property
    def _viewport_kind(self) -> type[Viewport]:
        return self.shell.view_of(self.bench.game.name).viewport or Viewport

    def settle(self, then: Callable[[], None]) -> None:
        if self.has_unsaved_work:
            self._saver.settle(then)
        else:
            then()

    def on_show(self) -> None:
        if self._is_new:
            self._is_new = False
            self._saver.offer_draft()

    def on_unfocus(self) -> None:
        self._saver.keep_draft()

    def on_leave(self) -> None:
        self._saver.keep_draft()
        self._solver.stop()
        self._drop_survey()

    def update(self, seconds: float) -> bool:
        is_changed = self._saver.update(seconds) | self._refresh() | self._solver.poll()
        if self._survey:
            self._survey.poll()
        if self._until_solving is not None and not self.gui.is_dragging:
            self._until_solving -= seconds
            if self._until_solving <= 0 and self.bench.level:
                self._until_solving = None
                self._solver.start(
                    GAMES[self.bench.game.name],
                    self.bench.level,
                    self._viewport.seed,
                    quick_then_full(SOLVER_SECONDS),
                )
        return self._viewport.update(seconds) or is_changed

    def on_press(self, press: Press) -> None:
        document = self.bench.document
        shortcuts: dict[str, Callable[[], object] | None] = {
            "f5": self._play,
            "pad_start": self._play,
            "f4": self._open_report,
            "f3": self._toggle_debug,
            "menu": self._open_menu,
            "shift+f10": self._open_menu,
            "ctrl+s": self._saver.save,
            "ctrl+z": document.undo,
            "ctrl+y": document.redo,
            "ctrl+shift+z": document.redo,
            "pageup": partial(self._select_by, -1),
            "pagedown": partial(self._select_by, 1),
            "shift+pageup": partial(self._select_by, -1, extends=True),
            "shift+pagedown": partial(self._select_by, 1, extends=True),
        }
        shortcuts |= self._commands.shortcuts()
        if press.chord not in shortcuts:
            super().on_press(press)
        elif (action := shortcuts[press.chord]) and not (
            press.repeat and press.chord in _NEVER_REPEATED
        ):
            action()

    def deliver(self, press: Press) -> None:
        # A text field under the pointer would take these for typing.
        if press.key in ("F2", "F4", "F10", "MENU", "DELETE") and not self.gui.entry:
            self.on_press(press)
        elif (
            press.chord == "shift+enter"
            and (entry := self.gui.entry)
            and self._takes_lines(entry.id)
        ):
            entry.insert(f" {LINE_MARK} ")
        elif not (press.repeat and press.chord == "ctrl+v"):
            super().deliver(press)

    def _takes_lines(self, path: object) -> bool:
        return any(field.path == path and field.has_lines for field in self.bench.fields)

    def on_paste(self, text: str) -> None:
        field = self.gui.focused
        if self.gui.entry or (field and field.enter and "{" not in text):
            super().on_paste(text)
        else:
            self._commands.paste(text)

    def on_drop(self, paths: list[Path], x: float, y: float) -> None:
        if paths and paths[0].suffix.lower() in SOUND_SUFFIXES:
            self.bench.set_music(paths[0])
            self.shell.tell(f"{paths[0].name} is this level's music now.")
            return
        self.gui.pointer = (x, y)
        self._viewport.select_for_drop(self.gui.hovered)
        bench = self.bench
        images = [field.path for field in bench.fields if field.kind == "image"]
        if bench.selection[:1] == (PREFABS,):
            images.append((*bench.selection, "image", "file"))
        if not (images and paths and paths[0].suffix.lower() in IMAGE_SUFFIXES):
            raise UserError(self._viewport.drop_hint)
        bench.set_image(images[0], paths[0])

    def compose(self, area: Rect) -> None:
        self._refresh()
        bar, area = area.cut_top(52)
        keys, area = area.cut_bottom(34)
        for strip in (bar, keys):
            self.canvas.fill(strip, self.gui.colours["panel"])
        key_caps(self.gui, keys, _SHORTCUTS, 14)
        self._compose_bar(bar.inset(12, 8))
        parts, area = area.inset(12, 10).cut_left(214, 12)
        properties, area = area.cut_right(310, 12)
        self._parts.compose(parts)
        self._compose_middle(area)
        self._properties.compose(properties)

    def _compose_bar(self, bar: Rect) -> None:
        document, colours = self.bench.document, self.gui.colours
        back, bar = bar.cut_left(92, 16)
        button(self.gui, back, Choice("‹ Back", self.back))
        tools, bar = bar.cut_right(480, 16)
        choices = [
            Choice("Undo", document.undo if document.can_undo else None),
            Choice("Redo", document.redo if document.can_redo else None),
            Choice("Save", self._saver.save),
            Choice("Report", self._open_report),
            Choice("Play", self._play),
        ]
        button_row(self.gui, tools, choices)
        state, bar = bar.cut_right(84, 8)
        words = "Not saved" if document.dirty else "Saved"
        self.canvas.text(
            words, state, 16, colours["accent" if document.dirty else "muted"], "right"
        )
        self.gui.add(Target("file", bar, help=str(document.path), takes_focus=False))
        self.canvas.text(document.path.name, bar, 20, colours["text"], bold=True)

    def _compose_middle(self, area: Rect) -> None:
        viewport = self._viewport
        palette, area = area.cut_top(46, 8)
        status, area = area.cut_bottom(46, 6)
        controls, area = area.cut_bottom(32, 8)
        viewport.compose_palette(palette)
        viewport.compose(area, self._solver.report if self._shows_route else None)
        seed, controls = controls.cut_right(136, 8)
        seed_field(self.gui, seed, viewport.seed, self._set_seed, "")
        if viewport.can_show_route:
            route, controls = controls.cut_right(70, 10)
            help = "Red marks where bots die, and any route that the solver found."
            choice = Choice("Route", self._toggle_route)
            button(self.gui, route, choice, is_chosen=self._shows_route, help=help)
        if viewport.playback:
            transport(self.gui, controls, viewport.playback)
        self._compose_status(status)

    def _compose_status(self, area: Rect) -> None:
        colours, report = self.gui.colours, self._solver.report
        problems = self._parts.problems_in(())
        upper, lower = area.cut_top(area.height / 2) if problems else (area, area)
        if not self.bench.errors:
            words, colour = verdict(report, self.shell.art, self._solver.busy)
            help = "Click for the whole tuning report."
            is_lit = self.gui.add(
                Target("verdict", upper, self._open_report, help=help, takes_focus=False)
            )
            self.canvas.paragraph(words, upper, 17, colours["text"] if is_lit else colour)
        if problems:
            first, place = problems[0], area if self.bench.errors else lower
            part = self.bench.part_for(first.path)
            show = partial(self.bench.select, [part])
            is_lit = self.gui.add(Target("problem", place, show, help=problem_line(first)))
            where = self.bench.label_of(part)
            words = f"{counted(len(problems), 'problem')}. {where}: {first.message}".replace(
                "`", ""
            )
            colour = colours["text"] if is_lit else self._parts.colour_of(first)
            self.canvas.paragraph(words, place, 17, colour)

    def _refresh(self) -> bool:
        if not self.bench.refresh(force=self._saver.take_image_news()):
            return False
        if type(self._viewport) is not self._viewport_kind:
            seed, self._viewport = self._viewport.seed, self._viewport_kind(*self._panes)
            self._viewport.seed = seed
        level = self.bench.level
        if self._survey and not (level and level.content == self._survey.levels[0].content):
            self._drop_survey()
        self._solve_again()
        return True

    def _solve_again(self) -> None:
        self._solver.stop()
        self._until_solving = None if self.bench.errors else _DEBOUNCE_SECONDS

    def _set_seed(self, seed: int | None) -> None:
        self._viewport.seed = fresh_seed() if seed is None else seed
        crash.note(str(self.bench.document.path), self._viewport.seed)
        self._drop_survey()
        self._solve_again()

    def _drop_survey(self) -> None:
        if self._survey:
            self._survey.close()
        self._survey = None

    def _open_report(self) -> None:
        level = self._valid_level()
        if not level.is_played:
            raise UserError(self._viewport.why_no_report)
        self._survey = self._survey or survey_of([level], self._viewport.seed)
        self.shell.push(ReportDialog(self.shell, self.bench, self._survey))

    def _open_menu(self) -> None:
        is_pointing = self.canvas.area.contains(*self.gui.pointer)
        at = self.gui.pointer if is_pointing else (self.canvas.area.cx, self.canvas.area.cy)
        play = [Choice("Play from here", self._play, "F5")]
        self.shell.push(
            Menu(
                self.shell,
                self.title.removeprefix("Tricade - "),
                at,
                [*self._commands.groups(), play],
            )
        )

    def _toggle_debug(self) -> None:
        self._viewport.shows_debug = not self._viewport.shows_debug

    def _toggle_route(self) -> None:
        self._shows_route = not self._shows_route

    def _select_by(self, way: int, extends: bool = False) -> None:
        bench = self.bench
        paths = [part.path for part in bench.parts]
        if extends:
            paths = [path for path in paths if path[:-1] == bench.selection[:-1]]
        index = paths.index(bench.part_for(bench.selection)) + way
        if not extends:
            bench.selection = paths[index % len(paths)]
        elif 0 <= index < len(paths):
            bench.extend_to(paths[index])

    def _valid_level(self) -> Level:
        self._refresh()
        bench = self.bench
        if bench.errors or not bench.level:
            bench.selection = bench.part_for(bench.errors[0].path)
            raise UserError("Mend the errors first. The first is shown on the right.")
        return bench.level

    def _play(self) -> None:
        level = self._viewport.from_here(self._valid_level())
        self.go.start(PlayRequest(level, self._viewport.seed, is_trial=True))


def for_file(shell: Shell, path: Path) -> Screen:
    """A file that does not exist yet is asked about first."""
    path, document = open_for_editing(GAMES, str(path))
    return EditorScreen(shell, document) if document else NewLevelScreen(shell, path)
