"""A film is a framebuffer that keeps its picture, to be copied to the screen again and again."""

import arcade
from arcade.gl import TRIANGLES, Framebuffer

CORNERS = """const vec2 CORNERS[6] = vec2[](
    vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));"""
"""GLSL: a square's two triangles."""

_VERTEX_SHADER = f"""#version 330
uniform vec2 span;
out vec2 uv;
{CORNERS}
void main() {{
    uv = CORNERS[gl_VertexID];
    gl_Position = vec4(2 * uv.x - 1, mix(span.x, span.y, uv.y), 0, 1);
}}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D film;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(film, uv); }"""


def new_film(size: tuple[int, int]) -> Framebuffer:
    context = arcade.get_window().ctx
    texture = context.texture(size, filter=(context.NEAREST, context.NEAREST))
    return context.framebuffer(color_attachments=[texture])


def discard(film: Framebuffer) -> None:
    """arcade would free it only when a window flips, which an export never does."""
    film.color_attachments[0].delete()  # type: ignore[no-untyped-call]
    film.delete()  # type: ignore[no-untyped-call]


class Projector:
    def __init__(self) -> None:
        self._context = arcade.get_window().ctx
        self._program = self._context.program(
            vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER
        )

    def show(self, film: Framebuffer, top: int, height: int) -> None:
        """Across a target of that height, with its top that many pixels up."""
        self._program["span"] = tuple(2 * row / height - 1 for row in (top - film.height, top))
        film.color_attachments[0].use(0)
        self._context.disable(self._context.BLEND)  # type: ignore[no-untyped-call]
        self._context.geometry_empty.render(self._program, mode=TRIANGLES, vertices=6)
