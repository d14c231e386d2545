"""What `tricade check` says about each kind of mistake."""

from pathlib import Path

import pytest
from PIL import Image

from game import LevelError
from game.games import level_from_data, load_level
from tests.levels.drafts import frogger, race, road, scouts, shooter

GRASS = {"type": "grass"}
HOMES = {"type": "goal", "homes": True}
GNAT = {"gnat": {"extends": "car", "collider": 0.1}}
RIDDEN = {"player": True}

WRONG_VALUES = [
    (road(sped=3), "lanes[1].sped", "did you mean `speed`?"),
    (road(colour="red"), "lanes[1].colour", "the keys here are `type`, `spawn`"),
    (road(lives=3), "lanes[1].lives", "it goes at the top of the level"),
    (frogger(speed=3), "speed", "it goes inside `lanes`"),
    (frogger(prefabs={"bus": {"width": 3}}), "prefabs.bus.width", "it goes inside `collider`"),
    (frogger(waves=[]), "waves", "is for a shooter level, but `game` is `frogger`"),
    (frogger(game="Froger"), "game", "did you mean `frogger`?"),
    (frogger(format=2, wormholes=3), "format", "upgrade Tricade"),
    (frogger(name=None), "name", "`name` is missing; it takes text in quotes"),
    (frogger(lives=2.5), "lives", "use a whole number from 1 to 9,999"),
    (frogger(lives=True), "lives", "must be a number"),
    (frogger("road"), "lanes[1]", 'like `{"type": "road"}`'),
    (road(direction="lefft"), "lanes[1].direction", "`right` or `random`; did you mean `left`?"),
    (road(speed=0), "lanes[1].speed", "at zero nothing would move"),
    (road(speed=61), "lanes[1].speed", "it would jump over the frog"),
    (road(speed="1,5"), "lanes[1].speed", "a comma in a number is ambiguous"),
    (road(speed=float("nan")), "lanes[1].speed", "`NaN` is not a number"),
    (road(gap=3), "lanes[1].gap", "a list of two in [ ]"),
    (road(gap=[5, 2]), "lanes[1].gap", "write [2, 5]"),
    (road(pattern="XO."), "lanes[1].pattern", "only `X` for taken and `.` for free"),
    (road(pattern="X   "), "lanes[1].pattern", "a space is not a cell"),
    (road(pattern="X…"), "lanes[1].pattern", "joined three dots"),
]
NONSENSE = [
    (road(spawn="truk"), "lanes[1].spawn", "did you mean `truck`?"),
    (road(spawn="zeppelin"), "lanes[1].spawn", "the bundled frogger ones are frog, vehicle, car"),
    (road(spawn=""), "lanes[1].spawn", "name is empty"),
    (frogger(prefabs={"a": {"extends": "carr"}}), "prefabs.a.extends", "did you mean `car`?"),
    (
        frogger(prefabs={"a": {"extends": "b"}, "b": {"extends": "a"}, "c": {"extends": "a"}}),
        "prefabs.a.extends",
        "cycle: a → b → a",
    ),
    (frogger(prefabs={"car": {"image": "a.png"}}), "prefabs.car.image.file", "no such file"),
    (race({"image": "level.json"}), "horses[0].image", "not a PNG, GIF, JPEG or WebP"),
    (road(spawn="truck", pattern="XXX.."), "lanes[1].pattern", "holds half a `truck`"),
    (frogger(lanes=[GRASS, GRASS]), "lanes[0].type", "there is no goal"),
    (frogger(lanes=[{"type": "goal", "pattern": "."}, GRASS]), "lanes[0].pattern", "no goal"),
    (frogger({"type": "goal"}), "lanes[1].type", "only the first lane"),
    (frogger(lanes=[{"type": "goal"}, {"type": "road"}]), "lanes[1].type", "must be `grass`"),
    (road(spawn="gnat", speed=50) | {"prefabs": GNAT}, "lanes[1].speed", "jump over the frog"),
    (road(visitors=["car"]), "lanes[1].visitors[0]", "would never leave"),
    (frogger(endless={}), "lanes[0].type", "an endless level has no goal"),
    (frogger(player="car"), "player", "`car` cannot be played"),
    (frogger(medals=[40, 20]), "medals", "gold's time comes first"),
    (shooter(scouts(count=11)), "waves[0].columns[0].count", "taller than the field; at most 10"),
    (shooter(*[scouts()] * 20), "waves[0].columns", "wider than the field"),
    (shooter(scouts(spawn="car")), "waves[0].columns[0].spawn", "cannot be shot"),
    (race(stride=[0, 0]), "stride", "no horse would move"),
    (race(RIDDEN, RIDDEN), "horses[1].player", "only one horse"),
    (race(RIDDEN, hurdles=[900]), "hurdles[0]", "past the finish"),
]
WARNINGS = [
    (frogger(lanes=[HOMES, GRASS], rounds={}, medals=[5, 9]), "medals", "in an endless level"),
    (road(homes=True), "lanes[1].homes", "does nothing on a road lane"),
    (road(pattern="X..", gap=[1, 2]), "lanes[1].gap", "does nothing beside `pattern`"),
    (road(length=3), "lanes[1].length", "whose size is fixed"),
    (frogger(GRASS | {"speed": 2}), "lanes[1].speed", "on grass with nothing in it"),
    (frogger({"type": "river", "spawn": "car"}), "lanes[1].spawn", "does not float"),
    (road(spawn="a") | {"prefabs": {"a": {}}}, "lanes[1].spawn", "would be invisible"),
    (shooter(scouts(delay=2)), "waves[0].columns[0].delay", "without `path` or `points`"),
    (shooter(scouts(drop="fly")), "waves[0].columns[0].drop", "never drift to the player"),
    (race({"flip": True}), "horses[0].flip", "without `image`"),
    (race(hurdles=[100]), "hurdles", 'unless a horse has "player": true'),
]


