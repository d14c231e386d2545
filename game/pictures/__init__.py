"""Users' GIFs and PNGs as animations, and footage of a game as a GIF."""

from game.pictures.animation import Animation
from game.pictures.footage import write_gif
from game.pictures.loading import inspect, load

__all__ = ["Animation", "inspect", "load", "write_gif"]
