import csv
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import limits

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests" / "samples" / "draws" / "v1.json"


@pytest.fixture
def from_list(tricade):
    def draw(text, *options):
        Path("list.csv").write_text(text, encoding="utf-8")
        return tricade("draw", "--names", "list.csv", "--json", *options)

    return draw


@pytest.fixture
def record(tricade):
    return Path(shutil.copy(SAMPLE, "party.json"))


def tickets_of(ending):
    return {each["name"]: each["tickets"] for each in ending.json["entrants"]}


@pytest.mark.parametrize("heading", ["Tickets", "entries", "WEIGHT"])
def test_a_column_gives_tickets(from_list, heading):
    assert tickets_of(from_list(f"Name;{heading}\nAnn;3\nBo;2,0\n")) == {"Ann": 3, "Bo": 2}


def test_another_column_gives_tickets_only_when_asked(from_list):
    text = "Name,Bought\nAnn,3\nBo,2\n"
    assert tickets_of(plain := from_list(text)) == {"Ann": 1, "Bo": 1}
    assert "each row has one ticket" in plain.err
    assert tickets_of(from_list(text, "--tickets", "bought")) == {"Ann": 3, "Bo": 2}


def test_two_columns_of_tickets_are_a_question(from_list):
    text = "Name,Tickets,Weight\nAnn,3,60\n"
    assert "use --tickets" in from_list(text).err
    assert tickets_of(from_list(text, "--tickets", "none")) == {"Ann": 1}


@pytest.mark.parametrize("cell", ["", "2.5", "-1", "two", '"1,000"', "1.000", "1e3", "1000001"])
def test_a_count_that_is_no_whole_number_of_tickets_is_refused_with_its_line(from_list, cell):
    ending = from_list(f"Name,Tickets\nAnn,1\nBo,{cell}\n")
    assert (ending.status, ending.out) == (1, "")
    assert 'list.csv: line 3: "Bo" has' in ending.err


def test_zero_tickets_leaves_a_person_out_and_says_so(from_list):
    ending = from_list("Name,Tickets\nAnn,1\nBo,0\n")
    assert tickets_of(ending) == {"Ann": 1}
    assert 'left out, with 0 tickets: "Bo" (line 3)' in ending.err
    assert "nobody has a ticket" in from_list("Name,Tickets\nBo,0\n").err


@pytest.mark.parametrize(
    ("options", "tickets"),
    [
        ((), {"Zoë Lee": 5}),
        (("--repeats", "once"), {"Zoë Lee": 2}),
        (("--repeats", "apart"), {"Zoë Lee (2)": 2, "Zoë Lee (3)": 3}),
    ],
)
def test_a_repeated_name_is_pointed_out(from_list, options, tickets):
    ending = from_list("Name,Tickets\nZoe\u0308 Lee,2\nZoë Lee (1),1\nzoë  lee,3\n", *options)
    assert tickets_of(ending) == tickets | {"Zoë Lee (1)": 1}
    assert "(lines 2, 4)" in ending.err


def test_nobody_wins_twice_and_the_order_of_the_list_does_not_matter(tricade):
    first, second = (
        tricade("draw", *names, "--winners", 3, "--seed", "x", "--json").json
        for names in ("AABC", "CABA")
    )
    assert first == second
    assert sorted(first["winners"]) == ["A", "B", "C"]
    assert tricade("draw", *"AABC", "--fingerprint").out == first["fingerprint"] + "\n"
    assert "from 3 entrants" in tricade("draw", *"AABC", "--winners", 4, "--json").err


def test_odd_spaces_do_not_change_the_fingerprint(tricade):
    names = "Ann Lee", "Ann\xa0Lee", "Ann \nLee"
    assert len({tricade("draw", name, "--fingerprint").out for name in names}) == 1


def test_a_list_past_the_limit_is_refused(from_list, monkeypatch):
    monkeypatch.setattr(limits, "ENTRANTS", 2)
    assert "over the limit of 2 entrants" in from_list("Name\nAnn\nBo\nCy\n").err


def test_a_record_of_format_1_names_its_winners(tricade, record):
    ending = tricade("draw", "--verify", record, "--json")
    assert ending.json["winners"] == ["Odile Marsh", "Ann", "Wren Okafor"]
    assert ending.json["no_shows"] == ["Odile Marsh"]
    assert "1. Odile Marsh: Hamper (no-show)" in tricade("draw", "--verify", record).out


