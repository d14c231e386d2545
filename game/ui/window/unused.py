"""Keeps arcade and pyglet from importing the parts of them that Tricade never uses."""

import sys
from types import ModuleType

# Tricade decodes its own pictures and sounds. pyglet does without a codec that it cannot import,
# and some of these run other programs to search for their libraries.
_CODECS = (
    *(f"pyglet.image.codecs.{name}" for name in ("dds", "gdkpixbuf2", "png", "bmp")),
    *(f"pyglet.media.codecs.{name}" for name in ("ffmpeg_lib", "gstreamer", "pyogg", "wave")),
)
# Tiled maps, physics and effects. arcade imports names from these, only to export them.
_FEATURES = (
    *("pytiled_parser", "arcade.tilemap"),
    *("arcade.hitbox.pymunk", "arcade.pymunk_physics_engine"),
    *("arcade.experimental", "arcade.perf_graph"),
)


class _Placeholder(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return object


def skip_unused_imports() -> None:
    if "arcade" not in sys.modules:
        # Importing a module whose entry is None raises ImportError.
        sys.modules.update(dict.fromkeys(_CODECS))  # type: ignore[arg-type]
        sys.modules.update({name: _Placeholder(name) for name in _FEATURES})
