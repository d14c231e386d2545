import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.name_options import NameOptions
from game.errors import UserError
from game.files import FileError
from game.limits import HORSES


def read_names(path, column=None):
    return NameOptions(path, column=column).read(HORSES)


def reader(path):
    def read(text, column=None, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return read_names(path, column)

    return read


@pytest.fixture
def read_csv(tmp_path):
    return reader(tmp_path / "names.CSV")


@pytest.fixture(scope="module")
def read_typed(tmp_path_factory):
    return reader(tmp_path_factory.mktemp("typed") / "names.txt")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_table_saved_any_way_gives_the_same_names(read_csv, encoding, line_end, separator):
    text = io.StringIO()
    rows = [
        ["Derby, 2; final"],
        [],
        ["No", "Name"],
        [1, 'Zoë "Z", a; b'],
        ["", ""],
        [2, "Old\nTom"],
    ]
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    saved = text.getvalue().replace("\n", line_end)
    assert read_csv(saved, encoding=encoding) == ['Zoë "Z", a; b', "Old Tom"]


@pytest.mark.parametrize(
    "heading",
    [
        " NAMES: ",
        "Horse",
        "Student",
        "Full_name",
        "Student's name",
        "Name of horse",
        "Name (required)",
        "Nom",
        "Nombre",
        "Имя",
        "姓名",
    ],
)
def test_a_heading_marks_the_names(read_csv, heading):
    assert read_csv(f"Team,{heading},Owner name\nRed,Comet,Stable\n") == ["Comet"]


@pytest.mark.parametrize(
    "text",
    [
        "Comet\nDash",
        '"Comet"\n"Dash"',
        "Name\nComet\nDash",
        "Horse\nComet\nDash",
        "Nickname\nComet\nDash",
        "Horse, Team\nComet, Red\nDash, Blue",
        "Derby\nName\nComet\nDash",
        "Horses\n\nName\nComet\nDash",
        "Spring, Summer\n\nHorse\nComet\nDash",
        "sep=|\nTeam|Name\nRed|Comet\nBlue|Dash",
        ",,,\n,,Name,\n,,Comet,\n,,Dash,",
        ",Name\n0,Comet\n1,Dash",
        "1,Comet,comet@example.org\n2,Dash,dash@example.org",
        "1;Comet;1,5\n2;Dash;2,5",
        'Team, Name\nRed, "Comet"\nBlue, Dash',
        "Student,Name\n1001,Comet\n1002,Dash",
        "Name:,Derby\nHorse,Team,Age\nComet,Red,4\nDash,Red,5",
        "Name,Wins\nComet,1\nName,Wins\nDash,2\nTotal,3",
        "Name,Team\nComet\n,Red\nDash,Blue,,",
        "Name,Wins\nComet,1\n\nDash,absent\n,2",
        "Name,Wins\nComet,1\nDash,2\n\nTeam,Score\nRed,3",
        "Name,Wins\nComet,1\n\nBlue team\nDash,2\n\nPrinted on Monday",
        "Name\nComet\n\nName\nDash",
        "Team\nComet\nDash",
        "Username,Name\nc1,Comet\nd2,Dash",
        "First name,Last name,Full name\nC,T,Comet\nD,H,Dash",
    ],
)
def test_the_names_are_found_in_any_layout(read_csv, text):
    assert read_csv(text) == ["Comet", "Dash"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Nom;Prénom\nÉclair;Petit", ["Petit Éclair"]),
        ("Nombre,Apellido\nRayo,Azul\nSol,", ["Rayo Azul", "Sol"]),
        ("First,Last\nTom,Tom", ["Tom Tom"]),
        ("Name,First name\nSilver Bolt,Silver", ["Silver Bolt"]),
        ("Name\nBolt, Silver\nRunner, River", ["Bolt, Silver", "Runner, River"]),
        ("Comet\nBiscuit, Jr.", ["Comet", "Biscuit, Jr."]),
        ("Comet\nHorse, Jr.\nDash", ["Comet", "Horse, Jr.", "Dash"]),
        ("Name\nComet\nHorse\nName", ["Comet", "Horse", "Name"]),
        ('Name,Age\n"Lucky" Jim,4\nTotal,', ['"Lucky" Jim', "Total"]),
        ("Comet,n/a\nDash,3", ["Comet", "Dash"]),
        ("Name\nComet\n\nNames", ["Comet", "Names"]),
        ("007\n42", ["007", "42"]),
    ],
)
def test_names_come_out_whole(read_csv, text, names):
    assert read_csv(text) == names


@pytest.mark.parametrize(
    "lines",
    [
        ["Bolt, Silver", "Runner, River"],
        ["Horse", "Donkey"],
        ["Comet", "Horse", "Dash"],
        ["Horse, Jr.", "Comet"],
        ['"Ace"', '"Open', "Two  Spaces", "'Tis", "# 1"],
    ],
)
def test_typed_lines_are_kept_as_they_are(read_typed, lines):
    assert read_typed("\n".join(lines)) == lines


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff\tOld Tom\t\n\n\u00a0Dash\u200b",
        'Student\r\n"Old\nTom"\r\nDash\r\n',
        "```text\nOld Tom\nDash\n```",
        "1\tOld Tom\n2\tDash",
        "Team\tName\nRed\tOld Tom\nBlue\tDash",
        "Name,Team\nOld Tom,Red\nDash,Blue",
    ],
)
def test_pasted_cells_are_read(read_typed, text):
    assert read_typed(text) == ["Old Tom", "Dash"]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Ann, Bo, Cy", ["Ann", "Bo", "Cy"]),
        ("Ann\tBo", ["Ann", "Bo"]),
        ("Lee, Ann; Ray, Bo; Cy", ["Lee, Ann", "Ray, Bo", "Cy"]),
        ('"Lee, Ann", Bo, Horse', ["Lee, Ann", "Bo", "Horse"]),
        ("Lee, Ann", ["Lee, Ann"]),
    ],
)
def test_a_lone_line_may_hold_several_names(read_typed, line, names):
    assert read_typed(line) == names


