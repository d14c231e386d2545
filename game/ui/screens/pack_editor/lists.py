"""The pack's levels, and its pictures and sounds."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.editor.pack_bench import PackBench
from game.levels.problems import FieldPath
from game.levels.syntax.parsed import fold
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.screens.screen import Shell
from game.ui.text.typefaces import BOLD
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.fitting import SQUEEZED, fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import plate
from game.ui.widgets.targets import Target

_ROW = 62
_KEY = 34


class LevelList:
    def __init__(self, shell: Shell, gui: Gui, bench: PackBench) -> None:
        self._shell, self._gui, self._bench = shell, gui, bench

    @property
    def focused(self) -> int | None:
        """The place of the level that has the focus."""
        rows = [("level", file) for file in self._bench.files]
        return rows.index(self._gui.focus) if self._gui.focus in rows else None

    def compose(self, area: Rect) -> None:
        files, spare = self._bench.files, self._bench.spare_files
        for n, row in self._gui.rows("levels", area, len(files) + len(spare), _ROW, 6):
            if n < len(files):
                self._level(row, n, files[n], len(files))
            else:
                self._spare(row, spare[n - len(files)])

    def _level(self, row: Rect, index: int, file: str, count: int) -> None:
        gui, bench, level = self._gui, self._bench, self._bench.levels.get(file)
        keys, row = row.cut_right(3 * _KEY + 8, 4)
        edit = partial(self._shell.go.edit_file, bench.folder / file)
        ink = plate(gui, row, gui.add(Target(("level", file), row, edit)))
        picture, words = row.inset(6).cut_left(85, 10)
        upper, lower = words.cut_top(28)
        if level:
            self._shell.thumbnails.draw(level, picture)
        name = f"{index + 1}. {level.name if level else file}"
        size = fitting_size(gui.canvas, name, upper.width, (19, *SQUEEZED), BOLD)
        gui.canvas.text(name, upper, size, ink, bold=True)
        is_broken = file in bench.levels and not level
        about = "Has errors" if is_broken else file
        gui.canvas.text(about, lower, 15, gui.colours["danger"] if is_broken else ink)
        choices = [
            Choice("↑", partial(bench.move, index, index - 1) if index else None),
            Choice("↓", partial(bench.move, index, index + 1) if index + 1 < count else None),
            Choice("×", partial(bench.remove, ("levels", index))),
        ]
        for choice, place in zip(choices, keys.inset(0, 10).columns(3, 4), strict=True):
            button(gui, place, choice, (choice.label, file))

    def _spare(self, row: Rect, file: str) -> None:
        place, words = row.cut_right(3 * _KEY + 8, 10)
        self._gui.canvas.text(
            f"Left out: {file}", words.inset(8, 0), 17, self._gui.colours["muted"]
        )
        put_back = Choice("Add", partial(self._bench.append, file))
        button(self._gui, place.inset(0, 10), put_back, ("add", file))


class Piece(NamedTuple):
    at: FieldPath
    label: str
    about: str
    sound: Path | None = None


class MediaList:
    def __init__(
        self, shell: Shell, gui: Gui, bench: PackBench, swap: Callable[[str], object]
    ) -> None:
        """`swap` asks for another picture for a sprite."""
        self._shell, self._gui, self._bench, self._swap = shell, gui, bench, swap
        self.tune: Path | None = None
        """The music that is being listened to."""

    def compose(self, area: Rect) -> None:
        gui, pieces = self._gui, self._pieces()
        if not pieces:
            words = "Drop pictures and sounds on this window, to give the pack a look of its own."
            gui.canvas.paragraph(
                words, area.inset(4, 8)._replace(height=90), 18, gui.colours["muted"]
            )
        if self.tune not in [each.sound for each in pieces]:
            self.tune = None
        for n, row in gui.rows("media", area, len(pieces), _ROW, 6):
            self._piece(row, pieces[n])

    def _pieces(self) -> list[Piece]:
        if not (pack := self._bench.pack):
            return []
        spec, media = pack.spec, pack.media
        tunes = [
            Piece(("music",), "Music", spec.music, media.music),
            Piece(("boss_music",), "Boss music", spec.boss_music, media.boss_music),
        ]
        return [
            *(each for each in tunes if each.sound),
            *(
                Piece(("sounds", cue), cue, spec.sounds[cue], file)
                for cue, file in media.sounds.items()
            ),
            *(Piece(("sprites", key), key, each.images[0]) for key, each in spec.sprites.items()),
        ]

    def _piece(self, row: Rect, piece: Piece) -> None:
        gui, key = self._gui, str(piece.at[-1])
        cross, row = row.cut_right(_KEY, 4)
        action = partial(self._listen, piece) if piece.sound else partial(self._swap, key)
        ink = plate(gui, row, gui.add(Target(piece.at, row, action)))
        picture, words = row.inset(6).cut_left(85, 10)
        if piece.sound:
            is_heard = piece.sound == self.tune
            gui.canvas.text("Stop" if is_heard else "Listen", picture, 17, ink, "centre", bold=True)
        elif pack := self._bench.pack:
            icon(gui.canvas, self._shell.art.of_pack(pack), fold(key), picture)
        upper, lower = words.cut_top(28)
        gui.canvas.text(piece.label, upper, 19, ink, bold=True)
        gui.canvas.text(piece.about, lower, 15, ink)
        button(
            gui,
            cross.inset(0, 10),
            Choice("×", partial(self._bench.remove, piece.at)),
            ("×", piece.at),
        )

    def _listen(self, piece: Piece) -> None:
        if piece.at[0] == "sounds":
            self._shell.audio.play(str(piece.at[1]))
        else:
            self.tune = None if piece.sound == self.tune else piece.sound