def cases(rows, severity):
    return [pytest.param(*row, severity, id=row[2]) for row in rows]


@pytest.mark.parametrize(
    ("level", "field", "words", "severity"),
    [*cases(WRONG_VALUES + NONSENSE, "error"), *cases(WARNINGS, "warning")],
)
def test_one_mistake_gets_one_message_that_names_it(problems, level, field, words, severity):
    (problem,) = problems(level)
    assert (problem.severity, problem.field) == (severity, field)
    assert words in problem.message


def test_faults_of_syntax_value_and_sense_come_together_with_their_lines_quoted(load, tmp_path):
    with pytest.raises(LevelError) as caught:
        load(
            '{"format": 1, "game": "frogger", "name": "Three"\n'
            '"columns": 13, "lanes": [{"type": "goal"},\n'
            '\t{"type": "raod"},\n'
            '  {"type": "road", "spawn": "truk"}, {"type": "grass"}]}'
        )
    assert str(caught.value).replace(str(tmp_path / "level.json"), "FILE").splitlines() == [
        "FILE:1:49: error: a comma is missing here",
        '    {"format": 1, "game": "frogger", "name": "Three"',
        "                                                    ^",
        "FILE:3:11: error: lanes[1].type: `raod` is not allowed; use `goal`, `road`, `river`, "
        "`rail`, `grass`, `ice` or `belt`; did you mean `road`?",
        '    {"type": "raod"},',
        "             ^",
        "FILE:4:29: error: lanes[2].spawn: there is no prefab `truk`; did you mean `truck`?",
        '    {"type": "road", "spawn": "truk"}, {"type": "grass"}]}',
        "                              ^",
    ]


@pytest.mark.parametrize(
    ("wanted", "is_suggested"), [("pony.gif", True), ("ponny.png", True), ("bus.png", False)]
)
def test_a_missing_image_suggests_only_a_similar_one(problems, tmp_path, wanted, is_suggested):
    Image.new("RGB", (4, 4)).save(tmp_path / "Pony.png")
    (problem,) = problems(race({"image": wanted}))
    assert problem.message.endswith("; did you mean `Pony.png`?") == is_suggested


def test_a_flood_of_mistakes_is_cut_short_and_says_so(problems):
    found = problems(frogger(*[{"type": "road", "sped": 1}] * 400))
    assert len(found) == 101
    assert "there may be more" in found[-1].message


def test_a_shot_that_fires_more_of_itself_gets_a_warning():
    level = load_level(Path(__file__).parents[1] / "samples/levels/faults/cluster-bullet.json")
    (warning,) = level.warnings
    assert (warning.field, "fires more of itself" in warning.message) == ("prefabs.bullet", True)


def test_a_horse_whose_cycle_is_never_a_runner_is_refused():
    horse = {"cycle": [{"seconds": 1, "state": "jump"}]}
    data = {"format": 1, "game": "race", "name": "A", "horses": [{"name": "Ann"}]}
    with pytest.raises(LevelError, match="would never finish"):
        level_from_data(data | {"prefabs": {"horse": horse}}, "test")
