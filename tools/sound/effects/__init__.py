"""A recipe for each of the game's cues. Good news rises in C major; bad news falls."""

from tools.sound.effects import common, frogger, race, shooter

EFFECTS = common.EFFECTS | frogger.EFFECTS | shooter.EFFECTS | race.EFFECTS
