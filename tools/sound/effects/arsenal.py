"""Effects for the scrolling shooter: its weapons, its rewards for risk, and its bosses."""

from functools import partial
from random import Random

from tools.sound.effects.effect import BOLD, FAINT, PLAIN, SOFT, Effect, varied
from tools.sound.instruments import SAW, SQUARE, bell, chip, harp, kalimba, play
from tools.sound.percussion import riser, thud
from tools.sound.synth import (
    Wave,
    curve,
    decay,
    fade,
    glide,
    hertz,
    layer,
    midi,
    mix,
    noise,
    ringing,
    struck,
    tone,
    wobble,
)

# Each rise of the multiplier, from 2, is a step up the scale.
_CHAIN = ("C5", "D5", "E5", "G5", "A5", "C6", "D6")
# As game.ui.systems.bosses draws it.
_BURSTS_AT = 2.5


def _scatter(size: float, seed: int) -> Wave:
    pellets = (
        decay(tone(glide(0.045, pitch * size, 0.7 * pitch), (1, 0.2)), 3)
        for pitch in (900, 1_150, 760)
    )
    return layer(
        mix((0.02 * n, each) for n, each in enumerate(pellets)),
        0.25 * decay(noise(0.05, 700, 2_000, seed)),
    )


def _lance(size: float, _: int) -> Wave:
    return decay(
        tone(glide(0.105, 1_900 * size, 1_500 * size, 1_420) * wobble(0.105, 90, 0.03), (1, 0.1)),
        2.5,
    )


def _seeker(size: float, seed: int) -> Wave:
    warble = tone(glide(0.1, 820 * size, 1_150 * size) * wobble(0.1, 40, 0.06), (1, 0.15))
    return decay(layer(warble, 0.4 * noise(0.1, 900, 2_200, seed)), 2)


def _graze(size: float, seed: int) -> Wave:
    return layer(
        ringing(0.07, [(2_500 * size, 1, 0.025)]), 0.3 * decay(noise(0.03, 1_500, 3_000, seed))
    )


def _clink(size: float, _: int) -> Wave:
    return struck(1_020 * size, 0.06, [(1, 1), (1.37, 0.7), (2.1, 0.4)])


def _aim(size: float, _: int) -> Wave:
    whine = tone(glide(0.45, 420 * size, 1_250 * size) * wobble(0.45, 24, 0.02), (1, 0.15))
    return fade(whine * curve(0.45, 0.45, 0.7, 1), 0.01, 0.08)


def _beam(size: float, seed: int) -> Wave:
    buzz = tone(glide(0.7, 330 * size, 215 * size, 205 * size), SAW[:10]) * wobble(0.7, 43, 0.4)
    return decay(layer(buzz, 0.4 * noise(0.7, 600, 2_400, seed)), 2)


def _boom(seconds: float, low: float, seed: int) -> Wave:
    crack = 0.5 * decay(noise(seconds / 4, 700, 2_600, seed))
    return layer(
        decay(noise(seconds, low, 4 * low, seed), 4), crack, 0.5 * thud(low * 0.6, seconds / 2)
    )


def _bomb() -> Wave:
    sweep = decay(tone(glide(0.9, 1_700, 420, 240), SQUARE[:5]), 3)
    stars = play(harp, 0.045, "C5 E5 G5 C6 E6 G6 C7")
    return mix([(0, _boom(1.2, 220, 1)), (0, 0.35 * sweep), (0.2, 0.3 * stars)])


def _sever(size: float, seed: int) -> Wave:
    clangs = [
        (0.11 * n, 0.7**n * bell(pitch * size, 0.3)) for n, pitch in enumerate((610, 470, 690))
    ]
    return mix([(0, _boom(0.55, 240 * size, seed)), *clangs])


def _defeat() -> Wave:
    """Explosions that crowd together over a rising wail, a breath, and the last one."""
    dice = Random(3)
    pops = [
        (2.3 * (n / 17) ** 0.8, dice.uniform(0.35, 0.55) * _boom(0.3, dice.uniform(230, 460), n))
        for n in range(17)
    ]
    wail = fade(tone(glide(2, 240, 330, 900) * wobble(2, 11, 0.04), SQUARE[:5]), 0.8, 0.05)
    return mix(
        [
            *pops,
            (0.4, 0.1 * wail),
            (1.4, 0.04 * riser(0, 1)),
            (_BURSTS_AT, 1.3 * _boom(1.6, 210, 5)),
        ]
    )


def _chime(note: str) -> Wave:
    pitch = hertz(midi(note))
    return mix([(0, chip(pitch, 0.05)), (0.055, decay(chip(1.5 * pitch, 0.18), 2))])


EFFECTS = {
    "fire-scatter": varied(FAINT, _scatter),
    "fire-lance": varied(FAINT, _lance),
    "fire-seeker": varied(FAINT, _seeker),
    "graze": varied(FAINT, _graze),
    "clink": varied(FAINT, _clink),
    "aim": varied(SOFT, _aim, 3),
    "beam": varied(PLAIN - 1, _beam, 3),
    "sever": varied(BOLD - 1, _sever, 3),
    "bomb": Effect(BOLD - 1, _bomb),
    "defeat": Effect(BOLD, _defeat),
    "stock": Effect(PLAIN, lambda: play(chip, 0.06, "G4 C5 G4 C5 G5 - -")),
    "chain": Effect(SOFT, partial(_chime, "E6")),
    **{f"chain-{n}": Effect(SOFT, partial(_chime, note)) for n, note in enumerate(_CHAIN, 2)},
    "chain_end": Effect(FAINT + 1, lambda: play(kalimba, 0.09, "A4 E4")),
}
