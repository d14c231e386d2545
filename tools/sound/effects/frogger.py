"""Effects for Frogger."""

from tools.sound.effects.effect import PLAIN, SOFT, Effect, varied
from tools.sound.instruments import REEDY, ROUND, bell, marimba, play
from tools.sound.percussion import bubble, thud, woodblock
from tools.sound.synth import Wave, decay, fade, glide, layer, mix, noise, struck, tone, wobble


def _bump(size: float, _: int) -> Wave:
    return layer(thud(180 * size, 0.11), 0.5 * woodblock(300 / size))


def _splash() -> Wave:
    spray = fade(decay(noise(0.5, 700, 3_400), 4), 0.02, 0.1)
    drops = [(0.14, 520), (0.22, 760), (0.31, 430), (0.39, 900), (0.48, 640)]
    bubbles = [(start, (0.7 - start) * bubble(pitch, 0.06)) for start, pitch in drops]
    return mix([(0, bubble(170, 0.13)), (0.03, 0.8 * spray), *bubbles])


def _alarm_clock() -> Wave:
    ring = [(0.045 * stroke, 0.5 * bell(1_480 - 160 * (stroke % 2), 0.12)) for stroke in range(8)]
    return mix([*ring, (0.38, decay(tone(glide(0.3, 520, 190), REEDY), 2))])


def _chirrup() -> Wave:
    chirp = fade(tone(glide(0.11, 800, 1_250, 1_050), ROUND), 0.015, 0.04)
    trill = tone(glide(0.2, 950, 1_400, 1_570) * wobble(0.2, 24, 0.04), ROUND)
    return mix([(0, chirp), (0.13, fade(trill, 0.015, 0.1))])


def _tick_tock() -> Wave:
    pitches = (1_175, 784) * 3
    return mix(
        (0.1 * tick, struck(pitch, 0.13, [(1, 1), (2.4, 0.2)]))
        for tick, pitch in enumerate(pitches)
    )


EFFECTS = {
    "bump": varied(SOFT, _bump, 3),
    "hurt-water": Effect(PLAIN, _splash),
    "hurt-time": Effect(PLAIN, _alarm_clock),
    "home": Effect(PLAIN, lambda: play(marimba, 0.075, "C5 E5 G5 C6+E5 - -")),
    "escort": Effect(PLAIN, _chirrup),
    "signal": Effect(PLAIN, lambda: mix((0.24 * stroke, bell(830, 0.4)) for stroke in range(3))),
    "hurry": Effect(PLAIN, _tick_tock),
}
