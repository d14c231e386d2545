"""A recipe for each of the game's cues. Good news rises in C major; bad news falls."""

from tools.sound.effects import common, footsteps, frogger, race, shooter

EFFECTS = common.EFFECTS | footsteps.EFFECTS | frogger.EFFECTS | shooter.EFFECTS | race.EFFECTS
