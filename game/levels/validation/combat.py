"""Checks of the components that guns, bosses and weapons are made of."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.levels.fairness import FAIR_WARNING
from game.levels.prefabs import Definition, Lookup, box_of
from game.levels.problems import FieldPath, Finding
from game.mechanics.beams import BEAM
from game.mechanics.projectiles import shootable
from game.schedule import MECHANICS

_IDLE_IN = {
    "aimed": ("angle", "lasts"),
    "fan": ("lasts",),
    "ring": ("angle", "spread", "lasts"),
    "spiral": ("angle", "spread", "lasts"),
    BEAM: ("count", "spread", "speed", "volleys", "every", "turn"),
}
_NEEDS_SEVERAL = {"fan": "count", "ring": "count", "spiral": "volleys"}
_GOES_WITH = {"boss": "lives", "arsenal": "weapon", "bombs": "lives"}


def check_combat(
    prefab: Definition, written: Definition, at: FieldPath, find: Lookup
) -> Iterator[Finding]:
    """`prefab` includes what it inherits. Only what is `written` here is reported."""
    for key, needed in _GOES_WITH.items():
        if written.get(key) is not None and needed not in prefab:
            message = f"`{key}` does nothing without `{needed}`"
            yield Finding((*at, key), message, "warning", on_key=True)
    for index, attack in enumerate(_setting(written, "attacks", "steps") or ()):
        yield from _check_attack(attack, (*at, "attacks", "steps", index))
    for index, mount in enumerate(_setting(written, "parts", "mounts") or ()):
        yield from _check_mount(mount, (*at, "parts", "mounts", index), find)
    name = _setting(written, "arsenal", "armament")
    if name and (armament := find(name)) and "armament" not in armament:
        message = f"a `{name}` is no weapon: it has no `armament`"
        yield Finding((*at, "arsenal", "armament"), message)


def _setting(written: Definition, key: str, field: str) -> Any:
    return (written.get(key) or {}).get(field)


def _check_attack(attack: Mapping[str, Any], at: FieldPath) -> Iterator[Finding]:
    pattern = attack.get("pattern") or "aimed"
    for key in _IDLE_IN[pattern]:
        if attack.get(key) is not None:
            message = f"`{key}` does nothing in the pattern `{pattern}`"
            yield Finding((*at, key), message, "warning", on_key=True)
    if (several := _NEEDS_SEVERAL.get(pattern)) and attack.get(several) is None:
        message = f"without `{several}`, this {pattern} is no more than a single shot or volley"
        yield Finding(at, message, "warning")
    if pattern == BEAM and (attack.get("angle") or 0) % 90:
        yield Finding(
            (*at, "angle"), "a beam points straight across, up or down: 0, 90, 180 or 270"
        )
    if (attack.get("warn") or FAIR_WARNING) < FAIR_WARNING:
        message = f"nobody can react to less than {FAIR_WARNING} seconds of warning"
        yield Finding((*at, "warn"), message, "warning")


def _check_mount(mount: Mapping[str, Any], at: FieldPath, find: Lookup) -> Iterator[Finding]:
    if not (name := mount.get("prefab")):
        yield Finding(at, "this part needs a `prefab`")
    elif part := find(name):
        is_mortal = "lives" in part and box_of(part).tag in shootable(MECHANICS)
        if mount.get("guards") and not is_mortal:
            message = f"a `{name}` cannot be shot off, so what it guards could never be hurt"
            yield Finding((*at, "guards"), message)
        if "parts" in part:
            message = f"a part has no parts of its own, so those of `{name}` are left out"
            yield Finding((*at, "prefab"), message, "warning")
    if mount.get("orbit") and (mount.get("towed") or not (mount.get("x") or mount.get("y"))):
        message = "to orbit, a part needs an `x` or a `y`, and cannot be `towed`"
        yield Finding((*at, "orbit"), message)
