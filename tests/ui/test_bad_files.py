"""One bad level, draft, replay or skin leaves the lists, the editor and the launch working."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game import load_level
from game.editor.document import Document
from game.editor.opening import open_for_editing, user_drafts
from game.errors import UserError
from game.games import GAMES
from game.levels.catalog import user_folder
from game.playtest.workers import BackgroundSolver
from game.replay.timeline import record
from game.simulation import OpenSimulation
from tests.levels.drafts import frogger

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def no_solver(monkeypatch):
    monkeypatch.setattr(BackgroundSolver, "start", lambda *_: None)


def mine(name):
    user_folder().mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(SAMPLES / "levels" / "faults" / f"{name}.json", user_folder()))


def look(hands, frames=12):
    for _ in range(frames):
        hands.wait()
        hands.words()


def fail(*_, **__):
    raise RuntimeError("a planted fault")


def logs(home):
    return [each.read_text().splitlines()[-1] for each in (home / "logs").glob("*.log")]


@pytest.fixture
def largest(monkeypatch):
    """The most entities that any simulation has reached."""
    seen, step = [0], OpenSimulation.step

    def counting(sim, *action):
        events = step(sim, *action)
        seen.append(len(sim.frame().things))
        return events

    monkeypatch.setattr(OpenSimulation, "step", counting)
    return lambda: max(seen)


def test_a_thumbnail_stops_short_of_a_swarm(hands, largest, monkeypatch):
    monkeypatch.setattr("game.ui.play.thumbnails._LONGEST_WAIT", 60)
    mine("cluster-bullet")
    hands.go.my_levels()
    look(hands, 3)
    assert hands.says("Not played yet")
    assert 600 < largest() < 3_000


def test_the_editors_canvas_stops_short_of_a_swarm_and_says_so(hands, largest):
    hands.go.edit_file(mine("cluster-bullet"))
    hands.wait(400)
    assert hands.says("too many things appear")
    assert 600 < largest() < 3_000


def test_a_level_that_starts_as_a_swarm_is_still_in_the_editor(hands, largest, tmp_path):
    file = tmp_path / "field.json"
    file.write_text(json.dumps(frogger(*[{"type": "road", "pattern": "X."}] * 40, columns=200)))
    hands.go.edit_file(file)
    hands.wait(3)
    assert hands.says("It stops here at 0:00.0")
    assert not hands.screen.update(1 / 60)
    assert largest() == 0


def test_a_level_that_cannot_be_pictured_leaves_the_list_working(hands, monkeypatch, tricade_home):
    mine("editor-loop")
    monkeypatch.setattr("game.ui.systems.stage.Stage.draw", fail)
    hands.go.my_levels()
    look(hands)
    assert hands.says("Mine cannot be shown")
    assert hands.says("A game of chance")
    assert logs(tricade_home) == ["RuntimeError: a planted fault"]


def test_a_level_that_cannot_be_checked_leaves_the_lists_working(hands, monkeypatch):
    mine("editor-loop")
    monkeypatch.setattr("game.ui.play.library.load_level", fail)
    hands.go.my_levels()
    look(hands)
    assert hands.says("editor-loop.json Has errors")
    hands.go.scores()
    hands.wait(200)
    assert hands.says("Finish a game")


def test_a_pipe_or_a_huge_file_among_the_levels_is_listed_unread(hands):
    level = json.loads((file := mine("editor-loop")).read_text())
    file.write_text(json.dumps(level) + " " * 100_000)
    os.mkfifo(user_folder() / "pipe.json")
    hands.go.my_levels()
    look(hands)
    assert hands.says("pipe.json Has errors")
    assert hands.says("editor-loop.json Too large to picture")
    hands.press("ENTER")
    assert hands.title == "Tricade - Mine - playing"


def test_a_damaged_replay_is_one_row_of_the_list(hands, tricade_home):
    hands.keep(record(load_level("race/classic"), 1, bytes(5)))
    name = "20260101-000000-000000-bad.replay"
    shutil.copy(SAMPLES / "replays/bad-inputs.replay", tricade_home / "replays/latest" / name)
    hands.go.replays()
    look(hands)
    assert hands.says("this replay is damaged")
    assert hands.says("Stopped")


def test_a_replay_too_long_for_a_gif_is_refused(studio, tmp_path):
    replay = replace(record(load_level("race/classic"), 1, b""), inputs=bytes(30 * 3600 + 1))
    with pytest.raises(UserError, match="over the limit of 30 minutes"):
        studio.export(replay, tmp_path / "x.gif", print)


@pytest.mark.parametrize("text", ["", "[]", '{"extends": "mine"}', '{"sprites": {"frog": 3}}'])
def test_a_bad_skin_does_not_block_the_launch(text, start, tricade_home):
    (tricade_home / "skins" / "mine").mkdir(parents=True)
    (tricade_home / "skins" / "mine" / "skin.json").write_text(text)
    (tricade_home / "settings.json").write_text('{"skin": "mine"}')
    hands = start()
    hands.go.title()
    assert hands.says("The default skin is in use")


def test_a_horse_can_be_made_scenery_in_the_editor(hands, tricade_home):
    hands.go.edit_file(mine("editor-loop"))
    hands.screen.bench.set(("prefabs", "horse", "scenery"), {})
    look(hands, 30)
    assert not hands.says("cannot be shown")
    assert logs(tricade_home) == []


def draft_of(file, text=None):
    document = Document.open(file)
    document.set(("prefabs", "horse", "scenery"), {})
    user_drafts().keep(document)
    if text is not None:
        [kept] = (user_folder().parent / "drafts").glob("*.json")
        kept.write_text(json.dumps(json.loads(kept.read_text()) | {"text": text}))


@pytest.mark.parametrize(
    "part",
    [
        "game.ui.systems.stage.Stage.draw",
        "game.ui.screens.editor.viewport.Timeline",
        "game.editor.workbench.level_from_parsed",
    ],
)
def test_a_draft_can_be_discarded_whatever_fails_to_show_it(part, hands, monkeypatch, tricade_home):
    draft_of(file := mine("editor-loop"))
    monkeypatch.setattr(part, fail)
    hands.go.edit_file(file)
    hands.click("Discard them")
    look(hands, 30)
    assert hands.title == "Tricade - Editing editor-loop.json"
    assert user_drafts().pending() == []
    assert set(logs(tricade_home)) == {"RuntimeError: a planted fault"}


def test_a_draft_that_cannot_be_parsed_can_be_discarded(hands):
    draft_of(file := mine("editor-loop"), "{{{")
    hands.go.edit_file(file)
    hands.click("Discard them")
    assert user_drafts().pending() == []


def test_a_draft_can_be_discarded_from_the_title_without_being_opened(hands):
    draft_of(file := mine("editor-loop"), "{{{")
    file.unlink()
    assert open_for_editing(GAMES, str(file)) == (file, None)
    hands.go.title()
    look(hands, 5)
    hands.click("Discard them")
    assert user_drafts().pending() == []
