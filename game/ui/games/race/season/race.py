"""One race of a season. Its result stands, so there is no rewinding and no second go."""

from collections.abc import Callable

from game.mechanics.carrots import MUNCH
from game.progress.boards import NORMAL
from game.progress.season import CARROTS_A_SESSION, RACES, Season
from game.replay.replay import Replay
from game.ui.games.race.season.horses import picture_of
from game.ui.input.bindings import Press
from game.ui.play.game_view import Control
from game.ui.play.request import PlayRequest
from game.ui.screens.play import PlayScreen
from game.ui.screens.results.sheet import PodiumResults, Results
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice
from game.ui.widgets.podium import Place
from game.wording import counted, ordinal

_NOT_IN_A_SEASON = {"rewind", "hint", "ghost", "retry"}


class SeasonRaceScreen(PlayScreen):
    can_restart = has_ghost = reloads = False

    def __init__(self, shell: Shell, season: Season, keep: Callable[[Season], None]) -> None:
        self._season, self._keep = season, keep
        self._number = len(season.finishes)
        super().__init__(shell, PlayRequest(*season.next_race()))

    def begin(self, seed: int | None) -> None:
        super().begin(seed)
        self._stars = []

    def note(self) -> str:
        return f"Race {self._number + 1} of {RACES}"

    def controls(self) -> list[Control]:
        return self.view.controls(self.attempt.sim.world)

    def pause_choices(self) -> list[Choice]:
        return []

    def on_press(self, press: Press) -> None:
        if not _NOT_IN_A_SEASON & {*press.commands}:
            super().on_press(press)

    def results_of(self, replay: Replay) -> Results:
        carrots = sum(each.cue == MUNCH for each in self.attempt.recorder.events)
        season = self._season = self._season.after(self.attempt.stage.frame, carrots)
        self._keep(season)
        self.shell.records.keep_replay(replay, NORMAL)
        ranks = season.finishes[-1].places
        places = [
            Place(
                season.names[stall],
                f"+{counted(season.points_in(self._number, stall), 'point')}",
                picture_of(self.shell, season, stall),
                ranks[stall],
            )
            for stall in sorted(range(len(ranks)), key=ranks.__getitem__)
        ]
        rank = ranks[season.stall]
        headline = f"{season.horse} wins!" if rank == 1 else f"{season.horse} is {ordinal(rank)}"
        remarks = [self.level.name, self.note(), counted(carrots, "carrot")]
        if season.carrots % CARROTS_A_SESSION < carrots and not season.is_over:
            remarks.append("A full bag: extra training!")
        return PodiumResults(self.gui, headline, remarks, places)

    def result_choices(self) -> tuple[list[Choice], list[Choice]]:
        return [Choice("Continue", self.back, icon="play")], [self.replay_choice()]
