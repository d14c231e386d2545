"""Effects for the menus, and those that the games share."""

from tools.sound.effects.effect import BOLD, FAINT, PLAIN, SOFT, Effect
from tools.sound.instruments import (
    REEDY,
    bell,
    flute,
    horn,
    marimba,
    music_box,
    play,
    snare,
    thud,
    toy_organ,
    ukulele,
    woodblock,
)
from tools.sound.synth import (
    Wave,
    decay,
    fade,
    glide,
    layer,
    mix,
    noise,
    reverberate,
    tone,
    wobble,
)


def _hurt() -> Wave:
    squeak = decay(tone(glide(0.34, 760, 420, 200, 130) * wobble(0.34, 26, 0.07), REEDY), 2.5)
    return layer(squeak, 0.6 * thud(130, 0.16), 0.5 * decay(noise(0.12, 300, 1_800)))


def _life() -> Wave:
    tune = "G5 C6 A5 D6 B5 E6 G6 - -"
    return layer(play(flute, 0.065, tune), 0.3 * play(music_box, 0.065, tune))


def _win() -> Wave:
    tune = "E5 G5 C6 - A5 B5 D6 - C6 - - - - -"
    chords = "C4+G4 - - - F4+A4 - G4+B4 - C4+G4+E5 - - - - -"
    band = layer(
        play(marimba, 0.095, tune),
        0.9 * play(flute, 0.095, tune),
        0.4 * play(ukulele, 0.095, chords),
    )
    return reverberate(band, 0.2, 0.25)


def _lose() -> Wave:
    sigh = decay(tone(glide(0.7, 262, 262, 255, 225) * wobble(0.7, 6, 0.015), REEDY), 1.5)
    chords = play(marimba, 0.22, "C3 - F3 . C3+Eb3 -")
    return mix([(0, play(horn, 0.22, "G4 Eb4 F4 D4")), (0.88, 0.7 * sigh), (0, 0.4 * chords)])


def _camera() -> Wave:
    blades = layer(decay(noise(0.04, 1_400, 4_000)), 0.5 * woodblock(1_700))
    winder = fade(noise(0.16, 600, 1_800) * wobble(0.16, 55, 0.9), 0.02, 0.05)
    return mix([(0, blades), (0.07, snare()), (0.16, 0.25 * winder)])


def _medal() -> Wave:
    sparkle = play(music_box, 0.045, "G5 B5 D6 G6 . . C6+E6+G6 - - - - - -")
    return mix([(0, sparkle), (0.27, 0.6 * bell(2_093, 0.6))])


EFFECTS = {
    "hurt": Effect(BOLD, _hurt),
    "bonus": Effect(PLAIN, lambda: play(music_box, 0.06, "A5 D6 A6")),
    "life": Effect(PLAIN, _life),
    "win": Effect(BOLD, _win),
    "lose": Effect(BOLD, _lose),
    "count": Effect(PLAIN, lambda: play(toy_organ, 0.13, "G4")),
    "go": Effect(BOLD, lambda: decay(play(toy_organ, 0.45, "G5+C5+E5"), 1)),
    "camera": Effect(SOFT, _camera),
    "medal": Effect(PLAIN, _medal),
    "move": Effect(FAINT, lambda: woodblock(880)),
    "select": Effect(SOFT, lambda: play(marimba, 0.06, "E5 B5")),
    "error": Effect(SOFT, lambda: play(toy_organ, 0.06, "Eb4+A3 . C4+F#3 -")),
}
