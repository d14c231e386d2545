"""Small pictures of levels, each drawn once by the real renderer."""

import time
from typing import Protocol

import arcade

from game.levels.level import Level
from game.simulation import OpenSimulation
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import to_texture
from game.ui.play.containment import contained
from game.ui.play.crowds import CROWD, SWARM, population
from game.ui.play.game_view import GameView
from game.ui.systems.stage import Stage, Style

_SIZE = (200, 118)
ASPECT = _SIZE[0] / _SIZE[1]
MOST_KEPT = 48
_LONGEST_WAIT = 0.25


class ThumbnailHost(Style, Protocol):
    canvas: Canvas

    def tell(self, message: str) -> None: ...
    def view_of(self, game: str) -> GameView: ...


class Thumbnails:
    def __init__(self, host: ThumbnailHost) -> None:
        self._host = host
        self._made: dict[tuple[object, str, float], arcade.Texture | None] = {}
        """None where no picture could be made."""
        self._wanted: dict[tuple[object, str, float], Level] = {}

    def draw(self, level: Level, rect: Rect, sharpness: float = 2) -> None:
        """A picture that is not ready is left out, and made by a later `work`."""
        canvas = self._host.canvas
        density = min(sharpness, max(1, round(2 * canvas.scale * rect.width / _SIZE[0] + 0.3) / 2))
        key = ((level.content, level.look, self._host.art.edition), self._host.art.skin.id, density)
        if key in self._made:
            texture = self._made[key] = self._made.pop(key)
            if texture:
                canvas.picture(texture, rect.cx, rect.cy, rect.width, rect.height)
        else:
            self._wanted[key] = level

    def work(self) -> bool:
        """Make one picture, between compositions, and say whether one was wanted."""
        wanted, self._wanted = self._wanted, {}
        for key, level in wanted.items():
            self._made[key] = None
            with contained(level.name, self._host.tell):
                self._made[key] = self._photograph(level, key[2])
            for old in list(self._made)[:-MOST_KEPT]:
                del self._made[old]
            return True
        return False

    def _photograph(self, level: Level, density: float) -> arcade.Texture:
        canvas, (ticks, framing, down) = self._host.canvas, self._host.view_of(level.game).pose
        with OpenSimulation(level, 1) as sim:
            deadline = time.perf_counter() + _LONGEST_WAIT
            for _ in range(ticks):
                if population(sim) > CROWD or time.perf_counter() > deadline:
                    break
                sim.step()
            stage = Stage(sim, self._host, framing)
            stage.rendering.most_drawn = SWARM
            if down is not None:
                stage.camera.jump((stage.frame.width, stage.frame.height * down))
            canvas.begin(round(_SIZE[0] * density), round(_SIZE[1] * density), density)
            stage.draw(canvas, canvas.area, words=False)
        return to_texture(canvas.photograph(self._host.art.colours["background"]).convert("RGBA"))
