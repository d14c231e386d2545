"""Synthesises every effect and tune. `python -m tools.sound` rewrites resources/sounds/."""
