"""An evening's winners, for a spreadsheet."""

from game.draw.evening import Evening
from game.names.results import as_text, spreadsheet

HEADINGS = ("Round", "Winner", "Name", "Prize", "Tickets", "Note", "Seed", "Fingerprint")


def winners_csv(evening: Evening) -> bytes:
    tickets, gone = dict(evening.entrants), evening.no_shows
    proof = as_text(evening.seed), as_text(evening.fingerprint)
    rows: list[tuple[object, ...]] = []
    for number, each in enumerate(evening.rounds, 1):
        for name, prize in each.wins:
            notes = ["No-show"] * (name in gone) + [f"Replaces {each.no_show}"] * bool(each.no_show)
            cells = as_text(name), as_text(prize), tickets[name], as_text(". ".join(notes))
            rows.append((number, len(rows) + 1, *cells, *proof))
    return spreadsheet(HEADINGS, rows)
