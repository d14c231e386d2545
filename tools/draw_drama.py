"""Measures how much happens in the draw's races, and how little they give away."""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from game.draw.evening import Evening
from game.draw.lineup import lineup
from game.draw.method import Entrant
from game.ecs.units import PIXEL
from game.games import load_level
from game.games.race.show import Show
from game.mechanics.acting import BEAT, Script

RACES, HORSES = 200, 8
CLEAR_LEAD = 15
"""Pixels, a quarter of a horse. A lead that is less than this does not count as a change."""


class Drama(NamedTuple):
    changes: int
    halfway_leader_won: bool


def show_for(seed: int, count: int = HORSES, winners: int = 1) -> Show:
    entrants = tuple(Entrant(f"No. {n}", 1) for n in range(count))
    return Show(lineup(Evening(str(seed), entrants).draw(winners)), load_level("race/classic"))


def watched(show: Show) -> list[list[float]]:
    """Every nose on every beat, as the world runs."""
    beats = []
    while not show.is_over:
        show.step()
        if show.tick % BEAT == 0:
            beats.append([x for x, _ in show.noses().values()])
    return beats


def scripted(show: Show) -> list[list[float]]:
    """The same from the scripts, which is far quicker."""
    scripts = [script for entity, (script,) in show.world.query(Script) if entity in show.runners]
    start = next(iter(show.noses().values()))[0] - scripts[0].marks[0][0] / PIXEL
    beats = range(1, show.ticks // BEAT + 1)
    return [[start + each.marks[beat][0] / PIXEL for each in scripts] for beat in beats]


def drama(beats: list[list[float]]) -> Drama:
    def leader(noses: list[float]) -> int:
        return noses.index(max(noses))

    clear = [leader(noses) for noses in beats if max(noses) - sorted(noses)[-2] >= CLEAR_LEAD]
    changes = sum(before != after for before, after in pairwise(clear))
    return Drama(changes, leader(beats[len(beats) // 2]) == leader(beats[-1]))


def main() -> None:
    races = [drama(watched(show_for(seed))) for seed in range(RACES)]
    counts = [each.changes for each in races]
    print(f"Changes of leader: median {median(counts):g}, from {min(counts)} to {max(counts)}")
    print(f"The halfway leader won {sum(each.halfway_leader_won for each in races)} of {RACES}")


if __name__ == "__main__":
    main()
