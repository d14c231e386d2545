"""The turf, the grandstand and what stands on them."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.ground import WIDTH, fill, scatter, tufts
from tools.art.toybox.paint import (
    at,
    flat,
    layers,
    line,
    move,
    rod,
    solid,
    wrapped,
)
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    GOLD,
    INK,
    LAWN,
    ORANGE,
    PINE,
    PINK,
    PURPLE,
    RED,
    SAND,
    SILVER,
    SKINS,
    SLATE,
    STEEL,
    TEAL,
    TYRE,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    SIDES,
    box,
    oval,
    polygon,
    star,
)

TURF = mix(LAWN, PINE, 0.72)
_CLOTHES = (RED, YELLOW, BLUE, PINK, TEAL, ORANGE, PURPLE, CREAM)


def mown(dice: Random, turf: str = TURF) -> str:
    stripes = (flat(box(x, -24, 60, 48), light(turf, 0.05)) for x in (-120, 0))
    divots = [flat(oval(0, 0, 1.8, 0.7) + oval(4, 1, 1, 0.5), dark(WOOD, 0.3), 0.45)]
    worn = line("M-130 18H130", SAND, 8, 0.06)
    return layers(
        fill(turf),
        stripes,
        worn,
        scatter(dice, 90, 21, tufts(turf)),
        move(scatter(dice, 12, 4, divots), y=17),
    )


def fan(dice: Random, frame: int) -> str:
    shirt, skin, hat = dice.choice(_CLOTHES), dice.choice(SKINS), dice.choice(_CLOTHES)
    hair = dice.choice((TYRE, dark(WOOD), GOLD, WOOD))
    up = (dice.randrange(2) + frame) % 2
    cheers, flag = dice.random() < 0.5, dice.random() < 0.3
    headwear = dice.choice(
        (
            flat("M-3.2 -3.6A3.2 3.4 0 0 1 3.2 -3.6Q0 -6.4 -3.2 -3.6", hair),
            flat("M-3.4 -1A3.5 4.6 0 1 1 3.4 -1L2.4 -5H-2.4Z", hair),
            flat(oval(0, -5.4, 4.8, 1.1) + oval(0, -6.4, 2.7, 2), hat),
            flat(box(-4, -6.2, 8, 1.2) + box(-2.5, -10, 5, 4), TYRE),
        )
    )
    hand = -6 if up else -2
    arms = line(f"M-3 2L-5.2 {hand}M3 2L5.2 {hand}", skin, 1.5)
    pennant = flat(f"M5 {hand}v-7l5.5 2l-5 2v3Z", hat)
    return move(
        arms + (pennant if flag else "") if cheers else "",
        solid(box(-4, -0.6, 8, 11, 3), shirt, depth=0, edge=0.4),
        solid(oval(0, -3.4, 3), skin, depth=0, edge=0.4),
        headwear,
        flat(oval(-1.1, -3.6, 0.45) + oval(1.1, -3.6, 0.45), INK),
        flat(f"M-1.3 -2.4q1.3 {1.6 + up} 2.6 0Z", WHITE if up else INK),
        y=-up * 1.2,
    )


def grandstand(frame: int) -> str:
    dice = Random(11)
    rows = []
    for row, y in enumerate((-18, -6, 6, 18)):
        fans = [
            move(fan(dice, frame), x=n * 12 - 120 + row % 2 * 6 + dice.uniform(-1.5, 1.5), y=y)
            for n in range(20)
        ]
        bench = flat(box(-130, y + 6.5, 260, 8), STEEL) + line(f"M-130 {y + 6.5}H130", SILVER, 1)
        rows.append(wrapped(WIDTH, fans) + bench + flat(box(-130, -42, 260, 84), INK, 0.07))
    awning = (
        solid(
            polygon(f"{x},-52 {x + 15},-52 {x + 15},-29 {x},-29", 6),
            RED if x % 30 else CREAM,
            depth=1.2,
            edge=0.4,
        )
        for x in range(-135, 135, 15)
    )
    flags = (
        move(
            flat(polygon(f"-3,0 3,0 {frame - 0.5},6"), _CLOTHES[n % 8]), x=n * 7.5 - 116.25, y=24.4
        )
        for n in range(32)
    )
    return layers(
        fill(SLATE),
        rows,
        flat(box(-130, -42, 260, 17), INK, 0.3),
        awning,
        solid(box(-130, 23.4, 260, 20), dark(BLUE, 0.55), depth=0, edge=0.4),
        flags,
        line("M-130 23.6H130", CREAM, 1),
        flat(box(-130, 32, 260, 12), dark(TURF, 0.2)),
        flat(box(-130, 39, 260, 4), dark(TURF, 0.08)),
        (rod(f"M{x} 35V41", WHITE, 1.8, 0.4) for x in range(-105, 120, 30)),
        solid(box(-130, 33.4, 260, 2.8), WHITE, depth=0.7, edge=0.45),
    )


def _post() -> str:
    bands = (line(f"M-4 {y}l8 -4", RED, 3.4) for y in range(-6, 40, 9))
    shoe = "M-7 -11.5C-15 -19 -12 -34 0 -34S15 -19 7 -11.5"
    checks = (
        flat(box(x * 4 - 8, y * 4 - 30, 4, 4), INK)
        for x in range(4)
        for y in range(4)
        if (x + y) % 2
    )
    nails = (
        flat(oval(side * x, y, 0.65), dark(GOLD, 0.6))
        for side in SIDES
        for x, y in ((9.8, -15.5), (11.3, -22), (9, -29), (3.6, -33.2))
    )
    return layers(
        solid(box(-2.8, -14, 5.6, 49, 1), WHITE, bands, depth=0.4),
        solid(box(-7, 32, 14, 4.8, 1.6), WHITE, depth=1.2),
        solid(oval(0, -22, 10.4), RED, depth=1),
        solid(oval(0, -22, 7.4), WHITE, checks, depth=0.6, edge=0.5),
        rod(shoe, GOLD, 4.2),
        move(line(shoe, light(YELLOW, 0.5), 1), x=-0.6, y=-0.9),
        nails,
        (
            solid(
                polygon(f"0,-8 {side * 7},2 {side * 4},1.4 {side * 2.6},4"),
                BLUE,
                depth=0.4,
                edge=0.5,
            )
            for side in SIDES
        ),
        move(
            solid(
                polygon(star(10, 5, 3.8), 0.6),
                BLUE,
                flat(oval(0, 0, 2.2), YELLOW),
                depth=0.6,
                edge=0.5,
            ),
            y=-8,
        ),
    )


def _hurdle(*, down: bool) -> str:
    """Set at a slant, so that its bars can be seen from the side."""

    def upright(foot: complex, lean: float) -> str:
        knob = solid(oval(0, -19, 2), YELLOW, depth=0.6, edge=0.6)
        base = solid(box(-3.4, -1.4, 6.8, 2.8, 1), BLUE, depth=0.6, edge=0.6)
        return at(foot, rod("M0 0V-18", WHITE, 2.6, 0.6), knob, base, turn=lean)

    def bar(centre: complex, turn: float) -> str:
        bands = flat(box(-5.4, -2, 3.6, 4) + box(1.8, -2, 3.6, 4), WHITE)
        return at(
            centre, solid(box(-9, -1.6, 18, 3.2, 1.4), RED, bands, depth=0.7, edge=0.6), turn=turn
        )

    if down:
        return layers(
            upright(1 + 5j, 78), bar(5 + 6j, -14), bar(8 + 12j, 8), upright(-13 + 11j, 84)
        )
    return layers(upright(7 + 7j, 0), bar(3.4j, -22), bar(-4.4j, -22), upright(-7 + 13j, 0))


def drawings() -> dict[str, Drawing]:
    squares = (flat(box(x, y, 6, 6), TYRE) for x, y in ((-6, -6), (0, 0)))
    chalk = line("M-70 0.8H70", INK, 1, 0.15) + line("M-70 0H70", CREAM, 1.1, 0.7)

    return {
        "track": Drawing(WIDTH, 48, [[mown(Random(n))] for n in range(2)], scale=3, fit="tile"),
        "seam.track.track": Drawing(120, 4, [[chalk]], scale=3, fit="tile"),
        "stand": Drawing(WIDTH, 84, [[grandstand(0), grandstand(1)]], scale=3, fps=3, fit="tile"),
        "finish": Drawing(12, 12, [[layers(fill(WHITE), squares)]], fit="tile"),
        "post": Drawing(30, 76, [[_post()]], scale=3, shadow=True),
        "hurdle": Drawing(24, 32, [[_hurdle(down=False)]], shadow=True),
        "hurdle.down": Drawing(48, 32, [[_hurdle(down=True)]], shadow=True),
    }
