"""How a horse is drawn, in any race. A horse is a thing with a label."""

from game.frame import Thing
from game.ui.drawing.camera import Lens, Point
from game.ui.drawing.textures import Clip
from game.ui.systems.rendering import Rendering

LEAST_RUNNER_ZOOM = 0.62


class RunnerRendering(Rendering):
    def variant(self, thing: Thing) -> int:
        """A horse keeps its silks from one race to the next."""
        return thing.look.lane - 1 if thing.label else super().variant(thing)

    def _enlargement(self, lens: Lens, thing: Thing) -> float:
        """In a large field, runners overlap the next lane rather than shrink to specks."""
        return max(1, LEAST_RUNNER_ZOOM / lens.zoom) if thing.label else 1

    def _on_screen(self, lens: Lens, thing: Thing, clip: Clip | None, part: float) -> Point:
        """The track is spread out and its pictures are not, so a nose is put in its true place."""
        edge = thing.width / 2 * (1 if thing.label else -1)
        x, y = self.place(thing, part)
        x, y = lens.to_screen(x + edge, y)
        if clip and thing.label and thing.look.portrait:
            edge = clip.width / 2
        return x - edge * lens.zoom * self._enlargement(lens, thing), y
