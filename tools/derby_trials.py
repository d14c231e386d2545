"""Measures whether tactics pay in the season's races, and which build suits each course."""

import argparse
from collections.abc import Sequence
from random import Random
from statistics import mean

from game.games import load_level, load_pack
from game.games.race.bot import DerbyRider
from game.games.race.builds import Build, with_horse
from game.games.race.examiner import LANES
from game.games.race.standings import horses, nose
from game.levels.level import Level
from game.playtest.bots import CAREFUL, HUMAN, Style
from game.simulation import OpenSimulation

BUILDS = {"speed": Build(9, 4, 4), "stamina": Build(4, 9, 4), "jumping": Build(4, 4, 9)}


def lead(level: Level, seed: int, styles: Sequence[Style] = (CAREFUL,)) -> float:
    """Seat 1's, in pixels at the finish: over seat 2, or alone over the best rival."""
    with OpenSimulation(level, seed, len(styles)) as sim:
        bots = [
            DerbyRider(sim.world, HUMAN, Random(seed), seat, style)
            for seat, style in enumerate(styles, 1)
        ]
        while sim.playing:
            sim.step(*(bot.act() for bot in bots))
        field = horses(sim.frame())
    mine = next(each for each in field if each.seat == 1)
    others = [each for each in field if each.seat == 2] or [e for e in field if not e.seat]
    return nose(mine) - max(map(nose, others))


def tactics_pay(level: Level, seed: int) -> bool:
    """Whether the bot beats, in the same race, a twin that keeps to its lane."""
    return lead(level, seed, (CAREFUL, Style(ignores=LANES))) > 0


def leads_by_build(level: Level, seeds: Sequence[int]) -> dict[str, float]:
    return {
        name: mean(lead(with_horse(level, name, build), seed) for seed in seeds)
        for name, build in BUILDS.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.derby_trials", description=__doc__)
    parser.add_argument("trial", choices=("tactics", "builds"))
    parser.add_argument("--seeds", type=int, default=20, metavar="N", help="play seeds 1 to N")
    options = parser.parse_args()
    seeds = range(1, options.seeds + 1)
    for name in load_pack("season").levels:
        level = load_level(name)
        if options.trial == "tactics":
            words = f"ahead in {sum(tactics_pay(level, seed) for seed in seeds)} of {len(seeds)}"
        else:
            leads = leads_by_build(level, seeds)
            words = "  ".join(f"{build} {pixels:+5.0f}" for build, pixels in leads.items())
        print(f"{name:28}{words}", flush=True)


if __name__ == "__main__":
    main()
