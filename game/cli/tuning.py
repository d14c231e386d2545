"""The tuning report and a pack's difficulty curve, as text and as JSON."""

from collections.abc import Iterator

from game.playtest.report import worst
from game.playtest.survey import Survey
from game.playtest.tuning import Showing, Spread, Tuning, tally, why_unrated
from game.wording import counted, printable

_BAR = 25
_MOST_PLACES = 8


def tuning_as_json(tuning: Tuning) -> dict[str, object]:
    return {
        "seeds": len(tuning.samples),
        "difficulty": None if tuning.difficulty is None else round(tuning.difficulty, 1),
        "par_seconds": _spread(tuning.par),
        "window_ms": _spread(tuning.window_ms),
        "tightest_lane": tuning.tightest_lane,
        "bots": [_showing(each) for each in tuning.showings],
        "medals": tuning.times,
        "suggested_medals": tuning.medals,
        "part": tuning.part or None,
        "deaths_by_place": [each._asdict() for each in tuning.blackspots],
        "deaths_by_cause": tuning.causes,
        "warnings": tuning.warnings,
        "by_seed": [
            {
                "seed": each.report.seed,
                "verdict": each.report.verdict,
                "ticks": each.report.ticks,
                "window_ms": each.report.window_ms,
                "bot_ticks": [run.ticks if run.won else None for run in each.runs],
            }
            for each in tuning.samples
        ],
    }


def tuning_lines(tuning: Tuning) -> Iterator[str]:
    yield f"Over {counted(len(tuning.samples), 'seed')}, as median (least to most):"
    yield from (f"  {name:14}{words}" for name, words in tuning.figures())
    time = "Lasts" if tuning.level.spec.never_ends else "Time to win"
    yield f"\n  {'Bot':10}{'Wins':>9}{'Lives lost':>12}  {time}"
    for each in tuning.showings:
        wins, words = (
            f"{each.wins} of {len(each.runs)}",
            each.seconds.words("s") if each.seconds else "-",
        )
        yield f"  {each.tester.name:10}{wins:>9}{each.lives_lost:12.1f}  {words}"
    if spots := tuning.blackspots:
        yield f"\n  Deaths of the first three: {tally(tuning.causes)}"
        for spot in spots[:_MOST_PLACES]:
            bar = _bar(spot.deaths / spots[0].deaths, 12)
            yield f"  {tuning.name_of(spot.place):10}{spot.deaths:4} {bar} {tally(spot.causes)}"
        if rest := spots[_MOST_PLACES:]:
            deaths = sum(each.deaths for each in rest)
            yield f"  and {deaths} in {counted(len(rest), 'other place')}"
    yield from (f"\nwarning: {each}" for each in tuning.warnings)


def curve_as_json(survey: Survey) -> dict[str, object]:
    reports = [tuning_as_json(each) if each else None for each in survey.tunings]
    return {
        "verdict": worst(survey.verdicts),
        "curve": [each and each["difficulty"] for each in reports],
        "levels": [
            {"id": level.id, "name": level.name, "verdict": verdict, "tuning": report}
            for level, verdict, report in zip(survey.levels, survey.verdicts, reports, strict=True)
        ],
    }


def curve(survey: Survey) -> Iterator[str]:
    """A row a level, with a bar as long as it is difficult."""
    levels, tunings = survey.levels, survey.tunings
    yield f"{'':4}{'Level':26}{'Difficulty':{_BAR + 6}}Wins at 180, 250, 350 ms  Suggested medals"
    for number, (level, tuning) in enumerate(zip(levels, tunings, strict=True), 1):
        row = f"{number:3} {printable(level.name)[:25]:26}"
        if tuning and tuning.difficulty is not None:
            wins = "".join(f"{each.win_rate:8.0%}" for each in tuning.attentive)
            medals = "{} s, {} s".format(*tuning.medals) if tuning.medals else "-"
            bar = _bar(tuning.difficulty / 100, _BAR)
            yield f"{row}{tuning.difficulty:3.0f} {bar}  {wins}  {medals}"
        else:
            yield row + why_unrated(level)
    for level, tuning in zip(levels, tunings, strict=True):
        yield from (
            f"warning: {level.name}: {each}" for each in (tuning.warnings if tuning else ())
        )


def _bar(share: float, width: int) -> str:
    return ("#" * round(share * width)).ljust(width, ".")


def _spread(spread: Spread | None) -> dict[str, float] | None:
    return {key: round(value, 2) for key, value in spread._asdict().items()} if spread else None


def _showing(showing: Showing) -> dict[str, object]:
    return {
        "reaction_ms": showing.tester.reaction_ms,
        "careless": showing.tester.is_careless,
        "games": len(showing.runs),
        "wins": showing.wins,
        "seconds": _spread(showing.seconds),
        "lives_lost": round(showing.lives_lost, 2),
        "score": round(showing.score),
    }
