"""Composes, synthesises and measures every sound. See docs/sound.md."""
