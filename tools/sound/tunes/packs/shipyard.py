"""Rivets: fuzz guitars and hammers in E Phrygian."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_TORCH = """
    E5 - . E5 G5 - E5 . | B5 - - A5 G5 - E5 - | F5 - . F5 A5 - C6 - | B5 - - - - - . .
    E5 - . E5 G5 - B5 . | D6 - - B5 G5 - D5 - | C6 - A5 - F5 - A5 F5 | E5 - - - - - . .
"""
_TORCH_CHORDS = "Em Em F Em  Em G F Em"
_CRANES = """
    G4 - - C5 - - E5 - | F#5 - - D5 - - A4 - | B4 - - D5 - - F#5 - | G5 - - E5 - - B4 -
    C5 - - E5 - - A5 - | G5 - - E5 - G5 C6 - | B5 - - F#5 - - D#5 - | F#5 - A5 - B5 - . .
"""
_RIFF = (
    b.POWER_CHORDS("1+5 .,1 1 1+5 .,1 1 1+5 -", octave=1),
    b.SYNTH_BASS("1 .,1 1 1 .,1 1 1 8"),
    b.ANVIL(". . x . . . x . | . . x . . x x ."),
)

HAMMERS = Section(
    "hammers",
    "Em Em F Em",
    [
        b.KICK(p.BEATS),
        b.STEAM(". | . . . . . . x ."),
        b.TOM(".", last=p.FILL),
        *_RIFF,
    ],
    level=1.5,
)
TORCH = Section("torch", _TORCH_CHORDS, [b.GUITAR(_TORCH, octave=-1), p.CRASH, *_RIFF, *p.ROCK])
CRANES = Section(
    "cranes",
    "C D Bm Em  Am C B B7",
    [
        b.HORN(_CRANES),
        b.POWER_CHORDS("1+5 - - 1+5 - - 1+5 -", octave=1),
        b.BLIPS(p.RIPPLE),
        b.SYNTH_BASS("1 1 1 1 1 1 1 1"),
        p.CRASH,
        *p.DISCO,
    ],
)
DRY_DOCK = Section(
    "dry dock",
    "Am Am Bb Am  Am Bb B B7",
    [
        b.ahead(b.BLIPS, -2)("d . c,c . a . b c | d . e,e . d c . ."),
        b.TIMPANI("1 . . . . . 1 ."),
        b.TUBA("1 - - - - - . ."),
        b.RATCHET(". . . . . . x . | ."),
        b.STEAM(". | . . x . . . . ."),
        p.BUILD,
        *p.HALF_TIME,
    ],
    level=-1.5,
)
SLIPWAY = Section(
    "slipway",
    _TORCH_CHORDS,
    [
        b.GUITAR(_TORCH),
        b.behind(b.ORGAN, 0.4)(_TORCH, under=True),
        p.CRASH,
        *_RIFF,
        *p.ROCK,
    ],
)

TUNE = Tune(136, [HAMMERS, TORCH, CRANES, DRY_DOCK, SLIPWAY], room=1.2)
