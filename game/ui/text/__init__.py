"""Measuring and drawing text.

pyglet draws a line whose characters are all in the bundled typeface. It cannot reorder
right-to-left text, and shapes only on Windows, so HarfBuzz draws every other line, on any system.
Only `fonts` and `typefaces` are imported until such a line appears.
"""
