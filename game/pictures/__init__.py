"""Reading users' pictures as animations, and writing GIFs."""

from game.pictures.animation import Animation
from game.pictures.gif_writer import write_gif
from game.pictures.loading import inspect, load, measure

__all__ = ["Animation", "inspect", "load", "measure", "write_gif"]
