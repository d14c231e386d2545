"""The commands in the docs exist, and those that exist are in the docs."""

import re
from pathlib import Path

import pytest
from PIL import Image
from typer.main import get_command

from game.cli.app import app
from game.ui import launch
from tools.reference import DOCS

REFERENCE = (DOCS / "commands.md").read_text("utf-8")


def test_every_command_and_option_is_documented():
    commands = get_command(app).commands
    options = {word for each in commands.values() for option in each.params for word in option.opts}
    assert set(re.findall(r"^\| `tricade (\w+)", REFERENCE, re.MULTILINE)) == set(commands)
    written = set(re.findall(r"--[a-z][a-z-]*", REFERENCE)) - {"--help", "--version"}
    assert written == {word for word in options if word.startswith("--")}


@pytest.mark.parametrize("page", ["levels.md", "commands.md", "packs.md"])
def test_the_example_commands_run(tricade, monkeypatch, page):
    for drawing in ("play", "preview"):
        monkeypatch.setattr(launch, drawing, lambda *_: 1)
    Path("staff.csv").write_text("Name,Desk\nAnn,4\nBo,7\n")
    Image.new("RGB", (8, 8)).save("pony.gif")
    blocks = re.findall(r"```sh\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert blocks
    for line in re.sub(r"--seeds \d+", "--seeds 2 --seed 1", "".join(blocks)).splitlines():
        assert tricade(*line.split()[1:]).status == 0, line
