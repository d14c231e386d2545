"""Putting a clip on the canvas: centred, tiled or stretched."""

import math
from itertools import product

from game.ecs.units import CELL_PIXELS
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import WHITE, Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import SHADOW_SPREAD, Clip, Finish, Piece, detail_for

# The rest of a long animation would hold up the start more than it saves.
_FRAMES_LOADED = 16

# A picture that is smaller than this is stretched, or repeating it would stall the frame.
_SHORTEST_PIECE = 4


class Brush:
    """Places are in layout units, and pictures are sized by the lens."""

    def __init__(self, canvas: Canvas, lens: Lens) -> None:
        self.canvas = canvas
        self.lens = lens
        self._detail = detail_for(lens.zoom * canvas.scale)

    def load(self, clip: Clip) -> None:
        """Make the textures that it will be drawn with, and hand them to the GPU."""
        finishes: list[Finish] = ["plain", "shadow"] if clip.spec.shadow else ["plain"]
        pieces: list[Piece] = (
            ["start", "middle", "end"] if clip.spec.fit == "stretch" else ["whole"]
        )
        for frame, finish, piece in product(clip.frames[:_FRAMES_LOADED], finishes, pieces):
            self.canvas.renderer.load(clip.texture(frame, self._detail, finish, piece))

    def stamp(
        self,
        clip: Clip,
        frame: int,
        x: float,
        y: float,
        facing: float = 0,
        size: float = 1,
        tint: Colour = WHITE,
        finish: Finish = "plain",
        roll: float = 0,
    ) -> None:
        margin = 2 * SHADOW_SPREAD if finish == "shadow" else 0
        zoom, turn = self.lens.zoom * size, clip.spec.turn
        way = -1 if turn == "mirror" and 90 < facing < 270 else 1
        dx, dy = clip.spec.offset
        self.canvas.picture(
            clip.texture(frame, self._detail, finish),
            x + dx * zoom * way,
            y + dy * zoom,
            (clip.width + margin) * zoom * way,
            (clip.height + margin) * zoom,
            roll + (facing if turn == "rotate" else 0),
            tint,
        )

    def cell(self, clip: Clip, column: int, row: int, x: float, y: float) -> None:
        """One cell of a tile that repeats in both directions."""
        # Neighbours overlap a little, so that nothing shows between them.
        side = CELL_PIXELS * self.lens.zoom + 0.5
        self.canvas.picture(clip.cell(column, row, self._detail), x, y, side, side)

    def fit(self, clip: Clip, rect: Rect, angle: float, tint: Colour) -> None:
        """Squeezed to the rect, and then turned about its centre."""
        texture = clip.texture(0, self._detail)
        self.canvas.picture(texture, rect.cx, rect.cy, rect.width, rect.height, angle, tint)

    def stretch(
        self,
        clip: Clip,
        frame: int,
        x: float,
        y: float,
        facing: float,
        length: float,
        tint: Colour = WHITE,
        finish: Finish = "plain",
        is_upright: bool = False,
    ) -> None:
        zoom, view = self.lens.zoom, self.lens.view
        margin = SHADOW_SPREAD if finish == "shadow" else 0
        way = -1 if clip.spec.turn == "mirror" and 90 < facing < 270 else 1
        x, y = x + clip.spec.offset[0] * zoom * way, y + clip.spec.offset[1] * zoom
        cap = min(clip.cap, length / 2)
        inner = length - 2 * cap
        middle = max(clip.width - 2 * clip.cap, _SHORTEST_PIECE)
        count = max(1, round(inner / middle)) if inner > 0 else 0
        pieces: list[tuple[Piece, float]] = [("middle", inner / count) for _ in range(count)]
        edge = -length / 2 - margin
        for piece, width in [("start", cap + margin), *pieces, ("end", cap + margin)]:
            along = (edge + width / 2) * zoom * way
            centre = (x, y + along) if is_upright else (x + along, y)
            edge += width
            if view.x - width * zoom < centre[0] < view.right + width * zoom:
                texture = clip.texture(frame, self._detail, finish, piece)
                height = (clip.height + 2 * margin) * zoom
                self.canvas.picture(
                    texture, *centre, width * zoom * way, height, 90 * is_upright, tint
                )

    def tile(
        self,
        clip: Clip,
        frame: int,
        rect: Rect,
        slide: float = 0,
        tint: Colour = WHITE,
        mirror: bool = False,
    ) -> None:
        """Rows are squeezed to fill the rect's height exactly; columns may run past its sides."""
        zoom, view = self.lens.zoom, self.lens.view
        texture = clip.texture(frame, self._detail)
        width = max(clip.width * zoom, view.width / 200)
        height = rect.height / max(
            1, round(rect.height / max(clip.height * zoom, view.height / 40))
        )
        origin = rect.x + slide * zoom
        columns = _steps(max(rect.x, view.x) - origin, min(rect.right, view.right) - origin, width)
        rows = _steps(max(rect.y, view.y) - rect.y, min(rect.bottom, view.bottom) - rect.y, height)
        for row in rows:
            y = rect.y + (row + 0.5) * height
            for column in columns:
                x = origin + (column + 0.5) * width
                self.canvas.picture(texture, x, y, -width if mirror else width, height, 0, tint)


def _steps(start: float, end: float, pitch: float) -> range:
    return range(math.floor(start / pitch + 0.001), math.ceil(end / pitch - 0.001))
