"""A race of pure chance, which draws a name."""

import math
import textwrap
from dataclasses import replace
from datetime import datetime

from game.files import write_atomically
from game.games.race.model import HorseSpec, RaceSpec
from game.games.race.standings import caption, horse_in, standings
from game.levels.level import Level
from game.names.results import results_csv
from game.names.selection import person
from game.paths import home
from game.replay.replay import Replay
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Clip
from game.ui.games.race.hud import (
    STANDINGS_WIDTH,
    draw_caption,
    draw_standings,
    short_caption,
    standings_rows,
)
from game.ui.games.race.photo_finish import SLOW_MOTION, draw_photo, is_at_the_line, photo_height
from game.ui.input.bindings import Press
from game.ui.play.hud import BAR_HEIGHT, Hud
from game.ui.screens.game import GameScreen
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.podium import Place, Podium
from game.ui.widgets.scenery import backdrop
from game.ui.widgets.surfaces import titled_card
from game.ui.widgets.targets import Target

_CARD_WIDTH = 440
_SECONDS_TO_PODIUM = 2.2
_HEADING_SIZES = (32, 28, 24, 20, 17, 14)
_HEADING_HEIGHT = 210
_SCROLLS = {"UP": -1, "DOWN": 1, "PAD_UP": -1, "PAD_DOWN": 1, "PAGEUP": -15, "PAGEDOWN": 15}


