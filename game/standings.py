"""The order of a race, and the caption that announces it."""

from collections.abc import Callable

from game.names import Result
from game.setups.race import START
from game.sim.frame import Frame, Thing
from game.sim.units import PIXEL
from game.wording import listed


def horses(frame: Frame) -> list[Thing]:
    return [thing for thing in frame.things if thing.look.tag == "runner" and thing.label]


def nose(horse: Thing) -> float:
    return horse.x + horse.width


def finish_line(frame: Frame) -> float:
    return next((thing.x for thing in frame.things if thing.look.tag == "finish"), frame.width)


def standings(frame: Frame) -> list[Result]:
    """Furthest first. Horses that are level share a place, and are listed by number."""
    noses = sorted((-nose(horse), horse.look.lane, horse.label) for horse in horses(frame))
    places: dict[float, int] = {}
    return [
        Result(places.setdefault(behind, rank), number, name, round(-behind - START / PIXEL))
        for rank, (behind, number, name) in enumerate(noses, 1)
    ]


def caption(frame: Frame, shorten: Callable[[str], str] = str) -> str:
    numbers = frame.winners or frame.leaders
    names = {horse.look.lane: horse.label for horse in horses(frame)}
    who = listed([f"#{number} {shorten(names[number])}" for number in numbers])
    if frame.winners:
        return f"Dead heat: {who}" if len(numbers) > 1 else f"{who} wins!"
    return f"Tied for the lead: {who}" if len(numbers) > 1 else f"{who} leads"
