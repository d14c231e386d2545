"""A race of pure chance, which draws a name."""

from dataclasses import replace
from datetime import datetime

from game.files import write_atomically
from game.levels.level import Level
from game.levels.models.race import HorseSpec, RaceSpec
from game.names import results_csv
from game.paths import home
from game.replay.replay import Replay
from game.standings import standings
from game.ui.hud import STANDINGS_WIDTH, short_caption, standings_rows
from game.ui.input.bindings import Press
from game.ui.play.photo_finish import SLOW_MOTION, contenders, draw_photo, photo_height
from game.ui.records import NORMAL
from game.ui.rect import Rect
from game.ui.views.game import GameView
from game.ui.widgets.parts import Choice, button_row, card
from game.ui.widgets.targets import Target

_CARD_WIDTH = 440
_LONGEST_NAME = 60
_SCROLLS = {"UP": -1, "DOWN": 1, "PAD_UP": -1, "PAD_DOWN": 1, "PAGEUP": -15, "PAGEDOWN": 15}


class DrawView(GameView):
    """It runs on without the focus, since a streamer's window is seldom the one in front."""

    foot_height = 58

    def begin(self, seed: int | None) -> None:
        super().begin(seed)
        self._rows_shown = 1
        self.start()

    def retry(self) -> None:
        self._race(self.fixture.field or self.level)

    def speed(self) -> float:
        return SLOW_MOTION if contenders(self.attempt.stage.frame) else 1

    def finish(self, replay: Replay) -> None:
        if not self.fixture.is_trial:
            self.shell.records.keep(replay, NORMAL)
        self.gui.focus = self._choices()[0].label

    def note(self) -> str:
        return "Run-off" if self.fixture.field else ""

    def keys(self) -> list[tuple[str, str]]:
        key = self.shell.key_for
        edit = [(key("test"), "edit")] if self.fixture.is_trial else []
        return [*edit, (key("retry"), "race again"), *super().keys() * (self.phase != "ended")]

    def on_press(self, press: Press) -> None:
        if self.phase == "ended" and press.key in _SCROLLS:
            self._scroll(_SCROLLS[press.key])
        else:
            super().on_press(press)

    def compose_over(self, field: Rect) -> None:
        if not self.shows_results:
            return
        canvas, stage = self.canvas, self.attempt.stage
        panel, track = field.cut_right(STANDINGS_WIDTH)
        self._rows_shown = len(standings_rows(panel))
        wheel = Target("standings", panel, takes_focus=False)
        wheel.wheel = lambda notches: self._scroll(round(-3 * notches))
        self.gui.add(wheel)

        heading = short_caption(stage.frame, _LONGEST_NAME)
        words_height = min(170, canvas.paragraph_height(heading, _CARD_WIDTH - 52, 32))
        height = 40 + words_height + photo_height(stage.frame)
        left = track.cut_left(stage.camera.framing.gutter - 20)[1].cut_left(_CARD_WIDTH)[0]
        words, photo = card(self.gui, left.centred(_CARD_WIDTH, height)).cut_top(words_height)
        canvas.paragraph(heading, words, 32, self.gui.colours["accent"], "centre")
        draw_photo(canvas, stage, photo)

    def compose_foot(self, foot: Rect) -> None:
        if self.shows_results:
            button_row(self.gui, foot.centred(1_000, 42), self._choices())
        else:
            super().compose_foot(foot)

    def _choices(self) -> list[Choice]:
        winners = self.attempt.stage.frame.winners
        field = self.fixture.field or self.level
        can_remove = len(winners) < len(_runners(field))
        plural = "s" * (len(winners) > 1)
        return [
            *[Choice("Run-off", self._run_off)] * (len(winners) > 1),
            Choice("Race again", self.retry),
            Choice(f"Remove the winner{plural} and race", self._remove if can_remove else None),
            Choice("Save CSV", self._export),
            self.leave_choice(),
        ]

    def _scroll(self, rows: int) -> None:
        last = len(_runners(self.level)) - self._rows_shown
        self.first_place = max(0, min(self.first_place + rows, last))

    def _winners(self) -> list[HorseSpec]:
        runners = _runners(self.level)
        return [runners[number - 1] for number in self.attempt.stage.frame.winners]

    def _run_off(self) -> None:
        self._race(self.level.varied(horses=self._winners()), self.fixture.field or self.level)

    def _remove(self) -> None:
        field, winners = self.fixture.field or self.level, set(map(id, self._winners()))
        # By identity, because two horses may be alike in everything.
        self._race(
            field.varied(horses=[each for each in _runners(field) if id(each) not in winners])
        )

    def _race(self, level: Level, field: Level | None = None) -> None:
        self.fixture = replace(self.fixture, level=level, field=field)
        self.begin(None)

    def _export(self) -> None:
        seed = self.attempt.sim.seed
        path = home() / "results" / f"race-{datetime.now():%Y%m%d-%H%M%S}-{seed}.csv"
        write_atomically(path, results_csv(standings(self.attempt.stage.frame), seed))
        self.shell.tell(f"Saved as {path}")


def _runners(level: Level) -> list[HorseSpec]:
    return list(level.spec.horses) if isinstance(level.spec, RaceSpec) else []
