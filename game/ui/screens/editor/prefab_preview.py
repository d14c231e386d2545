"""A prefab as it is in a game: its picture and its hit box, over a grid of cells."""

from game.ecs.units import CELL_PIXELS, PIXEL
from game.levels.prefabs import box_of
from game.ui.drawing.canvas import BLACK, WHITE, faded, mixed
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.screens.editor.pane import Pane

_LARGEST_ZOOM = 2


def prefab_preview(pane: Pane, name: str, area: Rect) -> None:
    canvas, colours, definition = pane.canvas, pane.gui.colours, pane.definitions.get(name)
    canvas.fill(area, mixed(colours["panel"], colours["muted"], 0.22), 8)
    if not definition:
        canvas.text("Mend the errors to see it.", area, 15, colours["muted"], "centre")
        return
    caption, field = area.cut_bottom(24)
    box, clip = box_of(definition), pane.picture_of(name)
    width, height = box.width / PIXEL, box.height / PIXEL
    keeps_size = clip and clip.spec.fit == "centre" and "image" not in definition
    drawn = (clip.width, clip.height) if clip and keeps_size else (width, height * 1.25)
    room = field.inset(10, 7)
    across, down = max(width, drawn[0], 1), max(height, drawn[1], 1)
    zoom = min(_LARGEST_ZOOM, room.width / across, room.height / down)
    hit_box = field.centred(width * zoom, height * zoom)
    _grid(pane, field, hit_box, CELL_PIXELS * zoom)
    fitted(canvas, clip, field.centred(drawn[0] * zoom, drawn[1] * zoom))
    canvas.outline(hit_box.inset(-1), faded(BLACK, 0.5), 3)
    canvas.outline(hit_box, WHITE, 1)
    size = f"{width / CELL_PIXELS:.3g} × {height / CELL_PIXELS:.3g} cells"
    canvas.text(f"{size} · {box.tag}", caption, 14, colours["text"], "centre")


def _grid(pane: Pane, field: Rect, origin: Rect, cell: float) -> None:
    if cell < 6:
        return
    ink, reach = faded(pane.gui.colours["text"], 0.1), int(field.width / cell)
    for step in range(-reach, reach + 1):
        if field.x < (x := origin.x + step * cell) < field.right:
            pane.canvas.fill(field._replace(x=x, width=1), ink)
        if field.y < (y := origin.y + step * cell) < field.bottom:
            pane.canvas.fill(field._replace(y=y, height=1), ink)
