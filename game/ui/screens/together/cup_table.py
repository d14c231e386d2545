"""The cup's points table. The latest points count up, and then the rows change places."""

from collections.abc import Mapping, Sequence

from game.together.cup import Cup, Standing
from game.ui.drawing.canvas import INK, faded
from game.ui.drawing.rect import Rect
from game.ui.play.markers import marker, seat_colour
from game.ui.play.party import Party
from game.ui.screens.results.sheet import Results
from game.ui.screens.together.results import winning_line
from game.ui.screens.together.seat_cards import portrait, seat_plate
from game.ui.widgets.gui import Gui
from game.wording import ordinal

_PITCH = 112
_COUNTING, _MOVING = (0.5, 0.7), (1.3, 0.5)
"""When each starts, and how long it takes."""


class CupTable(Results):
    def __init__(
        self,
        gui: Gui,
        party: Party,
        cup: Cup,
        before: Sequence[Standing],
        scores: Mapping[int, str],
    ) -> None:
        self._party, self._cup, self._scores = party, cup, scores
        self._before = [each.seat for each in before]
        winners = [party.members[seat - 1] for seat, at in cup.places[-1].items() if at == 1]
        # Over the whole table, a bare "wins" would seem to be of the cup.
        headline = winning_line([party.name(each) for each in winners], "this round")
        remark = f"The table after {cup.levels[cup.played - 1].name}"
        super().__init__(gui, headline, [remark])

    def draw_body(self, area: Rect) -> None:
        table, share = self._cup.table(), self._share(*_MOVING)
        area = area.centred(area.width, _PITCH * len(table))
        # A row that is going up passes over those that are going down.
        for index, standing in reversed(list(enumerate(table))):
            was = self._before.index(standing.seat)
            y = area.y + _PITCH * (was + (index - was) * share * share * (3 - 2 * share))
            self.gui.canvas.layer()
            self._draw_row(standing, Rect(area.x, y + 6, area.width, _PITCH - 12), share == 1)

    def _share(self, start: float, length: float) -> float:
        return min(max((self.seconds - start) / length, 0), 1)

    def _draw_row(self, standing: Standing, row: Rect, is_settled: bool) -> None:
        gui, canvas, cup, seat = self.gui, self.gui.canvas, self._cup, standing.seat
        colours, member, came = gui.colours, self._party.members[seat - 1], cup.places[-1][seat]
        rank, row = row.cut_left(78, 8)
        if is_settled:
            colour = colours["accent" if standing.place == 1 else "text"]
            canvas.lettering(ordinal(standing.place), rank, 34, colour, "centre")
        seat_plate(gui, seat, row)
        badge, room = row.inset(14, 9).cut_left(46, 4)
        marker(canvas, seat, badge.cx, badge.cy, 46)
        picture, room = room.cut_left(96, 8)
        portrait(gui, self._party.portrait(member), picture, "won" * (came == 1))
        words, room = room.cut_left(200, 6)
        name, line = words.inset(0, 6).cut_top(40)
        canvas.text(self._party.name(member), name, 26, seat_colour(seat), bold=True)
        result = f"Came {ordinal(came)}" + f" with {self._scores.get(seat)}" * bool(self._scores)
        canvas.text(result, line, 18, colours["text"])
        total, room = room.cut_right(84, 4)
        gained, room = room.cut_right(70, 6)
        latest = cup.awards[-1][seat]
        points = standing.points - round(latest * (1 - self._share(*_COUNTING)))
        canvas.lettering(str(points), total, 54, colours["text"], "right")
        canvas.lettering(f"+{latest}", gained, 30, colours["good" if latest else "muted"], "right")
        for number, cell in enumerate(room.centred(room.width, 40).columns(len(cup.levels), 5)):
            cell = cell.centred(min(cell.width, 44), cell.height)
            is_won = number < cup.played and cup.places[number][seat] == 1
            canvas.fill(cell, colours["accent"] if is_won else faded(colours["muted"], 0.22), 9)
            if number < cup.played:
                ink, award = INK if is_won else colours["text"], str(cup.awards[number][seat])
                canvas.text(award, cell, 21, ink, "centre", typeface=gui.typeface)
