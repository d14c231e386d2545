"""Frogger boards with placed parts, in one legend."""

from tests.support.games import frogger

LEGEND = {
    "#": "rock",
    "k": "key",
    "G": "gate",
    "c": "coin",
    "F": "flag",
    "?": "sign",
    "S": "start",
    "o": "lily",
    "+": "patch",
    "O": "hole",
    "P": "press",
    "p": "offbeat_press",
    "1": "red_switch",
    "R": "red_gate",
    "r": "open_red_gate",
    "=": "red_bridge",
    "2": "blue_switch",
    "U": "blue_gate",
    "@": "red_pipe",
    "&": "blue_pipe",
}


def board(*lanes, legend=None, **keys):
    return frogger(*lanes, legend=LEGEND | (legend or {}), **keys)


def grass(place):
    return {"type": "grass", "place": place}


def ice(place=""):
    return {"type": "ice", "place": place}


def pond(place):
    return {"type": "river", "place": place}
