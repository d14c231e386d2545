"""What stands behind the menus: a fairground by a pond, at dusk."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.interface.finishes import Finish
from tools.art.toybox.paint import at, flat, glow, layers, line, move, shaded, solid, wrapped
from tools.art.toybox.palette import BLUE, CREAM, INK, LIME, ORANGE, PINK, RED, YELLOW, mix
from tools.art.toybox.shapes import box, cloud, oval, polar, polygon, star, wave

_WIDTH, _HEIGHT = 800, 300
_DUSK = ("#191a4a", "#35277a", "#743a9a", "#d1589a", "#ff9d6e")
_FLAGS = (RED, YELLOW, LIME, BLUE, PINK, ORANGE)


def _sky(colours: tuple[str, ...]) -> str:
    return shaded(box(-2, -120, 4, 240), *colours)


def _height(x: float, top: float, swell: float, phase: float) -> float:
    return top + swell * (wave(2 * x / _WIDTH + phase) + 0.5 * wave(3 * x / _WIDTH + 2 * phase))


def _hill(top: float, swell: float, phase: float) -> str:
    ridge = "L".join(f"{x} {_height(x, top, swell, phase):.1f}" for x in range(-408, 409, 8))
    return f"M-408 160L{ridge}L408 160Z"


def _wheel(colour: str) -> str:
    spokes = [polar(62, n * 30) for n in range(12)]
    return layers(
        line(oval(0, 0, 62) + oval(0, 0, 40) + "M-30 100L0 0L30 100", colour, 4),
        (line(f"M0 0L{end.real:.1f} {end.imag:.1f}", colour, 2) for end in spokes),
        (
            at(end, flat(box(-7, 0, 14, 12, 4), colour), flat(oval(0, 0, 2.4), YELLOW))
            for end in spokes
        ),
    )


def _tent(colour: str) -> str:
    shape = "M-44 40V8Q-12 -4 0 -26Q12 -4 44 8V40ZM0 -26V-42L15 -37L1 -32Z"
    return flat(shape, colour) + flat(polygon("-9,40 0,14 9,40"), YELLOW, 0.8)


def _hills() -> str:
    dice, far, middle, near = Random(4), "#6a3691", "#3b2c7c", "#1f5a57"
    trees = (
        move(flat(cloud(7, size, x), middle), x=x, y=_height(x, 18, 12, 0.55) - size * 0.4)
        for x in range(-390, 400, 34)
        if (size := dice.uniform(2, 20)) > 9
    )
    reeds = (
        move(
            line("M0 0Q1 -14 -2 -28M0 0Q6 -10 11 -16M0 0Q-6 -8 -10 -13", "#2f8a5e", 2.4),
            line("M-2 -27L-3.5 -37", "#a8683c", 5),
            x=x + dice.uniform(-30, 30),
            y=dice.uniform(84, 148),
            size=dice.uniform(0.6, 1.1),
        )
        for x in range(-380, 400, 62)
    )
    flies = (
        glow(dice.uniform(-390, 390), dice.uniform(10, 140), 6, YELLOW, 0.9) for _ in range(16)
    )
    return layers(
        move(_wheel(far), x=250, y=-92),
        move(_tent(far), x=-270, y=-62),
        move(_tent(far), x=-200, y=-46, size=0.7),
        flat(_hill(-16, 14, 0.1), far),
        wrapped(_WIDTH, trees),
        flat(_hill(18, 12, 0.55), middle),
        flat(_hill(56, 7, 0.3), "#35906a"),
        flat(_hill(61, 7, 0.3), near),
        flat(_hill(112, 6, 0.8), mix(near, INK, 0.3)),
        wrapped(_WIDTH, reeds),
        flies,
    )


def _bunting(finish: Finish) -> str:
    def sag(x: float) -> float:
        return -4 - 22 * (x / 150) ** 2

    pennant = polygon("-15,0 15,0 0,30", 2)
    flags = (
        move(
            solid(pennant, colour, edge=1.2) if finish.kind == "toy" else flat(pennant, colour),
            x=x,
            y=sag(x),
            turn=-x / 9,
        )
        for colour, x in zip(_FLAGS, range(-120, 121, 48), strict=True)
    )
    return line("M-150 -26Q0 18 150 -26", CREAM, 2) + layers(flags)


def drawings(finish: Finish) -> dict[str, Drawing]:
    menu = finish.menu
    if finish.kind == "toy":
        sky, hills, twinkle = _sky(_DUSK), _hills(), flat(polygon(star(4, 8, 2.2), 0.5), CREAM)
    else:
        # Nothing may compete with the words in `contrast`.
        is_shown = finish.kind == "flat"
        sky, twinkle = _sky((menu["background"],) * 2), flat(box(-2, -2, 4, 4), CREAM) * is_shown
        hills = flat(_hill(56, 7, 0.3), menu["panel"]) * is_shown
    return {
        "ui.sky": Drawing(4, 240, [[sky]], scale=1),
        "ui.hills": Drawing(_WIDTH, _HEIGHT, [[hills]], scale=2 if finish.kind == "toy" else 1),
        "ui.twinkle": Drawing(16, 16, [[twinkle]], scale=2),
        "ui.bunting": Drawing(300, 60, [[_bunting(finish) * (finish.kind != "bold")]], scale=2),
    }
