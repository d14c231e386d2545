"""A menu that pops up at the pointer."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.drawing.canvas import BLACK, faded
from game.ui.drawing.rect import Rect
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.buttons import Choice
from game.ui.widgets.targets import Drag, Target

_WIDTH, _ROW, _GAP, _MARGIN = 250, 30, 9, 6


class Menu(Screen):
    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        heading: str,
        at: tuple[float, float],
        groups: Sequence[Sequence[Choice]],
    ) -> None:
        super().__init__(shell)
        self.heading = heading
        self._at = at
        self._groups = [group for group in groups if group]

    def compose(self, area: Rect) -> None:
        colours, (x, y) = self.gui.colours, self._at
        height = sum(len(group) * _ROW + _GAP for group in self._groups) - _GAP + 2 * _MARGIN
        x, y = min(x, area.right - _WIDTH - 4), min(y, area.bottom - height - 4)
        box = Rect(max(4, x), max(4, y), _WIDTH, height)
        self.gui.add(Target("outside", area, drag=self._dismiss, takes_focus=False))
        self.gui.add(Target("menu", box, takes_focus=False))
        self.canvas.layer()
        self.canvas.fill(box._replace(y=box.y + 4).inset(-3), faded(BLACK, 0.45), 12)
        self.canvas.fill(box.inset(-1), faded(colours["muted"], 0.7), 9)
        self.canvas.fill(box, colours["panel"], 8)
        rest = box.inset(_MARGIN)
        for number, group in enumerate(self._groups):
            if number:
                gap, rest = rest.cut_top(_GAP)
                self.canvas.fill(gap.centred(gap.width, 1), faded(colours["muted"], 0.35))
            for choice in group:
                row, rest = rest.cut_top(_ROW)
                self._compose_choice(choice, row)

    def _compose_choice(self, choice: Choice, row: Rect) -> None:
        colours = self.gui.colours
        ink = colours["text"] if choice.action else faded(colours["muted"], 0.55)
        if choice.action and self.gui.add(
            Target(choice.label, row, partial(self._do, choice.action))
        ):
            self.canvas.fill(row, colours["accent"], 6)
            ink = colours["background"]
        self.canvas.text(choice.label, row.inset(10, 0), 17, ink)
        self.canvas.text(choice.key, row.inset(10, 0), 14, faded(ink, 0.7), "right")

    def _do(self, action: Callable[[], object]) -> None:
        self.shell.pop()
        action()

    def _dismiss(self, drag: Drag) -> None:
        if not (drag.moves or drag.is_over):
            self.shell.pop()
