"""What enemies and bosses share: a scowl, and the marks of damage."""

from tools.art.toybox.paint import at, eye, flat, layers, line, move, within
from tools.art.toybox.palette import INK, ORANGE, SILVER, YELLOW
from tools.art.toybox.shapes import cloud, oval, polygon, star


def glare(x: float, y: float, radius: float, lid: str, iris: str = INK) -> str:
    """An eye that scowls to the left."""
    brow = "M-1.2 -0.05L1.2 -0.85"
    hood = flat(brow + "V-2H-1.2Z", lid) + line(brow, INK, 0.2)
    return move(
        eye(0, 0, radius, -0.28 + 0.12j, iris),
        move(within(oval(0, 0, 1.04), hood), size=radius),
        x=x,
        y=y,
    )


def scars(*spots: complex, size: float = 1) -> str:
    """Holes with embers in them, and cracks that run away from them."""
    cracks = "M0 0l-4 -1l-2 -3l-3 -0.5M0 0l1 4l-2 2.5l1 3M0 0l3 -3l3 0.6l2 -2.6"
    hole = polygon(star(5, 4, 2.4, 10))
    scar = layers(
        flat(oval(0, 0, 7, 6), INK, 0.35),
        line(cracks, INK, 1),
        flat(hole, INK),
        move(flat(hole, ORANGE), size=0.62),
        flat(oval(0, 0, 1), YELLOW),
    )
    return layers(at(spot, scar, turn=n * 130, size=size) for n, spot in enumerate(spots))


def smoke(phase: float) -> str:
    ages = ((phase + offset) % 1 for offset in (0, 0.5))
    return layers(
        move(
            flat(cloud(6, 1.8 + age * 1.8), SILVER, 0.85 - age * 0.6), x=8 + age * 6, y=-7 - age * 7
        )
        for age in ages
    )
