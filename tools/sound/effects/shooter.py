"""Effects for the shooter."""

from tools.sound.effects.effect import BOLD, FAINT, PLAIN, Effect, varied
from tools.sound.instruments import REEDY, ROUND, bell, horn, play, toy_organ, ukulele
from tools.sound.percussion import thud, woodblock
from tools.sound.synth import (
    Wave,
    curve,
    decay,
    fade,
    glide,
    layer,
    mix,
    noise,
    struck,
    tone,
    wobble,
)


def _shot(size: float, seed: int) -> Wave:
    harmonics = (1, 0.12 + 0.06 * seed, 0.14 - 0.03 * seed)
    return decay(tone(size**0.6 * glide(0.09, 1_250, 700 / size, 480), harmonics), 3)


def _volley(size: float, _: int) -> Wave:
    return decay(tone(glide(0.1, 380 * size, 230), (1, 0, 0.2 * size**3)), 2.5)


def _hit(size: float, seed: int) -> Wave:
    return layer(woodblock(560 * size), 0.5 * decay(noise(0.07, 500, 2_200, seed)))


def _burst(size: float, seed: int) -> Wave:
    puff = decay(noise(0.36 / size, 150 * size, 900 * size, seed), 3.5)
    crack = decay(noise(0.14, 900, 3_000, seed))
    debris = [(0.09 * size, 0.2 * woodblock(1_050 / size)), (0.17 / size, 0.12 * woodblock(780))]
    return mix([(0, puff), (0, 0.4 * crack), (0, 0.7 * thud(140 * size, 0.25)), *debris])


def _dive(size: float, seed: int) -> Wave:
    whistle = tone(glide(0.5, 1_300 * size, 950, 300 * size) * wobble(0.5, 17 / size, 0.025), ROUND)
    wind = noise(0.5, 400, 1_700, seed) * curve(0.5, 0.1, 0.8, 0.4)
    return fade(whistle + wind, 0.04, 0.2)


def _boss() -> Wave:
    drums = [(0.14 * step, thud(90, 0.3)) for step in (0, 2, 4)]
    return mix([(0, play(horn, 0.14, "D3+D4 . F3+F4 . Ab3+Ab4+D4 - - - -")), *drums])


def _transform() -> Wave:
    growl = tone(glide(0.5, 130, 180, 440), REEDY) * wobble(0.5, 19, 0.6)
    return mix([(0, 0.6 * fade(growl, 0.05, 0.08)), (0.44, 0.8 * bell(440, 0.4))])


def _deflect() -> Wave:
    spring = tone(glide(0.35, 420, 640, 600, 620) * wobble(0.35, 32, 0.06), ROUND)
    return layer(decay(spring, 3), 0.5 * struck(1_860, 0.3, [(1, 1), (1.47, 0.5)]))


EFFECTS = {
    "fire": varied(FAINT, _shot),
    "volley": varied(FAINT, _volley, 3),
    "hit": varied(FAINT, _hit),
    "destroy": varied(PLAIN - 1, _burst),
    "warn": Effect(PLAIN, lambda: play(toy_organ, 0.07, "B5 F5 . B5 F5")),
    "charge": varied(PLAIN, _dive, 3),
    "wave": Effect(PLAIN, lambda: play(toy_organ, 0.09, "A4 . A4 D5 E5+A4 - -")),
    "boss": Effect(BOLD, _boss),
    "phase": Effect(BOLD, _transform),
    "power": Effect(PLAIN, lambda: play(ukulele, 0.04, "C4 G4 C5 D5 G5 C6 D6 G6 - -")),
    "shield": Effect(PLAIN, _deflect),
}
