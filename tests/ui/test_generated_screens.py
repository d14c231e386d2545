"""A level that passes its checks never crashes a screen. Set TRICADE_TRIALS for a longer run."""

import json
import os
import random
from pathlib import Path

import pytest
from PIL import Image

from game import crash, load_level
from game.editor.document import Document
from game.games import GAMES
from game.levels.catalog import user_folder
from game.playtest.workers import BackgroundSolver
from game.simulation import OpenSimulation
from tests.support.designer import Designer, passing_level

TRIALS = int(os.environ.get("TRICADE_TRIALS", "8"))
FAULTS = Path(__file__).parents[1] / "samples" / "levels" / "faults"
CROWD = 1_500
# The prefabs that the screens look for, which are therefore changed in every other level.
STARS = {"frogger": ["frog"], "shooter": ["hero"], "race": ["horse", "finish"]}


@pytest.fixture(autouse=True)
def no_fault_is_contained(monkeypatch):
    def raise_it(error):
        raise error

    monkeypatch.setattr(crash, "write_log", raise_it)
    monkeypatch.setattr(BackgroundSolver, "start", lambda *_: None)


def generated(game, seed):
    designer = Designer(game, seed)
    data = designer.level()
    if seed % 2:
        data["prefabs"] |= {name: designer.value(("prefabs", name)) for name in STARS[game]}
    if game == "race" and seed % 3:
        data["length"] = 100  # So that it is over in time for its results to be seen.
    return passing_level(data)


def in_the_list(hands):
    hands.go.my_levels()
    for _ in range(3):
        hands.wait()
        hands.words()
    assert not hands.says("Has errors")
    hands.shell.pop()


def in_play(hands, level, draw):
    hands.go.play(level)
    view = hands.screen
    hands.words()
    view.start()
    hands.press("F3")
    for _ in range(45):
        if view.state == "ended" or len(hands.frame.things) > CROWD:
            break
        if level.is_played:
            hands.window.press(key := draw.choice(["UP", "UP", "DOWN", "LEFT", "RIGHT", "SPACE"]))
            view.update(0.1)
            hands.window.release(key)
        view.update(0.1)
        if draw.random() < 0.3:
            hands.words()
    for _ in range(8 if view.state == "ended" else 0):
        view.update(0.1)
    assert hands.words()
    assert level.name in hands.title
    replay = view.attempt.recorder.replay()
    hands.shell.pop()
    return replay


def afterwards(hands, replay):
    hands.go.watch(replay)
    while "loading" in hands.title:
        hands.wait()
    hands.press("F3", "END")
    hands.wait(3)
    assert hands.says("Replay")
    hands.shell.pop()
    hands.go.scores(replay.level)
    assert hands.says("High scores")
    hands.shell.pop()
    hands.go.replays()
    hands.wait()
    assert hands.says("Replays")
    hands.shell.pop()


def in_previews(studio, level, out):
    from game.ui.systems.stage import Stage

    studio.preview(level, out, 20, 1)
    assert out.read_bytes().startswith(b"\x89PNG")
    with OpenSimulation(level, 1) as sim:
        assert len(list(studio.frames(Stage(sim, studio), sim.step, 4))) == 2


def in_the_editor(hands, file, draw):
    hands.go.edit(Document.open(file))
    bench = hands.screen.bench
    for part in draw.sample(bench.parts, min(6, len(bench.parts))):
        bench.selection = part.path
        hands.wait(15)
        assert hands.says(file.name)
        assert all(field.help for field in bench.fields)
    for _ in range(4):
        hands.words()
        fields = [each.id for each in hands.screen.gui.targets if each.activate]
        paths = {field.path for field in bench.fields if field.kind in ("group", "switch")}
        if choices := [each for each in fields if each in paths]:
            hands.click(draw.choice(choices))
        hands.wait(2)
    hands.words()
    while bench.document.can_undo:
        bench.document.undo()
    hands.shell.pop()


def on_every_screen(hands, studio, text, seed):
    file, draw = user_folder() / "level.json", random.Random(seed)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    level = load_level(file)
    in_the_list(hands)
    replay = in_play(hands, level, draw)
    afterwards(hands, replay)
    in_previews(studio, level, file.with_suffix(".png"))
    in_the_editor(hands, file, draw)
    return replay.ticks


@pytest.mark.parametrize("game", GAMES)
def test_a_level_that_passes_its_checks_is_shown_on_every_screen(game, hands, studio):
    hands.go.title()
    ticks = 0
    for seed in range(TRIALS):
        if level := generated(game, seed):
            try:
                ticks += on_every_screen(hands, studio, json.dumps(level.data), seed)
            except Exception as error:
                error.add_note(f"seed {seed}: {level.data}")
                raise
    # Otherwise the levels are nearly all refused, or over at once, and prove little.
    assert ticks > TRIALS * 40


@pytest.mark.parametrize(
    "horse",
    [
        json.loads((FAULTS / "horse-cycle.json").read_text())["prefabs"]["horse"],
        {"scenery": True},
    ],
)
def test_a_horse_is_still_a_horse_whatever_its_prefab_adds(horse, hands, studio):
    hands.go.title()
    level = json.loads((FAULTS / "horse-cycle.json").read_text()) | {"prefabs": {"horse": horse}}
    on_every_screen(hands, studio, json.dumps(level), 1)
    hands.go.play(load_level(user_folder() / "level.json"))
    while not hands.screen.shows_results:
        hands.wait(10)
        assert hands.says("#1 Ann")
        assert hands.says("#2 Bo")
    assert hands.says("wins!")


def test_the_bouncing_horse_is_filmed(studio, tmp_path):
    studio.preview(load_level(FAULTS / "horse-cycle.json"), tmp_path / "x.gif", 0, 1)
    with Image.open(tmp_path / "x.gif") as gif:
        assert gif.n_frames == 80
