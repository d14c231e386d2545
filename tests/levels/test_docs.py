"""The pages for level designers say what the code does."""

import re

import pytest
from PIL import Image

from game import Action, LevelError, Simulation
from game.games import GAMES
from game.levels.schema import level_schema
from tools.reference import DOCS, PAGES, examples, refreshed

TEXTS = {page.name: page.read_text("utf-8") for page in PAGES}
EXAMPLES = {
    re.search(r'"name": "(.*?)"', level)[1] + f" ({number})": (level, picture)
    for number, (level, picture) in enumerate(examples("".join(TEXTS.values())))
}


def example(name):
    return next(level for title, (level, _) in EXAMPLES.items() if title.startswith(name))


@pytest.mark.parametrize("page", TEXTS)
def test_the_tables_are_current(page):
    assert refreshed(TEXTS[page]) == TEXTS[page], "run `python -m tools.reference`"


def test_every_key_is_listed():
    text = "".join(TEXTS.values())
    keys = {
        key for model in level_schema(GAMES)["definitions"].values() for key in model["properties"]
    }
    assert [key for key in keys if not re.search(rf"[`.]{re.escape(key)}`", text)] == []


def test_no_example_is_overlooked():
    assert len(EXAMPLES) == "".join(TEXTS.values()).count("```json") > len(GAMES)


@pytest.mark.parametrize("title", EXAMPLES)
def test_an_example_loads_clean_and_plays(load, tmp_path, title):
    text, picture = EXAMPLES[title]
    for name in re.findall(r'"image": "(.*?)"', text):
        Image.new("RGB", (8, 8)).save(tmp_path / name)
    level = load(text)
    assert level.warnings == ()
    with Simulation(level, seed=1) as sim:
        for _ in range(60):
            sim.step()
        assert sim.frame().outcome == "playing"
    assert not picture or (DOCS / picture).is_file()


def test_the_tutorials_mistakes_give_the_errors_that_it_shows(load, tmp_path):
    with pytest.raises(LevelError) as caught:
        load(example("School run").replace("speed", "sped", 1).replace("truck", "truk"))
    printed = str(caught.value).replace(str(tmp_path / "level.json"), "mine.json")
    assert f"```text\n{printed}\n```" in TEXTS["levels.md"]


def test_the_armed_frog_shoots_its_way_across(load):
    one_road = [*[Action.FIRE] * 20, *[Action.UP] * 16]
    with Simulation(load(example("Road rage")), seed=1) as sim:
        cues = [event.cue for action in one_road * 2 for event in sim.step(action)]
        assert (cues.count("hit"), cues.count("destroy")) == (4, 2)
        assert (sim.frame().outcome, sim.frame().lives) == ("won", 3)
