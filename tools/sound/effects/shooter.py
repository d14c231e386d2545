"""Effects for the shooter."""

from tools.sound.effects.effect import BOLD, FAINT, PLAIN, Effect
from tools.sound.instruments import (
    REEDY,
    ROUND,
    bell,
    horn,
    play,
    thud,
    toy_organ,
    ukulele,
    woodblock,
)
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


def _burst() -> Wave:
    puff = layer(decay(noise(0.36, 150, 900), 3.5), 0.4 * decay(noise(0.14, 900, 3_000)))
    debris = [(0.09, 0.2 * woodblock(1_050)), (0.17, 0.12 * woodblock(780))]
    return mix([(0, puff), (0, 0.7 * thud(140, 0.25)), *debris])


def _dive() -> Wave:
    whistle = tone(glide(0.5, 1_300, 950, 300) * wobble(0.5, 17, 0.025), ROUND)
    wind = noise(0.5, 400, 1_700) * curve(0.5, 0.1, 0.8, 0.4)
    return fade(whistle + wind, 0.04, 0.2)


def _boss() -> Wave:
    drums = [(0.14 * step, thud(90, 0.3)) for step in (0, 2, 4)]
    return mix([(0, play(horn, 0.14, "A2+A3 . C3+C4 . Eb3+Eb4+A3 - - - -")), *drums])


def _transform() -> Wave:
    growl = tone(glide(0.5, 130, 180, 440), REEDY) * wobble(0.5, 19, 0.6)
    return mix([(0, 0.6 * fade(growl, 0.05, 0.08)), (0.44, 0.8 * bell(440, 0.4))])


def _deflect() -> Wave:
    spring = tone(glide(0.35, 420, 640, 600, 620) * wobble(0.35, 32, 0.06), ROUND)
    return layer(decay(spring, 3), 0.5 * struck(1_860, 0.3, [(1, 1), (1.47, 0.5)]))


EFFECTS = {
    "fire": Effect(FAINT, lambda: decay(tone(glide(0.09, 1_250, 700, 480), ROUND), 3)),
    "volley": Effect(FAINT, lambda: decay(tone(glide(0.1, 380, 230), (1, 0, 0.2)), 2.5)),
    "hit": Effect(FAINT, lambda: layer(woodblock(560), 0.5 * decay(noise(0.07, 500, 2_200)))),
    "destroy": Effect(PLAIN, _burst),
    "warn": Effect(PLAIN, lambda: play(toy_organ, 0.07, "B5 F5 . B5 F5")),
    "charge": Effect(PLAIN, _dive),
    "wave": Effect(PLAIN, lambda: play(toy_organ, 0.09, "A4 . A4 D5 E5+A4 - -")),
    "boss": Effect(BOLD, _boss),
    "phase": Effect(BOLD, _transform),
    "power": Effect(PLAIN, lambda: play(ukulele, 0.04, "C4 G4 C5 D5 G5 C6 D6 G6 - -")),
    "shield": Effect(PLAIN, _deflect),
}
