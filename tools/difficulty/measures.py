"""The tests of whether levels are worth playing. docs/campaigns.md says what each asks."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from game.ecs.units import TICKS_A_SECOND, seconds
from game.playtest.bots import GREEDY, Style
from game.playtest.examiner import RANDOM_KEYS
from game.playtest.star_proofs import has_stars_to_prove
from game.playtest.trials import Tester
from game.playtest.tuning import TESTERS, Showing, Spread
from game.wording import some
from tools.difficulty.lab import Lab

BLIND_WINS = 0.05
BLIND_PATIENCE = seconds(20)
GREED_PAYS = 1.5
MUCH_SLOWER = 1.5
FIRST_WINS = 0.8
LAST_WINS = (0.25, 0.5)
WALL = 0.3
"""The most that the share of wins may fall from one level to the next."""
TYPICAL = Tester()
SPEEDS = [each for each in TESTERS if not each.is_careless]


class Finding(NamedTuple):
    heading: str
    figure: str
    passed: bool | None = None
    """None if it is only a figure."""
    detail: str = ""


Findings = Iterator[Finding]
Earlier = Sequence[Lab] | None
"""The levels before one in its pack. None if it is in no pack."""


def solved(lab: Lab, earlier: Earlier) -> Findings:
    reports = [lab.report(seed) for seed in lab.seeds]
    failed = [
        f"seed {each.seed}: {each.verdict}: {each.reason}" for each in reports if not each.inputs
    ]
    share = f"{len(reports) - len(failed)}/{len(reports)}"
    yield Finding("Solved", share, not failed, some(failed, 3))
    if par := Spread.of([each.ticks / TICKS_A_SECOND for each in reports if each.ticks]):
        yield Finding("Par", f"{par.median:.1f} s", detail=par.words("s"))


def starred(lab: Lab, earlier: Earlier) -> Findings:
    if has_stars_to_prove(lab.game, lab.level) and not lab.level.spec.never_ends:
        missed = {seed: [s.needs for s in lab.stars(seed) if not s.earned] for seed in lab.seeds}
        failed = [f"seed {seed}: {some(needs)}" for seed, needs in missed.items() if needs]
        share = f"{len(missed) - len(failed)}/{len(missed)}"
        yield Finding("Stars proved", share, not failed, some(failed, 3))


def climb(lab: Lab, earlier: Earlier) -> Findings:
    yield _wins(lab.showing(TYPICAL))
    deaths = Counter(
        f"{lab.game.examiner.part} {death.place} {death.cause}"
        for run in lab.showing(TYPICAL).runs
        for death in run.deaths
    )
    worst = some((f"{place} ×{count}" for place, count in deaths.most_common()), 5)
    yield Finding("Lives lost", f"{lab.showing(TYPICAL).lives_lost:.2f}", detail=worst)


def skill(lab: Lab, earlier: Earlier) -> Findings:
    tuning = lab.tuning()
    yield from map(_wins, tuning.attentive)
    if tuning.difficulty is not None:
        medals = f"suggested medals {list(tuning.medals)}" if tuning.medals else ""
        warnings = tuning.medal_warnings()
        yield Finding("Difficulty", f"{tuning.difficulty:.0f}", None, " ".join([medals, *warnings]))


def blind(lab: Lab, earlier: Earlier) -> Findings:
    if lab.level.spec.never_ends:
        return
    is_first = earlier is not None and not earlier
    ways = [way for way in lab.game.examiner.blind if not (is_first and way == RANDOM_KEYS)]
    most = 0
    for way in ways:
        tester, wins = Tester(blind=way, patience=BLIND_PATIENCE), 0
        for seed in lab.seeds:
            wins += lab.run(tester, seed).won
            if wins >= BLIND_WINS * len(lab.seeds):
                yield Finding("Blind play", "wins", False, f"{way} wins on seed {seed}")
                return
        most = max(most, wins)
    yield Finding("Blind play", f"{most / len(lab.seeds):.0%}", True, ", ".join(ways))


def greed(lab: Lab, earlier: Earlier) -> Findings:
    careful, greedy = lab.showing(TYPICAL), lab.showing(Tester(style=GREEDY))
    gain, cost = greedy.score / max(careful.score, 1), greedy.lives_lost - careful.lives_lost
    detail = f"{greedy.score:,.0f} against {careful.score:,.0f}; it wins {greedy.win_rate:.0%}"
    figure = f"×{gain:.2f}, {cost:+.2f} lives"
    if not lab.game.examiner.has_lives:
        cost = careful.win_rate - greedy.win_rate
        figure = f"×{gain:.2f}, wins {greedy.win_rate:.0%}"
    yield Finding("Greed", figure, gain >= GREED_PAYS and cost > 0, detail)


def idea(lab: Lab, earlier: Earlier) -> Findings:
    """The mechanics that are new to the pack; or, in a level that only combines, all of them."""
    ideas = lab.game.examiner.ideas(lab.level)
    known = {name for each in earlier or () for name in each.game.examiner.ideas(each.level)}
    new = [name for name in ideas if name not in known]
    results = [_ignoring(lab, name) for name in new or ideas]
    if results:
        matters = (all if new else any)(passed for _, passed in results)
        yield Finding("Ignoring the idea", "; ".join(words for words, _ in results), matters)


def fair(lab: Lab, earlier: Earlier) -> Findings:
    judged = 0
    for seed in lab.seeds:
        faults = lab.unfair(seed)
        if faults:
            yield Finding("Fair", "no", False, f"seed {seed}: {some(faults, 3)}")
            return
        judged += faults is not None
    passed = True if judged == len(lab.seeds) else None
    yield Finding("Fair", "yes" if passed else f"judged on {judged}/{len(lab.seeds)}", passed)


def skill_shows(labs: Sequence[Lab]) -> Finding:
    rates = [mean(lab.showing(tester).win_rate for lab in labs) for tester in SPEEDS]
    words = (f"{tester.name} {rate:.0%}" for tester, rate in zip(SPEEDS, rates, strict=True))
    return Finding("Skill shows", ", ".join(words), all(a > b for a, b in pairwise(rates)))


def it_climbs(labs: Sequence[Lab]) -> Finding:
    rates = [lab.showing(TYPICAL).win_rate for lab in labs]
    faults = [
        f"level {number} is a wall"
        for number, (before, rate) in enumerate(pairwise(rates), 2)
        if round(before - rate, 6) > WALL or (rate < LAST_WINS[0] and number < len(rates))
    ]
    if rates[0] < FIRST_WINS:
        faults.append("the first is too hard")
    if not LAST_WINS[0] <= rates[-1] <= LAST_WINS[1]:
        faults.append(f"the last is too {'hard' if rates[-1] < LAST_WINS[0] else 'easy'}")
    figure = " ".join(f"{rate:.0%}" for rate in rates)
    return Finding("It climbs", figure, not faults, ", ".join(faults))


def _wins(showing: Showing) -> Finding:
    time = showing.seconds.words("s") if showing.seconds else ""
    if showing.is_endless:
        return Finding(f"{showing.tester.name} lasts", time)
    return Finding(f"{showing.tester.name} wins", f"{showing.win_rate:.0%}", detail=time)


def _ignoring(lab: Lab, name: str) -> tuple[str, bool]:
    knowing, ignorant = lab.showing(TYPICAL), lab.showing(Tester(style=Style(ignores=name)))
    words = f"{name}: wins {ignorant.win_rate:.0%}"
    loses = knowing.wins > 0 and 2 * ignorant.wins <= knowing.wins
    if loses or not (knowing.seconds and ignorant.seconds):
        return words, loses
    slower = ignorant.seconds.median / knowing.seconds.median
    if ignorant.is_endless:
        return f"{name}: lasts ×{slower:.2f}", slower <= 1 / MUCH_SLOWER
    return f"{words}, time ×{slower:.2f}", slower >= MUCH_SLOWER


OF_A_LEVEL: dict[str, Callable[[Lab, Earlier], Findings]] = {
    "solve": solved,
    "stars": starred,
    "skill": skill,
    "climb": climb,
    "blind": blind,
    "greed": greed,
    "idea": idea,
    "fair": fair,
}
OF_A_PACK = {"skill": skill_shows, "climb": it_climbs}
