"""Draws lists of quads from the atlas.

A frame lists its quads afresh, so a `SpriteList` would have to be brought into step sprite by
sprite. Packing them is quicker, and so is drawing them without its geometry shader.
"""

from collections.abc import Sequence
from struct import Struct
from typing import Literal
from weakref import WeakKeyDictionary

import arcade
from arcade import gl
from arcade.texture_atlas import DefaultTextureAtlas

from game.ui.drawing.films import CORNERS
from game.ui.drawing.skin import Colour

Quad = tuple[arcade.Texture, float, float, float, float, float, Colour]
"""Texture, centre x and y, width, height, clockwise angle and tint, in the framebuffer's pixels."""
Blend = Literal["over", "add", "replace"]
"""`replace` is the quickest, and suits only opaque pictures."""
_BLENDS = {"over": (gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA), "add": (gl.SRC_ALPHA, gl.ONE)}

_VERTEX = Struct("6f4B")
_VERTEX_SHADER = f"""#version 330
#include :system:shaders/lib/sprite.glsl
uniform WindowBlock {{ mat4 projection; mat4 view; }} window;
uniform sampler2D places;
uniform vec2 half_texel;
in float slot;
in vec4 box;
in float angle;
in vec4 colour;
out vec2 uv;
out vec4 tint;
{CORNERS}
void main() {{
    vec2 corner = CORNERS[gl_VertexID % 6];
    vec2 top_left, top_right, foot_left, foot_right;
    getSpriteUVs(places, int(slot), top_left, top_right, foot_left, foot_right);
    uv = mix(mix(foot_left, foot_right, corner.x), mix(top_left, top_right, corner.x), corner.y);
    uv += half_texel * vec2(1 - 2 * corner.x, 2 * corner.y - 1);
    tint = colour;
    vec2 turn = vec2(cos(radians(angle)), sin(radians(angle)));
    vec2 reach = mat2(turn.x, -turn.y, turn.y, turn.x) * ((corner - 0.5) * box.zw);
    gl_Position = window.projection * vec4(box.xy + reach, 0, 1);
}}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
out vec4 colour;
void main() { colour = texture(atlas, uv) * tint; }"""


class QuadRenderer:
    def __init__(self) -> None:
        self._context = context = arcade.get_window().ctx
        # The shader keeps half a texel inside each picture, so none needs a border.
        self.atlas = DefaultTextureAtlas((2048, 2048), border=0)
        self._slots: WeakKeyDictionary[arcade.Texture, int] = WeakKeyDictionary()
        self._program = context.program(
            vertex_shader=context.shader_inc(_VERTEX_SHADER), fragment_shader=_FRAGMENT_SHADER
        )
        self._program["places"] = 1
        self._buffer = context.buffer(reserve=_VERTEX.size, usage="stream")
        layout = gl.BufferDescription(
            self._buffer, "1f 4f 1f 4f1", ["slot", "box", "angle", "colour"]
        )
        self._geometry = context.geometry([layout], mode=context.TRIANGLES)

    def load(self, texture: arcade.Texture) -> int:
        """Hand it to the GPU. Returns its slot, which lasts as long as it does."""
        slot = self._slots[texture] = self.atlas.add(texture)[0]
        return slot

    def draw(self, quads: Sequence[Quad], blend: Blend) -> None:
        if not quads:
            return
        pack, slot_of, context = _VERTEX.pack, self._slots.get, self._context
        vertices = b"".join(
            [
                pack(slot_of(texture) or self.load(texture), x, y, width, height, angle, *tint) * 6
                for texture, x, y, width, height, angle, tint in quads
            ]
        )
        self._buffer.orphan(len(vertices))
        self._buffer.write(vertices)
        self._program["half_texel"] = 0.5 / self.atlas.width, 0.5 / self.atlas.height
        self.atlas.use_uv_texture(1)
        sheet = self.atlas.texture
        if sheet.wrap_x != context.REPEAT:
            # No sprite reaches the atlas's edge, and software OpenGL wraps faster than it clamps.
            sheet.wrap_x = sheet.wrap_y = context.REPEAT
        sheet.use(0)
        if blend in _BLENDS:
            context.enable(context.BLEND)
            context.blend_func = _BLENDS[blend]
        self._geometry.render(self._program, vertices=6 * len(quads))
        context.disable(context.BLEND)  # type: ignore[no-untyped-call]
