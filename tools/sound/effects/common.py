"""Effects for the menus, and those that the games share."""

from functools import partial

from tools.sound.effects.effect import BOLD, FAINT, PLAIN, SOFT, Effect, varied
from tools.sound.instruments import (
    REEDY,
    bell,
    flute,
    marimba,
    music_box,
    play,
    toy_organ,
)
from tools.sound.percussion import thud, woodblock
from tools.sound.synth import (
    Wave,
    decay,
    fade,
    glide,
    layer,
    mix,
    noise,
    tone,
    wobble,
)

_BONUSES = ("A5 D6 A6", "G5 D6 G6", "A5 E6 A6")


def _hurt() -> Wave:
    squeak = decay(tone(glide(0.34, 760, 420, 200, 130) * wobble(0.34, 26, 0.07), REEDY), 2.5)
    return layer(squeak, 0.6 * thud(130, 0.16), 0.5 * decay(noise(0.12, 300, 1_800)))


def _life() -> Wave:
    tune = "G5 C6 A5 D6 B5 E6 G6 - -"
    return layer(play(flute, 0.065, tune), 0.3 * play(music_box, 0.065, tune))


def _camera() -> Wave:
    blades = layer(decay(noise(0.04, 1_400, 4_000)), 0.5 * woodblock(1_700))
    shutter = layer(0.7 * decay(noise(0.13, 900, 3_200)), 0.5 * thud(190, 0.08))
    winder = fade(noise(0.16, 600, 1_800) * wobble(0.16, 55, 0.9), 0.02, 0.05)
    return mix([(0, blades), (0.07, shutter), (0.16, 0.25 * winder)])


def _medal() -> Wave:
    sparkle = play(music_box, 0.045, "G5 B5 D6 G6 . . C6+E6+G6 - - - - - -")
    return mix([(0, sparkle), (0.27, 0.6 * bell(2_093, 0.6))])


EFFECTS = {
    "hurt": Effect(BOLD, _hurt),
    "bonus": Effect(PLAIN, *(partial(play, music_box, 0.06, notes) for notes in _BONUSES)),
    "life": Effect(PLAIN, _life),
    "count": Effect(PLAIN, lambda: play(toy_organ, 0.13, "G4")),
    "go": Effect(BOLD, lambda: decay(play(toy_organ, 0.45, "G5+C5+E5"), 1)),
    "camera": Effect(SOFT, _camera),
    "medal": Effect(PLAIN, _medal),
    "move": varied(FAINT, lambda size, _: woodblock(880 * size**0.5), 3),
    "select": Effect(SOFT, lambda: play(marimba, 0.06, "E5 B5")),
    "error": Effect(SOFT, lambda: play(toy_organ, 0.06, "Eb4+A3 . C4+F#3 -")),
}
