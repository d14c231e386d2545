from collections import Counter
from dataclasses import astuple
from functools import cache

from game import Action, load_level
from game.games.race.standings import caption, standings
from game.games.race.variations import classic_race
from game.playtest.odds import chi_square, shares
from tests.support.games import play, race, start, the, things, until

# Five degrees of freedom: a fair race is over this one time in a thousand.
CHI_SQUARE_LIMIT = 20.52
SHORT_TRACK = 8


def noses(sim):
    return [horse.x + horse.width for horse in things(sim, "horse")]


def furthest(sim):
    places = noses(sim)
    return tuple(number for number, nose in enumerate(places, 1) if nose == max(places))


@cache
def sprints():
    """For many short races: the winners, and the first horse in lane order that is at the line."""
    level, results = race(length=SHORT_TRACK), []
    for seed in range(1200):
        with start(level, seed) as sim:
            until(sim, "finish")
            frame = sim.frame()
        line, *horses = frame.things
        first = next(n for n, horse in enumerate(horses, 1) if horse.x + horse.width >= line.x)
        results.append((frame.winners, (first,)))
    return results


def test_with_no_names_six_named_horses_run():
    names = [horse.label for horse in things(start(load_level("race/classic")), "horse")]
    assert len(set(names)) == len(names) == 6
    assert all(names)


def test_names_set_the_horses_each_in_its_own_lane_from_the_top_and_may_repeat():
    horses = things(start(classic_race(["Ann", "Bo", "Ann"])), "horse")
    assert [(each.look.lane, each.label) for each in horses] == [(1, "Ann"), (2, "Bo"), (3, "Ann")]
    assert horses[0].y + horses[0].height < horses[1].y < horses[2].y - horses[1].height


def test_one_horse_can_race_and_so_can_a_thousand():
    for count in (1, 1000):
        sim = start(race(count, length=SHORT_TRACK))
        until(sim, "finish")
        assert (len(noses(sim)), sim.frame().winners) == (count, furthest(sim))


def test_horses_start_level_with_the_whole_track_ahead():
    sim = start(load_level("race/classic"))
    assert noses(sim) == [the(sim, "finish").x - 700] * 6


def test_every_third_tick_each_horse_moves_its_own_1_to_5_pixels():
    sim = start(load_level("race/classic"))
    steps = []
    for _ in range(150):
        before = noses(sim)
        play(sim, 2)
        assert noses(sim) == before
        sim.step()
        steps.append([after - was for was, after in zip(before, noses(sim), strict=True)])
    counts = Counter(stride for step in steps for stride in step)
    assert set(counts) == {1, 2, 3, 4, 5}
    assert min(counts.values()) > 140
    assert len(set(zip(*steps, strict=True))) == 6


def test_keys_do_nothing_in_a_race_of_chance():
    left_alone, mashed = start(race()), start(race())
    play(left_alone, 60)
    play(mashed, 60, Action.FIRE | Action.UP | Action.RIGHT)
    assert mashed.digest() == left_alone.digest()


def test_the_caption_names_the_leader_or_all_that_tie():
    sim = start(classic_race(["Ann", "Bo"]))
    captions = set()
    for _ in range(40):
        assert sim.frame().leaders == furthest(sim)
        captions.add((furthest(sim), caption(sim.frame())))
        play(sim, 3)
    assert captions - {((1,), "#1 Ann leads"), ((2,), "#2 Bo leads")} == {
        ((1, 2), "Tied for the lead: #1 Ann and #2 Bo")
    }
    assert len(captions) > 1


def test_the_race_ends_on_the_step_when_a_nose_reaches_the_line_and_the_furthest_wins():
    level = race(length=30)
    for seed in range(30):
        sim = start(level, seed)
        line = the(sim, "finish").x
        while max(noses(sim)) < line:
            assert (sim.frame().outcome, sim.frame().winners) == ("playing", ())
            play(sim, 3)
        assert (sim.frame().outcome, sim.frame().winners) == ("finished", furthest(sim))


def test_the_longest_stride_cannot_jump_the_line():
    sim = start(race(1, length=1, stride=[1000, 1000]))
    assert until(sim, "finish")[-1].tick == 3


def test_every_lane_wins_equally_often():
    winners = [fair for fair, _ in sprints()]
    assert chi_square(shares(winners, 6), len(winners)) < CHI_SQUARE_LIMIT


def test_the_same_measure_catches_taking_the_first_horse_past_the_post():
    winners = [biased for _, biased in sprints()]
    assert chi_square(shares(winners, 6), len(winners)) > 10 * CHI_SQUARE_LIMIT


def test_an_exact_tie_is_a_dead_heat_and_all_are_named():
    sim = start(race(3, length=20, stride=[2, 2]))
    until(sim, "finish")
    assert sim.frame().winners == (1, 2, 3)
    assert caption(sim.frame()) == "Dead heat: #1 Horse 1, #2 Horse 2 and #3 Horse 3"
    assert [astuple(each) for each in standings(sim.frame())] == [
        (1, number, f"Horse {number}", 20) for number in (1, 2, 3)
    ]


def test_the_caption_then_names_the_winner_who_heads_the_standings():
    sim = start(race(length=200))
    until(sim, "finish")
    (winner,) = furthest(sim)
    assert caption(sim.frame()) == f"#{winner} Horse {winner} wins!"
    order = [noses(sim)[each.number - 1] for each in standings(sim.frame())]
    assert order == sorted(noses(sim), reverse=True)
