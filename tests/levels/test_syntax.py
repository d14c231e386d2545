import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import limits
from game.levels.problems import Finding, LevelError
from game.levels.syntax.parsed import fold
from game.levels.syntax.parser import MOST_PROBLEMS, parse

seeded = settings(derandomize=True, deadline=None, max_examples=200)


def problems_of(text, **list_limits):
    with pytest.raises(LevelError) as caught:
        parse(text, "level.json", list_limits)
    return caught.value.problems


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ('// top\n{"a": 1, /* , */ "b": [2,],} // end', {"a": 1, "b": [2]}),
        ("{'a': 'it\\'s \"so\"', $b-c: '//'}", {"a": 'it\'s "so"', "$b-c": "//"}),
        ('{ // one\r"a": 1}', {"a": 1}),
        ('\ufeff{\u00a0"a"\u2003:\u200b1\u3000}', {"a": 1}),
        ("[.5, 5., +5, 1e2, -0.25, 03]", [0.5, 5.0, 5, 100.0, -0.25, 3]),
        ("[True, FALSE, Null]", [True, False, None]),
        ('{"gap": [1,5], " Time Limit": 1,"b":2}', {"gap": [1, 5], " Time Limit": 1, "b": 2}),
        (r'["\ud83d\udc0e “x”", "art\\new.gif"]', ["🐎 “x”", "art\\new.gif"]),
        ("{a: 1/* b */, c: 2// d\n}", {"a": 1, "c": 2}),
    ],
)
def test_reads_json_as_people_write_it(text, data):
    source = parse(text, "level.json")
    assert repr(source.data) == repr(data)
    assert source.problems == []


@pytest.mark.parametrize(
    ("text", "column", "words", "data"),
    [
        ('{"a": 1 "b": 2}', 8, "a comma is missing", {"a": 1, "b": 2}),
        ("{a: 1 b: 2}", 6, "a comma is missing", {"a": 1, "b": 2}),
        ("[{} {}]", 4, "a comma is missing", [{}, {}]),
        ("[1,, 2]", 4, "no value before it", [1, 2]),
        ("[1; 2]", 3, "write a comma", [1, 2]),
        ("{speed: 1, speed: 2}", 12, "`speed` is given twice", {"speed": 1}),
        ('{a_b: 1, "A b": 2}', 10, "first given on line 1", {"a_b": 1}),
        ("[NaN]", 2, "`NaN` is not a number", [0]),
        ("[-Infinity]", 2, "`-Infinity` is not a number", [0]),
        ("[1e999]", 2, "too large", [0]),
        ("[" + "9" * 101 + "]", 2, "limit of 100 digits", [0]),
        ('{"a": 1,5, "b": 2}', 7, "`1,5` has a comma", {"a": 1.5, "b": 2}),
        ('{"a": 1,000,000}', 7, "thousands like 1500", {"a": 0}),
        ('{"a": “b c”}', 7, "curly quotes", {"a": "b c"}),
        ("{‘a’: 1}", 2, "curly quotes", {"a": 1}),
        ("{a: Bob's road, b: 1}", 5, 'write `"Bob\'s road"`', {"a": "Bob's road", "b": 1}),
        ("{a: 3px}", 5, "`3px` is not a number", {"a": "3px"}),
        ("{a: (2, 5), b: 1}", 5, "write `[2, 5]`", {"a": "(2, 5)", "b": 1}),
        ("{a: 2-5}", 5, "as `[2, 5]`", {"a": "2-5"}),
        ("{a: 2 to 5}", 5, "as `[2, 5]`", {"a": "2 to 5"}),
        ('{a: "b"c: 1}', 8, "a comma is missing", {"a": "b", "c": 1}),
        ("{a = 1}", 4, "write `:`", {"a": 1}),
        ("[010]", 2, "leading zero", [10]),
        ("[1,000]", 4, "leading zero", [1, 0]),
        (r'["art\new\horse.gif"]', 2, "use `/`", ["art/new/horse.gif"]),
        (r'["art\new.gif"]', 2, "use `/`", ["art\new.gif"]),
        (r'["\ud83d"]', 2, "half of a character", ["\ufffd"]),
    ],
)
def test_a_recoverable_fault_is_named_and_the_rest_is_read(text, column, words, data):
    source = parse(text, "level.json")
    (problem,) = source.problems
    assert words in problem.message
    assert (problem.line, problem.column) == (1, column)
    assert source.data == data


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("", (1, 1), "empty"),
        (" // nothing\n", (1, 1), "empty"),
        ('{\n"a": "b,\n"c": 1}', (2, 6), "no closing quote"),
        ('{"a": "b”}', (1, 7), "curly quotes"),
        ('{"a": "art\\"}', (1, 7), "use `/`"),
        ("{\n /* a }", (2, 2), "comment that opens here"),
        ('{"a":\n [1, 2', (2, 2), "`[` is never closed"),
        ('{"a":\n[1,\n2}', (3, 2), "`}` cannot close the `[` on line 2"),
        ('{"a": [1, "b": 2}', (1, 14), "close the `[` on line 1"),
        ('[{"a": 1,\n{"a": 2}]', (2, 1), "the `}` for the `{` on line 1"),
        ('{"a": {"b": 1},\n{"b": 2}]}', (2, 1), "belong in a list"),
        ('{"a": "The "big" pond"}', (1, 7), 'write `\\"` for a `"` inside it'),
        ("{a: 'Ann's pond'}", (1, 5), "ends at the `'` before `s`"),
        ('{"a": "road, "b": 1}', (1, 7), "before `b`; close it sooner"),
        ('["a, "b"]', (1, 2), "close it sooner"),
        ('{"a: "b"}', (1, 2), "close it sooner"),
        ("{}\n}", (2, 1), "after the level's end"),
        ('"format": 1', (1, 1), "starts with `{`"),
        ('{"a": }', (1, 7), "a value is missing"),
        ('{"a" 1}', (1, 2), "a `:`"),
        ('{"gap": 2, 5}', (1, 12), "go in a list"),
        ("{ # easy\n}", (1, 3), "starts with `//`"),
        ("{\\rtf1\\ansi}", (1, 1), "rich text"),
        ("<!DOCTYPE html>", (1, 1), "web page"),
        ("PK\x03\x04", (1, 1), "Word"),
    ],
)
def test_an_unrecoverable_fault_is_named(text, place, words):
    (problem,) = problems_of(text)
    assert words in problem.message
    assert (problem.line, problem.column) == place


