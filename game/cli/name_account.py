"""What was taken from a names file and what was left out, in sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.names.headings import Kind
from game.names.selection import HEADING, Selection
from game.names.sheets import Row, Sheet
from game.wording import counted, line_ranges, listed, quoted, some

_MOST_QUOTED = 3


def account(selection: Selection, sheets: list[Sheet]) -> Iterator[str]:
    people = list(selection.people())
    names = [quoted(name) for _, name in people]
    # A heading or a footnote that was taken for a name would be at one end.
    ends = [*names[:2], "…", names[-1]] if len(names) > _MOST_QUOTED + 1 else names
    place = _source(selection) + _lines(row for row, _ in people)
    yield f"took {counted(len(people), 'name')} from {place}: {', '.join(ends)}"

    left_out: dict[str, list[tuple[Row, str]]] = defaultdict(list)
    for at, row in enumerate(selection.sheet.rows):
        if (reason := selection.reason(at)) not in ("", HEADING):
            left_out[reason].append((row, selection.names[at] or row.filled[0]))
    for reason, pairs in left_out.items():
        quotes = some((quoted(text) for _, text in pairs), _MOST_QUOTED)
        yield f"left out {_lines(row for row, _ in pairs)} ({reason}): {quotes}"
    if others := [quoted(s.name) for s in sheets if s.rows and s is not selection.sheet]:
        yield f"left out the other sheets, which --sheet can choose: {some(others)}"


def race_account(selection: Selection) -> Iterator[str]:
    if repeats := selection.repeats():
        places = (f"{quoted(name)} ({_lines(rows)})" for name, rows in repeats.items())
        yield f"a repeated name runs each time that it is listed: {some(places)}"
    if (tickets := selection.headed(Kind.TICKETS)) is not None:
        heading = quoted(selection.heading(tickets))
        yield (
            f"a race does not use the {heading} column: every horse has the same chance; "
            "`tricade draw` uses it"
        )


def _source(selection: Selection) -> str:
    def labels(columns: list[int]) -> str:
        return listed([f"{at + 1} {quoted(selection.heading(at))}".strip() for at in columns])

    sheet, header, parts = selection.sheet, selection.header, []
    if sheet.name:
        parts.append(f"sheet {quoted(sheet.name)}")
    if header is not None or any(len(row.cells) > 1 for row in sheet.rows):
        columns = f"column{'s' * (len(selection.columns) > 1)} {labels(selection.columns)}"
        spare = f" (or {labels(selection.spare)} where it is empty)" if selection.spare else ""
        parts.append(columns + spare)
    return "".join(f"{part}, " for part in parts)


def _lines(rows: Iterable[Row]) -> str:
    return line_ranges(row.line for row in rows)
