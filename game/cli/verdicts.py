"""The solver's verdict on one seed or on many, as text and as JSON."""

from game.cli.output import say, say_json
from game.cli.tuning import tuning_as_json, tuning_lines
from game.playtest.odds import chi_square, shares
from game.playtest.report import Report
from game.playtest.tuning import Tuning
from game.stars import Star
from game.wording import counted, printable


def _as_json(report: Report) -> dict[str, object]:
    return {
        "verdict": report.verdict,
        "seed": report.seed,
        "ticks": report.ticks,
        "reason": report.reason,
        "lane": report.lane,
        "window_ms": report.window_ms,
        "bot_games": report.bots.games,
        "bot_wins": report.bots.wins,
        "odds": report.odds,
    }


def print_verdict(report: Report, tuning: Tuning | None, stars: list[Star], as_json: bool) -> None:
    if as_json:
        proofs = [{"needs": star.needs, "proved": star.earned} for star in stars]
        tuned = tuning_as_json(tuning) if tuning else None
        say_json(_as_json(report) | {"tuning": tuned} | ({"stars": proofs} if stars else {}))
        return
    say(f"{report.verdict} with seed {report.seed}: {report.reason}")
    for figure in report.figures():
        say(f"  {figure}")
    for star in stars:
        say(f"  star {'proved' if star.earned else 'not proved'}: {printable(star.needs)}")
    _print_odds(report.names, report.odds)
    if tuning:
        say("\n".join(["", *tuning_lines(tuning)]))


def print_verdicts(reports: list[Report], as_json: bool) -> None:
    failed = [report for report in reports if report.verdict != "winnable"]
    races = [report.winners for report in reports if report.winners]
    odds = shares(races, max(len(report.odds) for report in reports))
    heats = sum(len(winners) > 1 for winners in races) / len(races) if odds else None
    statistic = chi_square(odds, len(races)) if odds else None
    if as_json:
        say_json(
            {
                "seeds": len(reports),
                "failed": [report.seed for report in failed],
                "odds": odds,
                "dead_heats": heats,
                "chi_square": statistic,
                "results": [_as_json(report) for report in reports],
            }
        )
        return
    span = f"{reports[0].seed} to {reports[-1].seed}"
    if odds:
        say(f"Wins in {counted(len(races), 'race')}, with seeds {span}")
    else:
        say(f"{len(reports) - len(failed):,} of {len(reports):,} seeds, {span}, are winnable")
    for report in failed:
        say(f"  seed {report.seed}: {report.verdict}: {report.reason}")
    _print_odds(max(report.names for report in reports), odds)
    if len(odds) > 1:
        fair = f"fair lanes average {len(odds) - 1}"
        say(f"Dead heats: {heats:.2%}. Chi-square {statistic:.2f}; {fair}.")


def _print_odds(names: tuple[str, ...], odds: tuple[float, ...]) -> None:
    for number, (name, share) in enumerate(zip(names, odds, strict=False), 1):
        say(f"  {share:7.2%}  #{number} {printable(name)}")
