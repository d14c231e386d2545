"""What to draw in place of a pack's new sprite: in a skin that keeps its own, or with no pack."""

from collections.abc import Collection

from game.levels.models.base import LevelSpec
from game.levels.pack import Pack
from game.levels.prefabs import Definition, Library, own_prefabs, resolve_all


def stand_ins(spec: LevelSpec, pack: Pack | None, bundled: Library) -> dict[str, str]:
    """For each sprite that is brought, the one that its prefab or its lane would have had."""
    sprites = (pack.spec.sprites if pack else {}) | spec.sprites
    if not sprites:
        return {}
    new = {key.partition(".")[0] for key in sprites} - {*map(_sprite_of, bundled.values())}
    written = plain = bundled
    for prefabs in (pack.prefabs if pack else {}, own_prefabs(spec)):
        written = resolve_all(prefabs, written)
        plain = resolve_all({name: _unnamed(each, new) for name, each in prefabs.items()}, plain)
    pairs = [(_sprite_of(written[name]), _sprite_of(plain[name])) for name in written]
    pairs += [(sprite, _sprite_of(plain[prefab])) for sprite, prefab in spec.grounds.items()]
    return {sprite: like for sprite, like in reversed(pairs) if sprite in new and like}


def _sprite_of(prefab: Definition) -> str:
    return str((prefab.get("sprite") or {}).get("name") or "")


def _unnamed(prefab: Definition, sprites: Collection[str]) -> Definition:
    is_new = _sprite_of(prefab) in sprites
    return {key: value for key, value in prefab.items() if not (is_new and key == "sprite")}
