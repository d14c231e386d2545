"""A recipe for each of the game's cues. Good news rises in C major; bad news falls."""

from tools.sound.effects import arsenal, common, footsteps, frogger, parts, race, shooter

EFFECTS = (
    common.EFFECTS
    | footsteps.EFFECTS
    | frogger.EFFECTS
    | parts.EFFECTS
    | shooter.EFFECTS
    | arsenal.EFFECTS
    | race.EFFECTS
)
