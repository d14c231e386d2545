"""The art of Frogger's four worlds, as packs: grounds, goals, weather and a cover each."""

from collections.abc import Sequence
from functools import partial

from tools.art import sheet, toybox
from tools.art.toybox.shrink import shrink
from tools.art.worlds import factory, marsh, night_city, winter
from tools.art.worlds.covers import cover

_WORLDS = {"marsh": marsh, "winter": winter, "factory": factory, "night-city": night_city}


def _build(name: str, only: Sequence[str]) -> None:
    world = _WORLDS[name]
    drawings = world.drawings()
    shared = {key: art for key, art in toybox.drawings().items() if not key.startswith("seam.")}
    sheet.write_pack(name, drawings, cover(world.COVER, shared | drawings), shrink, only)


SETS = {name: partial(_build, name) for name in _WORLDS}
