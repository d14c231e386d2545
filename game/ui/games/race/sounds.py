"""What a racecourse sounds like."""

from game.mechanics.following import BOXED
from game.mechanics.galloping import JUMP, STUMBLE, WINDED
from game.mechanics.lane_changes import NO_ROOM, SWERVE
from game.mechanics.mud import SQUELCH
from game.mechanics.slipstream import TUCK_IN
from game.ui.systems.soundscape import Emitter, Soundscape

SOUNDSCAPE = Soundscape(
    emitters={
        "runner": Emitter("hooves", 0.7, 14),
        "stand": Emitter("crowd", 0.9, 80),
        "stand.sands": Emitter("river", 0.7, 80),
        "stand.moor": Emitter("wind", 1, 80),
        "stand.downs": Emitter("meadow", 1, 80),
        "finish": Emitter("cheering", 1, 24),
    },
    players_only={JUMP, STUMBLE, WINDED, SWERVE, NO_ROOM, BOXED, TUCK_IN, SQUELCH},
)
