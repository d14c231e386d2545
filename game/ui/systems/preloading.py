"""Makes a level's textures before play, so that none is first made in the middle of it."""

from collections.abc import Iterable, Iterator

from game.frame import Frame
from game.sprites import look_and_name
from game.ui.drawing.brush import Brush
from game.ui.drawing.skin import WEATHER
from game.ui.drawing.textures import Art, Clip

_WITH_LANES = ("seam", WEATHER)
_LARGE = 100 * 100


def sprites_in(frame: Frame) -> Iterator[str]:
    """Each with the look of its lane."""
    looks = {
        it.look.lane: look for it in frame.scenery if (look := look_and_name(it.look.sprite)[0])
    }
    for thing in (*frame.scenery, *frame.things):
        look, name = look_and_name(thing.look.sprite)
        yield f"{look or looks.get(thing.look.lane, '')}/{name}"


def preload(brush: Brush, art: Art, sprites: Iterable[str]) -> None:
    """Every state, picture and frame of each. Earlier levels' large pictures make way."""
    clips = dict.fromkeys(_clips_of(art, sprites))
    for spare in art.level_clips - clips.keys():
        if spare.width * spare.height > _LARGE:
            spare.unload()
    for clip in clips:
        clip.originals()  # A flash or a narrowed tile is made from these, when first drawn.
        brush.load(clip)


def _clips_of(art: Art, sprites: Iterable[str]) -> Iterator[Clip]:
    wanted = {look_and_name(sprite) for sprite in sprites}
    lanes = {look for look, name in wanted if art.look(look).state(name, "decor")}
    for look, name in sorted(wanted | {(look, name) for look in lanes for name in _WITH_LANES}):
        own = art.look(look)
        for key in filter(own.has, [name, *(f"{name}.{state}" for state in own.states(name))]):
            for variant in range(len(own.skin.sprites[key][1].images)):
                if clip := own.clip(key, variant=variant):
                    yield clip
