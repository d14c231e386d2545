"""One screen's focus, pointer and scrolling.

A screen is composed afresh for each picture: each widget draws itself and adds a `Target`.
Input then goes to the targets of the latest composition.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Protocol

from game.ui.drawing.canvas import Canvas, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour, ColourName
from game.ui.drawing.textures import Art
from game.ui.input.bindings import Press
from game.ui.systems.audio import Audio
from game.ui.text.typefaces import BOLD, DISPLAY, Typeface
from game.ui.widgets.targets import WAYS, Drag, Scroll, Target, neighbour
from game.ui.widgets.text_entry import TextEntry

_WHEEL_STEP = 60
_SCROLL_BAR = 12
_NOWHERE = (-1.0, -1.0)


class GuiHost(Protocol):
    canvas: Canvas
    audio: Audio
    art: Art


class Gui:
    def __init__(self, host: GuiHost) -> None:
        self.host = host
        self.canvas = host.canvas
        self.is_plain = False
        """Flat, dense widgets, as the editor has."""
        self.card_layer: int | None = None
        """Where the first card of the latest composition starts, so that it can slide in."""
        self.targets: list[Target] = []
        self.focus: Hashable = None
        self.pointer = _NOWHERE
        self.entry: TextEntry | None = None
        self.control = self.shift = False
        """Whether Ctrl and Shift were down at the latest click."""
        self.open_menu: Callable[[], object] | None = None
        self._scrolls: dict[Hashable, Scroll] = {}
        self._scroll: Scroll | None = None
        self._spare_notches = 0.0
        self._drags: dict[bool, tuple[Target, Drag]] = {}
        """By whether the button is the secondary one."""

    @property
    def colours(self) -> dict[ColourName, Colour]:
        return self.host.art.colours

    @property
    def typeface(self) -> Typeface:
        """For labels."""
        return BOLD if self.is_plain else DISPLAY

    @property
    def focused(self) -> Target | None:
        return next((each for each in self.targets if each.id == self.focus), None)

    @property
    def hovered(self) -> Target | None:
        return next((each for each in self.targets[::-1] if each.is_under(*self.pointer)), None)

    @property
    def is_dragging(self) -> bool:
        return bool(self._drags)

    def add(self, target: Target) -> bool:
        """Say whether it is lit: whether it has the focus, or else the pointer if it takes none."""
        target.scroll = self._scroll
        self.targets.append(target)
        return target.id == self.focus if target.takes_focus else target.is_under(*self.pointer)

    def scroll_of(self, name: Hashable) -> Scroll:
        return self._scrolls.setdefault(name, Scroll(Rect(0, 0, 0, 0)))

    @contextmanager
    def scrolling(self, name: Hashable, area: Rect, length: float) -> Iterator[Rect]:
        """Gives the place of the whole content, of which only `area` shows."""
        scroll = self.scroll_of(name)
        scroll.area, scroll.length = area, length
        scroll.move(0)
        wheel = partial(_turn, scroll)
        self.add(Target((name, "wheel"), area, wheel=wheel, takes_focus=False))
        if length > area.height:
            trough, area = area.cut_right(_SCROLL_BAR)
            self._scroll_bar(name, scroll, trough)
        self.canvas.layer(area)
        self._scroll = scroll
        yield area._replace(y=area.y - scroll.offset, height=length)
        self._scroll = None
        self.canvas.layer()

    def rows(
        self, name: Hashable, area: Rect, count: int, height: float, gap: float = 4
    ) -> Iterator[tuple[int, Rect]]:
        """The rows of a long list that show, and one more each way for the focus to move to."""
        pitch = height + gap
        with self.scrolling(name, area, count * pitch - gap) as content:
            first = int((area.y - content.y) / pitch)
            for n in range(max(0, first - 1), min(count, first + int(area.height / pitch) + 3)):
                yield n, Rect(content.x, content.y + n * pitch, content.width, height)

    def grid(
        self, name: Hashable, area: Rect, count: int, across: int, height: float, gap: float = 4
    ) -> Iterator[tuple[int, Rect]]:
        """As `rows`, with `across` cells in each."""
        for n, row in self.rows(name, area, math.ceil(count / across), height, gap):
            yield from zip(range(n * across, count), row.columns(across, gap), strict=False)

    def press(self, press: Press) -> None:
        self.control, self.shift = press.control, press.shift
        target = self.focused
        way = next((way for way in WAYS if press.means(way)), "")
        if target and target.adjust and way in ("left", "right"):
            self.host.audio.play("move")
            target.adjust(WAYS[way][0])
        elif way or press.means("next"):
            self._move_focus(way, backwards=press.shift)
        elif target and press.means("confirm") and not press.repeat:
            self._activate(target)
        elif target and target.scroll and press.key in ("PAGEUP", "PAGEDOWN"):
            target.scroll.move(target.scroll.area.height * (1 if press.key == "PAGEDOWN" else -1))

    def press_in_entry(self, press: Press) -> bool:
        """Say whether a text field has used the press up."""
        if not self.entry:
            target = self.focused
            if not (target and target.enter and press.is_typing):
                return False
            if press.key != "BACKSPACE":
                return True
            self.entry = TextEntry(target.id, target.text, target.enter, is_selected=False)
        if press.means("back"):
            self.entry = None
        elif press.key in ("ENTER", "PAD_A"):
            self.finish_entry()
        elif press.is_typing or press.key in ("LEFT", "RIGHT") or press.chord == "ctrl+a":
            self.entry.press(press)
        else:
            self.finish_entry()
            return False
        return True

    def type(self, text: str) -> None:
        if not self.entry and (target := self.focused) and target.enter and text.strip():
            self._activate(target)
        if self.entry and text.strip("\r\n\t"):
            self.entry.insert(text)

    def finish_entry(self) -> None:
        entry, self.entry = self.entry, None
        target = next((each for each in self.targets if entry and each.id == entry.id), None)
        if entry and not (target and target.text == entry.text):
            entry.enter(entry.text)

    def point(self, x: float, y: float) -> None:
        self.pointer = (x, y)
        for target, drag in list(self._drags.values()):
            drag.x, drag.y, drag.moves = x, y, drag.moves + 1
            if target.drag:
                target.drag(drag)
        if not (self._drags or self.entry) and (hovered := self.hovered) and hovered.takes_focus:
            self.focus = hovered.id

    def mouse_down(
        self, x: float, y: float, is_secondary: bool, control: bool = False, shift: bool = False
    ) -> None:
        self.mouse_up(is_secondary)
        self.pointer, self.control, self.shift = (x, y), control, shift
        target = self.hovered
        if self.entry and target and target.id == self.entry.id:
            self.entry.is_selected = not (self.entry.is_selected or target.caret_at)
            self.entry.caret = target.caret_at(x, y) if target.caret_at else self.entry.caret
            return
        self.finish_entry()
        if is_secondary and target and target.before_menu and self.open_menu:
            target.before_menu()
            self.open_menu()
            return
        if target and target.takes_focus:
            self.focus = target.id
        if target and not is_secondary:
            self._activate(target)
            # One slip of a key must not replace a long text.
            if self.entry and target.caret_at:
                self.entry.caret, self.entry.is_selected = target.caret_at(x, y), False
        if target and target.drag:
            drag = Drag(x, y, is_secondary)
            self._drags[is_secondary] = (target, drag)
            target.drag(drag)

    def let_go(self) -> None:
        for is_secondary in (False, True):
            self.mouse_up(is_secondary)

    def mouse_up(self, is_secondary: bool) -> None:
        if is_secondary in self._drags:
            target, drag = self._drags.pop(is_secondary)
            drag.is_over = True
            if target.drag:
                target.drag(drag)

    def wheel(self, x: float, y: float, notches: float) -> None:
        for target in self.targets[::-1]:
            if target.wheel and target.is_under(x, y):
                if step := target.wheel_step:
                    turned = self._spare_notches + notches
                    notches = round(turned / step) * step
                    self._spare_notches = turned - notches
                target.wheel(notches)
                return

    def _activate(self, target: Target) -> None:
        if target.enter:
            self.entry = TextEntry(target.id, target.text, target.enter)
        elif target.activate:
            self.host.audio.play("select")
            target.activate()

    def _move_focus(self, way: str, backwards: bool) -> None:
        stops, start = [each for each in self.targets if each.takes_focus], self.focused
        if not stops:
            return
        if start not in stops:
            shown = (each for each in stops if each.is_under(each.rect.cx, each.rect.cy))
            target = next(shown, stops[0])
        elif way:
            target = neighbour(start, stops, way)
        else:
            target = stops[(stops.index(start) + (-1 if backwards else 1)) % len(stops)]
        self.focus, self.pointer = target.id, _NOWHERE
        self.host.audio.play("move")
        if target.scroll:
            target.scroll.reveal(target.rect)

    def _scroll_bar(self, name: Hashable, scroll: Scroll, trough: Rect) -> None:
        def slide(drag: Drag) -> None:
            middle = (drag.y - trough.y) / trough.height * scroll.length
            scroll.move(middle - trough.height / 2 - scroll.offset)

        lit = self.add(Target((name, "bar"), trough, drag=slide, takes_focus=False))
        height = max(24, trough.height**2 / scroll.length)
        y = trough.y + (trough.height - height) * scroll.offset / (scroll.length - trough.height)
        colour = faded(self.colours["muted"], 1 if lit else 0.5)
        self.canvas.fill(Rect(trough.right - 6, y, 6, height), colour, 3)


def _turn(scroll: Scroll, notches: float) -> None:
    scroll.move(-notches * _WHEEL_STEP)