def test_faults_before_an_unrecoverable_one_come_with_it():
    problems = problems_of('{"a": 1\n"lanes": [{"b": NaN,\n"c": "open')
    assert [(p.line, p.field) for p in problems] == [(1, ""), (2, "lanes[0].b"), (3, "")]


def test_problems_are_capped():
    assert len(parse("[" + "x," * 80 + "]", "level.json").problems) == MOST_PROBLEMS
    assert len(problems_of("[" + "x," * 80)) == MOST_PROBLEMS


def test_warnings_do_not_crowd_out_an_error():
    source = parse("[" + r'"a\n.gif",' * 60 + "NaN]", "level.json")
    assert source.problems[-1].severity == "error"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_findings_are_located_through_folded_keys(line_end):
    source = parse(line_end.join(["{", '"🐎": 0, "My Lanes": [', "  {Speed: 3}]}"]), "level.json")

    def place(*path, on_key=False):
        problem = source.locate(Finding(path, "wrong", on_key=on_key))
        return problem.line, problem.column, problem.source_line

    assert place("my_lanes", 0, "speed") == (3, 11, "  {Speed: 3}]}")
    assert place("my_lanes", 0, "speed", on_key=True)[:2] == (3, 4)
    assert place("my_lanes", 0, "gap", 1)[:2] == (3, 3)
    assert place("my-lanes", 7)[:2] == (2, 21)
    assert source.find(("my_lanes", 0, "speed")).data == 3
    assert source.find(("my_lanes", 1)) is None
    assert source.find((0,)) is None


def test_nesting_is_limited():
    deepest = "[" * limits.NESTING + '"[" /* [ */' + "]" * limits.NESTING
    assert parse(deepest, "level.json").problems == []
    (problem,) = problems_of("[" * 100_000)
    assert "limit of 32" in problem.message
    assert problem.column == 33


def test_only_top_level_lists_are_limited():
    text = "{a: {lanes: [1, 2, 3]}, ' Lanes': [{b: [1, 2, 3]}, 2, /* 3 */], c: [1, 2, 3]}"
    assert parse(text, "level.json", {"lanes": 2}).problems == []
    (problem,) = problems_of(text, lanes=1)
    assert (problem.field, problem.message) == ("lanes", "this list is over the limit of 1 lanes")


PIECES = [*"{}[]{}[],,::;=\"'\\/*#“”‘’ \n\r\0\ud800", '"a"', "a", "1", "0", ".", "//", "/*", "*/"]


@settings(seeded, max_examples=600)
@given(st.sampled_from(["", "{", "[", "{a:"]), st.text() | st.lists(st.sampled_from(PIECES)))
def test_any_text_gives_a_source_or_a_level_error(start, pieces):
    try:
        problems = parse(start + "".join(pieces), "level.json", {"a": 2}).problems
    except LevelError as error:
        problems = error.problems
        assert problems
    for problem in problems:
        assert 1 <= problem.column <= len(problem.source_line) + 1
        assert problem.message.isprintable()


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: (
        st.lists(inner)
        | st.lists(st.tuples(st.text(), inner), unique_by=lambda pair: fold(pair[0])).map(dict)
    ),
    max_leaves=12,
)


@seeded
@given(json_values, st.sampled_from([None, 2]), st.booleans())
def test_plain_json_round_trips(value, indent, ensure_ascii):
    source = parse(json.dumps(value, indent=indent, ensure_ascii=ensure_ascii), "level.json")
    assert repr(source.data) == repr(value)
    assert source.problems == []
    for child in source.root.children:
        assert json.loads(source.text[child.start : child.end]) == child.data