class ChanceScreen(GameScreen):
    """It runs on without the focus, since a streamer's window is seldom the one in front."""

    has_plain_type = True
    foot_height = 58
    _field: Level | None = None
    """During a run-off, the race that ended in a dead heat."""

    def begin(self, seed: int | None) -> None:
        super().begin(seed)
        self._rows_shown = 1
        self._podium: Podium | None = None
        self._podium_in = _SECONDS_TO_PODIUM
        self.start()

    def update(self, seconds: float) -> bool:
        is_changed = super().update(seconds)
        if self._podium:
            return self._podium.update(seconds, self.shell.settings) or is_changed
        if self.shows_results and self.attempt.stage.frame.winners:
            self._podium_in -= seconds
            if self._podium_in <= 0:
                self._switch_view()
                return True
        return is_changed

    def compose(self, area: Rect) -> None:
        if not self._podium:
            super().compose(area)
            return
        backdrop(self.canvas, self.shell.art)
        bar, field = area.cut_top(BAR_HEIGHT)
        hud = Hud(self.canvas, self.attempt.stage, self.note(), self.hud_scroll)
        panel, stand = field.cut_bottom(self.foot_height)[1].cut_right(STANDINGS_WIDTH)
        seed, bar = bar.inset(16, 0).cut_right(STANDINGS_WIDTH - 16)
        self.canvas.lettering(f"Seed {self.attempt.sim.seed}", seed, 17, align="right")
        draw_caption(hud, bar)
        draw_standings(hud, panel)
        self._podium.draw(stand.inset(20, 12))
        self._compose_controls(field)

    def retry(self) -> None:
        self._race(self._field or self.level)

    def ending(self) -> str:
        return short_caption(self.attempt.stage.frame)

    def speed(self) -> float:
        return SLOW_MOTION if is_at_the_line(self.attempt.stage.frame) else 1

    def finish(self, replay: Replay) -> None:
        if not self.request.is_trial:
            self.shell.records.keep(replay, self.attempt.recorder.summary())
        self.gui.focus = self._choices()[0].label

    def note(self) -> str:
        return "Run-off" if self._field else ""

    def on_press(self, press: Press) -> None:
        if self.state == "ended" and press.key in _SCROLLS:
            self._scroll(_SCROLLS[press.key])
        else:
            super().on_press(press)

    def compose_over(self, field: Rect) -> None:
        if self.shows_results:
            self._draw_card(self._compose_controls(field))

    def _compose_controls(self, field: Rect) -> Rect:
        """Returns the room that is left."""
        foot, field = field.cut_bottom(self.foot_height)
        button_row(self.gui, foot.centred(min(foot.width - 24, 1_160), 44), self._choices())
        panel, track = field.cut_right(STANDINGS_WIDTH)
        self._rows_shown = len(standings_rows(panel))
        wheel = Target("standings", panel, wheel_step=1 / 3, takes_focus=False)
        wheel.wheel = lambda notches: self._scroll(round(-3 * notches))
        self.gui.add(wheel)
        return track

    def _switch_view(self) -> None:
        """From the line to the podium, or back to stay."""
        placed = [each for each in standings(self.attempt.stage.frame) if each.place <= 3]
        places = [
            Place(each.name, f"Lane {each.number}", self._picture_of(each.number), each.place)
            for each in placed
        ]
        self._podium = None if self._podium else Podium(self.gui, places)
        self._podium_in = math.inf

    def _picture_of(self, number: int) -> Clip | str:
        art, horse = self.shell.art, horse_in(self.attempt.stage.frame, number)
        if not horse:
            return ""
        if portrait := horse.look.portrait:
            path = self.level.locate_image(portrait.file)
            return art.portrait(path, portrait, horse.width, horse.height * 1.25) or ""
        return art.clip(horse.look.sprite, "stand", number - 1) or ""

    def _draw_card(self, track: Rect) -> None:
        canvas, stage = self.canvas, self.attempt.stage
        heading, size = self._fitted(caption(stage.frame), _CARD_WIDTH - 52)
        words_height = canvas.paragraph_height(heading, _CARD_WIDTH - 52, size)
        words_height = min(_HEADING_HEIGHT, words_height)
        height = 88 + words_height + photo_height(stage.frame)
        left = track.inset(24, 0).cut_left(_CARD_WIDTH)[0]
        rect = left.centred(_CARD_WIDTH, height)
        seed, inside = titled_card(self.gui, rect, "The result").cut_bottom(22, 4)
        colour, face = self.gui.colours["muted"], self.gui.typeface
        canvas.text(f"Seed {self.attempt.sim.seed}", seed, 16, colour, "centre", typeface=face)
        words, photo = inside.cut_top(words_height)
        canvas.paragraph(heading, words, size, self.gui.colours["accent"], "centre")
        draw_photo(canvas, stage, photo)

    def _fitted(self, heading: str, width: float) -> tuple[str, float]:
        """The largest size at which a winner's name is whole. At the least, long words break."""
        canvas = self.canvas
        for size in _HEADING_SIZES:
            widest = max(canvas.text_width(word, size) for word in heading.split())
            if widest <= width and canvas.paragraph_height(heading, width, size) <= _HEADING_HEIGHT:
                return heading, size
        return " ".join(textwrap.wrap(heading, int(width / size))), size

    def _choices(self) -> list[Choice]:
        winners = self._winning_people()
        can_remove = bool(self._losers())
        plural = "s" * (len(winners) > 1)
        return [
            *[Choice("Run-off", self._run_off, icon="flag")] * (len(winners) > 1),
            Choice("Race again", self.retry, icon="retry"),
            Choice(f"Remove the winner{plural} and race", self._remove if can_remove else None),
            Choice("Photo" if self._podium else "Podium", self._switch_view),
            Choice("Save CSV", self._export, icon="file"),
            self.leave_choice(),
        ]

    def _scroll(self, rows: int) -> None:
        last = len(_runners(self.level)) - self._rows_shown
        self.hud_scroll = max(0, min(self.hud_scroll + rows, last))

    def _winners(self) -> list[HorseSpec]:
        runners = _runners(self.level)
        return [runners[number - 1] for number in self.attempt.stage.frame.winners]

    def _run_off(self) -> None:
        self._race(self.level.varied(horses=self._winners()), self._field or self.level)

    def _winning_people(self) -> set[str]:
        return {person(each.name) for each in self._winners()}

    def _losers(self) -> list[HorseSpec]:
        """Without a winner's other entries, so that nobody wins twice."""
        field, winners = self._field or self.level, self._winning_people()
        return [each for each in _runners(field) if person(each.name) not in winners]

    def _remove(self) -> None:
        self._race((self._field or self.level).varied(horses=self._losers()))

    def _race(self, level: Level, field: Level | None = None) -> None:
        self.request, self._field = replace(self.request, level=level), field
        self.begin(None)

    def _export(self) -> None:
        seed = self.attempt.sim.seed
        path = home() / "results" / f"race-{datetime.now():%Y%m%d-%H%M%S}-{seed}.csv"
        write_atomically(path, results_csv(standings(self.attempt.stage.frame), seed))
        self.shell.tell(f"Saved as {path}")


def _runners(level: Level) -> list[HorseSpec]:
    return list(level.spec.horses) if isinstance(level.spec, RaceSpec) else []
