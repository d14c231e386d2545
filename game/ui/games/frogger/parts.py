"""Frogger's parts in the editor: a tray to choose from, and placing and dragging on the board."""

from collections.abc import Callable
from functools import partial

from game.ecs.units import CELL_PIXELS
from game.games.frogger.model import FroggerSpec
from game.games.frogger.placing import Cell, Placer
from game.levels.models.legend import placed
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.icons import icon, swatch
from game.ui.drawing.rect import Rect
from game.ui.screens.editor.gallery import Gallery
from game.ui.screens.editor.pane import Pane
from game.ui.widgets.surfaces import plate
from game.ui.widgets.targets import Drag, Target

_TRAY = {
    "rock": "is solid",
    "coin": "scores, and counts towards a star",
    "key": "opens one gate",
    "gate": "opens to a switch of its colour, or to a key if it is yellow",
    "switch": "works the gates and bridges of its colour",
    "bridge": "is footing on water while a switch has it open",
    "pipe": "comes out at the other of its colour",
    "lily": "sinks soon after it is stood on",
    "press": "comes down on a beat",
    "flag": "is a checkpoint",
    "sign": "shows its lane's text",
    "start": "is where the frog begins",
}
_COLOURS = {
    "": (250, 205, 60, 255),
    "red_": (230, 70, 70, 255),
    "blue_": (70, 140, 240, 255),
    "green_": (70, 190, 100, 255),
}
_ERASER = ""
_HOW = "Click or drag on the board to place it; the right button erases."


