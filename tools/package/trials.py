"""What an installed Tricade must be able to do."""

import json
import os
import sys
from array import array
from pathlib import Path

from PIL import Image

from game.games import GAMES, bundled_levels
from game.levels.starter import schema_text
from game.ui.drawing.skin_files import DEFAULT_SKIN, read_skin
from game.version import VERSION
from tools.desktop.game import Game, is_drawn
from tools.devkit import ROOT
from tools.package.installs import Install


def knows_its_version_and_levels(tricade: Install) -> None:
    assert tricade.run("--version").stdout == f"Tricade {VERSION}\n"
    assert tricade.run("check").stderr == f"Checked {len(bundled_levels())} levels: all fine.\n"
    paths = [Path(level["path"]) for level in json.loads(tricade.run("levels", "--json").stdout)]
    assert {path.is_relative_to(ROOT) for path in paths} == {False}, paths


def runs_a_race_with_no_window(tricade: Install) -> None:
    result = json.loads(tricade.run("race", "Ann", "Zoé", "--headless", "--json").stdout)
    assert (result["horses"], sorted(result["order"])) == (["Ann", "Zoé"], [1, 2]), result


def reads_code_pages_and_workbooks(tricade: Install) -> None:
    for sample in ("gbk.csv", "staff.xlsx"):
        (tricade.desk / sample).write_bytes((ROOT / "tests/samples/names" / sample).read_bytes())
        result = json.loads(tricade.run("race", "--names", sample, "--json").stdout)
        assert "林小舟" in result["horses"], result


def draws_prizes_and_verifies_them(tricade: Install) -> None:
    record = tricade.desk / "drawn.json"
    options = ("--seed=1", "--winners=3", f"--record={record.name}", "--json")
    winners = json.loads(tricade.run("draw", "Ann", "Bo", "Cy", "Zoé", *options).stdout)["winners"]
    assert len(set(winners)) == 3, winners
    verified = tricade.run("draw", "--verify", record.name, "--json")
    assert json.loads(verified.stdout)["winners"] == winners
    altered = record.read_bytes().replace(b'"tickets": 1', b'"tickets": 2', 1)
    (tricade.desk / "altered.json").write_bytes(altered)
    tricade.run("draw", "--verify", "altered.json", status=1)


def helps_a_designer(tricade: Install) -> None:
    assert "frogger" in tricade.run("--help").stdout
    assert "--sed" in tricade.run("frogger", "--sed=1", status=2).stderr
    assert tricade.run("schema").stdout == schema_text(GAMES)
    tricade.run("new", "shooter", "new.json")
    tricade.run("check", "new.json")
    (tricade.desk / "bad.json").write_text('{"format": 1,\n"game": "frogger" "name"}')
    assert "bad.json:2:" in tricade.run("check", "bad.json", status=1).stdout


def hands_a_pack_over(tricade: Install) -> None:
    tricade.run("new", "pack", "été")
    tricade.run("pack", "été", "--out=summer.tricade")
    tricade.run("check", "summer.tricade")
    for file in ("summer.tricade", winter(tricade)):
        tricade.run("install", file)
    packs = {level["pack"] for level in json.loads(tricade.run("levels", "--json").stdout)}
    assert "Été" in packs, packs
    tricade.run("remove", "été")
    tricade.run("remove", "été", status=1)


def solves_in_a_process_pool(tricade: Install) -> None:
    solved = tricade.run("solve", "frogger/classic", "--seeds=3", "--seed=1", "--json")
    verdicts = [each["verdict"] for each in json.loads(solved.stdout)["results"]]
    assert verdicts == ["winnable"] * 3, verdicts


def verifies_a_replay_of_each_game(tricade: Install) -> None:
    for game in GAMES:
        tricade.run("solve", f"{game}/classic", "--seed=1", "--bots=0", f"--out={game}.replay")
        assert tricade.run("replay", f"{game}.replay", "--verify").stdout.startswith("verified")


def draws_with_no_display(tricade: Install) -> None:
    level, replay = str(lawn(tricade)), "lawn.replay"
    tricade.run("preview", "frogger/classic", "--out=preview.png")
    tricade.run("solve", level, "--seed=1", "--bots=2", f"--out={replay}", "--heatmap=heat.png")
    tricade.run("replay", replay, "--gif=lawn.gif")
    for name in ("preview.png", "heat.png", "lawn.gif"):
        with Image.open(tricade.desk / name) as picture:
            assert is_drawn(picture), name


def draws_photographs_and_any_script(tricade: Install) -> None:
    horses = [{"name": "ليلى 🐴", "image": "a.jpg"}, {"name": "किरण", "image": "b.webp"}]
    for horse in horses:
        Image.radial_gradient("L").save(tricade.desk / horse["image"])
    level = {"format": 1, "game": "race", "name": "Draw", "horses": horses}
    (tricade.desk / "scripts.json").write_text(json.dumps(level))
    tricade.run("preview", "scripts.json", "--out=scripts.png")
    with Image.open(tricade.desk / "scripts.png") as picture:
        assert is_drawn(picture)


def says_that_it_has_no_display(tricade: Install) -> None:
    (sentence,) = tricade.run("frogger", status=1).stderr.splitlines()
    assert "DISPLAY" in sentence, sentence


