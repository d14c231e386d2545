"""The parts of a screen that answer to input, and finding the way between them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from game.ui.drawing.rect import Rect

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(eq=False)
class Drag:
    """One press of a mouse button, from down to up."""

    x: float
    y: float
    is_secondary: bool = False
    moves: int = 0
    is_over: bool = False

    def __post_init__(self) -> None:
        self.start = (self.x, self.y)


@dataclass
class Scroll:
    area: Rect
    length: float = 0
    offset: float = 0

    def move(self, distance: float) -> None:
        self.offset = max(0, min(self.offset + distance, self.length - self.area.height))

    def reveal(self, rect: Rect) -> None:
        self.move(min(0, rect.y - self.area.y) or max(0, rect.bottom - self.area.bottom))


@dataclass
class Target:
    id: Hashable
    rect: Rect
    activate: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """Takes left and right, as -1 and 1."""
    drag: Callable[[Drag], object] | None = None
    wheel: Callable[[float], object] | None = None
    wheel_step: float = 0
    """If set, `wheel` gets only multiples of it, and a trackpad's smaller turns add up."""
    text: str = ""
    enter: Callable[[str], object] | None = None
    """Takes what is typed in place of `text`."""
    caret_at: Callable[[float, float], int] | None = None
    """Where in the text that is being typed a point is."""
    before_menu: Callable[[], object] | None = None
    """If set, a right-click does this and then opens the screen's menu."""
    help: str = ""
    takes_focus: bool = True
    scroll: Scroll | None = None

    def is_under(self, x: float, y: float) -> bool:
        return self.rect.contains(x, y) and (not self.scroll or self.scroll.area.contains(x, y))


def neighbour(start: Target, targets: Sequence[Target], way: str) -> Target:
    """The nearest target in that direction, or else the furthest in the other."""
    dx, dy = WAYS[way]
    here = start.rect

    def ahead(target: Target) -> float:
        return (target.rect.cx - here.cx) * dx + (target.rect.cy - here.cy) * dy

    def aside(target: Target) -> float:
        rect = target.rect
        if dx:
            return max(0, rect.y - here.bottom + 1, here.y - rect.bottom + 1)
        return max(0, rect.x - here.right + 1, here.x - rect.right + 1)

    def cost(target: Target) -> tuple[bool, bool, float]:
        # A list is walked to its end before the focus leaves it.
        in_list = start.scroll is not None and target.scroll is start.scroll and not aside(target)
        askew = abs(target.rect.x - here.x) / 100
        is_behind = ahead(target) < 0
        return is_behind, not in_list, ahead(target) + 4 * aside(target) + askew

    def is_clear(target: Target) -> bool:
        reach = max(here.width, target.rect.width) if dx else max(here.height, target.rect.height)
        return abs(ahead(target)) > reach / 2

    others = [each for each in targets if is_clear(each)]
    level = [each for each in others if not aside(each)] if dx else []
    return min(level or others, key=cost, default=start)
