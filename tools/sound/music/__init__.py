"""The kit in which tunes are written. docs/sound.md explains the notation."""

from tools.sound.music.score import Part, Player, Section, Tune, drum

__all__ = ["Part", "Player", "Section", "Tune", "drum"]
