"""A skin's pictures as textures, each made when first drawn, at the size that it is drawn."""

import itertools
import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from weakref import WeakValueDictionary

import arcade
from PIL import Image, ImageFilter

from game import pictures
from game.ecs.units import CELL_PIXELS
from game.files import FileError
from game.paths import is_bundled
from game.sprites import SpriteSpec, look_and_name, look_sheet
from game.ui.drawing.skin import Skin

if TYPE_CHECKING:
    from game.frame import Portrait
    from game.levels.level import Level
    from game.levels.pack import Pack


Finish = Literal["plain", "shadow", "silhouette"]
Piece = Literal["whole", "start", "middle", "end"]

SHADOW_SPREAD = 4
# Pixels to a field pixel. Few enough to cache, and close enough that shrinking never shimmers.
_DETAILS = (0.35, 0.5, 0.75, 1, 1.5, 2, 3, 4)
# One screen may show a picture at this many sizes. Older sizes are left over from resizing.
_DETAILS_KEPT = 3
_LARGEST_TEXTURE = 2_000
_PORTRAIT_DETAIL = 3
_LARGEST_PORTRAIT = 400
_TALLEST_TILE = 1_000
_LEVELS_KEPT = 3
_JOINING_SIDES = {"start": (False, True), "middle": (True, True), "end": (True, False)}
_serial = itertools.count()


def to_texture(image: Image.Image) -> arcade.Texture:
    # Naming it and giving it a plain box saves arcade from reading every pixel twice.
    box = arcade.hitbox.algo_bounding_box
    return arcade.Texture(image, hash=f"tricade-{next(_serial)}", hit_box_algorithm=box)


def detail_for(pixels: float) -> float:
    return next((detail for detail in _DETAILS if detail >= pixels * 0.95), _DETAILS[-1])


