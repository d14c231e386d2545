"""Draws lists of quads from the atlas.

A frame lists its quads afresh, so a `SpriteList` would have to be brought into step sprite by
sprite. Packing them is quicker, and so is drawing them without its geometry shader.
"""

from collections.abc import Sequence
from functools import cached_property
from struct import Struct
from typing import Literal
from weakref import WeakKeyDictionary

import arcade
from arcade import gl
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image

from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import to_texture

Quad = tuple[arcade.Texture, float, float, float, float, float, Colour]
"""Texture, centre x and y, width, height, clockwise angle and tint, in the framebuffer's pixels."""
Blend = Literal["over", "add"]
_BLENDS = {"over": (gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA), "add": (gl.SRC_ALPHA, gl.ONE)}

_SOURCE = Struct("5f")
_PLACING = Struct("5f4B")
_VERTEX_SHADER = """#version 330
#include :system:shaders/lib/sprite.glsl
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform sampler2D places;
uniform vec2 half_texel;
in float slot;
in vec4 ink;
in vec4 box;
in float angle;
in vec4 colour;
out vec2 uv;
out vec4 tint;
const vec2 CORNERS[6] = vec2[](
    vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
void main() {
    vec2 corner = mix(ink.xy, ink.zw, CORNERS[gl_VertexID % 6]);
    vec2 top_left, top_right, foot_left, foot_right;
    getSpriteUVs(places, int(slot), top_left, top_right, foot_left, foot_right);
    uv = mix(mix(foot_left, foot_right, corner.x), mix(top_left, top_right, corner.x), corner.y);
    uv += half_texel * vec2(1 - 2 * corner.x, 2 * corner.y - 1);
    tint = colour;
    vec2 turn = vec2(cos(radians(angle)), sin(radians(angle)));
    vec2 reach = mat2(turn.x, -turn.y, turn.y, turn.x) * ((corner - 0.5) * box.zw);
    gl_Position = window.projection * vec4(box.xy + reach, 0, 1);
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
out vec4 colour;
void main() { colour = %s; }"""


class QuadRenderer:
    def __init__(self) -> None:
        self._context = context = arcade.get_window().ctx
        # The shader keeps half a texel inside each picture, so none needs a border.
        self.atlas = DefaultTextureAtlas((2048, 2048), border=0)
        self.plain = to_texture(Image.new("RGBA", (4, 4), "white"))
        """For flat colour."""
        self._sources: WeakKeyDictionary[arcade.Texture, bytes] = WeakKeyDictionary()
        self._textured = self._program("texture(atlas, uv) * tint")
        self._textured["places"] = 1
        self._buffer = context.buffer(reserve=_SOURCE.size + _PLACING.size, usage="stream")
        names = ["slot", "ink", "box", "angle", "colour"]
        layout = gl.BufferDescription(self._buffer, "1f 4f 4f 1f 4f1", names)
        self._geometry = context.geometry([layout], mode=context.TRIANGLES)

    def load(self, texture: arcade.Texture) -> bytes:
        """Hand it to the GPU. Returns its part of a vertex, which lasts as long as it does."""
        if texture not in self._sources:
            self._sources[texture] = _SOURCE.pack(self.atlas.add(texture)[0], *_ink(texture.image))
        return self._sources[texture]

    def draw(self, quads: Sequence[Quad], blend: Blend) -> None:
        if not quads:
            return
        pack, source_of, context = _PLACING.pack, self._sources.get, self._context
        vertices = b"".join(
            [
                ((source_of(it) or self.load(it)) + pack(x, y, width, height, angle, *tint)) * 6
                for it, x, y, width, height, angle, tint in quads
            ]
        )
        self._buffer.orphan(len(vertices))
        self._buffer.write(vertices)
        is_flat = all(quad[0] is self.plain for quad in quads)
        context.enable(context.BLEND)
        context.blend_func = _BLENDS[blend]
        self._geometry.render(
            self._flat if is_flat else self._with_atlas(), vertices=6 * len(quads)
        )
        context.disable(context.BLEND)  # type: ignore[no-untyped-call]

    @cached_property
    def _flat(self) -> gl.Program:
        """In software, reading the atlas is two thirds of a pixel's cost."""
        return self._program("tint")

    def _with_atlas(self) -> gl.Program:
        sheet = self.atlas.texture
        self._textured["half_texel"] = 0.5 / sheet.width, 0.5 / sheet.height
        self.atlas.use_uv_texture(1)
        if sheet.wrap_x != gl.REPEAT:
            # No sprite reaches the atlas's edge, and software OpenGL wraps faster than it clamps.
            sheet.wrap_x = sheet.wrap_y = gl.REPEAT
        sheet.use(0)
        return self._textured

    def _program(self, colour: str) -> gl.Program:
        vertex_shader = self._context.shader_inc(_VERTEX_SHADER)
        return self._context.program(
            vertex_shader=vertex_shader, fragment_shader=_FRAGMENT_SHADER % colour
        )


def _ink(image: Image.Image) -> tuple[float, float, float, float]:
    """The left, foot, right and top of all that is not clear, from 0 to 1. Only that is drawn."""
    left, top, right, foot = image.getbbox() or (0, 0, 0, 0)
    width, height = image.size
    # Filtering spreads each texel into its neighbours.
    return (
        max(0, (left - 1) / width),
        max(0, 1 - (foot + 1) / height),
        min(1, (right + 1) / width),
        min(1, 1 - (top - 1) / height),
    )
