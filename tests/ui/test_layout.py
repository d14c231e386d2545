"""A game has one home in the interface, and screens are reached by route."""

import ast
import inspect
import re
from pkgutil import resolve_name

import pytest

from game import load_level
from game.games import GAMES
from game.mechanics.input import Action
from game.ui.games import TITLES
from game.ui.screens.routes import Route, Routes
from tests.support.boards import GRASS, write_board
from tests.support.desktop import ROOT
from tests.test_architecture import CREATURES, names_in

CODE = ROOT / "game"
# The commands that are named for a game, the race's `--names`, and the list of commands.
COMMANDS = {"app.py", "playing.py", "racing.py", "name_account.py", "name_options.py"}


def games_named_in(source):
    imported = (node.module for node in ast.walk(ast.parse(source)) if hasattr(node, "module"))
    found = {part for module in imported for part in module.split(".")} & set(GAMES)
    # A race is also an ordinary thing to count.
    source = re.sub(r"counted\(len\(\w+\), 'race'\)", "0", source)
    return found | names_in(source, GAMES, {*GAMES, *CREATURES, "leaders"})


def test_nothing_else_in_the_interface_names_a_game():
    shared = [each for each in CODE.glob("ui/**/*.py") if CODE / "ui/games" not in each.parents]
    shared += [each for each in CODE.glob("cli/*.py") if each.name not in COMMANDS]
    named = {each.name: games_named_in(each.read_text("utf-8")) for each in shared}
    # `tricade draw` starts at one of the race's own screens.
    assert {name: found for name, found in named.items() if found} == {"launch.py": {"race"}}


def test_that_check_sees_an_import_a_table_and_a_branch():
    source = "from game.games.race import RACE\nx = {'frogger': 1} if frame.leaders else 0"
    assert games_named_in(source) == {"race", "frogger", "leaders"}


def test_the_two_lists_of_games_agree():
    assert list(TITLES) == list(GAMES)


def test_every_route_leads_to_something_that_takes_its_arguments(window):
    routes = {name: each for name, each in vars(Routes).items() if isinstance(each, Route)}
    assert routes
    for name, route in routes.items():
        arguments = ast.parse(Routes.__annotations__[name], mode="eval").body.slice.elts
        inspect.signature(resolve_name(route.target)).bind("shell", *arguments)


@pytest.fixture
def lawn(tmp_path):
    return load_level(write_board(tmp_path / "lawn.json", GRASS))


def test_each_seat_answers_to_its_own_source(hands, lawn):
    from game.ui.play.request import PlayRequest

    def key(name):
        return lambda press: Action.UP if press.key == name else None

    hands.go.start(PlayRequest(lawn, 1, seats=(key("Q"), key("O"))))
    before = [hands.frame.seated(seat).y for seat in (1, 2)]
    hands.press("O")
    hands.wait(10)
    assert [hands.frame.seated(seat).y for seat in (1, 2)] == [before[0], before[1] - 30]


def test_two_gamepads_are_told_apart(hands):
    from game.ui.input.gamepads import Gamepads
    from game.ui.input.sources import any_device
    from game.ui.play.request import PlayRequest

    def pad(number):
        return lambda press: any_device(press) if press.pad == number else None

    hands.go.start(PlayRequest(load_level("shooter/classic"), 1, seats=(pad(1), pad(2))))
    pads = Gamepads(lambda key, n: hands.window.press(key, pad=n), hands.window.release)
    for name in ("first", "second"):
        pads.on_dpad_motion(name, (0, 1))
    hands.wait(2)
    pads.on_dpad_motion("first", (0, 0))
    before = [hands.frame.seated(seat).y for seat in (1, 2)]
    hands.wait(5)
    assert hands.frame.seated(1).y == before[0]
    assert hands.frame.seated(2).y < before[1]
