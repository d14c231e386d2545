from pathlib import Path

import pytest

from game.editor.document import Document
from game.levels.problems import LevelError

LANES = """{
  "lanes": [ // top to bottom
    {"type": "goal"}, // home

    // The roads

    // fast
    {"type": "road", "speed": 3.0},
    {"type": "grass"} /* start */
  ]
}"""


def edited(text, edit, *arguments):
    document = Document.create(Path("level.json"), text)
    getattr(document, edit)(*arguments)
    assert document.source.problems == []
    return document.text


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("{ Speed : 1 /* c */ }", ("speed",), 2.5, "{ Speed : 2.5 /* c */ }"),
        ("{a: 'x'}", ("a",), 'it\'s "so"', "{a: 'it\\'s \"so\"'}"),
        ("{a: 1}", ("a",), True, "{a: true}"),
        ("{a: [2, /* most */ 5.0]}", ("a",), (3, 5), "{a: [3, /* most */ 5.0]}"),
        ("[1, /* b */ 2, /* c */ 3]", (), [1, 3], "[1, /* c */ 3]"),
        ("{A: 1, /* c */ b: 2}", (), {"b": 3, "a": 1}, "{A: 1, /* c */ b: 3}"),
        ("{a: 1,5}", ("a",), 1.5, "{a: 1.5}"),
        ('{"a":1}', ("b",), [1, 2], '{"a":1,"b":[1,2]}'),
        ("{ a : 'x' }", ("b c",), "y", "{ a : 'x', 'b c' : 'y' }"),
        ("{\r\n\ta: 1 // one\r\n}", ("b",), 2, "{\r\n\ta: 1, // one\r\n\tb: 2\r\n}"),
        ("{\r a: 1,\r}", ("b", "c", "d"), 2, "{\r a: 1,\r b: {c: {d: 2}},\r}"),
        ("{a: null}", ("a", "b"), 2, "{a: {b: 2}}"),
        ("{}", ("a",), "é", '{\n  "a": "é"\n}'),
    ],
)
def test_set_changes_only_the_value_and_copies_the_style(before, path, value, after):
    assert edited(before, "set", path, value) == after


@pytest.mark.parametrize(
    ("before", "index", "value", "after"),
    [
        ("[1, 2]", 0, 0, "[0, 1, 2]"),
        ("[ 1,2, ]", 2, 3, "[ 1,2,3, ]"),
        ("[1 /* one */]", 1, 2, "[1 /* one */, 2]"),
        ("[1 // one\n]", 1, 2, "[1, // one\n  2\n]"),
        ("[\n  // none yet\n]", 0, 1, "[\n  // none yet\n  1\n]"),
        ("[{ a: 1 }]", 1, {"b": 2}, "[{ a: 1 }, { b: 2 }]"),
        (
            "[\n\t{\n\t\ta: [1, 2],\n\t},\n]",
            1,
            {"a": [3], "b": 4},
            "[\n\t{\n\t\ta: [1, 2],\n\t},\n\t{\n\t\ta: [3],\n\t\tb: 4,\n\t},\n]",
        ),
    ],
)
def test_insert_copies_its_neighbours(before, index, value, after):
    assert edited(before, "insert", (), index, value) == after


@pytest.mark.parametrize("before", ["{\n    a: 1,\n    b: [],\n}", "{\n    a: 1,\n}"])
def test_a_first_object_in_a_list_gets_its_own_line(before):
    after = "{\n    a: 1,\n    b: [\n        {c: 2},\n    ],\n}"
    assert edited(before, "insert", ("b",), 0, {"c": 2}) == after


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("[1, 2, 3]", (0,), "[2, 3]"),
        ("[1, 2, 3]", (2,), "[1, 2]"),
        ("[1, 2,\n 3, 4]", (2,), "[1, 2,\n 4]"),
        ("[\n  1,\n]", (0,), "[]"),
        ("{\n  a: 1, // one\n  b: 2 // two\n}", ("B",), "{\n  a: 1 // one\n}"),
        ("[\n  // first\n  1, // one\n  2,\n]", (0,), "[\n  2,\n]"),
        ("[\n  1,\n  // two\n  2,\n  // three\n  3\n]", (1,), "[\n  1,\n  // three\n  3\n]"),
        ("[1,\n // last\n 2]", (1,), "[1]"),
        ("[\n  // all\n\n  1,\n  2,\n]", (0,), "[\n  // all\n\n  2,\n]"),
        ("[\n  // {a: 0},\n  {a: 1},\n  {a: 2},\n]", (0,), "[\n  // {a: 0},\n  {a: 2},\n]"),
        ("{\n  // about a\n  a: 1,\n  b: 2,\n}", ("a",), "{\n  // about a\n  b: 2,\n}"),
        ("{a: 1, b: 2, A: 3}", ("a",), "{b: 2}"),
        ("{a: 1}", ("b", 0), "{a: 1}"),
    ],
)
def test_remove_takes_only_the_entry_and_its_own_comments(before, path, after):
    assert edited(before, "remove", path) == after


def test_comments_travel_with_a_moved_item_but_headings_stay():
    assert edited(LANES, "rearrange", ("lanes",), [0, 2, 1]) == (
        """{
  "lanes": [ // top to bottom
    {"type": "goal"}, // home

    // The roads

    {"type": "grass"}, /* start */
    // fast
    {"type": "road", "speed": 3.0}
  ]
}"""
    )


def test_a_moved_line_comment_swallows_nothing():
    assert edited("[1, // one\n  2]", "rearrange", (), [1, 0]) == "[2,\n  1 // one\n  ]"


def test_a_duplicate_is_spelt_as_its_original():
    road = '    {"type": "road", "speed": 3.0},\n'
    assert edited(LANES, "rearrange", ("lanes",), [0, 1, 1, 2]) == LANES.replace(road, road * 2)


@pytest.mark.parametrize(
    ("edit", "arguments", "error"),
    [
        ("set", (("lanes", "speed"), 1), LevelError),
        ("insert", (("lanes", 0, "type"), 0, 1), LevelError),
        ("set", (("a",) * 40, 1), LevelError),
        ("set", (("lanes", 3, "speed"), 1), IndexError),
        ("insert", (("lanes",), 4, 1), IndexError),
        ("rearrange", (("lanes",), [3]), IndexError),
        ("rearrange", (("lanes",), [-1]), IndexError),
        ("set", (("speed",), float("nan")), ValueError),
    ],
)
def test_an_edit_that_does_not_fit_changes_nothing(edit, arguments, error):
    document = Document.create(Path("level.json"), LANES)
    with pytest.raises(error):
        getattr(document, edit)(*arguments)
    assert (document.text, document.can_undo) == (LANES, False)
