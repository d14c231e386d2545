"""Effects for the horse race."""

from numpy.random import RandomState

from tools.sound.ambience import cheering
from tools.sound.effects.effect import BOLD, PLAIN, SOFT, Effect, varied
from tools.sound.instruments import ROUND, glockenspiel, horn, play, trumpet
from tools.sound.percussion import bubble, snare, thud, woodblock
from tools.sound.synth import Wave, fade, glide, mix, noise, tone, wrap


def _leap(size: float, seed: int) -> Wave:
    rise = tone(size * glide(0.26, 330, 640, 800), ROUND) + 0.4 * noise(0.26, 700, 2_200, seed)
    return mix([(0, woodblock(470 / size)), (0.02, 0.7 * fade(rise, 0.04, 0.15))])


def _clatter() -> Wave:
    hooves = [(0, 640), (0.06, 500), (0.16, 560), (0.21, 400)]
    return mix([*((start, woodblock(pitch)) for start, pitch in hooves), (0.29, thud(150, 0.2))])


def _pant() -> Wave:
    def breath(pitch: float) -> Wave:
        voice = 0.35 * tone(glide(0.22, pitch, 0.7 * pitch), ROUND)
        return fade(noise(0.22, 1.5 * pitch, 4 * pitch) + voice, 0.04, 0.16)

    return mix([(0, breath(420)), (0.27, 0.8 * breath(340))])


def _finish() -> Wave:
    lead = play(trumpet, 0.09, "G4 C5 E5 G5 - E5 F5 - A5 G5 - - - - - -")
    second = play(horn, 0.09, ". . . E5 - C5 C5 - F5 E5+C4 - - - - - -")
    crowd = fade(wrap(mix(cheering(2.3, RandomState(7))), 2.3), 0.6, 1.1)
    return mix([(0, lead), (0, 0.5 * second), (0.81, 0.6 * snare()), (0.2, 0.35 * crowd)])


def _swerve(size: float, seed: int) -> Wave:
    return fade(noise(0.13, 500 * size, 1_500 * size, seed), 0.03, 0.09)


def _no_room() -> Wave:
    return mix([(0, thud(260, 0.07)), (0.09, thud(210, 0.09))])


def _snort() -> Wave:
    lips = tone(glide(0.32, 380, 250), (1, 0.7, 0.5)) * (1 + tone(glide(0.32, 34, 22))) / 2
    return fade(lips + 0.4 * noise(0.32, 500, 1_600), 0.02, 0.15)


def _tuck_in() -> Wave:
    chime = mix([(0, glockenspiel(784, 0.1)), (0.08, glockenspiel(1_175, 0.1))])
    return mix([(0, 0.5 * fade(noise(0.35, 700, 2_000), 0.03, 0.3)), (0, chime)])


def _squelch(size: float, seed: int) -> Wave:
    slap = fade(noise(0.06, 300, 1_100, seed), 0.005, 0.05)
    return mix([(0, 0.6 * slap), (0.02, bubble(290 * size, 0.08))])


def _splash() -> Wave:
    drops = ((0.1 + 0.06 * n, 0.4 * bubble(pitch, 0.05)) for n, pitch in enumerate((700, 520, 910)))
    return mix([(0, thud(180, 0.15)), (0, fade(noise(0.5, 450, 3_000), 0.01, 0.45)), *drops])


def _munch(size: float, seed: int) -> Wave:
    bites = ((0.07 * n, fade(noise(0.04, 900, 2_800, seed + n), 0.004, 0.03)) for n in range(2))
    return mix([*bites, (0.1, 0.7 * glockenspiel(1_047 * size, 0.1))])


EFFECTS = {
    "swerve": varied(SOFT, _swerve, 3),
    "no_room": Effect(SOFT, _no_room),
    "boxed": Effect(SOFT, _snort),
    "tuck_in": Effect(SOFT, _tuck_in),
    "squelch": varied(SOFT, _squelch, 3),
    "splash": Effect(PLAIN, _splash),
    "munch": varied(SOFT, _munch, 3),
    "jump": varied(SOFT, _leap, 3),
    "stumble": Effect(PLAIN, _clatter),
    "winded": Effect(SOFT, _pant),
    "finish": Effect(BOLD, _finish),
}
