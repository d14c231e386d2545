"""What a lost life is put down to in Frogger."""

import pytest

from game import Action
from game.ecs.units import seconds
from game.frame import capture
from game.simulation import OpenSimulation
from tests.support.games import road
from tests.support.parts import board, grass, pond

FAR_TRAFFIC = road("X..", spawn="forklift")


def death_after_a_hop(window, *lanes, **keys):
    sim = OpenSimulation(board(*lanes, **keys), 1)
    for tick in range(seconds(20)):
        before = capture(sim.world)
        for event in sim.step(Action.NONE if tick else Action.UP):
            if event.cue == "hurt":
                return window.shell.view_of("frogger").cause_of(event, before).words
    return None


@pytest.mark.parametrize(
    ("lane", "words"),
    [
        (road("XXX.......", spawn="bus"), "Hit by a bus"),
        (road("X......", spawn="vehicle"), "Hit by a car"),
        (road("X......", spawn="quick_2"), "Hit by a taxi"),
        (road("X......", spawn="milk_float"), "Hit by a milk float"),
        (road("X......", spawn="racer"), "Hit by a racing car"),
        (grass("...P..."), "Flattened by a press"),
        (grass("...p..."), "Flattened by a press"),
        (pond("...o..."), "Drowned"),
        ({"type": "river", "pattern": "X", "direction": "left"}, "Swept away"),
        ({"type": "belt", "direction": "left"}, "Carried off by the belt"),
    ],
)
def test_a_death_names_what_is_drawn(window, lane, words):
    prefabs = {
        "quick_2": {"extends": "taxi"},
        "milk_float": {"extends": "car", "sprite": "dairy"},
    }
    assert death_after_a_hop(window, FAR_TRAFFIC, lane, prefabs=prefabs) == words


@pytest.mark.parametrize(
    ("spawn", "words"), [("flood", "Caught by the flood"), ("sweeper", "Swept up")]
)
def test_so_does_one_by_a_chaser(window, spawn, words):
    assert death_after_a_hop(window, FAR_TRAFFIC, grass(""), chaser={"spawn": spawn}) == words
