"""The order of a race, and the caption that announces it."""

from collections.abc import Callable

from game.ecs.units import PIXEL
from game.frame import Frame, Thing
from game.games.race.setup import START
from game.names.results import Result
from game.wording import listed


def horses(frame: Frame) -> list[Thing]:
    """By lane. A horse is whatever bears a name: its prefab may change its tag, or remove it."""
    named = [thing for thing in (*frame.things, *frame.scenery) if thing.label]
    return sorted(named, key=lambda horse: horse.look.lane)


def horse_in(frame: Frame, lane: int) -> Thing | None:
    everything = (*frame.things, *frame.scenery)
    return next((thing for thing in everything if thing.label and thing.look.lane == lane), None)


def leader(frame: Frame) -> Thing | None:
    return horse_in(frame, frame.leaders[0]) if frame.leaders else None


def nose(horse: Thing) -> float:
    return horse.x + horse.width


def finish_line(frame: Frame) -> float:
    everything = (*frame.things, *frame.scenery)
    return next((thing.x for thing in everything if thing.look.tag == "finish"), frame.width)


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
    if not numbers:
        return "No horse is left"
    names = {horse.look.lane: horse.label for horse in horses(frame)}
    who = listed([f"#{number} {shorten(names.get(number, ''))}" for number in numbers])
    if frame.winners:
        return f"Dead heat: {who}" if len(numbers) > 1 else f"{who} wins!"
    return f"Tied for the lead: {who}" if len(numbers) > 1 else f"{who} leads"
