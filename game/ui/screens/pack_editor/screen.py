"""The pack editor's layout, its details, and playing and exporting."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from platformdirs import user_desktop_path

from game.editor.opening import own_copy
from game.editor.pack_bench import PackBench
from game.files import numbered
from game.games import GAMES, load_level, load_pack
from game.levels.catalog import user_folder
from game.levels.pack import SUFFIX
from game.limits import IMAGE_SUFFIXES, LEVEL_SUFFIXES, SOUND_SUFFIXES
from game.packs.archive import is_archive
from game.packs.checking import CheckedPack, export_pack
from game.packs.starter import write_starter_pack
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.screens.dialogs import Prompt, Question
from game.ui.screens.editor.curve import Curve
from game.ui.screens.files import FileChooser
from game.ui.screens.new_level import NewLevelScreen
from game.ui.screens.pack_editor.adding import Adder
from game.ui.screens.pack_editor.lists import LevelList, MediaList
from game.ui.screens.packs.covers import draw_picture
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.waiting import Waiting
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.fields import text_field
from game.ui.widgets.surfaces import board, plate
from game.ui.widgets.targets import Target
from game.ui.widgets.text_area import area_height, text_area
from game.wording import counted, slug

_POLL_SECONDS = 0.3
_LINES = {"name": "What it is called", "author": "Who made it"}


class PackEditorScreen(Screen):
    heading = "Pack editor"
    has_plain_type = True
    icon = "pencil"

    def __init__(self, shell: Shell, folder: Path) -> None:
        super().__init__(shell)
        self.bench = PackBench(GAMES, own_copy(GAMES, folder))
        self._levels = LevelList(shell, self.gui, self.bench)
        self._media = MediaList(shell, self.gui, self.bench, self._ask_for_picture)
        self._adder = Adder(shell, self.bench)
        self._curve: Curve | None = None
        self._dropped: list[Path] = []
        self._since_poll = 0.0
        self._last_folder: Path | None = None

    @property
    def title(self) -> str:
        return f"Tricade - Editing the pack {self.bench.text('name')}"

    @property
    def tune(self) -> str | Path:
        return self._media.tune or ""

    @property
    def sounds(self) -> Mapping[str, Path]:
        return self.bench.pack.media.sounds if self.bench.pack else {}

    @property
    def has_unsaved_work(self) -> bool:
        self.gui.finish_entry()
        return False

    def on_show(self) -> None:
        self.bench.refresh()

    def on_leave(self) -> None:
        if self._curve:
            self._curve.close()

    def update(self, seconds: float) -> bool:
        if self._dropped:
            self._adder.add(self._dropped.pop(0))
            return True
        self._since_poll += seconds
        if self._since_poll >= _POLL_SECONDS and not self.gui.entry:
            self._since_poll = 0
            if self.bench.poll_disk():
                return True
        if self.bench.read_next() or self.shell.thumbnails.work():
            return True
        if self._curve:
            self._curve.show([*filter(None, map(self.bench.levels.get, self.bench.files))])
        return bool(self._curve and self._curve.update())

    def on_press(self, press: Press) -> None:
        bench = self.bench
        shortcuts: dict[str, Callable[[], object]] = {
            "f5": self._play,
            "ctrl+z": bench.undo,
            "ctrl+y": bench.redo,
            "ctrl+shift+z": bench.redo,
        }
        if (index := self._levels.focused) is not None:
            shortcuts["ctrl+up"] = partial(bench.move, index, index - 1)
            shortcuts["ctrl+down"] = partial(bench.move, index, index + 1)
            shortcuts["delete"] = partial(bench.remove, ("levels", index))
        shortcuts.get(press.chord, partial(super().on_press, press))()

    def on_drop(self, paths: list[Path], x: float, y: float) -> None:
        self.gui.finish_entry()
        self.gui.pointer = (x, y)
        is_one_picture = len(paths) == 1 and paths[0].suffix.lower() in IMAGE_SUFFIXES
        match self.gui.hovered:
            case Target(id="cover") if is_one_picture:
                self.bench.add_cover(paths[0])
            case Target(id=("sprites", str(sprite))) if is_one_picture:
                self._adder.swap(sprite, paths[0])
                self.shell.tell(f"{sprite} has that picture now. Ctrl+Z undoes it.")
            case _ if any(map(is_archive, paths)):
                super().on_drop(paths, x, y)
            case _:
                self._dropped += paths

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        bench, document = self.bench, self.bench.document
        choices = [
            Choice("Undo", bench.undo if document.can_undo else None),
            Choice("Redo", bench.redo if document.can_redo else None),
            Choice("Play", self._play, icon="play"),
            Choice("Export", self._ask_where, icon="file"),
        ]
        button_row(self.gui, bar.cut_right(min(480, bar.width))[0], choices)
        status, body = board(self.gui, body.inset(8)).inset(-8, -6).cut_bottom(24, 8)
        details, body = body.cut_left(body.width * 0.26, 20)
        levels, media = body.cut_left(body.width * 0.56, 20)
        self._compose_details(details)
        new = Choice("New level", self._ask_for_name)
        old = Choice("Add…", partial(self._choose, "Add a level", LEVEL_SUFFIXES))
        curve = Choice("Difficulty", self._toggle_curve)
        levels = self._column(levels, "Levels, in order", [new, old, curve])
        if self._curve:
            chart, levels = levels.cut_bottom(150, 8)
            self._curve.compose(chart)
        self._levels.compose(levels)
        picture = Choice("Picture…", partial(self._choose, "Add a picture", IMAGE_SUFFIXES))
        sound = Choice("Sound…", partial(self._choose, "Add a sound", SOUND_SUFFIXES))
        self._media.compose(self._column(media, "Art and sound", [picture, sound]))
        self._compose_status(status)

    def _column(self, area: Rect, heading: str, choices: list[Choice]) -> Rect:
        label, area = area.cut_top(26, 6)
        self.canvas.text(heading, label, 19, self.gui.colours["text"], bold=True)
        buttons, area = area.cut_bottom(42, 10)
        button_row(self.gui, buttons, choices)
        return area

    def _compose_details(self, area: Rect) -> None:
        gui, bench = self.gui, self.bench
        place, area = area.cut_top(area.width * 9 / 16, 10)
        choose = partial(self._choose, "Choose a cover", IMAGE_SUFFIXES, bench.add_cover)
        ink = plate(gui, place, gui.add(Target("cover", place, choose)))
        if bench.pack and bench.pack.cover:
            draw_picture(self.shell, bench.pack.cover, place.inset(5))
        else:
            self.canvas.text("Drop a cover here", place, 19, ink, "centre", bold=True)
        for key, placeholder in _LINES.items():
            field, area = self._labelled(area, key.capitalize()).cut_top(34, 4)
            text_field(gui, self._target(key, field), placeholder)
        description, ending = area.cut_top(area.height * 0.45, 4)
        self._compose_text("description", self._labelled(description, "Description, for the menu"))
        self._compose_text("ending", self._labelled(ending, "Ending, after the last level"))

    def _compose_text(self, key: str, room: Rect) -> None:
        length = max(room.height, area_height(self.gui, self._target(key, room), room.width - 12))
        with self.gui.scrolling(key, room, length) as field:
            text_area(self.gui, self._target(key, field))

    def _labelled(self, area: Rect, words: str) -> Rect:
        label, area = area.cut_top(24)
        self.canvas.text(words, label, 16, self.gui.colours["muted"])
        return area

    def _target(self, key: str, field: Rect) -> Target:
        return Target(key, field, text=self.bench.text(key), enter=partial(self.bench.set, (key,)))

    def _compose_status(self, area: Rect) -> None:
        colours, problems = self.gui.colours, self.bench.problems
        words, colour = f"Every change is saved at once, in {self.bench.folder}", colours["muted"]
        if problems:
            first = min(problems, key=lambda each: each.severity)
            place = f"{counted(len(problems), 'problem')} in pack.json. Line {first.line}"
            words = f"{place}: {first.message}".replace("`", "")
            colour = colours["danger" if first.severity == "error" else "accent"]
        self.canvas.text(words, area, 16, colour)

    def _choose(
        self, heading: str, suffixes: tuple[str, ...], then: Callable[[Path], None] | None = None
    ) -> None:
        def take(file: Path) -> None:
            self._last_folder = file.parent
            (then or self._adder.add)(file)

        self.shell.push(FileChooser(self.shell, heading, suffixes, take, self._last_folder))

    def _ask_for_picture(self, sprite: str) -> None:
        swap = partial(self._adder.swap, sprite)
        self._choose(f"Another picture for {sprite}", IMAGE_SUFFIXES, swap)

    def _ask_for_name(self) -> None:
        def make(name: str) -> None:
            self.go.edit_file(self.bench.new_level(name))

        usual = f"Level {len(self.bench.files) + 1}"
        self.shell.push(Prompt(self.shell, "What is the level called?", usual, make))

    def _toggle_curve(self) -> None:
        self.on_leave()
        self._curve = None if self._curve else Curve(self.gui)

    def _play(self) -> None:
        levels = list(load_pack(self.bench.folder).levels)
        self.go.play(load_level(levels[0]))

    def _ask_where(self) -> None:
        folder = user_desktop_path() if user_desktop_path().is_dir() else Path.home()
        usual = folder / f"{slug(self.bench.text('name')) or 'pack'}{SUFFIX}"
        self.shell.push(Prompt(self.shell, "Export as", str(usual), partial(self._confirm, folder)))

    def _confirm(self, folder: Path, typed: str) -> None:
        out = folder / os.path.expanduser(typed.strip('"'))  # noqa: PTH111
        out = out if typed.strip('"').lower().endswith(SUFFIX) else Path(f"{out}{SUFFIX}")
        if not os.path.lexists(out):
            return self._export(out)
        choices = [Choice("Replace it", partial(self._export, out)), Choice("Cancel", None)]
        return self.shell.push(Question(self.shell, "Replace this file?", str(out), choices))

    def _export(self, out: Path) -> None:
        def tell(checked: CheckedPack) -> None:
            words = f"Send {out} to anyone who has Tricade. They drop it on the window to play."
            for warning in checked.warnings[:2]:
                words += f"\n{Path(warning.file).name}: {warning.message}".replace("`", "")
            self.shell.push(Question(self.shell, "Exported", words, [Choice("OK", None)]))

        work = partial(export_pack, GAMES, self.bench.folder, out)
        self.shell.push(Waiting(self.shell, "Exporting…", "It was not exported", work, tell))


class NewPackScreen(NewLevelScreen):
    heading = "New pack"
    default_name = "My pack"

    def make(self, game: str, name: str) -> None:
        folders = numbered(user_folder() / f"{(slug(name) or game).removesuffix('-pack')}-pack")
        folder = next(each for each in folders if not os.path.lexists(each))
        write_starter_pack(GAMES, game, folder, name)
        self.shell.go_instead.edit_pack(folder)
