"""Effects for what designers place on a Frogger board."""

from tools.sound.effects.effect import BOLD, FAINT, PLAIN, SOFT, Effect, varied
from tools.sound.instruments import ROUND, glockenspiel, horn, marimba, music_box, play, trumpet
from tools.sound.percussion import bubble, thud, woodblock
from tools.sound.synth import Wave, decay, fade, glide, layer, mix, noise, ringing, tone, wobble


def _clink(pitch: float) -> Wave:
    return ringing(0.16, [(pitch, 1, 0.05), (1.47 * pitch, 0.6, 0.035), (2.09 * pitch, 0.3, 0.02)])


def _key() -> Wave:
    jingle = [(0.045 * n, 0.5 * _clink(pitch)) for n, pitch in enumerate((2_100, 2_600, 1_900))]
    return mix([*jingle, (0.12, play(music_box, 0.07, "G5 C6 E6 -"))])


def _unlock() -> Wave:
    tumblers = [(0, woodblock(1_100)), (0.07, layer(woodblock(700), 0.6 * thud(160, 0.1)))]
    return mix([*tumblers, (0.17, play(marimba, 0.06, "C5 G5 C6 -"))])


def _switch() -> Wave:
    return mix([(0, woodblock(900)), (0.05, layer(woodblock(520), thud(150, 0.12)))])


def _door() -> Wave:
    rattle = [(0.03 * n, 0.35 * _clink(520 + 45 * n)) for n in range(6)]
    return mix([*rattle, (0.2, thud(110, 0.14))])


def _pipe(*pitches: float) -> Wave:
    return fade(tone(glide(0.17, *pitches) * wobble(0.17, 30, 0.08), ROUND), 0.01, 0.05)


def _through_a_pipe() -> Wave:
    """Going in and coming out are one sound, as both happen on the same tick."""
    out = [(0.18, _pipe(220, 420, 800)), (0.33, decay(bubble(700, 0.06)))]
    return mix([(0, _pipe(620, 380, 190)), *out])


def _slide(size: float, seed: int) -> Wave:
    hiss = noise(0.13, 1_400 * size, 2_600, seed) + 0.25 * tone(
        glide(0.13, 1_500 * size, 1_700 * size)
    )
    return fade(hiss, 0.035, 0.07)


def _sink(size: float, _: int) -> Wave:
    return mix(
        (0.07 * n, (1 - 0.2 * n) * bubble(pitch * size, 0.09))
        for n, pitch in enumerate((420, 310, 220))
    )


def _slam(size: float, seed: int) -> Wave:
    plate = ringing(0.22, [(310 * size, 0.5, 0.06), (740 * size, 0.35, 0.04), (1_630, 0.15, 0.02)])
    hiss = 0.1 * fade(noise(0.16, 1_800, 3_600, seed), 0.03, 0.1)
    return mix([(0, layer(0.3 * thud(170 * size, 0.18), 2 * plate)), (0.12, hiss)])


def _chase() -> Wave:
    rumble = fade(noise(0.9, 150, 600), 0.3, 0.4)
    return layer(play(horn, 0.11, "A3 Bb3 . A3 Bb3 - -"), 0.5 * rumble)


def _nudge(size: float, _: int) -> Wave:
    spring = tone(glide(0.2, 150 * size, 330 * size, 240 * size) * wobble(0.2, 22, 0.14), ROUND)
    return layer(thud(130 * size, 0.07), fade(spring, 0.01, 0.12))


EFFECTS = {
    "coin": Effect(PLAIN, lambda: play(glockenspiel, 0.06, "G5 E6 - -")),
    "key": Effect(PLAIN, _key),
    "unlock": Effect(PLAIN, _unlock),
    "switch": Effect(SOFT + 2, _switch),
    "door": Effect(SOFT, _door),
    "pipe-in": Effect(SOFT, _through_a_pipe),
    "slide": varied(FAINT, _slide, 3),
    "sink": varied(SOFT, _sink, 3),
    "surface": varied(FAINT, lambda size, _: bubble(560 * size, 0.07), 3),
    "flag": Effect(PLAIN, lambda: play(trumpet, 0.08, "G4 C5 E5 G5 - -")),
    "slam": varied(SOFT, _slam, 3),
    "nudge": varied(PLAIN, _nudge, 3),
    "revive": Effect(PLAIN, lambda: play(music_box, 0.07, "D5 F#5 A5 D6 A5 D6 - -")),
    "chase": Effect(BOLD, _chase),
    "round": Effect(BOLD, lambda: play(trumpet, 0.09, "C5 . C5 E5 G5 . E5 G5+C6 - -")),
}
