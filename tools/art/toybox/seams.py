"""The kerbs, banks and markings between Frogger's lanes."""

from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    faded,
    flat,
    layers,
    line,
    move,
    solid,
)
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    INK,
    LAWN,
    PINE,
    SAND,
    SILVER,
    WOOD,
    dark,
    light,
)
from tools.art.toybox.shapes import (
    box,
    wave,
)

_WIDTH = 120


def _kerb() -> str:
    stones = (
        solid(
            box(x + 0.3, -2, 14.4, 4, 0.9),
            light(SILVER, 0.2) if x % 30 else dark(SILVER, 0.08),
            depth=1,
            edge=0.3,
        )
        for x in range(-60, 60, 15)
    )
    return layers(line("M-70 1.4H70", INK, 4, 0.25), stones)


def _fringe(drop: float, colour: str, lobe: int = 6) -> str:
    """A scalloped edge that hangs from the top of a seam."""
    scallops = "".join(
        f"q{lobe / 2} {2 + wave(n * lobe / 40) * 0.9:.2f} {lobe} 0" for n in range(240 // lobe)
    )
    return flat(f"M-120 {drop}{scallops}V-3H-120Z", colour)


def _bank(top: str, face: str) -> str:
    """Land above water shows its face, with foam at its foot."""
    return layers(
        faded(0.22, _fringe(4, INK, 12)),
        faded(0.85, _fringe(2.6, light(CYAN, 0.6), 10)),
        _fringe(1.6, dark(face, 0.35), 12),
        _fringe(0.4, face, 8),
        _fringe(-1.2, dark(top, 0.3)),
        _fringe(-2, top),
    )


def _shore() -> str:
    """Land below water hides its face, and shows a strip of sand."""
    edge = (
        faded(0.6, _fringe(1.8, light(CYAN, 0.6), 10)),
        _fringe(0.6, SAND, 12),
        _fringe(-1.2, dark(LAWN, 0.2)),
        _fringe(-1.9, LAWN),
    )
    return move(edge, turn=180)


def _seam(markup: str) -> Drawing:
    return Drawing(_WIDTH, 12, [[markup]], fit="tile")


def drawings() -> dict[str, Drawing]:
    dashes = layers(flat(box(x + 7, -0.8, 16, 1.6, 0.6), CREAM, 0.8) for x in range(-60, 60, 30))
    verge = layers(faded(0.25, _fringe(0.4, INK)), _fringe(-0.8, LAWN))
    return {
        "seam.road.road": _seam(dashes),
        "seam.road.any": _seam(_kerb()),
        "seam.any.road": _seam(_kerb()),
        "seam.grass.river": _seam(_bank(LAWN, WOOD)),
        "seam.river.grass": _seam(_shore()),
        "seam.hedge.river": _seam(_bank(dark(PINE, 0.15), dark(WOOD))),
        "seam.rail.river": _seam(_kerb()),
        "seam.river.rail": _seam(_kerb()),
        "seam.void.river": _seam(_kerb()),
        "seam.grass.rail": _seam(verge),
        **{
            f"seam.{above}.grass": _seam(move(verge, turn=180))
            for above in ("rail", "void", "hedge")
        },
    }