def plays_each_game(tricade: Install, display: str) -> None:
    for name, key in (("frogger", "Up"), ("shooter", "space")):
        with tricade.open(display, name, "--seed=1") as game:
            game.wait_for_title("ready")
            game.press("Return")
            game.wait_for_title("playing")
            game.press(key, "Escape")
            game.wait_for_title("paused")
            _leave(game)
    with tricade.open(display, "race", "Ann", "Bo", "--seed=1") as game:
        game.wait_for_title("playing")
        _leave(game)


def opens_its_menu_with_no_sound_card(tricade: Install, display: str) -> None:
    with tricade.open(display, ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH=os.devnull) as game:
        game.wait_for_a_frame()
        assert game.title() == "Tricade"
        loaded = Path(f"/proc/{game.process.pid}/maps").read_text()
        for stranger in (f" {ROOT}/", f" {sys.prefix}/", "/site-packages/"):
            assert stranger not in loaded, f"It loaded something from {stranger}"
        game.press("1")
        game.wait_for_title("ready")
        _leave(game)


def plays_its_tune(tricade: Install, display: str) -> None:
    """A game that cannot load its decoder goes on in silence, so only a recording shows it."""
    recording, settings = tricade.desk / "heard.wav", tricade.desk / "alsoft.conf"
    settings.write_text(f"[general]\nsample-type=int16\n[wave]\nfile={recording}\n", "utf-8")

    def is_heard() -> bool:
        sound = recording.read_bytes().partition(b"data")[2][4:]
        return max(array("h", sound[: len(sound) // 2 * 2]), default=0) > 1_000

    with tricade.open(display, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings)) as game:
        game.wait_for_a_frame()
        game.wait_until(is_heard, "the title's tune")
        _leave(game)


def plays_a_dropped_level(tricade: Install, display: str) -> None:
    with tricade.open(display, str(lawn(tricade))) as game:
        game.wait_for_title("Lawn - ready")
        game.press("Return")
        game.wait_for_title("playing")
        game.hold("Up")
        game.wait_for_title("YOU WIN!")
        _leave(game)


def installs_a_dropped_pack(tricade: Install, display: str) -> None:
    with tricade.open(display, winter(tricade)) as game:
        game.wait_for_title("Winter")
        game.close()
        status, said, errors = game.wait()
        assert (status, errors) == (0, ""), errors
        assert "Winter by Tricade" in said, said
    with tricade.open(display, "edit", "Winter") as game:
        game.wait_for_title("Editing the pack My Winter")
        game.drop(tricade.desk / winter(tricade))
        game.wait_until(lambda: game.title() == "Tricade - Winter", "the pack's map")
        _leave(game)


def solves_behind_the_editor(tricade: Install, display: str) -> None:
    green = read_skin(DEFAULT_SKIN).colours["good"][:3]

    def says_winnable() -> bool:
        # The verdict is under the board, and is the only thing there in that colour.
        picture = game.screenshot().convert("RGB")
        foot = picture.crop((0, picture.height * 5 // 6, *picture.size))
        return green in set(foot.getdata())

    with tricade.open(display, "edit", str(lawn(tricade))) as game:
        game.wait_for_title("Editing")
        game.wait_until(says_winnable, "the solver's verdict")
        game.press("F5")
        game.wait_for_title("Lawn")
        _leave(game)


def shows_a_draw(tricade: Install, display: str) -> None:
    Image.radial_gradient("L").save(tricade.desk / "ann.jpg")
    (tricade.desk / "raffle.csv").write_text("Name,Tickets,Photo\nAnn,2,ann.jpg\nBo,1,\n")
    options = ("--names=raffle.csv", "--winners=2", "--record=shown.json")
    with tricade.open(display, "draw", *options) as game:
        game.wait_for_a_frame()
        # To the start line, off, pause, and skip to the finish.
        for keys, state in (
            (["Return"], "parade"),
            (["Return"], "racing"),
            (["Escape"], "paused"),
            (["Right", "Return"], "podium"),
        ):
            game.press(*keys)
            game.wait_for_title(state)
        game.wait_for_a_frame()
        game.close()
        status, _, remarks = game.wait()
        assert status == 0, remarks
        assert all(line.startswith("raffle.csv: took") for line in remarks.splitlines()), remarks
    verified = json.loads(tricade.run("draw", "--verify", "shown.json", "--json").stdout)
    assert sorted(verified["winners"]) == ["Ann", "Bo"], verified


def _leave(game: Game) -> None:
    game.wait_for_a_frame()
    game.leave()


def winter(tricade: Install) -> str:
    """Puts a pack with pictures and sounds on the desk."""
    sample = ROOT / "tests/samples/packs/v1/winter.tricade"
    (tricade.desk / sample.name).write_bytes(sample.read_bytes())
    return sample.name


def lawn(tricade: Install) -> Path:
    """Writes a level that holding Up wins."""
    level = tricade.desk / "mon été.json"
    lanes = [{"type": "goal"}, {"type": "grass"}, {"type": "grass"}]
    facts = {"format": 1, "game": "frogger", "name": "Lawn", "columns": 9, "lanes": lanes}
    level.write_text(json.dumps(facts))
    return level
