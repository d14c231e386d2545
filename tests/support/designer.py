"""Random levels, drawn from the schema, so that a new field or component is tried unasked."""

import random

from game import LevelError
from game.games import GAMES, level_from_data
from game.levels.schema import schema_at

OWN = ["a", "b", "c"]
LIKELY = {
    "frogger": ["car", "truck", "log", "turtle", "crocodile", "fly", "snake", "friend"],
    "shooter": [
        "scout",
        "splitter",
        "gunner",
        "hive",
        "ally",
        "spread",
        "bullet",
        "gatekeeper",
        "turret",
    ],
    "race": ["horse", "hurdle", "finish"],
}


class Designer:
    """Writes any value that the schema allows, leaning to small numbers and to the extremes."""

    def __init__(self, game, seed):
        self.game = game
        self.random = random.Random(seed)

    def level(self):
        level = self.value(()) | {"format": 1, "game": self.game}
        changed = self.random.sample(sorted(GAMES[self.game].prefabs), 2)
        level["prefabs"] = {name: self.value(("prefabs", name)) for name in [*OWN, *changed]}
        for name in OWN:
            level["prefabs"][name].setdefault("extends", self.random.choice(LIKELY[self.game]))
        if self.game == "frogger":
            middle = [lane for lane in level["lanes"] if lane["type"] != "goal"]
            goal = [] if "endless" in level else [self.value(("lanes", 0)) | {"type": "goal"}]
            level["lanes"] = [*goal, *middle, {"type": "road"}, {"type": "grass"}]
        if self.game == "shooter":
            level["player"] = self.random.choice([level.get("player", "hero"), "ship"])
            level["legend"] = {"X": self.random.choice([*OWN, "wall"])}
            for wave in (each for each in level["waves"] if "terrain" in each):
                rows = range(level.get("height", 14))
                wave["terrain"] = [self.text({}) for _ in rows]
        return level

    def value(self, path):
        schema, draw = schema_at(GAMES[self.game], path), self.random
        kind = schema.get("type")
        if "enum" in schema:
            return draw.choice(schema["enum"])
        if kind in ("integer", "number"):
            return self.number(schema)
        if kind == "boolean":
            return draw.random() < 0.5
        if "prefixItems" in schema:
            return sorted(self.value((*path, 0)) for _ in range(2))
        if kind == "array":
            return [self.value((*path, 0)) for _ in range(draw.randint(1, 4))]
        return self.members(schema, path) if kind == "object" else self.text(schema)

    def members(self, schema, path):
        keys = schema.get("properties", {})
        share = min(0.4, 4 / (len(keys) or 1))
        may_remove = path[:1] == ("prefabs",)
        return {
            key: None if may_remove and self.random.random() < 0.1 else self.value((*path, key))
            for key in keys
            if key in schema.get("required", ()) or self.random.random() < share
        }

    def number(self, schema):
        least, most = schema.get("minimum", 0.01), schema["maximum"]
        small = self.random.uniform(max(least, -8), min(most, max(least, 0) + 8))
        number = self.random.choices([least, most, small], [2, 1, 7])[0]
        return round(number) if schema["type"] == "integer" else number

    def text(self, schema):
        if schema.get("x-prefab"):
            pool = self.random.choice([OWN, OWN, LIKELY[self.game], list(GAMES[self.game].prefabs)])
            return self.random.choice(pool)
        return "".join(self.random.choices("X.", k=self.random.randint(1, 7)))


def passing_level(data):
    """Take out whatever the checks refuse, until they pass or nothing more can go."""
    for _ in range(12):
        try:
            return level_from_data(data, "generated")
        except LevelError as error:
            remove(data, next(each.path for each in error.problems if each.severity == "error"))
    return None


def remove(data, path):
    holder, key = None, None
    for part in path:
        if isinstance(data, dict) and part not in data:
            break
        holder, key, data = data, part, data[part]
    if holder is not None and key in ("count", "spawn") and "count" in holder:
        holder.update(count=1, spawn="scout")
    elif holder is not None:
        del holder[key]
