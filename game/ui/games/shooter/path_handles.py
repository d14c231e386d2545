"""A flight path in the editor, with points to drag, add and delete."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from game.ecs.geometry import along_curve
from game.errors import UserError
from game.games.shooter.model import MOST_POINTS
from game.games.shooter.paths import Place
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.screens.editor.pane import Pane
from game.ui.widgets.targets import Drag, Target

_HANDLE = 9
_PIECES_A_LEG = 8
_SHORTEST_LEG_TO_SPLIT = 5 * _HANDLE


class PathHandles(Pane):
    """A drag is written when it ends, as each edit runs the wave again from its start."""

    _dragged: list[Place] | None = None

    def compose(
        self, points: list[Place], field: Rect, onward: Callable[[list[Place]], list[Place]]
    ) -> None:
        """`onward` adds where they go after their last point."""
        if not (points := self._dragged or points):
            return
        whole = [(round(x * 100), round(y * 100)) for x, y in onward(points)]
        total = _PIECES_A_LEG * max(1, len(whole) - 1)
        places = (along_curve(whole, done, total) for done in range(total + 1))
        curve = [_on_screen((x / 100, y / 100), field) for x, y in places]
        for colour, thickness in ((faded(BLACK, 0.6), 4), (WHITE, 2)):
            for start, end in pairwise(curve):
                self.canvas.line(start, end, colour, thickness)
        spots = [_on_screen(point, field) for point in points]
        for leg, (start, end) in enumerate(pairwise(curve[::_PIECES_A_LEG][: len(points) + 1])):
            is_roomy = abs(start[0] - end[0]) + abs(start[1] - end[1]) > _SHORTEST_LEG_TO_SPLIT
            if is_roomy and len(points) < MOST_POINTS and not self._dragged:
                middle = curve[leg * _PIECES_A_LEG + _PIECES_A_LEG // 2]
                self._compose_adder(points, leg + 1, middle, field)
        for index, spot in enumerate(spots):
            self._compose_point(points, index, spot, field)

    def _compose_adder(self, points: list[Place], index: int, spot: Place, field: Rect) -> None:
        longer = [*points[:index], _in_percent(*spot, field), *points[index:]]
        rect, add = (
            Rect(*spot, 0, 0).inset(-_HANDLE),
            partial(self._drag, longer, index, field, True),
        )
        target = Target(("add point", index), rect, drag=add, takes_focus=False)
        target.help = "Click or drag to add a point here."
        is_lit = self.gui.add(target)
        self.canvas.disc(*spot, _HANDLE - 1, WHITE if is_lit else faded(BLACK, 0.75))
        self.canvas.text("+", rect, 14, BLACK if is_lit else WHITE, "centre", bold=True)

    def _compose_point(self, points: list[Place], index: int, spot: Place, field: Rect) -> None:
        rect, bend = (
            Rect(*spot, 0, 0).inset(-_HANDLE - 4),
            partial(self._drag, points, index, field, False),
        )
        target = Target(("point", index), rect, drag=bend, takes_focus=False)
        target.help = "Drag to bend the path. Right-click to delete this point."
        is_lit = self.gui.add(target)
        self.canvas.disc(*spot, _HANDLE + 2, BLACK)
        self.canvas.disc(*spot, _HANDLE, WHITE if is_lit else self.gui.colours["accent"])
        # Where points repeat, to make a flier wait, only the top one is numbered.
        if points[index] not in points[index + 1 :]:
            self.canvas.text(str(index + 1), rect, 13, BLACK, "centre", bold=True)

    def _drag(self, points: list[Place], index: int, field: Rect, is_new: bool, drag: Drag) -> None:
        if drag.is_secondary:
            if drag.is_over and not is_new:
                if len(points) == 1:
                    raise UserError("A path needs one point at least.")
                self._write(points[:index] + points[index + 1 :])
            return
        if drag.moves:
            points = [*points[:index], _in_percent(drag.x, drag.y, field), *points[index + 1 :]]
        self._dragged = None if drag.is_over else points
        if drag.is_over and (drag.moves or is_new):
            self._write(points)

    def _write(self, points: Sequence[Place]) -> None:
        document, part = self.bench.document, self.bench.selection
        with document.step():
            # These have gone into the points.
            for key in ("path", "y", "mirror"):
                document.remove((*part, key))
            written = [[min(max(round(each), -50), 150) for each in point] for point in points]
            document.set((*part, "points"), written)


def _on_screen(point: Place, field: Rect) -> Place:
    """What is outside the field is held at its edge, where it can be reached."""
    reach = field.inset(_HANDLE - 4)
    x, y = field.x + field.width * point[0] / 100, field.y + field.height * point[1] / 100
    return min(max(x, reach.x), reach.right), min(max(y, reach.y), reach.bottom)


def _in_percent(x: float, y: float, field: Rect) -> Place:
    across, down = 100 * (x - field.x) / field.width, 100 * (y - field.y) / field.height
    return min(max(across, -20), 120), min(max(down, -20), 120)
