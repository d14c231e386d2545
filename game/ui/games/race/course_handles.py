"""The editor's handles for mud, water, hills and carrots."""

from functools import partial

from game.games.race.course import Feature, features
from game.games.race.model import RaceSpec
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.games.race.measures import LANE, STAND, START
from game.ui.screens.editor.viewport import Viewport
from game.ui.widgets.targets import Drag, Target

GRID = 10
_SHORTEST = {"mud": 40, "water": 40, "hills": 100}
_MOST_HANDLED = 100


def along(lens: Lens, drag: Drag) -> int:
    """Pixels from the start to the pointer."""
    return round((lens.to_field(drag.x, 0)[0] - START) / GRID) * GRID


class CourseHandles:
    def __init__(self, viewport: Viewport, spec: RaceSpec, lens: Lens) -> None:
        self._gui, self._bench, self._spec, self._lens = viewport.gui, viewport.bench, spec, lens

    def compose(self) -> None:
        for each in list(features(self._spec))[:_MOST_HANDLED]:
            top = STAND + (min(each.lanes) - 1) * LANE
            height = (max(each.lanes) - min(each.lanes) + 1) * LANE
            rect = self._lens.rect(START + each.at, top, each.length, height)
            if not each.length:
                help = "Drag it to any lane, or off the top of the track to remove it."
                self._handle(each, "move", rect.centred(14, 22), help)
                continue
            help = "Drag it along and across the track, or off the top to remove it."
            self._handle(each, "move", Rect(rect.x - 6, rect.y + 2, 12, 24), help)
            help = "Drag it to set the length" + " and the last lane" * (each.key != "hills")
            self._handle(each, "size", Rect(rect.right - 6, rect.bottom - 14, 12, 12), f"{help}.")

    def _handle(self, feature: Feature, does: str, rect: Rect, help: str) -> None:
        drag = partial(self._move if does == "move" else self._size, feature)
        name = (feature.key, feature.number, does)
        is_lit = self._gui.add(Target(name, rect, drag=drag, takes_focus=False, help=help))
        if feature.length:
            self._gui.canvas.fill(rect.inset(-1), BLACK, 4)
            self._gui.canvas.fill(rect, WHITE if is_lit else self._gui.colours["accent"], 3)
        elif is_lit:
            self._gui.canvas.fill(rect, faded(WHITE, 0.4), 3)

    def _move(self, feature: Feature, drag: Drag) -> None:
        if not drag.moves:
            return
        if drag.is_over and self._lens.to_field(0, drag.y)[1] < STAND / 2:
            items = list(self._bench.document.get((feature.key,)))
            del items[feature.number]
            self._bench.set((feature.key,), items or None, drag)
            return
        at = max(1, min(along(self._lens, drag), self._spec.length - max(feature.length, GRID)))
        self._set(feature, "at", at, drag)
        room = len(self._spec.horses) - max(feature.lanes)
        shift = min(self._lane_at(drag) - min(feature.lanes), room)
        if feature.key == "carrots":
            self._set(feature, "lane", self._lane_at(drag), drag)
        elif feature.key != "hills":
            self._set_lanes(feature, [lane + shift for lane in feature.lanes], drag)

    def _size(self, feature: Feature, drag: Drag) -> None:
        if drag.moves:
            longest = min(self._spec.length - feature.at, 400 if feature.key == "water" else 10**6)
            length = max(_SHORTEST[feature.key], min(along(self._lens, drag) - feature.at, longest))
            self._set(feature, "length", length, drag)
            first, last = min(feature.lanes), max(min(feature.lanes), self._lane_at(drag))
            if feature.key != "hills":
                kept = [lane for lane in feature.lanes if lane < last]
                added = range(min(max(feature.lanes), last), last + 1)
                self._set_lanes(feature, sorted({first, *kept, *added}), drag)

    def _lane_at(self, drag: Drag) -> int:
        lane = int((self._lens.to_field(0, drag.y)[1] - STAND) // LANE) + 1
        return min(max(lane, 1), len(self._spec.horses))

    def _set_lanes(self, feature: Feature, lanes: list[int], drag: Drag) -> None:
        self._set(feature, "lanes", None if len(lanes) == len(self._spec.horses) else lanes, drag)

    def _set(self, feature: Feature, key: str, value: object, drag: Drag) -> None:
        self._bench.set((feature.key, feature.number, key), value, drag)
