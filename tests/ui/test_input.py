"""Controls, bindings, gamepads and pacing. None of them needs a window."""

import pytest

from game.mechanics.input import Action
from game.ui.input.bindings import Bindings
from game.ui.input.controls import MOST_QUEUED, TICKS_BEFORE_REPEAT, Controls
from game.ui.play.timestep import FixedTimestep


def tap(controls, action):
    controls.press("key", action)
    controls.release("key")


def test_taps_wait_their_turn_in_order():
    controls = Controls()
    tap(controls, Action.UP)
    tap(controls, Action.LEFT)
    readiness = [False, True, False, True, True]
    hops = [controls.hop(ready) for ready in readiness]
    assert hops == [Action.NONE, Action.UP, Action.NONE, Action.LEFT, Action.NONE]


def test_hammering_a_key_queues_only_a_few_hops():
    controls = Controls()
    for _ in range(20):
        tap(controls, Action.UP)
    assert [controls.hop(True) for _ in range(20)].count(Action.UP) == MOST_QUEUED


def test_a_slow_tap_is_one_hop_and_a_hold_repeats():
    controls = Controls()
    controls.press("key", Action.UP)
    assert [controls.hop(True) for _ in range(TICKS_BEFORE_REPEAT)].count(Action.UP) == 1
    assert controls.hop(True) == Action.UP


def test_a_tap_between_two_ticks_still_fires():
    controls = Controls()
    tap(controls, Action.FIRE)
    assert [controls.steer(), controls.steer()] == [Action.FIRE, Action.NONE]


def test_two_keys_for_one_direction_are_released_separately():
    controls = Controls()
    controls.press("W", Action.UP)
    controls.press("UP", Action.UP)
    controls.steer()
    controls.release("W")
    assert controls.steer() == Action.UP


def test_taking_another_commands_key_swaps_the_two():
    bindings = Bindings(Bindings({}).rebound("fire", "W"))
    assert (bindings.keys["fire"], bindings.keys["up"]) == ("W", "SPACE")
    assert bindings.press("UP").means("up")


@pytest.mark.parametrize("hertz", [30, 60, 75, 144, 240])
def test_any_display_gives_sixty_ticks_a_second_and_even_motion(hertz):
    pacer, ticks, shown = FixedTimestep(), 0, []
    for _ in range(10 * hertz):
        ticks += pacer.ticks_in(1 / hertz)
        shown.append(ticks - 1 + pacer.part)
    assert shown == pytest.approx([60 * n / hertz for n in range(1, 10 * hertz + 1)])


def test_a_wobbling_60_hz_display_gets_one_tick_in_every_frame():
    pacer = FixedTimestep()
    assert {pacer.ticks_in(seconds) for seconds in [0.0155, 0.0178] * 50} == {1}


class Pad:
    def __init__(self):
        self.handlers = []

    def open(self):
        pass

    def push_handlers(self, handler):
        self.handlers.append(handler)

    def remove_handlers(self, handler):
        self.handlers = [each for each in self.handlers if each is not handler]


def test_a_gamepad_presses_keys_and_lets_go_when_unplugged(window):
    from game.ui.input.gamepads import Gamepads

    log, pad = [], Pad()
    pads = Gamepads(lambda key, _: log.append(f"+{key}"), lambda key, _: log.append(f"-{key}"))
    pads.on_connect(pad)
    pads.on_connect(pad)
    assert pad.handlers == [pads]
    for push in (0.3, 0.6, 0.5, 0.6, 0.1):
        pads.on_stick_motion(pad, "leftstick", (0, push))
    pads.on_button_press(pad, "a")
    pads.on_disconnect(pad)
    assert log == ["+PAD_UP", "-PAD_UP", "+PAD_A", "-PAD_A"]
