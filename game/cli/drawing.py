"""`tricade draw`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option

from game import limits
from game.cli.name_options import (
    Column,
    Encoding,
    Lines,
    NameOptions,
    Names,
    SheetName,
    Tickets,
    typed_text,
)
from game.cli.options import Json, Skin, count_option, refuse_to_overwrite
from game.cli.output import remark, say, say_json
from game.draw.entries import Entry, Pool, Repeats, entries_in, gather
from game.draw.evening import Evening
from game.draw.export import winners_csv
from game.draw.method import fingerprint
from game.files import FileError, write_atomically
from game.names.photos import photo_column, photos_in
from game.storage.name_lists import Listed, NameList
from game.ui import launch
from game.wording import counted, line_ranges, printable, quoted, some

if TYPE_CHECKING:
    from game.draw.next_round import NextRound

_REPEATS = {
    Repeats.ADD: "the tickets of a repeated name are added up",
    Repeats.ONCE: "only the first entry of a repeated name counts",
    Repeats.APART: "a repeated name is taken for different people, numbered in the order listed",
}


def draw(
    people: Annotated[
        list[str] | None, Argument(metavar="NAME", help="A ticket for each name.")
    ] = None,
    names: Names = None,
    sheet: SheetName = None,
    column: Column = None,
    tickets: Tickets = None,
    lines: Lines = None,
    encoding: Encoding = None,
    repeats: Annotated[
        Repeats, Option(help="Add up a repeated name's tickets, count it once, or keep them apart.")
    ] = Repeats.ADD,
    winners: Annotated[
        int | None, count_option(1, limits.ENTRANTS, "winners", "How many win.")
    ] = None,
    prize: Annotated[
        list[str] | None, Option(metavar="TEXT", help="What the next winner gets. Give several.")
    ] = None,
    seed: Annotated[
        str | None, Option(metavar="TEXT", help="Any text. Without it, a seed is drawn.")
    ] = None,
    record: Annotated[
        Path | None, Option(metavar="FILE", help="Save the draw here, or add a round to it.")
    ] = None,
    no_show: Annotated[
        str | None, Option(metavar="NAME", help="With --record: draw this winner's prize again.")
    ] = None,
    verify: Annotated[
        Path | None, Option(metavar="FILE", help="Draw again from a record, and compare.")
    ] = None,
    only_fingerprint: Annotated[
        bool, Option("--fingerprint", help="Print the list's fingerprint, and draw nothing.")
    ] = False,
    headless: Annotated[
        bool, Option("--headless", help="Print the result, with no window.")
    ] = False,
    as_json: Json = False,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Save the winners for a spreadsheet.")
    ] = None,
    skin: Skin = None,
) -> None:
    """Hold a raffle that anyone can check."""
    from game.draw.next_round import NextRound
    from game.draw.record import read_record

    for output, source in (record, names), (csv, names), (csv, record), (csv, verify):
        refuse_to_overwrite(output, source)
    if verify:
        if people or names or winners or prize or seed or record or no_show or only_fingerprint:
            raise BadParameter("--verify takes the list, the seed and the winners from the record")
        evening = read_record(verify)
        _publish(evening, 0, as_json, csv)
        remark(f"{verify}: the record checks out")
        return
    if no_show is not None and (not record or winners or prize):
        raise BadParameter("--no-show needs --record, and takes no --winners or --prize")

    is_shown = not (headless or as_json or csv or only_fingerprint)
    options = NameOptions(names, sheet, column, lines, encoding, tickets)
    entries, pool = _pool(people or [], options, repeats, wants_photos=is_shown)
    if only_fingerprint:
        _print_fingerprint(pool, as_json)
        return
    prizes = [typed_text(each, "a prize") for each in prize or []]
    seed = None if seed is None else _checked_seed(seed)
    count = winners or len(prizes) or 1
    next_round = NextRound(
        Evening(seed or "", pool.entrants if pool else ()), count, prizes, no_show
    )
    if record and not record.exists() and (no_show is not None or not (pool or is_shown)):
        raise FileError(record, "there is no such record to add a round to")
    if is_shown:
        absent = _dry_run(next_round, record)
        listed = tuple(Listed(each.name, each.tickets, each.picture) for each in entries)
        stakes = (*prizes, *[""] * (count - len(prizes)))
        given = NameList(
            listed, repeats, stakes, seed or "", str(record.absolute()) if record else ""
        )
        is_given = listed or winners or prizes or seed or record
        launch.draw(given if is_given else None, absent, skin)
        return
    if not (pool or record):
        raise BadParameter("a draw needs names, --names, or the --record of an earlier round")
    evening = next_round.draw(record)
    if earlier := sum(len(each.wins) for each in evening.rounds[:-1]):
        without = counted(earlier, "earlier winner")
        remark(f"{record}: this is round {len(evening.rounds)}, without {without}")
    _publish(evening, len(evening.rounds) - 1, as_json, csv)


def _checked_seed(seed: str) -> str:
    if typed_text(seed, "the seed") != seed:
        raise BadParameter("the seed has a space at one end, which others would not see")
    return seed


def _pool(
    typed: list[str], options: NameOptions, repeats: Repeats, wants_photos: bool
) -> tuple[list[Entry], Pool | None]:
    entries = [Entry(typed_text(name, "a name")) for name in typed]
    with options.selected(limits.TABLE_LINES) as selection:
        if selection and options.names:
            column = photo_column(selection) if wants_photos else None
            photos = photos_in(selection, column, options.names.parent)
            entries += entries_in(selection, options.tickets_column(selection), photos.found)
            if photos.missing:
                lines = line_ranges(photos.missing)
                remark(f"{options.names}: no such photo beside the list: {lines}")
        if not entries:
            return [], None
        pool = gather(entries, repeats)
    if pool.ticketless:
        who = some(_name_and_lines([each]) for each in pool.ticketless)
        remark(printable(f"left out, with 0 tickets: {who}"))
    if pool.repeated:
        who = some(map(_name_and_lines, pool.repeated))
        remark(printable(f"{_REPEATS[repeats]} (see --repeats): {who}"))
    return entries, pool


def _name_and_lines(rows: list[Entry]) -> str:
    lines = [row.line for row in rows if row.line]
    places = line_ranges(lines) if len(lines) == len(rows) else f"{len(rows)} times"
    return f"{quoted(rows[0].name)} ({places})"


def _print_fingerprint(pool: Pool | None, as_json: bool) -> None:
    if pool is None:
        raise BadParameter("--fingerprint needs names, or --names")
    if as_json:
        say_json({"fingerprint": fingerprint(pool.entrants)})
    else:
        say(fingerprint(pool.entrants))


def _dry_run(next_round: "NextRound", record: Path | None) -> str:
    """Refuse now what the window would refuse later. Returns the no-show's name as recorded."""
    from game.draw.record import read_record

    if record and record.exists():
        recorded = read_record(record)
        next_round.check_belongs(record, recorded)
        if next_round.no_show is not None:
            return next_round.after(recorded).rounds[-1].no_show
    elif next_round.given.entrants:
        next_round.after(None)
    return ""