class Clip:
    """One picture's frames. Its size is in field pixels."""

    def __init__(
        self,
        spec: SpriteSpec,
        animation: pictures.Animation,
        scale: float,
        source: Path | None = None,
    ) -> None:
        """`source` is the file of a sprite that can be read again at any time."""
        self.spec = spec
        self._animation = animation
        self._source = source
        self._scale = scale * animation.scale
        self.width, self.height = (side / self._scale for side in animation.frames[0].size)
        self.seconds = sum(animation.delays) / 1000
        self._textures: dict[tuple[int, float, Finish, Piece], arcade.Texture] = {}
        self._cells: dict[tuple[int, int, float], arcade.Texture] = {}
        self._details: list[float] = []
        self._narrowed: dict[int, Clip] = {}

    @property
    def cap(self) -> float:
        return min(self.spec.cap, self.width * 0.49)

    @cached_property
    def is_opaque(self) -> bool:
        return all(each.getchannel("A").getextrema() == (255, 255) for each in self.originals())

    @property
    def frames(self) -> range:
        return range(len(self._animation.delays))

    def originals(self) -> tuple[Image.Image, ...]:
        """Its frames at full size, which are read again if they were released."""
        if self._source and not self._animation.frames:
            self._animation = _cut(self.spec, pictures.load(self._source))
        return self._animation.frames

    def release_originals(self) -> None:
        """They are several times the size of its textures, and are needed only to make more."""
        if self._source:
            self._animation = replace(self._animation, frames=())

    def narrowed(self, width: float) -> "Clip":
        """Its left part, for a tile that is wider than the thing it fills."""
        pixels = max(1, round(width * self._scale))
        if pixels >= round(self.width * self._scale):
            return self
        if pixels not in self._narrowed:
            frames = tuple(each.crop((0, 0, pixels, each.height)) for each in self.originals())
            animation = pictures.Animation(frames, self._animation.delays)
            self._narrowed[pixels] = Clip(self.spec, animation, self._scale)
        return self._narrowed[pixels]

    def frame_at(self, seconds: float) -> int:
        count = len(self._animation.delays)
        if count == 1 or (seconds >= self.seconds and not self.spec.loop):
            return count - 1
        return self._animation.index_at(max(0, seconds) * 1000)

    def texture(
        self, frame: int, detail: float, finish: Finish = "plain", piece: Piece = "whole"
    ) -> arcade.Texture:
        key = (frame, 1 if finish == "shadow" else detail, finish, piece)
        if key not in self._textures:
            self._textures[key] = to_texture(self._render(*key))
            if finish != "shadow" and detail not in self._details:
                self._add_detail(detail)
        return self._textures[key]

    def cell(self, column: int, row: int, detail: float) -> arcade.Texture:
        """The picture is divided into as many cells as come nearest to its size."""
        columns, rows = (max(1, round(side / CELL_PIXELS)) for side in (self.width, self.height))
        column, row = column % columns, row % rows
        if (column, row, detail) not in self._cells:
            whole = self.texture(0, detail).image
            width, height = whole.width / columns, whole.height / rows
            left, top = math.floor(column * width), math.floor(row * height)
            box = (
                left,
                top,
                math.ceil((column + 1) * width - 1e-6),
                math.ceil((row + 1) * height - 1e-6),
            )
            self._cells[column, row, detail] = to_texture(whole.crop(box))
        return self._cells[column, row, detail]

    def unload(self) -> None:
        """Let go of its textures, so that the atlas can use their room."""
        self._textures, self._cells, self._details = {}, {}, []

    def _add_detail(self, detail: float) -> None:
        self._details = [*self._details, detail][-_DETAILS_KEPT:]
        self._cells = {key: each for key, each in self._cells.items() if key[2] in self._details}
        self._textures = {
            key: texture
            for key, texture in self._textures.items()
            if key[1] in self._details or key[2] == "shadow"
        }

    def _render(self, frame: int, detail: float, finish: Finish, piece: Piece) -> Image.Image:
        asked, detail = (
            detail,
            min(detail, self._scale, _LARGEST_TEXTURE / max(self.width, self.height)),
        )
        size = (max(3, round(self.width * detail)), max(1, round(self.height * detail)))
        # A thing's silhouette is first wanted in the middle of play, when it is hit.
        plain = self._textures.get((frame, asked, "plain", "whole"))
        image = (plain.image if plain else self.originals()[frame]).resize(
            size, Image.Resampling.LANCZOS
        )
        cap = round(self.cap * detail)
        if finish != "plain":
            spread = round(SHADOW_SPREAD * detail) if finish == "shadow" else 0
            outline = image.getchannel("A").crop(
                (-spread, -spread, size[0] + spread, size[1] + spread)
            )
            image = Image.new("RGBA", outline.size, "white")
            image.putalpha(outline.filter(ImageFilter.GaussianBlur(spread / 3)))
            cap += spread
        cap = min(max(cap, 1), (image.width - 1) // 2)
        spans = {
            "start": (0, cap),
            "middle": (cap, image.width - cap),
            "end": (image.width - cap, image.width),
        }
        left, right = spans.get(piece, (0, image.width))
        return image.crop((left, 0, right, image.height))


class Art:
    """The clips of one skin, and of the images that a level brings."""

    def __init__(self, skin: Skin, tell: Callable[[str], None], plain: "Art | None" = None) -> None:
        """`plain` is the art that more sprites were laid over to make this. They share clips."""
        self.edition = 0
        """Goes up whenever a level's files have changed."""
        self._plain = plain
        self._for_levels: dict[object, Art] = {}
        self.skin = skin
        self.colours = skin.colours
        self._tell = tell
        self._clips: dict[tuple[str, int], Clip | None] = {}
        self._portraits: dict[tuple[object, ...], Clip | None] = {}
        self._files: WeakValueDictionary[Path, pictures.Animation] = WeakValueDictionary()
        self._looks: dict[str, Art] = {}
        self._is_look = False

    def look(self, look: str) -> "Art":
        """This art, under a bundled pack's sprites. What the two have in common is loaded once."""
        if self._plain and self._is_look:
            return self._plain.look(look)
        if look and look not in self._looks:
            art = self._looks[look] = Art(self.skin.under(look_sheet(look)), self._tell, self)
            art._is_look = True
        return self._looks[look] if look else self

    def for_level(self, level: "Level") -> "Art":
        """With the sprites that the level and its pack bring."""
        if not (level.media.sheets or level.stand_ins):
            return self
        key = (level.media.sprites_key, *level.stand_ins.items())
        sheets, borrowed = level.media.sheets, partial(self.skin.borrowing, level.stand_ins)
        return self._kept(key, lambda: reduce(Skin.under, sheets, borrowed()))

    def of_pack(self, pack: "Pack") -> "Art":
        """The pack's own sprites and no others, whatever the skin."""
        sheets, bare = pack.media.sheets, Skin("", self.colours, {})
        return self._kept(pack.media.sprites_key, lambda: reduce(Skin.under, sheets, bare))

    def _kept(self, key: object, skin: Callable[[], Skin]) -> "Art":
        if not (art := self._for_levels.pop(key, None)):
            art = Art(skin(), self._tell, self)
            self._for_levels = dict(list(self._for_levels.items())[-_LEVELS_KEPT:])
        self._for_levels[key] = art
        return art

    def clip(self, name: str, state: str = "", variant: int = 0) -> Clip | None:
        if "/" in name and name not in self.skin.sprites:
            look, name = look_and_name(name)
            return self.look(look).clip(name, state, variant)
        key = f"{name}.{state}" if state and f"{name}.{state}" in self.skin.sprites else name
        if key not in self.skin.sprites:
            return None
        folder, spec = self.skin.sprites[key]
        variant %= len(spec.images)
        if (key, variant) not in self._clips:
            self._clips[key, variant] = (
                self._plain.clip(key, variant=variant)
                if self._plain and self._plain.skin.sprites.get(key) == (folder, spec)
                else self._tried(lambda: self._read(key, folder / spec.images[variant]))
            )
        return self._clips[key, variant]

    @property
    def level_clips(self) -> set[Clip]:
        """Those that the latest levels have asked for."""
        arts = (self._plain or self)._for_levels.values()
        return {clip for art in arts for clip in art._clips.values() if clip}

    def state(self, name: str, state: str, variant: int = 0) -> Clip | None:
        """As `clip`, but never the plain picture in place of the state."""
        return self.clip(f"{name}.{state}", variant=variant)

    def states(self, name: str) -> list[str]:
        return self._states.get(name, [])

    @cached_property
    def _states(self) -> dict[str, list[str]]:
        states: dict[str, list[str]] = {}
        for name, _, state in (key.partition(".") for key in self.skin.sprites):
            if state:
                states.setdefault(name, []).append(state)
        return states

    def has(self, key: str) -> bool:
        look, name = look_and_name(key)
        return key in self.skin.sprites or name in self.look(look).skin.sprites

    def portrait(self, path: Path, how: "Portrait", width: float, height: float) -> Clip | None:
        """A user's image, fitted inside a box of that size."""
        key = (path, how, width, height)
        if key not in self._portraits:
            self._portraits[key] = self._tried(lambda: _fit(path, how, width, height))
        return self._portraits[key]

    def is_ground(self, name: str) -> bool:
        look, name = look_and_name(name)
        sprites = self.look(look).skin.sprites
        return name in sprites and sprites[name][1].fit == "tile"

    def ground(self, path: Path, flip: bool, height: float) -> Clip | None:
        """A user's image, whole, as a tile of that height."""
        key = (path, flip, height)
        if key not in self._portraits:
            self._portraits[key] = self._tried(lambda: _tile(path, flip, height))
        return self._portraits[key]

    def picture(self, path: Path, width: float, height: float) -> Clip | None:
        from game.frame import Portrait

        return self.portrait(path, Portrait(str(path), False, True, True), width, height)

    def forget_level_art(self) -> None:
        self.edition += 1
        self._for_levels.clear()
        self._portraits.clear()

    def release_originals(self) -> None:
        for clip in filter(None, self._clips.values()):
            clip.release_originals()
        for art in (*self._looks.values(), *self._for_levels.values()):
            art.release_originals()

    def _read(self, key: str, path: Path) -> Clip:
        spec, (name, _, state) = self.skin.sprites[key][1], key.partition(".")
        # Sprites that name the same animation share its frames.
        animation = self._files[path] = self._files.get(path) or pictures.load(path)
        if state in _JOINING_SIDES and "start" in self.states(name):
            return _joining(spec, _cut(spec, animation), *_JOINING_SIDES[state])
        # A user's file may have changed or gone by the time that it is wanted again.
        source = path if is_bundled(path) else None
        return Clip(spec, _cut(spec, animation), spec.scale, source)

    def _tried(self, make: Callable[[], Clip]) -> Clip | None:
        try:
            return make()
        except FileError as error:
            self._tell(str(error))
            return None


def _cut(spec: SpriteSpec, animation: pictures.Animation) -> pictures.Animation:
    if len(animation.frames) == 1:
        strip = animation.frames[0]
        width = max(1, strip.width // spec.frames)
        count = spec.frames if spec.fps else 1
        frames = tuple(
            strip.crop((n * width, 0, (n + 1) * width, strip.height)) for n in range(count)
        )
        animation = pictures.Animation(frames, (round(1000 / (spec.fps or 1)),) * count)
    return animation


def _joining(spec: SpriteSpec, animation: pictures.Animation, left: bool, right: bool) -> Clip:
    """With no clear margin on those sides, where filtering would rule a line across the join."""
    width, height = animation.frames[0].size
    boxes = [each.getbbox() or (0, 0, width, height) for each in animation.frames]
    start = min(box[0] for box in boxes) if left else 0
    end = max(box[2] for box in boxes) if right else width
    frames = tuple(each.crop((start, 0, end, height)) for each in animation.frames)
    shift = (start + end - width) / 2 / (spec.scale * animation.scale)
    moved = replace(spec, offset=(spec.offset[0] + shift, spec.offset[1]))
    return Clip(moved, replace(animation, frames=frames), spec.scale)


def _fit(path: Path, how: "Portrait", width: float, height: float) -> Clip:
    scale = min(_PORTRAIT_DETAIL, _LARGEST_PORTRAIT / max(width, height))
    box = (max(1, round(width * scale)), max(1, round(height * scale)))
    animation = pictures.load(path, box, crop=how.crop, cut_out=how.cut_out, flip=how.flip)
    return Clip(SpriteSpec(images=[how.file], turn="mirror"), animation, scale)


def _tile(path: Path, flip: bool, height: float) -> Clip:
    box = (_LARGEST_TEXTURE, max(1, round(min(height * _PORTRAIT_DETAIL, _TALLEST_TILE))))
    animation = pictures.load(path, box, flip=flip)
    scale = animation.frames[0].height / animation.scale / height
    return Clip(SpriteSpec(images=[path.name], fit="tile"), animation, scale)
