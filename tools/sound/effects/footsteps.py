"""A hop on each surface: the frog's own spring, and then what it lands on."""

from collections.abc import Callable

import numpy as np

from tools.sound.effects.effect import SOFT, Effect, varied
from tools.sound.percussion import bubble, thud
from tools.sound.synth import Wave, decay, fade, layer, mix, noise, ringing


def _grass(size: float, seed: int) -> Wave:
    blades = np.random.RandomState(seed).uniform(0, 0.035, 5)
    rustle = mix(
        (at, decay(noise(0.03, 1_500 * size, 4_500, 9 * seed + n))) for n, at in enumerate(blades)
    )
    return 0.3 * fade(rustle, 0.008, 0.02)


def _road(size: float, seed: int) -> Wave:
    slap = decay(noise(0.035, 700 * size, 2_600, seed), 5)
    return layer(1.3 * slap, 0.6 * thud(210 * size, 0.05))


def _wood(size: float, seed: int) -> Wave:
    modes = [(245 * size, 1, 0.03), (610 * size, 0.7, 0.018), (1_130 * size, 0.35, 0.01)]
    return layer(ringing(0.075, modes), 0.3 * decay(noise(0.012, 800, 3_000, seed)))


def _shell(size: float, seed: int) -> Wave:
    knock = ringing(0.05, [(820 * size, 0.9, 0.012), (1_490 * size, 0.5, 0.008)])
    return mix([(0, knock), (0.025 + 0.004 * seed, 0.45 * bubble(900 / size, 0.035))])


def _metal(size: float, seed: int) -> Wave:
    modes = [(1_170 * size, 0.5, 0.03), (1_910 * size, 0.4, 0.025), (3_080 * size, 0.2, 0.015)]
    return layer(ringing(0.08, modes), 0.5 * decay(noise(0.04, 900, 3_200, seed)))


def _mud(size: float, seed: int) -> Wave:
    squelch = decay(noise(0.06, 350 * size, 1_300, seed), 3)
    return mix([(0, 0.8 * squelch), (0.02 + 0.004 * seed, 0.6 * bubble(480 * size, 0.045))])


def _snow(size: float, seed: int) -> Wave:
    grains = np.random.RandomState(seed).uniform(0, 0.055, 9)
    crunch = mix(
        (at, decay(noise(0.014, 600 * size, 2_000, 9 * seed + n))) for n, at in enumerate(grains)
    )
    return layer(crunch, 0.8 * ringing(0.06, [(1_250 * size, 1, 0.02)]))


def _ice(size: float, _: int) -> Wave:
    return ringing(0.08, [(2_150 * size, 0.7, 0.025), (3_200 * size, 0.3, 0.015)])


def _leaf(size: float, seed: int) -> Wave:
    return mix(
        [(0, 0.7 * decay(noise(0.025, 900, 2_800, seed))), (0.015, 0.6 * bubble(760 * size, 0.05))]
    )


def _rubber(size: float, seed: int) -> Wave:
    return layer(thud(230 * size, 0.07), 0.5 * decay(noise(0.02, 400, 1_200, seed)))


def _hop_onto(surface: Callable[[float, int], Wave]) -> Effect:
    def hop(size: float, seed: int) -> Wave:
        return mix([(0, 0.55 * bubble(310 * size, 0.07)), (0.025, surface(size, seed))])

    return varied(SOFT - 1, hop)


EFFECTS = {
    "hop": varied(SOFT, lambda size, _: bubble(310 * size, 0.085 / size**0.5)),
    "hop-grass": _hop_onto(_grass),
    "hop-road": _hop_onto(_road),
    "hop-wood": _hop_onto(_wood),
    "hop-shell": _hop_onto(_shell),
    "hop-metal": _hop_onto(_metal),
    "hop-mud": _hop_onto(_mud),
    "hop-snow": _hop_onto(_snow),
    "hop-ice": _hop_onto(_ice),
    "hop-leaf": _hop_onto(_leaf),
    "hop-rubber": _hop_onto(_rubber),
}
