"""How a party's game ended: a podium for a contest, and a card each for a team."""

from collections.abc import Sequence

from game.mechanics.contests import places
from game.mechanics.racing import PLACED
from game.mechanics.teamwork import REVIVE
from game.progress.boards import counts
from game.progress.records import Result
from game.ui.drawing.rect import Rect
from game.ui.play.attempt import Attempt
from game.ui.play.hud import clock
from game.ui.play.party import Party
from game.ui.screens.results.sheet import PodiumResults, Results
from game.ui.screens.together.seat_cards import portrait, seat_card, seat_name
from game.ui.widgets.gui import Gui
from game.ui.widgets.podium import Place
from game.ui.widgets.prizes import confetti, popped, star_row
from game.wording import counted, listed


class TeamResults(Results):
    def __init__(
        self, gui: Gui, party: Party, attempt: Attempt, cheer: str, result: Result
    ) -> None:
        facts = [attempt.sim.level.name, f"Time {clock(result.summary.ticks)}"]
        facts += [f"{each.name} unlocked!" for each in result.outfits]
        facts += [f"Achievement: {each.name}" for each in result.achievements]
        super().__init__(gui, cheer if result.summary.won else "All out!", facts)
        self._party, self._attempt, self._result = party, attempt, result
        self._rescuers = [each.by for each in attempt.recorder.events if each.cue == REVIVE]

    def draw_body(self, area: Rect) -> None:
        gui, party, result = self.gui, self._party, self._result
        canvas, frame, has_won = gui.canvas, self._attempt.stage.frame, result.summary.won
        top, cards = area.cut_top(130, 14)
        total, stars = top.cut_bottom(56)
        if counts(result.board):
            star_row(gui, stars.cx, stars.cy + 4, 70, [each.earned for each in result.stars])
        else:
            words = "A game with a bot in it earns no stars."
            canvas.text(words, stars, 19, gui.colours["muted"], "centre")
        words = f"Together: {result.summary.score:,}" + "  New best!" * result.is_best
        canvas.lettering(words, total, 42, gui.colours["text"], "centre")
        row = cards.centred(min(cards.width, 262 * len(frame.players)), cards.height)
        for seat, place in zip(frame.players, row.columns(len(frame.players), 16), strict=True):
            member = party.members[seat.seat - 1]
            rescues, room = seat_card(gui, seat.seat, place).cut_bottom(26)
            score, room = room.cut_bottom(44)
            name, picture = room.cut_bottom(34, 6)
            sprite = party.portrait(member, self._attempt.sim.level.game)
            swell = popped(self.seconds - 0.12 * seat.seat)
            portrait(gui, sprite, picture.inset(8, 0), "won" if has_won else "sad", swell)
            seat_name(gui, party, member, name)
            canvas.lettering(f"{seat.score:,}", score, 34, gui.colours["text"], "centre")
            if count := self._rescuers.count(seat.id):
                canvas.lettering(
                    counted(count, "rescue"), rescues, 19, gui.colours["good"], "centre"
                )
        if has_won:
            canvas.layer()
            confetti(gui, self.seconds)


def contest_results(gui: Gui, party: Party, attempt: Attempt) -> Results:
    level, order, scores = attempt.sim.level, places(attempt.sim.world), scores_shown(attempt)
    steps = [
        step_for(gui, party, seat, order[seat], scores.get(seat, ""), level.game)
        for seat in sorted(order, key=order.__getitem__)
    ]
    return PodiumResults(
        gui, winning_line([s.name for s in steps if s.rank == 1]), [level.name], steps
    )


def scores_shown(attempt: Attempt) -> dict[int, str]:
    """By seat. Empty if the order of finishing decides, and not the score."""
    if any(each.cue == PLACED for each in attempt.recorder.events):
        return {}
    return {each.seat: f"{each.score:,}" for each in attempt.stage.frame.players}


def step_for(gui: Gui, party: Party, seat: int, rank: int, line: str, game: str = "") -> Place:
    member = party.members[seat - 1]
    picture = gui.host.art.clip(party.portrait(member, game), "won" * (rank == 1))
    return Place(party.name(member), line, picture or "", rank)


def winning_line(names: Sequence[str], what: str = "") -> str:
    verb = "wins" if len(names) == 1 else "share" if what else "tie"
    return f"{listed(names)} {verb} {what}".strip() + "!"
