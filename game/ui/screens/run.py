"""A run in the window: one round after another, with one score at the end."""

from dataclasses import replace
from functools import cache

from game.games import load_level
from game.progress.records import Result
from game.replay.replay import Replay
from game.replay.run import Run, Runner
from game.simulation import fresh_seed
from game.ui.input.bindings import Press
from game.ui.play.request import PlayRequest
from game.ui.screens.dialogs import Question
from game.ui.screens.play import PlayScreen
from game.ui.screens.results.ending import Ending
from game.ui.screens.results.rounds import Rounds
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice


class RunScreen(PlayScreen):
    has_ghost = reloads = False

    def __init__(self, shell: Shell, run: Run) -> None:
        # A run goes on with its levels as they were, whatever becomes of their files.
        self._load = cache(load_level)
        self._runner = Runner(run, self._load, fresh_seed() if shell.seed is None else shell.seed)
        self._content = self._runner.content
        self._speed = 100
        self._is_kept = False
        super().__init__(shell, PlayRequest(self._runner.level, self._runner.seed))

    @property
    def seed(self) -> int:
        return self._runner.first_seed

    def begin(self, seed: int | None) -> None:
        self.request = replace(self.request, level=self._runner.level, seed=self._runner.seed)
        self._round = self._runner.round
        super().begin(self.request.seed)
        self._stars = []
        self.attempt.recorder.is_practice = self._runner.is_practice

    def scored_content(self) -> str:
        return self._content

    def retry(self) -> None:
        self.keep_unfinished()
        seed, run = self.shell.seed, self._runner.run
        self._runner = Runner(run, self._load, fresh_seed() if seed is None else seed)
        self._speed, self._is_kept = 100, False
        self.begin(None)
        self.start()

    def note(self) -> str:
        return " · ".join(filter(None, [self._rounds(), super().note()]))

    def on_press(self, press: Press) -> None:
        is_over = self.state == "ended"
        if press.means("retry") and self._runner.replays and not self._runner.is_over:
            # One stray key must not throw a long run away. The pause menu has Restart.
            self.pause()
        elif not (press.means("ghost") or (is_over and {"rewind", "hint"} & {*press.commands})):
            super().on_press(press)

    def back(self) -> None:
        if self._runner.is_over or not self._runner.replays:
            super().back()
            return
        choices = [Choice("Play on", None), Choice("Give up the run", super().back)]
        words = "Its score so far will count, but it cannot be taken up again."
        self.shell.push(Question(self.shell, "Leave the run?", words, choices))

    def keep(self, replay: Replay) -> Result:
        self._speed = min(self._speed, self.attempt.slowest_speed)
        self._runner.finish(self.attempt.recorder)
        if self._runner.is_over:
            return self._keep_run()
        # The run is not won yet, but the round on show is.
        return Result(replace(self._runner.summary(), won=True))

    def keep_unfinished(self) -> None:
        """A run that is given up counts as far as it got."""
        if not self._is_kept:
            if self.attempt.sim.playing and self.attempt.sim.score:
                self.keep(self.attempt.recorder.replay())
            elif self._runner.replays:
                self._keep_run()

    def describe(self, result: Result) -> Ending:
        ending, runner = super().describe(result), self._runner
        headline = "Run complete!" if runner.summary().won else ending.headline
        remarks = [runner.run.name, self._rounds(), f"Seed {self.seed}"]
        rounds = Rounds(self._round, len(runner.run.levels), runner.level.name)
        return replace(
            ending,
            headline=headline,
            remarks=remarks,
            content=self._content,
            rounds=None if runner.is_over else rounds,
        )

    def result_choices(self) -> tuple[list[Choice], list[Choice]]:
        runner, watch, leave = self._runner, self.replay_choice(), self.leave_choice()
        if not runner.is_over:
            onward = Choice("Next round", self._go_on, icon="play")
            return [onward], [watch, leave._replace(label="Give up")]
        again = Choice("Run again", self.retry, self.shell.key_for("retry"), "retry")
        scores = Choice("Scores", lambda: self.go.run_scores(runner.run), icon="scores")
        return [*self.ending_choice(), again], [watch, scores, leave]

    def _rounds(self) -> str:
        return f"Round {self._round} of {len(self._runner.run.levels)}"

    def _go_on(self) -> None:
        self.begin(None)

    def _keep_run(self) -> Result:
        self._is_kept = True
        return self.shell.records.keep_run(self._runner, self._speed)
