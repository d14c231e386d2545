"""Measure levels and packs with the solver and the bots: `python -m tools.difficulty`."""
