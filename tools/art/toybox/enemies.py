"""The shooter's small enemies. All face left, and each outline hints at what it does."""

from functools import partial

from tools.art.sheet import Drawing
from tools.art.toybox.menace import glare, scars, smoke
from tools.art.toybox.paint import (
    eye,
    flat,
    flipped,
    gleam,
    glow,
    layers,
    line,
    loop,
    move,
    rod,
    solid,
)
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SILVER,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    SIDES,
    blob,
    box,
    on_side,
    oval,
    polygon,
    star,
    symmetric,
    wave,
)
from tools.art.toybox.ships import SCALE, flame


def _exhaust(phase: float, x: float, y: float, size: float) -> str:
    return move(flame(phase, 11, PINK), x=x, y=y, turn=180, size=size)


def _scout(phase: float) -> str:
    lamps = (flat(oval(x - phase * 6, 4.4, 1.2), YELLOW) for x in range(-12, 19, 6))
    return layers(
        solid(oval(0, 7.4, 6, 3.2), SLATE, depth=0.8),
        solid(
            box(-7, -10.4, 14, 16, 7),
            mix(CYAN, BLUE, 0.3),
            flat(oval(0, -1, 5.4, 7), LIME),
            depth=0.8,
        ),
        glare(-0.8, -3.6, 3.4, GREEN),
        gleam(-3.4, -8, 1.5),
        solid(blob("-12.6,3.6 -7,0 0,0.8 7,0 12.6,3.6 7,7.4 -7,7.4"), PURPLE, lamps, depth=1.3),
    )


def _diver(phase: float) -> str:
    span = 11.4 + wave(phase) * 1.1
    wings = (polygon(on_side(f"-5,2 1,{span - 2} 13,{span} 6,5.6 7,1", side), 1) for side in SIDES)
    tips = flat(box(6, -14, 9, 28), YELLOW)
    return layers(
        _exhaust(phase, 8, 0, 0.75),
        (solid(wing, dark(RED, 0.1), tips, depth=1) for wing in wings),
        solid(
            polygon(symmetric("-14,0 -3,-5.6 9,-2.6"), 1.6),
            RED,
            flat(box(-15, -5, 7, 10), YELLOW),
            depth=1.4,
        ),
        glare(-3, -0.6, 2.9, dark(RED)),
    )


def _drone(phase: float) -> str:
    wing = solid(blob("0,0 3,-4 8,-4.6 7,-1.6 5.6,1 2.6,2"), WHITE, depth=0.7, edge=0.6)
    flap = wave(phase) * 18
    smile = line("M-3.4 3q2.2 2.2 4.4 0", dark(GOLD, 0.7))
    return layers(
        glow(0, 0, 15, YELLOW, 0.45),
        move(wing, x=6, turn=flap),
        flipped(move(wing, x=6, turn=flap)),
        rod("M0 -7v-3", GOLD, 0.9, 0.5),
        move(solid(polygon(star(5, 3, 1.5), 0.3), YELLOW, depth=0.3, edge=0.5), y=-11),
        solid(oval(0, 1.4, 8.6), GOLD, flat(oval(-0.4, 1, 6.6), YELLOW), smile),
        (eye(x, -0.4, 1.9, -0.2) for x in (-4, 1.4)),
        gleam(-3.6, -4.4, 1.6),
    )


def _mite(phase: float) -> str:
    legs = "".join(
        f"M{x} 0l{1.5 + wave(phase + x / 7) * 1.6:.1f} {side * 6.2}"
        for x in (-2, 1, 4)
        for side in SIDES
    )
    body = blob(symmetric("-7.2,0 -4,-4.4 2,-4.2 7.6,0"))
    return layers(
        rod(legs, GREEN, 1.1, 0.5),
        solid(body, LIME, line("M2 -5q2 5 0 10", GREEN), depth=1.1),
        glare(-2.8, -0.3, 2.7, GREEN),
    )


def _brute(wear: str, phase: float) -> str:
    rivets = (flat(oval(x, y, 0.9), SILVER) for x in (1, 5, 9) for y in (-9.6, 9))
    stripes = (line(f"M-16 {y}l12 -6", INK, 2.2) for y in range(-12, 22, 6))
    plough = polygon("-5,-13.6 -11,-12 -14.4,0 -11,12 -5,13.6 -8,0", 1.4)
    return layers(
        (_exhaust(phase + side / 4, 13, side * 6, 0.65) for side in SIDES),
        solid(
            box(-9, -13, 22.4, 26, 4),
            STEEL,
            line("M-9 -7H14M-9 6.4H14", SLATE),
            rivets,
            wear,
            depth=2,
        ),
        solid(box(-7, -4.6, 15, 8.4, 3), INK, depth=0, edge=0.3),
        (glare(x, -0.4, 3, INK, RED) for x in (-3, 3.6)),
        move(solid(plough, YELLOW, stripes, depth=1.2), x=wave(phase) * 0.5),
    )


