import csv
import io

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.cli.name_options import NameOptions
from game.names.results import Result, results_csv


def export(names, seed=7):
    return results_csv((Result(at, at, name, 900) for at, name in enumerate(names, 1)), seed)


def cells(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def test_results_have_a_mark_a_header_and_windows_line_ends():
    data = results_csv([Result(1, 2, "Zoë, Jr.", 905), Result(2, 1, "7 Up", 880)], 7)
    assert data.decode() == (
        '\ufeffPlace,Number,Name,Distance,Seed\r\n1,2,"Zoë, Jr.",905,7\r\n2,1,7 Up,880,7\r\n'
    )


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-A1", "@SUM(A1)", " =1", "＝1", "007", "1/2", "3e5", "May 4", "true"]
)
def test_a_name_that_a_spreadsheet_would_change_stays_text(name):
    assert cells(export([name]))[1][2] == f"'{name}"


def test_no_formula_appears_where_semicolons_part_the_cells():
    assert cells(export(["a;=1+1;b"]), ";")[1][1] == "'=1+1"


def test_a_long_seed_keeps_every_digit():
    assert cells(export(["Comet"], 2**63 - 1))[1][4] == "'9223372036854775807"


NAMES = st.text("=+-@'\",;\t| 1aé马", min_size=1).filter(lambda name: name == name.strip())


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(names=st.lists(NAMES, min_size=1, max_size=5))
@example(names=["=1+1", "'=1+1", "'Tis", "Name", "a;Name", "b\tName", "=" * 200, "Total"])
def test_exported_names_read_back_unchanged(tmp_path, names):
    (tmp_path / "results.csv").write_bytes(export(names))
    assert NameOptions(tmp_path / "results.csv").read(5000) == names