def test_later_rounds_leave_out_earlier_winners(tricade, record):
    assert sorted(
        tricade("draw", "--record", record, "--winners", 2, "--json").json["winners"]
    ) == [
        "Bo",
        "Tariq Venn",
    ]
    assert len(tricade("draw", "--verify", record, "--json").json["winners"]) == 5


def test_a_no_show_s_prize_goes_to_the_next_winner(tricade, record):
    ending = tricade("draw", "--record", record, "--no-show", "ann", "--headless")
    assert re.match(r"Round 3, in place of Ann\n +1\. (Bo|Tariq Venn): =Wine\n", ending.out)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("Ann", "Bo"), "another list"),
        (("--seed", "other"), "another seed"),
        (("--winners", 3), "2 entrants who have not won yet"),
        (("--no-show", "Bo"), "holds no prize"),
        (("--no-show", "odile marsh"), "has been drawn again already"),
        (("--csv", "party.json"), "would be overwritten"),
    ],
)
def test_a_refused_round_leaves_the_record_as_it_was(tricade, record, options, cause):
    said = tricade("draw", "--record", record, "--headless", *options).err
    assert cause in said
    assert "this is round" not in said
    assert record.read_bytes() == SAMPLE.read_bytes()


def test_a_later_round_says_which_it_is(tricade, record):
    said = tricade("draw", "--record", record, "--headless").err
    assert "party.json: this is round 3, without 3 earlier winners" in said


@pytest.mark.parametrize(
    "options", [("--headless",), ("--no-show", "Ann"), ("Ann", "Bo", "--no-show", "Ann", "--json")]
)
def test_a_mistyped_record_is_named_and_nothing_is_written(tricade, options):
    ending = tricade("draw", "--record", "prty.json", *options)
    assert ending.status == 1
    assert "prty.json: there is no such record" in ending.err
    assert list(Path().glob("*prty*")) == []


def test_a_new_record_is_not_overwritten_by_its_own_spreadsheet(tricade):
    assert tricade("draw", "Ann", "--record", "a", "--csv", "./a").status == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Ann", "prize"', '"Bo", "prize"', 'names "Bo", but the draw gives "Ann"'),
        ("lotto 4 8", "lotto 4 9", "but the draw gives"),
        ('"tickets": 10', '"tickets": 11', "another fingerprint"),
        ('"no_show": "Odile Marsh"', '"no_show": "Bo"', "did not hold"),
        ('Okafor", "prize": "Hamper"', 'Okafor", "prize": "Car"', "did not hold"),
        ('"Bo", "tickets"', '"Ann", "tickets"', "listed twice"),
        ('"tickets": 10', '"tickets": 0', "entrants.3.tickets"),
        ('"format": 1', '"format": 2', "newer version"),
        ("]\n}", "", "not a record of a draw"),
    ],
)
def test_a_changed_record_fails(tricade, record, old, new, cause):
    record.write_text(record.read_text().replace(old, new))
    ending = tricade("draw", "--verify", record)
    assert (ending.status, ending.out) == (1, "")
    assert cause in ending.err


def test_the_docs_script_checks_a_record_without_tricade(tricade):
    drawn = tricade("draw", *"ÅBç王王😀", "--winners", 4, "--record", "r.json", "--json").json
    page = (ROOT / "docs" / "draw.md").read_text(encoding="utf-8")
    script = re.search(r"(?s)```python\n(.*?)```", page)[1]

    def checked():
        command = [sys.executable, "-I", "-S", "-c", script, "r.json"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    assert len(script.splitlines()) <= 10
    assert checked().splitlines() == [
        drawn["fingerprint"],
        *(f"{k} {name!a} agrees" for k, name in enumerate(drawn["winners"], 1)),
    ]
    forged = json.loads(Path("r.json").read_bytes())
    forged["rounds"][0]["winners"].reverse()
    Path("r.json").write_text(json.dumps(forged))
    assert "DIFFERS" in checked()


def test_a_spreadsheet_keeps_names_prizes_and_the_seed_as_text(tricade):
    tricade("draw", "=1+1", "--prize", "3/4", "--seed", "007", "--csv", "out.csv")
    (row,) = csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["Name"], row["Prize"], row["Seed"]) == ("'=1+1", "'3/4", "'007")


def test_names_cannot_control_the_terminal(tricade):
    ending = tricade("draw", "A\x1b[2J", "A\x1b[2J", "--headless")
    assert "A\\x1b[2J" in ending.out
    assert "\x1b" not in ending.out + ending.err
