"""What lamps and headlights add to dark ground."""

from tools.art.sheet import Drawing
from tools.art.toybox.paint import flat, glow, layers
from tools.art.toybox.shapes import polygon

_WARM = "#ffc960"


def _beam() -> str:
    stops = "".join(
        f'<stop offset="{along}" stop-color="{_WARM}" stop-opacity="{opacity}"/>'
        for along, opacity in ((0, 0.26), (0.5, 0.14), (0.85, 0.06), (1, 0))
    )
    # Cones within cones give it a soft edge.
    cones = (
        flat(polygon(f"-60,{-spread / 3} 60,{-spread} 60,{spread} -60,{spread / 3}"), "url(#beam)")
        for spread in (14.5, 13, 11)
    )
    return layers(f'<linearGradient id="beam">{stops}</linearGradient>', cones)


def drawings() -> dict[str, Drawing]:
    return {
        "light.glow": Drawing(100, 100, [[glow(0, 0, 50, _WARM, 0.45)]], 1),
        "light.beam": Drawing(120, 30, [[_beam()]], 2),
    }
