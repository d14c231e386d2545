"""Moving a level's prefab into its pack, where every level can use it."""

from typing import Any

from game.editor.clips import PREFABS
from game.editor.pack_bench import PackBench
from game.editor.references import mentions
from game.editor.workbench import Workbench
from game.errors import UserError
from game.levels.level import Level
from game.levels.models.prefab import in_full
from game.levels.prefabs import parent_of
from game.levels.ruleset import Rulesets


def share_prefab(games: Rulesets, bench: Workbench, name: str) -> None:
    """The pack is saved at once. The level gives its copy up, which can be undone."""
    level = bench.last_good
    if bench.errors or not level.pack:
        raise UserError("Mend the errors first." if level.pack else "This level is in no pack.")
    own = level.data[PREFABS][name]
    for _, other in mentions(bench.game, (PREFABS, name), own):
        if other != name and other in level.spec.prefabs:
            raise UserError(f"It needs this level's {other}. Share that first.")
    if (sprite := level.definitions[name]["sprite"].get("name")) in level.spec.sprites:
        raise UserError(f"Its sprite, {sprite}, is this level's own. Add that to the pack first.")
    if "image" in own and level.folder != level.pack.folder:
        raise UserError("Its image is not in the pack's top folder. Drop it on the pack editor.")
    pack = PackBench(games, level.pack.folder)
    if name in level.pack.prefabs and parent_of(name, own, level.library) == name:
        pack.set_each((PREFABS, name), _changes(level, level.pack.prefabs[name], name))
    else:
        pack.set((PREFABS, name), bench.document.get((PREFABS, name)))
    bench.document.remove((PREFABS, name))


def _changes(level: Level, shared: Any, name: str) -> dict[str, Any]:
    """The components that the level's prefab changes, each laid over the pack's."""
    changes: dict[str, Any] = {}
    for key, written in level.data[PREFABS][name].items():
        if key != "extends":
            before: Any = in_full(key, shared[key]) if key in shared else None
            values: Any = in_full(key, written)
            changes[key] = False if values is None else (before or {}) | values
    return changes