@pytest.mark.parametrize("column", ["team", " TEAM ", "2", "b"])
def test_a_column_is_chosen_by_heading_number_or_letter(read_csv, column):
    assert read_csv("Derby\nName,Team\nComet,B\nDash,2", column) == ["B", "2"]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Comet,Red\nDash,Blue", "1"),
        ("Who,Side\nComet,Red\nDash,Blue", "who"),
        ("Who,Team\nComet,Red\nDash,Blue", "A"),
        ("Wer,Alter\nComet,4\nDash,5", "1"),
        ("Side,Ki\nRed,Comet\nBlue,Dash", "ki"),
    ],
)
def test_a_chosen_column_loses_its_heading_and_nothing_else(read_csv, read_typed, text, column):
    assert read_csv(text, column) == read_typed(text, column) == ["Comet", "Dash"]


@pytest.mark.parametrize(
    ("text", "column", "listing"),
    [
        ("Comet,Red\nDash,Blue", None, '1 "Comet", 2 "Red"'),
        ("Comet,Red\nHorse,Blue\nDash,Red", None, '1 "Comet", 2 "Red"'),
        ("Name,Horse\nStable,Comet", None, '1 "Name", 2 "Horse"'),
        ("Wer,Alter\nComet,4", None, '1 "Wer", 2 "Alter"'),
        ("Name,Name\nComet,Dash", "name", '1 "Name", 2 "Name"'),
        ("Name,Team\nComet,Red", "Tema", '1 "Name", 2 "Team"'),
        ("Name,Team\nComet,Red", "3", '1 "Name", 2 "Team"'),
        ("Name,Team\nComet,Red", "0", '1 "Name", 2 "Team"'),
    ],
)
def test_an_unclear_column_is_asked_for(read_csv, text, column, listing):
    with pytest.raises(FileError, match=f"use --column .* The columns are {listing}$"):
        read_csv(text, column)


def test_a_line_that_may_be_a_heading_or_a_name_is_asked_about(read_typed):
    text = "Comet\nName\nDash"
    with pytest.raises(UserError, match=r"line 2: .*--column"):
        read_typed(text)
    assert read_typed(text, "Name") == ["Dash"]
    assert read_typed(text, "1") == ["Comet", "Name", "Dash"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Team\n\nBiscuit, Jr.,Red",
        'Name,Team\nComet,Red\n"Biscuit, Jr.',
    ],
)
def test_a_row_that_would_lose_a_name_or_part_of_one_is_refused(read_csv, text):
    with pytest.raises(FileError, match=r"line 3: .*quote"):
        read_csv(text)


@pytest.mark.parametrize("text", ["", " \n\n", ",,\n,,", "Name", "Name,Team\n"])
def test_a_file_without_names_says_so(read_csv, text):
    with pytest.raises(FileError, match="no names"):
        read_csv(text)


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("class.xlsx", b"", "no names"),
        ("class.csv", bytes(range(256)), "save it as CSV"),
        ("renamed.csv", b"PK\x03\x04\x14\0", "save it as CSV"),
        ("class.rtf", b"{\\rtf1 Comet}", "save it as plain text"),
    ],
)
def test_a_document_is_refused_with_advice(tmp_path, name, content, advice):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(FileError, match=advice):
        read_names(tmp_path / name)


def test_the_limits_are_exact_and_name_the_line(read_csv):
    assert read_csv("Name\n" + f"{'é' * 200}\n" * 1000) == ["é" * 200] * 1000
    with pytest.raises(FileError, match=r"line 1002: .*limit of 1,000 names"):
        read_csv("Name\n" + "a\n" * 2000)
    with pytest.raises(FileError, match="limit of 200,000 lines"):
        read_csv("a" + "\n" * 200_000 + "b")
    with pytest.raises(FileError, match=r"line 5: .*limit of 200 characters"):
        read_csv('sep=;\r\nName;Notes\r\nComet;"a\r\nb"\r\n' + "x" * 201)
    with pytest.raises(FileError, match=r"line 1: .*limit of 16,384 columns"):
        read_csv("a," * 1_000_000)
    with pytest.raises(FileError, match="limit of 20 MB"):
        read_csv("é" * 11_000_000)


PIECES = [*',;\t|"\n\r ', "Name", "Horse", "Surname", "sep=", "Comet", "1"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES)), st.sampled_from([None, "", "1", "b", "name", "²"]))
def test_any_text_gives_tidy_names_or_a_message(read_typed, pieces, column):
    try:
        names = read_typed("".join(pieces), column)
    except UserError:
        return
    assert names
    assert all(name.strip().splitlines() == [name] for name in names)
