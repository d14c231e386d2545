"""Effects for the horse race."""

from numpy.random import RandomState

from tools.sound.ambience import cheering
from tools.sound.effects.effect import BOLD, PLAIN, SOFT, Effect, varied
from tools.sound.instruments import ROUND, horn, play, trumpet
from tools.sound.percussion import snare, thud, woodblock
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


EFFECTS = {
    "jump": varied(SOFT, _leap, 3),
    "stumble": Effect(PLAIN, _clatter),
    "winded": Effect(SOFT, _pant),
    "finish": Effect(BOLD, _finish),
}
