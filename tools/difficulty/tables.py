"""Findings as lines for a terminal, and as Markdown for docs/campaigns.md."""

from collections.abc import Sequence

from game.levels.level import Level
from tools.difficulty.measures import Finding

_MARKS = {True: "ok", False: "FAIL", None: ""}


def line(finding: Finding) -> str:
    heading, figure, passed, detail = finding
    return f"  {_MARKS[passed]:5}{heading:18}{figure:9} {detail}".rstrip()


def markdown(rows: Sequence[tuple[Level, Sequence[Finding]]], overall: Sequence[Finding]) -> str:
    headings = list(dict.fromkeys(each.heading for _, findings in rows for each in findings))
    table = [["Level", "Idea", *headings], ["---", "---", *["--:"] * len(headings)]]
    for level, findings in rows:
        cells = {each.heading: _cell(each) for each in findings}
        name = level.path.stem if level.path else level.id
        table.append([f"`{name}`", _idea(level), *(cells.get(each, "") for each in headings)])
    lines = [f"| {' | '.join(row)} |" for row in table]
    notes = " ".join(f"{each.heading}: {_cell(each)}." for each in overall)
    return "\n".join([*lines, "", notes]).strip()


def _cell(finding: Finding) -> str:
    return finding.figure + " (fails)" * (finding.passed is False)


def _idea(level: Level) -> str:
    notes = level.spec.notes
    lines = notes.splitlines() if isinstance(notes, str) else notes
    return (lines[0] if lines else level.spec.hint).replace("|", "\\|")
