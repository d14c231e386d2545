"""One race of a season. Its result stands, so there is no rewinding and no second go."""

from collections.abc import Callable

from game.levels.level import Level
from game.mechanics.carrots import MUNCH
from game.progress.boards import NORMAL
from game.progress.season import CARROTS_A_SESSION, RACES, Season
from game.replay.replay import Replay
from game.ui.drawing.canvas import INK, faded
from game.ui.drawing.rect import Rect
from game.ui.games.race.season.horses import picture_of
from game.ui.input.bindings import Press
from game.ui.play.game_view import Control
from game.ui.play.request import PlayRequest
from game.ui.screens.play import PlayScreen
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.podium import Place, Podium
from game.wording import counted, ordinal

_NOT_IN_A_SEASON = {"rewind", "hint", "ghost", "retry"}


class SeasonRaceScreen(PlayScreen):
    can_restart = False

    def __init__(self, shell: Shell, season: Season, keep: Callable[[Season], None]) -> None:
        self._season, self._keep = season, keep
        self._number = len(season.finishes)
        self._podium: Podium | None = None
        super().__init__(shell, PlayRequest(*season.next_race()))

    def begin(self, seed: int | None) -> None:
        super().begin(seed)
        self._best, self._stars = None, []

    def _take(self, level: Level) -> None:
        """A saved file is not taken in."""

    def ghost_for(self, seed: int) -> Replay | None:
        return None

    def note(self) -> str:
        return f"Race {self._number + 1} of {RACES}"

    def controls(self) -> list[Control]:
        return self.view.controls(self.attempt.sim.world)

    def pause_choices(self) -> list[Choice]:
        return []

    def on_press(self, press: Press) -> None:
        if not _NOT_IN_A_SEASON & {*press.commands}:
            super().on_press(press)

    def finish(self, replay: Replay) -> None:
        carrots = sum(each.cue == MUNCH for each in self.attempt.recorder.events)
        season = self._season = self._season.after(self.attempt.stage.frame, carrots)
        self._keep(season)
        self.shell.records.keep_replay(replay, NORMAL)
        places = season.finishes[-1].places
        self._podium = Podium(
            self.gui,
            [
                Place(
                    season.names[stall],
                    f"+{counted(season.points_in(self._number, stall), 'point')}",
                    picture_of(self.shell, season, stall),
                    places[stall],
                )
                for stall in sorted(range(len(places)), key=places.__getitem__)
            ],
        )
        self.gui.focus = "Continue"

    def update(self, seconds: float) -> bool:
        is_changed = super().update(seconds)
        if self._podium and self.shows_results:
            is_changed |= self._podium.update(seconds, self.shell.settings)
        return is_changed

    def compose_over(self, field: Rect) -> None:
        if not (self._podium and self.shows_results):
            super().compose_over(field)
            return
        canvas, colours, season = self.canvas, self.gui.colours, self._season
        canvas.layer()
        canvas.fill(canvas.area, faded(INK, 0.8))
        canvas.layer()
        headline, rest = canvas.area.centred(1000, 690).cut_top(62)
        remark, rest = rest.cut_top(30, 8)
        foot, rest = rest.cut_bottom(56, 16)
        finish = season.finishes[-1]
        place = finish.places[season.stall]
        words = f"{season.horse} wins!" if place == 1 else f"{season.horse} is {ordinal(place)}"
        size = fitting_size(canvas, words, headline.width, (54, 42, 32))
        canvas.lettering(words, headline, size, colours["accent"], "centre")
        remarks = [self.level.name, self.note(), counted(finish.carrots, "carrot")]
        if season.carrots % CARROTS_A_SESSION < finish.carrots and not season.is_over:
            remarks.append("A full bag: extra training!")
        canvas.text("  ·  ".join(remarks), remark, 20, colours["text"], "centre")
        choices = [Choice("Continue", self.back, icon="play"), self.usual_choices()[0]]
        button_row(self.gui, foot.centred(520, foot.height), choices)
        self._podium.draw(rest)
