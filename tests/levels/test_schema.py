"""The schema that text editors use, and the starters that name it."""

import json

import pytest
from jsonschema import Draft7Validator

from game import Simulation, load_level
from game.games import GAMES, bundled_levels
from game.levels.schema import level_schema
from game.levels.starter import write_starter
from game.levels.syntax.parser import parse
from tests.levels.drafts import frogger, race, road, scouts, shooter


@pytest.fixture(scope="module")
def validator():
    Draft7Validator.check_schema(level_schema(GAMES))
    return Draft7Validator(level_schema(GAMES))


def data_in(path):
    return parse(path.read_text("utf-8"), str(path)).data


def test_every_field_has_a_description():
    schema = level_schema(GAMES)
    for model in [schema, *schema["definitions"].values()]:
        assert model["description"]
        assert [key for key, field in model["properties"].items() if not field["description"]] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_starter_plays_and_finds_its_schema_offline(game, tmp_path):
    path = tmp_path / "new folder/mine.json"
    write_starter(GAMES, game, path)
    level = load_level(path)
    assert (level.game, level.warnings) == (game, ())
    assert Simulation(level, seed=1).frame().outcome == "playing"
    data = data_in(path)
    Draft7Validator(json.loads((path.parent / data["$schema"]).read_bytes())).validate(data)


def test_the_schema_accepts_the_bundled_levels_and_prefabs(validator):
    levels = {name: data_in(path) for name, path in bundled_levels().items()}
    levels |= {game: frogger(prefabs=GAMES[game].prefabs) for game in GAMES}
    assert [name for name, data in levels.items() if not validator.is_valid(data)] == []


@pytest.mark.parametrize(
    "level",
    [
        road(sped=3),
        road(speed=0),
        road(gap=[1, "far"]),
        frogger(game="pong"),
        frogger(prefabs={"bus": {"collider": {"widht": 3}}}),
        shooter(scouts(path="wiggle")),
        race(lanes=[]),
    ],
)
def test_the_schema_refuses_a_mistake(validator, level):
    assert not validator.is_valid(json.loads(json.dumps(level)))
