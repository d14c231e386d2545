"""Today's challenges, the streak, and a result to share."""

from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from game.games import GAMES, load_level
from game.games.daily import challenge
from game.levels.level import Level
from game.progress.boards import board_for, daily_board
from game.progress.career import summary_of
from game.progress.daily import longest_streak, share_line, streak
from game.stars import Summary, stars
from game.ui.drawing.canvas import INK, WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.play.thumbnails import ASPECT
from game.ui.screens.results.news import copy_line
from game.ui.screens.results.picture import portrait_of
from game.ui.screens.screen import Screen
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.prizes import figure, rays, stamp, star_row
from game.ui.widgets.surfaces import board, ribbon, symbol
from game.wording import counted

_WEEK = 7


class Challenge(NamedTuple):
    level: Level
    best: Summary | None


class DailyScreen(Screen):
    heading = "Daily"
    icon = "daily"

    def on_show(self) -> None:
        self._today, records = date.today(), self.shell.records
        self._days = records.career.days_played()
        table = board_for(daily_board(self._today), self.shell.settings.speed)
        self._challenges = []
        for game in (each for each in GAMES.values() if each.daily):
            level = load_level(challenge(game, self._today)[0])
            best = records.scores.top(level.content, table, 1)
            self._challenges.append(Challenge(level, summary_of(best[0]) if best else None))
        waiting = next((each for each in self._challenges if not each.best), self._challenges[0])
        self.gui.focus = self.gui.focus or waiting.level.game

    def update(self, seconds: float) -> bool:
        if is_new_day := date.today() != self._today:
            self.on_show()
        return self.shell.thumbnails.work() or is_new_day

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        today = f"{self._today:%A} {self._today.day} {self._today:%B}"
        self.canvas.lettering(today, bar, 26, self.gui.colours["text"], "right")
        top, tickets = body.centred(body.width, min(body.height, 620)).cut_top(160, 50)
        self._compose_streak(top.centred(1000, top.height))
        for each, place in zip(
            self._challenges, tickets.columns(len(self._challenges), 20), strict=True
        ):
            self._compose_challenge(each, place.inset(16, 10))

    def _compose_streak(self, room: Rect) -> None:
        gui, canvas, days = self.gui, self.canvas, streak(self._days, self._today)
        flame, room = room.cut_left(130, 6)
        if days:
            rays(gui, flame.cx, flame.cy, 130)
        stamp(
            gui,
            "flame",
            flame.cx,
            flame.cy,
            2.9,
            tint=faded(WHITE, 1 if days else 0.45),
        )
        words, week = room.cut_left(330, 10)
        count, note = words.centred(words.width, 92).cut_top(58)
        canvas.lettering(
            f"{counted(days, 'day')} in a row" if days else "Start a streak",
            count,
            42,
            gui.colours["accent"],
        )
        is_safe = self._today in self._days
        line = (
            f"Your longest is {longest_streak(self._days)}"
            if is_safe
            else "Finish any one of these today"
        )
        canvas.lettering(line, note, 20, gui.colours["text"])
        places = week.columns(_WEEK)
        canvas.line((places[0].cx, week.cy), (places[-1].cx, week.cy), faded(INK, 0.7), 8)
        for back, place in enumerate(reversed(places)):
            day = self._today - timedelta(back)
            canvas.disc(place.cx, place.cy, 31, gui.colours["text" if back else "accent"])
            canvas.disc(place.cx, place.cy, 27, gui.colours["panel"])
            if day in self._days:
                stamp(gui, "flame", place.cx, place.cy - 5, 1.2)
            name = Rect(place.x, place.cy + 36, place.width, 24)
            canvas.lettering(
                f"{day:%a}" if back else "Today", name, 18, gui.colours["text"], "centre"
            )

    def _compose_challenge(self, today: Challenge, place: Rect) -> None:
        gui, canvas, (level, best) = self.gui, self.canvas, today
        room = board(gui, place).inset(-16, -10)
        picture, room = room.cut_top(room.width / ASPECT, 8)
        self.shell.thumbnails.draw(level, picture)
        canvas.layer()
        ribbon(gui, self.shell.titles[level.game], place.cx, place.y - 14, 28)
        figure(
            gui,
            portrait_of(self.shell, level.game),
            Rect(picture.right - 96, picture.bottom - 74, 104, 84),
        )
        name, room = room.cut_top(36)
        canvas.text(level.name, name, 26, gui.colours["accent"], "centre", typeface=gui.typeface)
        buttons, room = room.cut_bottom(50, 6)
        play = Choice(
            "Again" if best else "Play",
            partial(self.go.daily, level.game, self._today),
            icon="play",
        )
        if not best:
            canvas.paragraph(level.spec.hint, room.inset(6, 4), 16, gui.colours["text"], "centre")
            button(gui, buttons, play, level.game)
            return
        earned = stars(level, best)
        marks, score = room.columns(2) if earned else (room, room)
        star_row(gui, marks.cx, marks.cy, 46, [each.earned for each in earned])
        canvas.lettering(f"{best.score:,}", score, 34, gui.colours["text"], "centre")
        symbol(gui, "tick", Rect(picture.x - 6, picture.bottom - 50, 56, 56))
        line = share_line(self._today, level.name, best, earned, streak(self._days, self._today))
        left, right = buttons.columns(2, 10)
        button(gui, left, play, level.game)
        button(
            gui,
            right,
            Choice("Copy result", partial(copy_line, self.shell, line)),
            (level.game, "copy"),
        )