def _gunner(wear: str, phase: float) -> str:
    barrel = solid(box(-15, 1, 16, 5.6, 1), STEEL, depth=1.2) + solid(
        box(-16.5, 0, 4.2, 7.6, 1.2), ORANGE, depth=1
    )
    sight = rod(oval(0, -4, 5) + "M0 -11v2M-7 -4h2M7 -4h-2", YELLOW, 1, 0.4)
    return layers(
        _exhaust(phase, 12, 0, 0.7),
        solid(polygon(symmetric("0,0 4,-13.6 12,-13.6 11,0"), 1.6), light(BLUE, 0.3), depth=1.2),
        solid(oval(2.4, 0, 10.8), BLUE, wear, depth=2.2),
        move(barrel, x=max(0, wave(phase)) * 1.4),
        solid(oval(2, 4.6, 3.4), SILVER, flat(oval(2, 4.6, 1.2), SLATE), depth=0.8, edge=0.6),
        glare(0, -4, 4.2, dark(BLUE), RED),
        sight,
    )


def _sprayer(wear: str, phase: float) -> str:
    horn = solid(
        polygon(symmetric("-18,-3.4 -13,-1.9 -4,-1.9"), 0.6),
        SILVER,
        flat(box(-19, -4, 3.2, 8), ORANGE),
        depth=0.9,
    )
    spots = (
        flat(oval(*spot), light(TEAL, 0.5))
        for spot in ((8, -6, 1.6), (10.6, 0, 1.2), (7, 5.6, 1.9))
    )
    return layers(
        (move(horn, x=3, turn=n * (40 + wave(phase) * 4)) for n in (-1, 1, 0)),
        solid(polygon("8,0 15,-8 13.4,0 15,8", 1), dark(TEAL), depth=0.8),
        solid(oval(3.6, 0, 9.4, 10.6 + wave(phase) * 0.5), TEAL, spots, wear, depth=2),
        glare(0.6, -2, 4.2, dark(TEAL)),
        line("M-2 5q2.4 -1.6 5 0", INK),
    )


def _burster(wear: str, phase: float) -> str:
    spikes = solid(polygon(star(8, 15.6, 7.4, phase * 45), 0.7), CREAM, depth=0.8)
    grin = solid(
        box(-6, 3.4, 9, 3.4, 1.4),
        WHITE,
        line("M-3.6 3v4M-1.4 3v4M0.8 3v4", INK, 0.5),
        depth=0,
        edge=0.5,
    )
    body = solid(oval(0, 0, 10.2 + wave(phase) * 0.5), ORANGE, wear, depth=2.2)
    return layers(spikes, body, glare(-1.6, -2.6, 4.3, RED), grin, gleam(-5, -7, 1.6))


def _splitter(wear: str, phase: float) -> str:
    def cell(side: int) -> str:
        spots = flat(oval(6, -2, 1.5) + oval(8.6, 1.6, 1), GREEN)
        body = solid(
            blob(symmetric("-13,0 -8,-6.2 3,-6.6 13.4,0")),
            LIME,
            spots,
            move(wear, y=-side * 5),
            depth=1.6,
        )
        return move(
            body, glare(-5.6, -0.4, 3.6, GREEN), y=side * (6.8 + wave(phase) * 0.6), turn=-side * 5
        )

    return layers(
        solid(oval(1, 0, 8), PINK, depth=1),
        (cell(side) for side in SIDES),
        rod("M1 -2.6v5.2M5 -2.6v5.2", PINK, 1.2, 0.5),
    )


def drawings() -> dict[str, Drawing]:
    sprites = {
        "scout": Drawing(30, 26, [loop(_scout, 4)], scale=SCALE, fps=8),
        "diver": Drawing(36, 28, [loop(_diver, 4)], scale=SCALE, fps=10),
        "drone": Drawing(32, 30, [loop(_drone, 4)], scale=SCALE, fps=10),
        "mite": Drawing(18, 16, [loop(_mite, 4)], scale=SCALE, fps=12),
    }
    armoured = {
        "brute": _brute,
        "gunner": _gunner,
        "sprayer": _sprayer,
        "burster": _burster,
        "splitter": _splitter,
    }
    for name, draw in armoured.items():
        battered = loop(partial(draw, scars(7 - 6j, 6 + 8j)), 4)
        smoking = [body + puffs for body, puffs in zip(battered, loop(smoke, 4), strict=True)]
        sprites[name] = Drawing(42, 36, [loop(partial(draw, ""), 4)], scale=SCALE, fps=8)
        sprites[f"{name}.damaged"] = Drawing(42, 36, [smoking], scale=SCALE, fps=10)
    return sprites
