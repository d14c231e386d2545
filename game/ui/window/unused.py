"""Keeps the libraries from importing what Tricade never uses, which is an eighth of a launch."""

import sys
from types import ModuleType

# Tricade decodes its own pictures and sounds. pyglet does without a codec that it cannot import,
# and some of these run other programs to search for their libraries.
_CODECS = (
    *(f"pyglet.image.codecs.{name}" for name in ("dds", "gdkpixbuf2", "png", "bmp")),
    *(f"pyglet.media.codecs.{name}" for name in ("ffmpeg_lib", "gstreamer", "pyogg", "wave")),
)
# miniaudio imports this wherever it is installed.
_OPTIONAL = ("numpy",)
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
        for name in (*_CODECS, *_OPTIONAL):
            sys.modules.setdefault(name, None)  # type: ignore[arg-type]
        sys.modules.update({name: _Placeholder(name) for name in _FEATURES})
