"""A game that the player takes part in."""

import math
from dataclasses import replace
from functools import partial

from game.ecs.units import TICKS_A_SECOND
from game.games import GAMES, load_level
from game.levels.level import Level
from game.playtest.solve import VERDICT_ONLY
from game.playtest.workers import BackgroundSolver
from game.progress.boards import NORMAL, board_for, board_of, board_title
from game.progress.records import Result, unkept
from game.replay.replay import Replay
from game.stars import Star
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.game_view import Control
from game.ui.play.library import following
from game.ui.play.pointing import Pointing
from game.ui.play.request import PlayRequest
from game.ui.screens.briefing import draw_briefing
from game.ui.screens.game import GameScreen
from game.ui.screens.key_hints import REWIND, labelled
from game.ui.screens.results.card import NAME_KEY, ResultsCard
from game.ui.screens.results.ending import Ending, ending_of
from game.ui.screens.results.sheet import Results
from game.ui.text.typefaces import DISPLAY
from game.ui.widgets.buttons import Choice
from game.ui.widgets.surfaces import card
from game.ui.widgets.targets import WAYS, Drag, Target

_SECONDS_OF_CALM = 0.6
_GUIDE_SECONDS = 12
_TICKS_A_SECOND_REWOUND = 2 * TICKS_A_SECOND


