"""The achievements, as medals on a wall."""

import math

from game.progress.achievements import Achievement, achievements
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.prizes import meter, rays, stamp
from game.ui.widgets.surfaces import board, drawn
from game.ui.widgets.targets import Target

_ROWS = 3


class AchievementsScreen(Screen):
    heading = "Achievements"
    icon = "trophy"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._standings = shell.records.career.standings()
        self._days = shell.records.career.earned_on()
        latest = max(reversed(self._days), key=self._days.__getitem__, default="")
        self._shown = next(
            (each for each in achievements() if each.id == latest), achievements()[0]
        )
        self.gui.focus = self._shown.id

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        every = achievements()
        self._shown = next((each for each in every if each.id == self.gui.focus), self._shown)
        count = f"{sum(map(self._is_earned, every))} of {len(every)}"
        self.canvas.lettering(count, bar, 30, self.gui.colours["text"], "right")
        foot, wall = body.cut_bottom(116, 4)
        across = math.ceil(len(every) / _ROWS)
        for number, row in enumerate(wall.rows(wall.height / _ROWS)):
            hung = every[number * across : (number + 1) * across]
            places = row.centred(row.width * len(hung) / across, row.height).columns(len(hung))
            for each, place in zip(hung, places, strict=True):
                self._compose_medal(each, place)
            drawn(self.gui, "shelf", row.cut_top(18)[0])
        self._compose_about(
            board(self.gui, foot.centred(min(foot.width, 900), 88)).inset(0, -12), self._shown
        )

    def _is_earned(self, achievement: Achievement) -> bool:
        return self._standings[achievement.id] >= achievement.target

    def _compose_medal(self, achievement: Achievement, place: Rect) -> None:
        gui, is_earned = self.gui, self._is_earned(achievement)
        is_lit = gui.add(Target(achievement.id, place))
        zoom = 1.13 if is_lit else 1.05
        y = place.y + 8 + 68 * zoom
        if is_lit:
            rays(gui, place.cx, y, 100)
            self.canvas.disc(place.cx, y, 45 * zoom, gui.colours["text"])
        stamp(gui, "medallion" if is_earned else "medallion.empty", place.cx, y - 12 * zoom, zoom)
        if clip := self.shell.art.clip(achievement.icon):
            fit = 54 * zoom / max(clip.width, clip.height)
            stamp(gui, clip, place.cx, y, fit, tint=WHITE if is_earned else faded(WHITE, 0.4))
        if not is_earned and (done := self._standings[achievement.id]):
            meter(gui, Rect(place.cx - 28, y + 30 * zoom, 56, 6), done / achievement.target)
        name = Rect(place.x, place.y + 134, place.width, 22)
        size = fitting_size(self.canvas, achievement.name, name.width, (18, 16, 14))
        self.canvas.lettering(
            achievement.name, name, size, gui.colours["accent" if is_lit else "text"], "centre"
        )

    def _compose_about(self, room: Rect, achievement: Achievement) -> None:
        gui, canvas, done = self.gui, self.canvas, self._standings[achievement.id]
        state, room = room.cut_right(170, 20)
        name, words = room.cut_top(38)
        canvas.text(achievement.name, name, 28, gui.colours["accent"], typeface=gui.typeface)
        canvas.text(achievement.text, words, 20, gui.colours["text"])
        top, below = state.cut_top(40)
        if self._is_earned(achievement):
            canvas.lettering("Earned!", top, 28, gui.colours["good"], "centre")
            canvas.text(
                self._days.get(achievement.id, ""), below, 17, gui.colours["muted"], "centre"
            )
        else:
            count = f"{done:,} / {achievement.target:,}" if achievement.target > 1 else "Not yet"
            canvas.lettering(count, top, 24, gui.colours["text"], "centre")
            meter(gui, below.centred(below.width, 12), done / achievement.target)
