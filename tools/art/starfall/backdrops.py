"""What the stages' backdrops are built from. All of it is dim, and none of it has an outline."""

from collections.abc import Callable, Sequence
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    Markup,
    flat,
    layers,
    move,
    shaded,
    wrapped,
)
from tools.art.toybox.shapes import (
    box,
    oval,
    polygon,
    wave,
)

WIDTH, HEIGHT = 1_080, 480
_CELLS = 30 * 16  # In a stage's view.


def backdrop(name: str, back: str, speed: float, **parallax: Drawing) -> dict[str, Drawing]:
    """An opaque picture, and the layers that slide over it."""
    whole = Drawing(WIDTH, HEIGHT, [[back]], 1, fit="tile", drift=(-speed, 0))
    return {name: whole} | {f"{name}.{depth}": layer for depth, layer in parallax.items()}


def band(height: int, speed: float, *parts: Markup, is_flipped: bool = False) -> Drawing:
    """A strip that repeats. Its parts stand on y = 0, which is the top if it is flipped."""
    return strip(height, speed, wrapped(WIDTH, *parts), is_flipped=is_flipped)


def strip(height: int, speed: float, seamless: str, is_flipped: bool = False) -> Drawing:
    """A band of something that already joins its own end, and would overlap itself if repeated."""
    markup = move(seamless, y=height / 2)
    markup = f'<g transform="scale(-1 -1)">{markup}</g>' if is_flipped else markup
    return Drawing(WIDTH, height, [[markup]], 1, fit="tile", drift=(-speed, 0))


def scattered(
    size: tuple[int, int], count: int, speed: float, pictures: Sequence[str], scale: int = 2
) -> Drawing:
    return Drawing(
        *size,
        [[each] for each in pictures],
        scale,
        density=round(count / _CELLS, 4),
        drift=(-speed, 0),
    )


def streaks(colour: str, count: int, speed: float, length: int = 24) -> Drawing:
    dashes = [flat(oval(0, 0, length * share, 0.6), colour, 0.22) for share in (0.5, 0.75, 1)]
    return scattered((2 * length, 2), count, speed, dashes)


def wash(*colours: str) -> str:
    return shaded(box(-WIDTH / 2 - 2, -HEIGHT / 2 - 2, WIDTH + 4, HEIGHT + 4), *colours)


def spread(count: int, seed: int, draw: Callable[[Random], str]) -> str:
    """`count` drawings, spaced roughly evenly along the width."""
    dice = Random(seed)
    places = [((n + dice.uniform(0.15, 0.85)) / count - 0.5) * WIDTH for n in range(count)]
    dice.shuffle(places)
    return layers(move(draw(dice), x=x) for x in places)


def starfield(count: int, colour: str) -> str:
    def one(dice: Random) -> str:
        return flat(
            oval(0, dice.uniform(-240, 240), dice.uniform(0.5, 1.1)),
            colour,
            dice.uniform(0.15, 0.5),
        )

    return spread(count, 3, one)


def ridge(seed: int, knots: int, low: float, high: float, radius: float, foot: float = 4) -> str:
    """A skyline above y = 0, which joins its own end. Peaks and dips take turns."""
    dice, step = Random(seed), WIDTH / knots
    spans = ((low, low + (high - low) * 0.3), (low + (high - low) * 0.35, high))
    tops = [
        complex(dice.uniform(-0.3, 0.3) * step, -dice.uniform(*spans[n % 2])) for n in range(knots)
    ]
    crest = [tops[n % knots] + n * step - WIDTH / 2 for n in range(-2, knots + 3)]
    return polygon([*crest, complex(crest[-1].real, foot), complex(crest[0].real, foot)], radius)


def billows(seed: int, count: int, height: float, colour: str, lit: str, depth: float = 4) -> str:
    """A bank of clouds on y = 0, lit along its top."""
    dice, step = Random(seed), WIDTH / count
    puffs = []
    for n in range(count):
        radius = step * dice.uniform(0.65, 1.15)
        swell = 0.72 + 0.28 * wave(2 * n / count + seed / 7)
        puffs.append(((n + 0.5) * step - WIDTH / 2, radius * 0.6 - height * swell, radius))
    tops = wrapped(WIDTH, (flat(oval(x, y, r, r * 0.6), lit) for x, y, r in puffs))
    bodies = (
        flat(oval(x + 2, y + 5, r, r * 0.6), colour)
        + flat(box(x - step, y + 5, 2 * step, depth - y), colour)
        for x, y, r in puffs
    )
    return tops + wrapped(WIDTH, bodies)
