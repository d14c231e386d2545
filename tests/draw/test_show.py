from collections import Counter
from statistics import median

import pytest

from game.draw.evening import Evening
from game.draw.lineup import Lineup, lineup
from game.draw.method import Entrant
from game.games import load_level
from game.games.race.choreography import COMEBACK, FADE, SURGE, choreograph
from game.games.race.show import Show
from game.mechanics.galloping import STUMBLE
from tools.draw_drama import RACES, drama, scripted, show_for, watched

CLASSIC = load_level("race/classic")


def evening_of(count, seed="x"):
    return Evening(seed, tuple(Entrant(f"No. {n:03}", 1 + n % 3) for n in range(count)))


@pytest.mark.parametrize(
    ("count", "winners"), [(1, 1), (2, 2), (8, 5), (14, 1), (15, 3), (25, 20), (60, 3), (500, 3)]
)
def test_the_race_ends_in_the_order_drawn_with_a_nose_on_the_line(count, winners):
    evening = evening_of(count).draw(winners)
    show = Show(lineup(evening), CLASSIC)
    while not show.is_over:
        show.step()
    noses = show.noses()
    order = sorted(noses, key=noses.get, reverse=True)
    drawn = [win.name for win in evening.wins][:12]
    assert [show.runners[each].name for each in order[: len(drawn)]] == drawn
    assert (noses[order[0]][0], show.tick) == (show.line, show.ticks)
    assert len(order) == (count if count <= 14 else 12)


def test_the_world_keeps_to_the_scripts():
    assert watched(show_for(1)) == [pytest.approx(each) for each in scripted(show_for(1))]


def test_the_lead_changes_often_and_says_little_at_halfway():
    races = [drama(scripted(show_for(seed))) for seed in range(RACES)]
    assert median(each.changes for each in races) >= 4
    assert sum(each.halfway_leader_won for each in races) <= 0.3 * RACES


def test_there_are_surges_stumbles_and_comebacks():
    plans = [choreograph(range(8), 0, seed) for seed in range(20)]
    cues = Counter(cue for plan in plans for each in plan.runners for _, cue in each.cues)
    assert min(cues[SURGE], cues[STUMBLE], cues[COMEBACK]) >= 10


@pytest.mark.parametrize("count", [2, 4, 8, 13, 15, 37, 60])
def test_no_horse_runs_backwards(count):
    for seed in range(5):
        for script in choreograph(range(count), 0, seed).runners:
            xs = [x for x, _ in script.marks]
            assert xs == sorted(set(xs))


@pytest.mark.parametrize("count", [8, 60])
def test_the_first_four_run_the_same_race_whoever_wins_until_the_last_beat(count):
    first, second = (
        choreograph([*top, *range(4, count)], 0, 5) for top in ([0, 1, 2, 3], [3, 2, 0, 1])
    )
    for one, other in zip(first.runners, second.runners, strict=True):
        assert (one.marks[: first.beats], one.cues) == (other.marks[: first.beats], other.cues)


@pytest.mark.parametrize("count", [8, 60])
def test_nothing_depends_on_the_order_until_someone_drops_out(count):
    names = [f"No. {n:02}" for n in range(count)]
    one, other = (Show(Lineup(names, order, "x"), CLASSIC) for order in (names, names[::-1]))
    assert one.runners == other.runners
    plans = [choreograph(order, 0, 5) for order in (range(count), range(count)[::-1])]
    fade = min(beat for p in plans for each in p.runners for beat, cue in each.cues if cue == FADE)
    assert fade >= (40 if count == 8 else 6)
    early = [[each.marks[: fade - 1] for each in plan.runners] for plan in plans]
    assert early[0] == early[1]


def test_the_runner_up_is_no_likelier_than_others_to_win_the_next_round():
    evenings = [evening_of(9, str(seed)).draw(1) for seed in range(200)]
    hits = sum(lineup(each).order[1] == each.draw(1).wins[-1].name for each in evenings)
    assert hits < 50


def test_earlier_winners_do_not_run():
    evening = evening_of(5).draw(2).draw(1)
    assert {*lineup(evening).field} == {n for n, _ in evening.entrants} - {
        win.name for win in evening.wins[:2]
    }


@pytest.mark.parametrize(("count", "winners"), [(8, 7), (14, 14), (60, 8), (60, 12)])
def test_no_winner_drops_out_while_the_final_has_room(count, winners):
    runners = choreograph(range(count), 0, 5, winners).runners
    assert all(cue != FADE for each in runners[:winners] for _, cue in each.cues)
