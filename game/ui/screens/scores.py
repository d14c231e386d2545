from datetime import date
from functools import partial

from game.levels.level import Level
from game.progress.boards import NORMAL, board_title
from game.storage.scores import Score
from game.ui.drawing.rect import Rect
from game.ui.play.hud import clock
from game.ui.play.library import MINE, Entry, entries
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.parts import Choice, button_row, plate, stepper
from game.ui.widgets.targets import Target

_COLUMNS = {"": 0.08, "SCORE": 0.2, "TIME": 0.17, "RESULT": 0.15, "SEED": 0.18, "DATE": 0.22}


class ScoresScreen(Screen):
    heading = "High scores"

    def __init__(self, shell: Shell, level: Level | None = None, board: str = "") -> None:
        super().__init__(shell)
        self._unread: list[Entry] = [
            entry for tab in (*shell.titles, MINE) for entry in entries(tab)
        ]
        self._levels: list[Level] = []
        self._level: Level | None = None
        if level:
            self._add(level, board)

    def update(self, seconds: float) -> bool:
        """Reads one level a frame, and lists those that have been played."""
        if not self._unread:
            return False
        level = self._unread.pop(0).level
        is_new = level and all(each.content != level.content for each in self._levels)
        if level and is_new and self.shell.records.scores.boards(level.content):
            self._add(level)
        return True

    def compose(self, area: Rect) -> None:
        body, colours = self.page(area)[1], self.gui.colours
        if self._level is None:
            words = "" if self._unread else "Finish a game, and its score will be here."
            self.canvas.text(words, body, 22, colours["muted"], "centre")
            return
        if isinstance(self.gui.focus, int) and self._levels[self.gui.focus] is not self._level:
            self._show(self._levels[self.gui.focus])
        side, body = body.cut_left(300, 28)
        for n, row in self.gui.rows("levels", side, len(self._levels), 42, 6):
            level = self._levels[n]
            ink = plate(self.gui, row, self.gui.add(Target(n, row)), level is self._level)
            self.canvas.text(level.name, row.inset(14, 0), 19, ink, bold=True)
        top, body = body.cut_top(44, 10)
        board, name = top.cut_right(400, 16)
        self.canvas.text(self._level.name, name, 26, colours["accent"], bold=True)
        stepper(self.gui, board, "Board", board_title(self._board), self._step_board)
        foot, body = body.cut_bottom(44, 10)
        self._compose_table(body)
        watch = Choice("Watch the best game", self._watch if self._scores else None)
        button_row(self.gui, foot, [Choice("Play", partial(self._play, self._level)), watch])

    def _compose_table(self, area: Rect) -> None:
        colours = self.gui.colours
        heading, *rows = area.rows(40, 4)
        self._draw_cells(heading, list(_COLUMNS), 15)
        for rank, (score, row) in enumerate(zip(self._scores, rows, strict=False), 1):
            self.canvas.fill(row, colours["panel"], 8)
            result = (
                "Won"
                if score.won
                else "–"
                if self._level and self._level.spec.never_ends
                else "Lost"
            )
            cells = [rank, f"{score.points:,}", clock(score.ticks), result, score.seed]
            self._draw_cells(row, [*map(str, cells), score.when[:10]], 19)
        if not self._scores:
            self.canvas.text("No games yet.", rows[0], 19, colours["muted"], "centre")

    def _draw_cells(self, row: Rect, cells: list[str], size: float) -> None:
        colour, rest = self.gui.colours["text" if size > 15 else "muted"], row.inset(14, 0)
        width = rest.width
        for text, (title, share) in zip(cells, _COLUMNS.items(), strict=True):
            cell, rest = rest.cut_left(width * share)
            self.canvas.text(text, cell.inset(4, 0), size, colour, "right", title == "SCORE")

    def _add(self, level: Level, board: str = "") -> None:
        self._levels.append(level)
        if self._level is None:
            self._show(level, board)
            self.gui.focus = 0

    def _show(self, level: Level, board: str = "") -> None:
        book = self.shell.records.scores
        boards = sorted(book.boards(level.content), reverse=True) or [NORMAL]
        self._level, self._boards = level, boards
        self._board = board or (NORMAL if NORMAL in boards else boards[0])
        self._scores: list[Score] = book.top(level.content, self._board)

    def _step_board(self, way: int) -> None:
        index = self._boards.index(self._board) if self._board in self._boards else 0
        if self._level:
            self._show(self._level, self._boards[(index + way) % len(self._boards)])

    def _play(self, level: Level) -> None:
        if self._board.startswith(f"daily-{date.today()}"):
            self.go.daily(level.game, date.today())
        else:
            self.go.play(level)

    def _watch(self) -> None:
        if replay := self._level and self.shell.records.shelf.best(self._level, self._board):
            self.go.watch(replay)
        else:
            self.shell.tell("The replay of that game is no longer in your folder.")
