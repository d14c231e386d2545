"""High scores: a podium and a table, for each level or run that has been played."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import zip_longest
from pathlib import Path

from game.games import GAMES, bundled_levels, load_level
from game.levels.level import Level
from game.progress.boards import NORMAL, board_title, day_of
from game.replay.replay import Replay
from game.replay.run import Run
from game.storage.scores import Score
from game.ui.drawing.canvas import faded
from game.ui.drawing.rect import Rect
from game.ui.play.hud import clock
from game.ui.play.library import Entry, own_entries
from game.ui.screens.dialogs import Question
from game.ui.screens.results.picture import portrait_of
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.dials import stepper
from game.ui.widgets.empty import empty_board
from game.ui.widgets.prizes import MEDALS, figure, rays
from game.ui.widgets.surfaces import board, plate, symbol, well
from game.ui.widgets.targets import Target

_STEP_HEIGHTS = (132, 112, 98)
_TABLE_ROWS = 7
_ROUNDS_OFFERED = 8


@dataclass(frozen=True)
class Listing:
    """A level or a run that has scores."""

    name: str
    content: str
    level: Level
    """For a run, its first level."""
    run: Run | None = None

    @classmethod
    def of(cls, played: Level | Run) -> "Listing":
        if isinstance(played, Level):
            return cls(played.name, played.content, played)
        return cls(played.name, played.content(load_level), played.level(1, load_level), played)


class ScoresScreen(Screen):
    heading = "High scores"
    icon = "scores"

    def __init__(self, shell: Shell, played: Level | Run | None = None, board: str = "") -> None:
        super().__init__(shell)
        self._unread: Iterator[Listing | None] | None = self._candidates()
        self._listings: list[Listing] = []
        self._shown: Listing | None = None
        if played:
            self._add(Listing.of(played), board)

    def update(self, seconds: float) -> bool:
        """Reads one level a frame, and lists those that have been played."""
        if self._unread is None:
            return False
        for found in self._unread:
            is_new = found and all(each.content != found.content for each in self._listings)
            if found and is_new and self.shell.records.scores.boards(found.content):
                self._add(found)
            return True
        self._unread = None
        return True

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        if self._shown is None:
            if not self._unread:
                empty_board(self.gui, body, self.icon, "Finish a game, and its score will be here.")
            return
        if isinstance(self.gui.focus, int) and self._listings[self.gui.focus] is not self._shown:
            self._show(self._listings[self.gui.focus])
        side, body = body.cut_left(290, 30)
        for n, row in self.gui.rows("levels", side, len(self._listings), 46, 4):
            listing, row = self._listings[n], row.inset(3, 3)
            ink = plate(self.gui, row, self.gui.add(Target(n, row)), listing is self._shown)
            self.canvas.text(listing.name, row.inset(14, 0), 19, ink, typeface=self.gui.typeface)
        foot, body = body.cut_bottom(46, 26)
        table, podium = body.cut_bottom(250, 16)
        self._compose_podium(podium, self._shown)
        stepper(
            self.gui, bar.cut_right(440)[0], "Board", board_title(self._board), self._step_board
        )
        self._compose_table(board(self.gui, table.inset(16, 0)).inset(-10, -14))
        watch = Choice(
            "Watch the best game",
            partial(self._watch, self._shown) if self._scores else None,
            icon="replay",
        )
        button_row(
            self.gui, foot, [Choice("Play", partial(self._play, self._shown), icon="play"), watch]
        )

    def _candidates(self) -> Iterator[Listing | None]:
        played = {each.level for each in self.shell.records.scores.all()}
        bundled = bundled_levels()
        found = [Entry(name, path) for name, path in bundled.items() if name in played]
        found += own_entries()
        found += [
            Entry(name, Path(name))
            for name in sorted(played - bundled.keys())
            if Path(name).is_absolute()
        ]
        yield from (Listing.of(each.level) if each.level else None for each in found)
        yield from (
            Listing.of(run) for game in GAMES.values() for run in game.runs if run.id in played
        )

    def _compose_podium(self, room: Rect, listing: Listing) -> None:
        gui, canvas = self.gui, self.canvas
        second, first, third = room.centred(min(room.width - 32, 750), room.height).columns(3, 10)
        for rank, column in enumerate((first, second, third)):
            step, above = column.cut_bottom(_STEP_HEIGHTS[rank])
            score = self._scores[rank] if rank < len(self._scores) else None
            if score and not rank:
                rays(gui, above.cx, above.bottom - 50, 170)
                figure(
                    gui,
                    portrait_of(self.shell, listing.level.game),
                    above.cut_bottom(min(above.height, 150))[0]._replace(
                        y=above.bottom - min(above.height, 150) + 8
                    ),
                )
            well(gui, step)
            medal = (
                Rect(step.x + 2, step.y - 14, 52, 52)
                if score and not rank
                else Rect(step.cx - 36, step.y - 70, 72, 72)
            )
            symbol(gui, MEDALS[rank], medal)
            if score:
                name, rest = step.centred(step.width - 16, 88).cut_top(26)
                points, facts = rest.cut_top(42)
                canvas.text(
                    score.name or "Someone",
                    name.inset(36, 0),
                    21,
                    gui.colours["text"],
                    "centre",
                    bold=True,
                )
                canvas.lettering(f"{score.points:,}", points, 36, gui.colours["accent"], "centre")
                canvas.text(
                    " · ".join(self._facts(score)), facts, 15, gui.colours["muted"], "centre"
                )

    def _compose_table(self, area: Rect) -> None:
        canvas, colours, rest = self.canvas, self.gui.colours, self._scores[len(MEDALS) :]
        rows = area.rows(area.height / _TABLE_ROWS)
        for rank, (score, row) in enumerate(zip_longest(rest[: len(rows)], rows), len(MEDALS) + 1):
            number, row = row.cut_left(34, 16)
            canvas.lettering(str(rank), number, 22, colours["text" if score else "muted"], "right")
            if not score:
                canvas.fill(row.centred(row.width, 4), faded(colours["muted"], 0.2), 2)
                continue
            name, row = row.cut_left(190)
            points, row = row.cut_left(110)
            canvas.text(score.name or "Someone", name, 19, colours["text"], bold=True)
            canvas.lettering(f"{score.points:,}", points, 22, colours["accent"], "right")
            for words, cell in zip(self._facts(score), row.columns(2), strict=True):
                canvas.text(words, cell, 16, colours["muted"], "right")

    def _facts(self, score: Score) -> list[str]:
        return [f"{'Won in ' * score.won}{clock(score.ticks)}", score.when[:10]]

    def _add(self, listing: Listing, board: str = "") -> None:
        self._listings.append(listing)
        if self._shown is None:
            self._show(listing, board)
            self.gui.focus = 0

    def _show(self, listing: Listing, board: str = "") -> None:
        book = self.shell.records.scores
        boards = sorted(book.boards(listing.content), reverse=True) or [NORMAL]
        self._shown, self._boards = listing, boards
        self._board = board or (NORMAL if NORMAL in boards else boards[0])
        self._scores: list[Score] = book.top(listing.content, self._board)

    def _step_board(self, way: int) -> None:
        index = self._boards.index(self._board) if self._board in self._boards else 0
        if self._shown:
            self._show(self._shown, self._boards[(index + way) % len(self._boards)])

    def _play(self, listing: Listing) -> None:
        if listing.run:
            self.go.run(listing.run)
        elif day_of(self._board) == date.today():
            self.go.daily(listing.level.game, date.today())
        else:
            self.go.play(listing.level)

    def _watch(self, listing: Listing) -> None:
        shelf = self.shell.records.shelf
        if listing.run and (rounds := shelf.best_run(listing.content, self._board)):
            self.shell.push(choose_round(self.shell, rounds))
        elif not listing.run and (replay := shelf.best(listing.level, self._board)):
            self.go.watch(replay)
        else:
            self.shell.tell("The replay of that game is no longer in your folder.")


def choose_round(shell: Shell, rounds: list[Replay]) -> Screen:
    choices = [Choice(str(n), partial(shell.go.watch, each)) for n, each in enumerate(rounds, 1)]
    return Question(shell, "Watch which round?", "", choices[-_ROUNDS_OFFERED:])
