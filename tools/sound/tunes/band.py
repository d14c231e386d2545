"""The players that the tunes share, each with its usual place in the mix."""

from dataclasses import replace
from functools import partial

from tools.sound import instruments as sound
from tools.sound import percussion
from tools.sound.music import Player, drum

# Melody
MARIMBA = Player(sound.marimba, 1, -0.1)
TOY_PIANO = Player(sound.toy_piano, 0.5, -0.1)
MUSIC_BOX = Player(sound.music_box, 0, 0.1, room=0.5, echo=0.2)
FLUTE = Player(sound.flute, -1, 0.1, room=0.45)
WHISTLE = Player(sound.whistle, -1.5, 0.1, room=0.45)
CLARINET = Player(sound.clarinet, -1, 0.15)
TRUMPET = Player(sound.trumpet, -0.5, 0.12, room=0.35)
HORN = Player(sound.horn, 0, -0.15, room=0.4, width=0.3)
WAH_HORN = Player(sound.wah_horn, -1, -0.25)
ORGAN = Player(sound.toy_organ, -0.5, room=0.4, width=0.4)
CHIP = Player(sound.chip, -1, room=0.25, echo=0.3)
THEREMIN = Player(sound.theremin, -1.5, room=0.6, echo=0.35)
SAXOPHONE = Player(sound.saxophone, -0.5, 0.1, room=0.45, echo=0.15)
GUITAR = Player(sound.fuzz_guitar, -1, room=0.3, width=0.35, echo=0.2)

# Doubling and decoration
GLOCKENSPIEL = Player(sound.glockenspiel, -8, 0.5, room=0.5, lowest="G5")
XYLOPHONE = Player(sound.xylophone, -6, -0.5, lowest="G4")
KALIMBA = Player(sound.kalimba, -7, -0.55, room=0.4, lowest="C4", echo=0.25)
BLIPS = Player(sound.blip, -9, -0.5, lowest="A3", echo=0.4)
HARP = Player(sound.harp, -6, -0.45, room=0.5, lowest="A3")

# Chords
UKULELE = Player(sound.ukulele, -5.5, -0.5, room=0.2, width=0.2, strum=0.011)
BANJO = Player(sound.banjo, -6.5, -0.55, room=0.2, width=0.15, strum=0.007)
PIZZICATO = Player(sound.pizzicato, -7, 0.5, room=0.4)
MELODICA = Player(sound.melodica, -9, 0.5, width=0.2)
STRINGS = Player(sound.strings, -9, room=0.55, width=0.85)
BRASS = Player(sound.horn, -6.5, 0.4, room=0.35, width=0.35)
CHOIR = Player(sound.choir, -8, room=0.7, lowest="A3", width=0.8)
ELECTRIC_PIANO = Player(sound.electric_piano, -6, -0.3, room=0.35, width=0.4, strum=0.008)
POWER_CHORDS = Player(sound.fuzz_guitar, -8, room=0.12, lowest="E2", width=0.8)

# Bass
UPRIGHT = Player(sound.upright_bass, -3.5, room=0.04, lowest="E2")
TUBA = Player(sound.tuba, -3.5, room=0.1, lowest="C2")
SYNTH_BASS = Player(sound.synth_bass, -4, room=0.02, lowest="D2")
TIMPANI = Player(sound.timpani, -5, -0.2, room=0.35, lowest="F2")

# Drums
KICK = drum(percussion.kick, -6.5, room=0.02)
SNARE = drum(percussion.snare, -9, 0.1, room=0.25)
BRUSH = drum(percussion.brush, -12, 0.15, room=0.2)
CLAP = drum(percussion.clap, -11.5, -0.15, room=0.35)
TOM = drum(percussion.tom, -7, -0.35, room=0.25)
HAT = drum(percussion.hat, -19, 0.45)
OPEN_HAT = drum(percussion.open_hat, -17, 0.45)
SHAKER = drum(percussion.shaker, -18, 0.6)
TAMBOURINE = drum(percussion.tambourine, -16, -0.6)
TRIANGLE = drum(percussion.triangle, -18, 0.7, room=0.4)
CYMBAL = drum(percussion.cymbal, -13, -0.4, room=0.3)
CLIP = drum(partial(percussion.woodblock, 880), -14, 0.55)
CLOP = drum(partial(percussion.woodblock, 590), -13, -0.45)
CROAK = drum(percussion.croak, -10, 0.55, room=0.3)
RATCHET = drum(percussion.ratchet, -14, 0.5, room=0.3)
ANVIL = drum(percussion.anvil, -12, -0.4, room=0.3)
STEAM = drum(percussion.steam, -16, 0.55, room=0.3)
SLEIGH_BELLS = drum(percussion.sleigh_bells, -16, 0.5, room=0.3)
DRIP = drum(partial(percussion.bubble, 620, 0.07), -15, -0.6, room=0.6)
RISER = Player(percussion.riser, -13, room=0.5, is_pitched=False)


def behind(player: Player, pan: float, level: float = -7) -> Player:
    """A melody instrument in a supporting part."""
    return replace(player, level=level, pan=pan, echo=0)


def ahead(player: Player, level: float = 0) -> Player:
    """A supporting instrument with the melody."""
    return replace(player, level=level, pan=0)
