"""The least that each game's level needs, for a test to change."""


def frogger(*lanes, **keys):
    lanes = [{"type": "goal"}, *lanes, {"type": "grass"}]
    return {"format": 1, "game": "frogger", "name": "Test", "columns": 13, "lanes": lanes} | keys


def road(**keys):
    return frogger({"type": "road"} | keys)


def shooter(*columns, **keys):
    return {"format": 1, "game": "shooter", "name": "Test", "waves": [{"columns": columns}]} | keys


def scouts(**keys):
    return {"spawn": "scout", "count": 1} | keys


def race(*horses, **keys):
    horses = [{"name": "Comet"} | horse for horse in horses or [{}]]
    return {"format": 1, "game": "race", "name": "Test", "horses": horses} | keys