class PartsTool(Pane):
    brush: str | None = None
    """The prefab that a click places, or None while clicks select."""
    locate: Callable[[float, float], Cell | None]
    """The cell under a point of the window."""
    _colour = ""
    _other = ""
    """The last prefab that was chosen from the gallery."""
    _carried: str = ""
    _last_painted: Cell | None = None

    @property
    def is_carrying(self) -> bool:
        return bool(self._carried)

    def compose_tray(self, area: Rect) -> None:
        names = [self._coloured(name) for name in _TRAY] + [self._other] * bool(self._other)
        select, erase, *slots, colour, more = area.columns(len(names) + 4, 3)
        about = "Select and move lanes. Drag a part to move it, or off the board to remove it."
        self.canvas.text("↖", self._slot("select", select, None, about), 22, WHITE, "centre")
        icon(
            self.canvas, self.art, "icon.cross", self._slot("erase", erase, _ERASER, "Erase parts.")
        )
        for name, place, does in zip(
            names, slots, [*_TRAY.values(), "is from the gallery"], strict=False
        ):
            about = f"A {name.replace('_', ' ')} {does}. {_HOW}"
            swatch(self.canvas, self.picture_of(name), self._slot(name, place, name, about))
        about = "The colour of new gates, switches, bridges and pipes."
        plate(self.gui, colour, self.gui.add(Target("colour", colour, self._recolour, help=about)))
        self.canvas.disc(colour.cx, colour.cy, min(11, colour.width / 3), _COLOURS[self._colour])
        about = "Choose any prefab to place."
        plate(self.gui, more, self.gui.add(Target("more parts", more, self._browse, help=about)))
        icon(self.canvas, self.art, "icon.plus", more.inset(6))

    def compose_lane(self, spec: FroggerSpec, index: int, rect: Rect) -> None:
        """The text's parts, over a picture that may be of an earlier version."""
        lane, cells = spec.lanes[index], rect.columns(spec.columns)
        drawn = set(placed(lane.place, spec.legend))
        written = {each for each in self._placer.parts_in(index) if each[1] < spec.columns}
        for _, column in drawn - written:
            self.canvas.fill(cells[column], faded(BLACK, 0.7))
        for name, column in sorted(written):
            if (name, column) not in drawn or "start" in self.definitions.get(name, {}):
                swatch(self.canvas, self.picture_of(name), cells[column])
            if self.brush is None:
                self._compose_handle(name, (column, index), cells[column])

    def compose_brush(self, lens: Lens, cell_rect: Callable[[Cell], Rect]) -> None:
        if self.brush is not None:
            about = _HOW if self.brush else "Click or drag over parts to erase them."
            self.gui.add(
                Target("cells", lens.view, drag=self._paint, help=about, takes_focus=False)
            )
        hovered = self.gui.hovered
        is_over_board = self._carried or (hovered and hovered.id == "cells")
        if is_over_board and (cell := self.locate(*self.gui.pointer)):
            swatch(self.canvas, self.picture_of(self._carried or self.brush or ""), cell_rect(cell))
            self.canvas.outline(cell_rect(cell), WHITE)
        elif self._carried:
            under = Rect(*self.gui.pointer, 0, 0).centred(CELL_PIXELS, CELL_PIXELS)
            swatch(self.canvas, self.picture_of(self._carried), under)

    @property
    def _placer(self) -> Placer:
        return Placer(self.bench.document, self.definitions)

    def _coloured(self, name: str) -> str:
        return self._colour + name if self._colour + name in self.bench.library else name

    def _slot(self, name: str, place: Rect, brush: str | None, about: str) -> Rect:
        target = Target(("part", name), place, partial(self._choose, brush), help=about)
        target.drag = partial(self._carry_new, brush) if brush else None
        plate(self.gui, place, self.gui.add(target), self.brush == brush)
        return place.inset(4, 6)

    def _choose(self, brush: str | None) -> None:
        self.brush = brush

    def _recolour(self) -> None:
        held = next((name for name in _TRAY if self._coloured(name) == self.brush), None)
        colours = list(_COLOURS)
        self._colour = colours[(colours.index(self._colour) + 1) % len(colours)]
        self.brush = self._coloured(held) if held else self.brush

    def _browse(self) -> None:
        def done(name: str) -> None:
            self.brush = name
            self._other = "" if name in map(self._coloured, _TRAY) else name

        names = [*self.prefabs(("legend",)), "ice", "belt"]
        self.shell.push(Gallery(self.shell, "Place", names, done, self.picture_of, self._other))

    def _compose_handle(self, name: str, cell: Cell, rect: Rect) -> None:
        about = f"A {name.replace('_', ' ')}. Drag it to move it; the right button removes it."
        select = partial(self.select, ("lanes", cell[1]))
        carry = partial(self._carry, name, cell)
        target = Target(("placed", cell), rect, select, drag=carry, help=about, takes_focus=False)
        if self.gui.add(target):
            self.canvas.outline(rect, WHITE)

    def _carry_new(self, name: str, drag: Drag) -> None:
        self._carried = name if drag.moves and not drag.is_over else ""
        if drag.is_over and (cell := self.locate(drag.x, drag.y)):
            self._put(cell, name, drag)
            self.brush = None

    def _carry(self, name: str, source: Cell, drag: Drag) -> None:
        self._carried = name if drag.moves and not (drag.is_over or drag.is_secondary) else ""
        # An undo in the middle of the drag may have taken it away.
        if not drag.is_over or self._placer.at(source) != name or not self.bench.is_in_step:
            return
        target = None if drag.is_secondary else self.locate(drag.x, drag.y)
        if target is None:
            self._placer.put(source, _ERASER)
        elif target != source:
            self._placer.move(source, target)
            self.bench.selection = ("lanes", target[1])

    def _paint(self, drag: Drag) -> None:
        cell = None if drag.is_over else self.locate(drag.x, drag.y)
        last, self._last_painted = self._last_painted or cell, cell
        if not (cell and last):
            return
        # A quick stroke skips cells between two events.
        steps = max(abs(cell[0] - last[0]), abs(cell[1] - last[1]), 1)
        for step in range(1, steps + 1):
            column, index = (
                a + round((b - a) * step / steps) for a, b in zip(last, cell, strict=True)
            )
            self._put((column, index), _ERASER if drag.is_secondary else self.brush or "", drag)

    def _put(self, cell: Cell, name: str, drag: Drag) -> None:
        if self.bench.is_in_step:
            self._placer.put(cell, name, merge=drag)
            self.bench.selection = ("lanes", cell[1])
