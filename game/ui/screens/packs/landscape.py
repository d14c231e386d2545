"""All of a map but its stops: the ground, the props, and a landmark from each level."""

import math
from itertools import pairwise

import arcade

from game.sprites import look_and_name
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.textures import Art, Clip, to_texture
from game.ui.play.scenes import MapLook
from game.ui.screens.packs.painting import (
    PATCH,
    STRIP,
    ZOOM,
    Grounds,
    Lands,
    paint_patch,
    paint_strip,
)
from game.ui.screens.packs.stops import Sight, Stop
from game.ui.screens.packs.trail import PITCH, Prop, Trail
from game.ui.widgets.gui import Gui
from game.ui.widgets.prizes import stamp

_LANDMARK = (112, 84)
_LARGE_LANDMARK = (140, 124)
_LARGEST_PROP = 90
_FINEST = 1.5


class Landscape:
    def __init__(self, gui: Gui, trail: Trail, stops: list[Stop], look: MapLook) -> None:
        self._gui, self._trail, self._stops, self._look = gui, trail, stops, look
        first, skin = stops[0], gui.host.art
        land = self._land_at(first)
        art = self._art_of(first, land)
        water, way = (art.clip(name) for name in (look.water, look.trail))
        self._grounds = Grounds(water, way, look.has_rails, skin.skin.is_fixed)
        is_skins_own = art.skin.sprites.get(land) == skin.skin.sprites.get(look.land)
        names = [*look.props, *(each.sprite for each in first.sights.values() if each.is_solid)]
        names += look.extras if is_skins_own and not skin.skin.is_fixed else ()
        self._art, self._props = (
            art,
            [name for name in names if art.has(name) and not name.endswith(look.overlooked)],
        )
        self._density = min(gui.canvas.scale, _FINEST)
        self._strips: dict[int, tuple[Lands, arcade.Texture]] = {}
        self._lands: dict[str, Clip | None] = {}
        self._patches: dict[Clip, arcade.Texture] = {}
        self._columns: dict[int, list[Prop]] = {}

    def draw(self, scroll: float) -> None:
        canvas, area = self._gui.canvas, self._gui.canvas.area
        shown = range(int(scroll // STRIP), math.ceil((scroll + area.width) / STRIP))
        self._strips = {
            n: each for n, each in self._strips.items() if shown[0] - 2 < n < shown[-1] + 2
        }
        with canvas.opaque():
            for number in shown:
                left, right = (canvas.snapped(n * STRIP - scroll) for n in (number, number + 1))
                canvas.picture(
                    self._strip(number), (left + right) / 2, area.cy, right - left, area.height
                )
        self._draw_way(scroll)
        self._draw_props(scroll)
        for number, (x, _) in enumerate(self._trail.stops[:-1]):
            if -STRIP < x - scroll < area.width + STRIP:
                self._draw_landmark(number, scroll)

    def _art_of(self, stop: Stop, ground: str) -> Art:
        art = self._gui.host.art
        return (art.for_level(stop.level) if stop.level else art).look(look_and_name(ground)[0])

    def _land_at(self, stop: Stop) -> str:
        """A stop that has not been read has the first stop's ground."""
        ground = stop.ground or self._stops[0].ground
        return ground if self._look.takes_ground and ground else self._look.land

    def _strip(self, number: int) -> arcade.Texture:
        reach = STRIP / 2 + PITCH * 1.5
        near = [
            (x, stop)
            for (x, _), stop in zip(self._trail.stops, self._stops, strict=False)
            if abs(x - (number + 0.5) * STRIP) < reach
        ]
        lands = tuple(
            (x, self._land_clip(stop))
            for x, stop in near or [(0, self._stops[-1 if number else 0])]
        )
        if number not in self._strips or self._strips[number][0] != lands:
            height = self._gui.canvas.area.height
            image = paint_strip(self._trail, self._grounds, lands, number, height, self._density)
            self._strips[number] = lands, to_texture(image)
        return self._strips[number][1]

    def _land_clip(self, stop: Stop) -> Clip | None:
        if (name := self._land_at(stop)) not in self._lands:
            self._lands[name] = self._art_of(stop if stop.ground else self._stops[0], name).clip(
                name
            )
        return self._lands[name]

    def _draw_way(self, scroll: float) -> None:
        gui = self._gui
        way = self._trail.near(scroll, scroll + gui.canvas.area.width)
        for start, end in pairwise(way):
            if self._grounds.water and any(
                abs(start[0] - x) < 46 for x, _ in self._trail.crossings
            ):
                turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
                planks = max(1, round(math.dist(start, end) / 11))
                for share in (step / planks for step in range(planks)):
                    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
                    stamp(gui, "map_plank", x - scroll, y, 2.1, turn)
            elif not self._look.has_rails:
                gui.canvas.disc(start[0] - scroll, start[1], 2.6, faded(WHITE, 0.8))

    def _draw_props(self, scroll: float) -> None:
        gui, area, props = self._gui, self._gui.canvas.area, []
        for column in self._trail.columns(scroll, scroll + area.width):
            if column not in self._columns:
                found = self._trail.props(
                    column, area.height, self._look.crowding, bool(self._grounds.water)
                )
                self._columns[column] = list(found)
            props += self._columns[column]
        for x, y, chance, is_small in sorted(props, key=lambda each: (not each.is_small, each.y)):
            names = [self._look.specks] if is_small else self._props or [""]
            variant = int(chance * 9_973)
            if clip := self._art.clip(names[variant // 7 % len(names)], variant=variant):
                zoom = min(
                    ZOOM * (1 if is_small else 1.15), _LARGEST_PROP / max(clip.width, clip.height)
                )
                swell = 0.8 + 0.35 * chance
                if clip.spec.shadow:
                    stamp(
                        gui,
                        clip,
                        x - scroll + 3,
                        y + 5,
                        zoom,
                        0,
                        faded(BLACK, 0.3),
                        "silhouette",
                        swell,
                    )
                stamp(gui, clip, x - scroll, y, zoom, swell=swell)

    def _draw_landmark(self, number: int, scroll: float) -> None:
        if not (chosen := self._landmark(number)):
            return
        gui, (sight, art, clip), (x, y) = self._gui, chosen, self._trail.beside(number)
        is_apart = self._look.takes_ground and sight.ground != self._land_at(self._stops[number])
        if is_apart and (ground := art.clip(sight.ground)):
            if ground not in self._patches:
                patch = paint_patch(ground, self._density)
                self._patches[ground] = to_texture(patch)
            gui.canvas.picture(self._patches[ground], x - scroll, y, *PATCH)
        width, height = _LANDMARK if is_apart else _LARGE_LANDMARK
        zoom = min(width / clip.width, height / clip.height, 2.2)
        stamp(gui, clip, x - scroll, y - 2, zoom)

    def _landmark(self, number: int) -> tuple[Sight, Art, Clip] | None:
        """The largest thing that the levels just before it lack, or else any of its larger ones."""
        stop, before = self._stops[number], self._stops[max(0, number - 3) : number]
        if not all(each.is_read for each in (stop, *before)):
            return None
        found = []
        for sight in stop.sights.values():
            art = self._art_of(stop, sight.ground)
            clip = art.clip(sight.sprite, variant=number)
            is_ordinary = sight.sprite in self._props or sight.sprite.endswith(
                self._look.overlooked
            )
            if clip and clip.spec.fit != "tile" and not is_ordinary:
                found.append((sight, art, clip))
        found.sort(key=lambda each: -each[2].width * each[2].height)
        new = [each for each in found if not any(each[0].sprite in old.sights for old in before)]
        return new[0] if new else found[number % len(found)] if found else None
