"""A pack as a map: a numbered stop for each level, all of them open, and its ending."""

import math
from functools import partial

from game.errors import UserError
from game.games import load_level
from game.levels.level import Level
from game.levels.models.goals import MOST_STARS
from game.levels.pack import Pack
from game.replay.run import Run
from game.ui.drawing.canvas import INK, faded
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.library import best_line
from game.ui.play.thumbnails import ASPECT
from game.ui.screens.packs.landscape import Landscape
from game.ui.screens.packs.stops import Stop, stops_of
from game.ui.screens.packs.trail import Trail
from game.ui.screens.results.picture import portrait_of
from game.ui.screens.screen import Screen, Shell
from game.ui.text.typefaces import DISPLAY
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.prizes import figure, stamp, star, star_count, star_row
from game.ui.widgets.surfaces import board, ribbon, symbol
from game.ui.widgets.targets import Drag, Target

_PANEL = 112
_LEAP = {
    "PAGEUP": -6,
    "PAGEDOWN": 6,
    "PAD_LEFTSHOULDER": -6,
    "PAD_RIGHTSHOULDER": 6,
    "HOME": -999,
    "END": 999,
}
_PLAY = "Play"


class MapScreen(Screen):
    def __init__(self, shell: Shell, pack: Pack) -> None:
        super().__init__(shell)
        self.pack, self.heading = pack, pack.name
        self._counts = shell.records.career.pack_stars(pack)
        self._chosen = next((n for n, count in enumerate(self._counts) if not count), 0)
        self._walked = float(self._chosen)
        self._scroll: float | None = None
        self._aim = self._grabbed = 0.0
        self._made_for: object = None
        self.gui.focus = _PLAY

    def on_show(self) -> None:
        """Its files may have been edited, and its levels played."""
        career, before = self.shell.records.career, self._counts
        self._stops = stops_of(self.pack)
        self._stops[0].read(career)
        self._counts = career.pack_stars(self.pack)
        first, last = self._stops[0].level, self._stops[-1].entry.level
        has_won = self._counts[-1] > 0 or (last is not None and self.shell.records.has_won(last))
        self._is_finished = has_won or not _can_be_won(last)
        self._game = first.game if first else next(iter(self.shell.titles))
        self._portrait = portrait_of(self.shell, self._game)
        self._made_for, self._best = None, dict[int, str]()
        if won := [n for n, count in enumerate(self._counts) if count and not before[n]]:
            self._chosen = won[-1] + 1

    def update(self, seconds: float) -> bool:
        if self._scroll is None:
            return False
        was = (self._scroll, self._walked)
        share = 1 if self.shell.settings.reduced_motion else 1 - math.exp(-11 * seconds)
        self._scroll = _eased(self._scroll, self._aim, share, 0.5)
        self._walked = _eased(self._walked, self._chosen, share, 0.01)
        return (
            self._read_one() or self.shell.thumbnails.work() or was != (self._scroll, self._walked)
        )

    def on_press(self, press: Press) -> None:
        if press.key in _LEAP:
            self._choose(self._chosen + _LEAP[press.key])
        elif press.asks_to_edit:
            self._edit()
        else:
            super().on_press(press)

    def compose(self, area: Rect) -> None:
        scroll = self._lay_out(area)
        self._landscape.draw(scroll)
        self.gui.add(Target("map", area, drag=self._pan, wheel=self._wheel, takes_focus=False))
        self.canvas.layer()
        for number, (x, y) in enumerate(self._trail.stops):
            if -80 < x - scroll < area.width + 80:
                self._compose_stop(number, x - scroll, y)
        self.canvas.layer()
        x, y = self._trail.at(self._walked)
        hop = 26 * abs(math.sin(self._walked * math.pi))
        figure(self.gui, self._portrait, Rect(x - scroll - 56, y - 108 - hop, 112, 88))
        self.canvas.layer()
        self._compose_head(area.inset(28, 22).cut_top(44)[0])
        foot = area.inset(0, 28).cut_bottom(_PANEL)[0].centred(min(area.width - 70, 1120), _PANEL)
        self.gui.add(Target("panel", foot.inset(-16), takes_focus=False))
        board(self.gui, foot)
        self._compose_panel(foot.inset(14, 8))
        if self._trail.length > area.width:
            self._compose_overview(
                Rect(foot.x + 60, foot.y - 40, foot.width - 120, 20), scroll, area.width
            )

    def _lay_out(self, area: Rect) -> float:
        """Returns how far it has scrolled."""
        made_for = (area, self.canvas.scale, self.shell.art)
        if made_for != self._made_for:
            self._made_for = made_for
            self._trail = Trail(
                len(self._stops), self.pack.key, area.width, 200, area.height - _PANEL - 140
            )
            look = self.shell.view_of(self._game).map_look
            self._landscape = Landscape(self.gui, self._trail, self._stops, look)
            self._width = area.width
            self._look_at(self._trail.stops[self._chosen][0])
        limit = self._trail.length - area.width
        self._scroll = min(self._aim if self._scroll is None else self._scroll, limit)
        return self._scroll

    def _compose_stop(self, number: int, x: float, y: float) -> None:
        gui, place = self.gui, Rect(x - 44, y - 40, 88, 96)
        is_lit = gui.add(Target(number, place, partial(self._click, number), takes_focus=False))
        zoom = 2.3 if is_lit or number == self._chosen else 2
        if number == len(self._stops):
            stamp(gui, "map_stop.perfect" if self._is_finished else "map_stop", x, y, zoom)
            symbol(gui, "trophy" if self._is_finished else "flag", Rect(x - 26, y - 36, 52, 52))
            return
        stop = self._stops[number]
        earned = [each.earned for each in stop.stars]
        state = "" if not any(earned) else ".perfect" if all(earned) else ".won"
        stamp(gui, f"map_stop{state}", x, y, zoom)
        size = 30 if number < 99 else 22
        self.canvas.lettering(str(number + 1), Rect(x - 40, y - 25, 80, 40), size, align="centre")
        star_row(gui, x, y + 42, 32, earned)

    def _compose_head(self, bar: Rect) -> None:
        gui = self.gui
        button(gui, bar.cut_left(116)[0], Choice("Back", self.back, icon="back"), "‹ Back")
        words = f"{sum(self._counts)} / {MOST_STARS * len(self._counts)}"
        star_count(gui, bar, words, 30, "right")
        name = self.pack.name if len(self.pack.name) < 29 else f"{self.pack.name[:27]}…"
        ribbon(gui, name, bar.cx, bar.cy, 36)

    def _compose_overview(self, line: Rect, scroll: float, width: float) -> None:
        def slide(drag: Drag) -> None:
            self._look_at((drag.x - line.x) / line.width * self._trail.length)

        self.gui.add(Target("overview", line, drag=slide, takes_focus=False))
        unit, canvas, colours = line.width / self._trail.length, self.canvas, self.gui.colours
        canvas.fill(line.inset(-4, 2), faded(INK, 0.75), 8)
        canvas.fill(
            Rect(line.x + scroll * unit, line.y + 4, width * unit, 12),
            faded(colours["text"], 0.35),
            6,
        )
        for (x, _), count in zip(self._trail.stops, self._counts, strict=False):
            radius = min(5 if count else 2.5, line.width / len(self._counts) / (2 if count else 4))
            canvas.disc(line.x + x * unit, line.cy, radius, colours["accent" if count else "muted"])

    def _compose_panel(self, room: Rect) -> None:
        gui, is_ending = self.gui, self._chosen == len(self._stops)
        buttons, room = room.cut_right(214, 14)
        main, others = buttons.cut_top(50, 8)
        play = Choice("The ending" if is_ending else _PLAY, self._play, icon="play")
        button(gui, main, play, _PLAY, adjust=self._step)
        choices = self._ending_choices() if is_ending else self._level_choices()
        for choice, place in zip(choices, others.columns(len(choices), 8), strict=True):
            button(gui, place, choice)
        if is_ending:
            symbol(gui, "trophy", room.cut_left(110)[0].inset(8))
            words = (
                "See how it ends."
                if self._is_finished
                else "Win the last level to see how it ends."
            )
            self._compose_words(
                room.cut_left(120)[1],
                "The end",
                f"{words} Or play every level in one run, on one set of lives.",
            )
        elif (stop := self._stops[self._chosen]).is_read:
            self._compose_level(stop, room)

    def _compose_level(self, stop: Stop, room: Rect) -> None:
        gui, level = self.gui, stop.level
        picture, room = room.cut_left(room.height * ASPECT, 16)
        self.canvas.fill(picture, INK)
        if not level:
            fault = (
                "It is too large to picture."
                if stop.entry.is_large
                else "It has errors. Play says which."
            )
            self._compose_words(room, f"{self._chosen + 1}. {stop.entry.path.name}", fault)
            return
        self.shell.thumbnails.draw(level, picture)
        goals, room = room.cut_right(236, 14)
        self._compose_words(room, f"{self._chosen + 1}. {level.name}", level.spec.hint)
        rows = goals.rows(24)
        for each, row in zip(stop.stars, rows, strict=False):
            star(gui, row.x + 12, row.cy - 1, 25, each.earned)
            words = row.cut_left(32)[1]
            size = fitting_size(self.canvas, each.needs, words.width, (16, 14, 12))
            self.canvas.text(each.needs, words, size, gui.colours["text"])
        self.canvas.text(
            self._best_words(stop), rows[-1].cut_left(32)[1], 16, gui.colours["accent"]
        )

    def _compose_words(self, room: Rect, name: str, words: str) -> None:
        top, below = room.cut_top(34, 1)
        self.canvas.text(name, top, 26, self.gui.colours["accent"], typeface=DISPLAY)
        self.canvas.paragraph(words, below, 15.5, self.gui.colours["text"])

    def _best_words(self, stop: Stop) -> str:
        if self._chosen not in self._best and stop.level:
            shell = self.shell
            self._best[self._chosen] = best_line(stop.level, shell.records, shell.settings.speed)
        return self._best[self._chosen]

    def _level_choices(self) -> list[Choice]:
        level = self._stops[self._chosen].level
        scores = partial(self.go.scores_of, level, "") if level and level.is_played else None
        return [Choice("Scores", scores), Choice("Edit", self._edit)]

    def _ending_choices(self) -> list[Choice]:
        return [
            Choice("One run", lambda: self.go.run(self._as_run())),
            Choice("Scores", lambda: self.go.run_scores(self._as_run())),
        ]

    def _as_run(self) -> Run:
        """Of the levels that can be won."""
        names = [stop.entry.name for stop in self._stops if _can_be_won(stop.entry.level)]
        if not names:
            raise UserError("This pack has no level that can be won, so it has no run.")
        return Run(f"{self.pack.id}/run", f"{self.pack.name} in one run", names)

    def _read_one(self) -> bool:
        """The chosen level, or else one that is in view or that a landmark in view depends on."""
        places = enumerate(self._trail.stops)
        near = [n for n, (x, _) in places if -900 < x - self._aim < self._width + 300]
        wanted = (self._stops[n] for n in (self._chosen, *near) if n < len(self._stops))
        if stop := next((each for each in wanted if not each.is_read), None):
            stop.read(self.shell.records.career)
            self._counts = self.shell.records.career.pack_stars(self.pack)
        return stop is not None

    def _look_at(self, x: float) -> None:
        self._aim = max(0, min(x - self._width / 2, self._trail.length - self._width))

    def _choose(self, number: int) -> None:
        self._chosen, self.gui.focus = max(0, min(number, len(self._stops))), _PLAY
        self._look_at(self._trail.stops[self._chosen][0])

    def _step(self, way: int) -> None:
        self._choose(self._chosen + way)

    def _click(self, number: int) -> None:
        if number == self._chosen:
            self._play()
        else:
            # The map stays still, so that a second click finds the stop where it was.
            self._chosen, self.gui.focus = number, _PLAY

    def _pan(self, drag: Drag) -> None:
        if not drag.moves:
            self._grabbed = drag.x + self._aim
        self._look_at(self._grabbed - drag.x + self._width / 2)
        self._scroll = self._aim

    def _wheel(self, notches: float) -> None:
        self._look_at(self._aim + self._width / 2 - notches * 140)

    def _play(self) -> None:
        if self._chosen < len(self._stops):
            # Read afresh, since its file may have been saved in the meantime.
            self.go.play(load_level(self._stops[self._chosen].entry.name))
        elif self._is_finished:
            self.go.ending(self.pack)
        else:
            self.shell.tell("Win the last level to see the ending.")

    def _edit(self) -> None:
        if self._chosen < len(self._stops):
            self.go.edit_file(self._stops[self._chosen].entry.path)


def _can_be_won(level: Level | None) -> bool:
    return level is not None and level.is_played and not level.spec.never_ends


def _eased(value: float, aim: float, share: float, near: float) -> float:
    value += (aim - value) * share
    return aim if abs(aim - value) < near else value
