"""Small Frogger levels whose games are easy to foresee."""

import json

GRASS = {"type": "grass"}
GOAL = {"type": "goal", "pattern": "X"}
WATER = {"type": "river", "pattern": "X" + "." * 200, "speed": 0.1, "direction": "left"}


def write_board(path, *lanes, **more):
    facts = {"format": 1, "game": "frogger", "name": "Lawn", "columns": 9} | more
    path.write_text(json.dumps(facts | {"lanes": [GOAL, *lanes, GRASS]}, indent=1))
    return path