class PlayScreen(GameScreen):
    results_fill_the_window = True
    has_ghost = True
    _guide: BackgroundSolver | None = None
    _since_fire = _since_steering = math.inf

    def begin(self, seed: int | None) -> None:
        self._stop_guide()
        records, board = self.shell.records, self._board_at_speed()
        self._best = records.shelf.best(self.level, board) if self.has_ghost else None
        super().begin(seed)
        self._pointing = Pointing(self.attempt, self.view)
        self.hints.offer(self.view.controls(self.attempt.sim.world))
        self._so_far = records.scores.progress(self.scored_content(), board)
        self._stars = records.career.stars(self.level)
        self.dress()
        self.results: Results | None = None
        self._rewind_key = ""
        self._shows_briefing = not self.request.is_trial

    def scored_content(self) -> str:
        """The key of the high scores that this game counts for."""
        return self.level.content

    def dress(self) -> None:
        stage, career = self.attempt.stage, self.shell.records.career
        stage.dress([career.sprites(each.seat) for each in stage.frame.players])

    def retry(self) -> None:
        self.keep_unfinished()
        self.begin(self.attempt.sim.seed if self._is_chasing_a_star() else self.request.seed)
        self.start()

    def on_show(self) -> None:
        if self.results:
            self.results.refresh()

    def reload(self, level: Level) -> None:
        super().reload(level)
        self._shows_briefing = False

    def ghost_for(self, seed: int) -> Replay | None:
        best = self._best
        return best if best and best.seed == seed and self.shell.settings.ghost else None

    def speed(self) -> float:
        speed = self.shell.settings.speed
        self.attempt.slowest_speed = min(self.attempt.slowest_speed, speed)
        return speed / 100

    def steer(self) -> None:
        """Read whatever is not a key."""
        self._pointing.steer(self.shell.stick(0))

    def tick(self) -> None:
        self.steer()
        super().tick()

    def finish(self, replay: Replay) -> None:
        self.results = self.results_of(replay)
        self.gui.focus = self.result_choices()[0][0].label

    def results_of(self, replay: Replay) -> Results:
        """Keep the game, and make what is shown of it."""
        result = self.keep(replay)
        self._stars = result.stars_held
        return ResultsCard(self.shell, self.gui, self.describe(result), result)

    def describe(self, result: Result) -> Ending:
        return ending_of(self.attempt, self.view, result)

    def note(self) -> str:
        if self._rewind_key or self.attempt.script:
            return "Rewinding" if self._rewind_key else "Showing the way: move to take over"
        return "" if self._board() == NORMAL else board_title(self._board())

    def best_score(self) -> int:
        return self._so_far.best_points

    def peaks(self) -> dict[str, int]:
        return self._so_far.peaks

    def controls(self) -> list[Control]:
        return [*self.view.controls(self.attempt.sim.world), REWIND]

    def stars(self) -> list[Star]:
        return self._stars if len(self.request.seats) == 1 else []

    def after_death(self) -> None:
        self.hints.offer([REWIND])
        # Taps that were meant for the last life must not send the next into the traffic.
        if self.attempt.hopper():
            self.attempt.let_go()

    def pause_choices(self) -> list[Choice]:
        return [Choice("Show me the way", self._ask_the_way, self.shell.key_for("hint"), "hint")]

    def update(self, seconds: float) -> bool:
        self._since_fire += seconds
        self._since_steering += seconds
        if self._rewind_key and self.state == "playing":
            self.attempt.rewind(max(1, round(seconds * _TICKS_A_SECOND_REWOUND)))
            self.attempt.stage.update(seconds)
            return True
        if self._guide:
            return self._await_guide(self._guide)
        is_changed = super().update(seconds)
        if self.results and self.shows_results:
            is_changed |= self.results.update(seconds, self.shell.settings)
        return is_changed

    def on_press(self, press: Press) -> None:
        seats = zip(self.attempt.seats, self.request.seats, strict=True)
        actions = [(controls, action) for controls, source in seats if (action := source(press))]
        # A gamepad's bomb button is Back in a level with no bombs.
        actions = [each for each in actions if self.attempt.answers_to(each[1])]
        if self._is_stray(press):
            return
        self._stop_guide()
        self.hints.use(press.commands if self.state != "paused" else ())
        if press.means("rewind") and self.attempt.sim.tick:
            self._rewind_key, self.state = press.key, "playing"
        elif press.means("hint"):
            self._ask_the_way()
        elif press.means("ghost") and self.state in ("ready", "ended"):
            self._chase_ghost()
        elif actions and self.state in ("ready", "playing"):
            self._take_over()
            for controls, action in actions:
                controls.press(f"{press.key} {press.pad}", action)
        elif self.state == "ready" and press.means("confirm"):
            self.start()
        elif (
            isinstance(self.results, ResultsCard)
            and self.shows_results
            and press.chord == NAME_KEY.lower()
            and not press.commands
        ):
            self.results.sign()
        else:
            super().on_press(press)

    def on_release(self, key: str, pad: int) -> None:
        for controls in self.attempt.seats:
            controls.release(f"{key} {pad}")
        if key == self._rewind_key:
            self._stop_rewinding()

    def on_unfocus(self) -> None:
        self._stop_rewinding()
        self._stop_guide()
        self.pause()

    def on_leave(self) -> None:
        self._stop_guide()
        self.keep_unfinished()
        super().on_leave()

    def compose_over(self, field: Rect) -> None:
        if self._guide:
            words = f"Looking for a way… {self.shell.key_for('back')} stops."
            inside = card(self.gui, field.centred(480, 80))
            self.canvas.text(
                words, inside, 24, self.gui.colours["text"], "centre", typeface=DISPLAY
            )
        elif self.state in ("ready", "playing"):
            self.gui.add(Target("field", field, drag=self._point, takes_focus=False))
            if self.state == "ready" and self._shows_briefing:
                self._compose_briefing(field)
        elif self.results and self.shows_results:
            self.results.draw(*self.result_choices())

    def _compose_briefing(self, field: Rect) -> None:
        shell = self.shell
        controls = [labelled(shell, each) for each in self.view.controls(self.attempt.sim.world)]
        prompts = [(shell.key_for("confirm"), "Start")]
        if self._best and not self.attempt.stage.ghost:
            prompts.append((shell.key_for("ghost"), "Race your ghost"))
        draw_briefing(self.gui, field, self.level, self._stars, controls, prompts)

    def _is_stray(self, press: Press) -> bool:
        """The keys of play also work the results, and may still be busy when those appear."""
        is_hammered = False
        if press.means("fire"):
            is_hammered, self._since_fire = self._since_fire < _SECONDS_OF_CALM, 0
        elif any(map(press.means, WAYS)):
            is_hammered = self._since_steering < _SECONDS_OF_CALM
            # After one calm moment, they move the focus however fast they come.
            if is_hammered or not self.shows_results:
                self._since_steering = 0
        return is_hammered if self.state == "ended" else press.repeat and self.state != "paused"

    def keep_unfinished(self) -> None:
        """An endless run counts, however it ends."""
        sim = self.attempt.sim
        is_worth_keeping = sim.playing and sim.level.spec.never_ends and sim.score
        if is_worth_keeping:
            self.keep(self.attempt.recorder.replay())

    def keep(self, replay: Replay) -> Result:
        summary, speed = self.attempt.recorder.summary(), self.attempt.slowest_speed
        if self.request.is_trial:
            return unkept(self.level, summary)
        return self.shell.records.keep(replay, summary, self.request.board, speed)

    def _point(self, drag: Drag) -> None:
        is_fresh = not (drag.moves or drag.is_over)
        if is_fresh and self.state == "ready":
            self.start()
            return
        if is_fresh:
            self._take_over()
        self._pointing.drag(drag)

    def _take_over(self) -> None:
        self.attempt.script.clear()
        self.start()

    def _stop_rewinding(self) -> None:
        if self._rewind_key and not self.attempt.sim.playing:
            self.attempt.rewind(1)
        self._rewind_key = ""

    def _board_at_speed(self) -> str:
        return board_for(self.request.board, self.shell.settings.speed, len(self.request.seats))

    def _board(self) -> str:
        attempt = self.attempt
        speed = attempt.slowest_speed if attempt.sim.tick else self.shell.settings.speed
        return board_of(self.request.board, speed, attempt.sim.players, attempt.is_practice)

    def _chase_ghost(self) -> None:
        best = self.shell.records.shelf.best(self.level, self._board_at_speed())
        if best is None:
            self.shell.tell("Finish this level once, and you can race your ghost.")
            return
        if not self.shell.settings.ghost:
            self.shell.change(ghost=True)
        self.request = replace(self.request, seed=best.seed)
        self.begin(best.seed)
        self.shell.tell("This is the board of your best game. Your ghost starts when you do.")

    def _ask_the_way(self) -> None:
        if self.state == "ended":
            self.begin(self.attempt.sim.seed)
        self.start()
        self._guide = BackgroundSolver()
        effort = replace(VERDICT_ONLY, seconds=_GUIDE_SECONDS)
        played = bytes(self.attempt.recorder.inputs)
        self._guide.start(
            GAMES[self.level.game], self.level, self.attempt.sim.seed, [effort], played
        )

    def _await_guide(self, guide: BackgroundSolver) -> bool:
        guide.poll()
        if report := guide.report:
            self._stop_guide()
            if report.inputs:
                self.attempt.follow(report.inputs)
            else:
                self.pause()
                self.shell.tell("No way was found from here. Try rewinding, or restarting.")
        return report is not None

    def _stop_guide(self) -> None:
        if self._guide:
            self._guide.stop()
        self._guide = None

    def result_choices(self) -> tuple[list[Choice], list[Choice]]:
        """The main ones, and the others."""
        key, has_won = self.shell.key_for, self.attempt.stage.frame.outcome == "won"
        again = Choice("Play again", self.retry, key("retry"), "retry")
        if self.request.is_trial:
            return [again, self.leave_choice()._replace(key=key("test"), icon="")], []
        onward = self.ending_choice()
        if has_won and self.request.board == NORMAL and (name := following(self.level)):
            onward = [Choice("Next level", partial(self._play_next, name), icon="play")]
        others = []
        if self._is_chasing_a_star():
            others.append(Choice("Shuffle", super().retry, icon="dice"))
        is_over = has_won or self.level.spec.never_ends
        if is_over and (self._best or not self.attempt.is_practice):
            others.append(Choice("Race ghost", self._chase_ghost, icon="ghost"))
        elif not is_over:
            others.append(Choice("Show me", self._ask_the_way, icon="hint"))
        others += [self.replay_choice(), self.scores_choice(), self.leave_choice()]
        return [*onward, again], others

    def replay_choice(self) -> Choice:
        recorder = self.attempt.recorder
        return Choice("Replay", lambda: self.go.watch(recorder.replay()), icon="replay")

    def scores_choice(self) -> Choice:
        show = partial(self.go.scores_of, self.level, self._board())
        return Choice("Scores", show, icon="scores")

    def ending_choice(self) -> list[Choice]:
        """One, if this game has won its pack's last level."""
        pack, has_won = self.level.pack, self.attempt.stage.frame.outcome == "won"
        is_fair = self.request.board == NORMAL and not self.attempt.is_practice
        if pack and has_won and is_fair and self.level.number == len(pack.levels):
            return [
                Choice("The ending", partial(self.shell.go_instead.ending, pack), icon="trophy")
            ]
        return []

    def _is_chasing_a_star(self) -> bool:
        """Then a retry keeps the seed, so that the traffic can be learnt."""
        spec, earned = self.level.spec, {each.earned for each in self._stars}
        has_targets = bool(spec.stars or spec.medals) and not spec.never_ends
        return has_targets and self.request.seed is None and earned == {True, False}

    def _play_next(self, name: str) -> None:
        request = PlayRequest(load_level(name), self.shell.seed, seats=self.request.seats)
        self.shell.go_instead.start(request)
