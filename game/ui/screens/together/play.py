"""A game for a party, on one side or against one another."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.games import load_level
from game.levels.level import Level
from game.mechanics.contests import places
from game.progress.boards import BOTS, CONTEST, NORMAL
from game.progress.records import Result
from game.replay.replay import Replay
from game.together.bots import Strength, seat_bot
from game.together.contests import for_players
from game.ui.drawing.rect import Rect
from game.ui.input.analogue import leaning
from game.ui.input.bindings import Press
from game.ui.input.devices import command_of
from game.ui.play.casting import show_cast
from game.ui.play.library import following
from game.ui.play.party import Member, Party
from game.ui.play.request import PlayRequest
from game.ui.screens.game import GameScreen
from game.ui.screens.key_hints import KeyHints
from game.ui.screens.play import PlayScreen
from game.ui.screens.results.sheet import Results
from game.ui.screens.screen import Shell
from game.ui.screens.together.briefing import Briefing, draw_briefing, draw_rejoin, keys_of
from game.ui.screens.together.results import TeamResults, contest_results
from game.ui.widgets.buttons import Choice

# When a game stops, others are still pressing keys, which must not choose from the menu.
_SECONDS_IGNORED = 1.2
_STAND_IN = "Let a bot play"


class PartyScreen(PlayScreen):
    has_ghost = False

    def __init__(
        self, shell: Shell, party: Party, level: Level, record: Path | None = None
    ) -> None:
        self.party = party
        level = for_players(level, len(party.members))
        super().__init__(
            shell, PlayRequest(level, shell.seed, NORMAL, record, seats=party.sources())
        )

    @property
    def takes_any_key(self) -> bool:
        return True

    def begin(self, seed: int | None) -> None:
        self.request = replace(self.request, board=CONTEST if self.level.spec.contest else NORMAL)
        super().begin(seed)
        self.hints = KeyHints(self.shell)
        self._ready: set[Member] = set()
        self._since_pause = _SECONDS_IGNORED
        self._seat_bots()
        self.gui.focus = _STAND_IN

    def dress(self) -> None:
        self.attempt.recorder.cast = cast = self.party.cast()
        show_cast(self.attempt.stage, cast)

    def start(self) -> None:
        """After a pause too, everyone is given time to find themselves."""
        if not self.party.missing:
            self.state = "playing"
            self._countdown.start()
            self.shell.audio.play("count")

    def pause(self) -> None:
        self._since_pause = 0 if self.state == "playing" else self._since_pause
        super().pause()

    def steer(self) -> None:
        for seat, member in enumerate(self.party.members, 1):
            pad = member.device.pad if member.device and self.attempt.engine(seat).even else 0
            self.attempt.seats[seat - 1].lean = leaning(*self.shell.stick(pad) if pad else (0, 0))

    def ending(self) -> str:
        return "ended" if self.level.spec.contest else super().ending()

    def note(self) -> str:
        """Empty where it would hide a player."""
        return "" if self.view.bar_covers_field else self.caption()

    def caption(self) -> str:
        return self.level.name

    def control_labels(self) -> list[tuple[str, str]]:
        """The keys of all who play, side by side."""
        controls, keys = self.view.controls(self.attempt.sim.world), self.shell.bindings
        devices = [each.device for each in self.party.members if each.device]
        rows = [row for device in devices for row in keys_of(device, controls, keys)]
        return [
            (
                "  ".join(dict.fromkeys(label for label, does in rows if does == each.does)),
                each.does,
            )
            for each in controls
        ]

    def pause_choices(self) -> list[Choice]:
        return []

    def briefing(self) -> Briefing:
        terms = "Everyone for themselves"
        if not self.level.spec.contest:
            terms = "All on one side: reach a fallen friend to revive them"
        return Briefing(self.level, terms, self.view.controls(self.attempt.sim.world))

    def results_of(self, replay: Replay) -> Results:
        result = self.keep(replay)
        if self.level.spec.contest:
            return contest_results(self.gui, self.party, self.attempt)
        return TeamResults(self.gui, self.party, self.attempt, self.view.cheer, result)

    def keep(self, replay: Replay) -> Result:
        """A team's score is kept, and in a contest the best person's."""
        party, records, summary = self.party, self.shell.records, self.attempt.recorder.summary()
        scorers: Iterable[Member] = party.people
        if self.level.spec.contest:
            order, seats = places(self.attempt.sim.world), self.attempt.stage.frame.players
            best = min(map(party.seat_of, party.people), key=order.__getitem__)
            summary = replace(summary, won=order[best] == 1, score=seats[best - 1].score)
            scorers = [party.members[best - 1]]
        result = records.keep(replay, summary, self.request.board, self.attempt.slowest_speed)
        records.scores.rename(result.key, " & ".join(map(party.name, scorers)))
        return result

    def result_choices(self) -> tuple[list[Choice], list[Choice]]:
        main = [Choice("Play again", self.retry, icon="retry")]
        name = following(self.level)
        if name and (self.level.spec.contest or self.attempt.sim.outcome == "won"):
            main.insert(0, Choice("Next level", partial(self._go_on_to, name), icon="play"))
        return main, [self.replay_choice(), self.scores_choice(), self.leave_choice()]

    def update(self, seconds: float) -> bool:
        self._since_pause += seconds
        return super().update(seconds)

    def on_unplug(self, pad: int) -> None:
        self.party.unplug(pad)
        if self.party.missing and self.state != "ended":
            self.pause()
            self.gui.focus = _STAND_IN

    def on_press(self, press: Press) -> None:
        if member := self.party.rejoin(press):
            self.shell.tell(f"{self.party.name(member)} is back.")
            self._seat_bots()
            self.gui.focus = "Resume" if self.state == "paused" else self.gui.focus
        elif self.state == "playing" and command_of(press):
            self._press_in_play(press)
        elif self.state == "ready" and not self.party.missing and command_of(press) == "fire":
            self._get_ready(press)
        elif self._is_too_soon(press):
            return
        # One player's stray key must not restart everyone's game.
        elif (self.state == "paused" or not press.means("retry")) and not self._is_stray(press):
            # Rewinding, hints and ghosts are for one player.
            GameScreen.on_press(self, press)

    def compose_over(self, field: Rect) -> None:
        if self.results and self.shows_results:
            self.results.draw(*self.result_choices())
        elif self.party.missing and self.state == "ready":
            self._compose_pause(field)
        elif self.state == "ready":
            keys = self.shell.bindings
            draw_briefing(self.gui, field, self.party, self.briefing(), self._ready, keys)

    def _compose_pause(self, field: Rect) -> None:
        if self.party.missing:
            choices = [Choice(_STAND_IN, self._stand_in, icon="play"), self.leave_choice()]
            draw_rejoin(self.gui, field, self.party, choices, self.shell.bindings)
        else:
            super()._compose_pause(field)

    def _is_too_soon(self, press: Press) -> bool:
        if self.state == "paused":
            return bool(command_of(press)) and self._since_pause < _SECONDS_IGNORED / 2
        return (
            self.state == "ended"
            and self._since_end < self.view.seconds_to_results + _SECONDS_IGNORED
        )

    def _press_in_play(self, press: Press) -> None:
        for seat, source in enumerate(self.request.seats, 1):
            # Hops that were queued in the countdown would all be made as it ends.
            is_early = self._countdown.count and self.attempt.hopper(seat)
            action = None if is_early or press.repeat else source(press)
            if action and self.attempt.answers_to(action):
                self.attempt.seats[seat - 1].press(f"{press.key} {press.pad}", action)

    def _get_ready(self, press: Press) -> None:
        if member := self.party.who_pressed(press):
            self._ready.add(member)
            self.shell.audio.play("select")
        if all(each in self._ready for each in self.party.members if each.device):
            self.start()

    def _stand_in(self) -> None:
        self.party.missing[0].strength = Strength.NORMAL
        self._seat_bots()
        if self.state == "paused":
            self.start()

    def _seat_bots(self) -> None:
        attempt = self.attempt
        attempt.bots = {
            seat: attempt.bots.get(seat) or seat_bot(attempt.sim, seat, member.strength)
            for seat, member in enumerate(self.party.members, 1)
            if member.strength
        }
        if attempt.bots and self.request.board == NORMAL:
            self.request = replace(self.request, board=BOTS)

    def _go_on_to(self, name: str) -> None:
        self.shell.go_instead.party_play(self.party, load_level(name), None)

    def reload(self, level: Level) -> None:
        self.shell.go_instead.party_play(self.party, level, self.request.record)