def _publish(evening: Evening, first_round: int, as_json: bool, csv: Path | None) -> None:
    """Print the rounds from that one on. The spreadsheet gets them all."""
    shown = evening.rounds[first_round:]
    if as_json:
        say_json(
            {
                "seed": evening.seed,
                "fingerprint": evening.fingerprint,
                "entrants": [each._asdict() for each in sorted(evening.entrants)],
                "winners": [win.name for each in shown for win in each.wins],
                "earlier": [win.name for each in evening.rounds[:first_round] for win in each.wins],
                "no_shows": sorted(evening.no_shows),
            }
        )
    else:
        say("\n".join(map(printable, _lines(evening, first_round))))
    if csv:
        write_atomically(csv, winners_csv(evening))


def _lines(evening: Evening, first_round: int) -> list[str]:
    lines, gone = [], evening.no_shows
    for number, each in enumerate(evening.rounds[first_round:], first_round + 1):
        if len(evening.rounds) > 1:
            lines.append(f"Round {number}" + f", in place of {each.no_show}" * bool(each.no_show))
        for place, (name, prize) in enumerate(each.wins, 1):
            notes = f": {prize}" * bool(prize) + " (no-show)" * (name in gone)
            lines.append(f"{place:>4}. {name}{notes}")
    tickets = counted(sum(each.tickets for each in evening.entrants), "ticket")
    return [
        *lines,
        f"{counted(len(evening.entrants), 'entrant')}, {tickets}",
        f"Seed {evening.seed}",
        f"Fingerprint {evening.fingerprint}",
    ]
