"""Any edits to any way of writing a file: the data is right, and nothing else is disturbed."""

import codecs
import itertools
import json
import re
from copy import deepcopy
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from game.editor.document import Document
from game.files import read_text

seeded = settings(derandomize=True, deadline=None, max_examples=120)
randoms = st.randoms(use_true_random=True)

KEYS = ["a", "b", "speed", "time_limit", "é"]
SCALARS = [0, 7, -2.5, True, False, None, "", "car", "it's", '"\\', "// no", "Zoë", "馬🐎"]
FORMS = [("utf-8", b""), ("utf-8", codecs.BOM_UTF8), ("utf-16-le", codecs.BOM_UTF16_LE)]
FORMS += [("utf-16-be", codecs.BOM_UTF16_BE), ("cp1252", b"")]
COMMENT = re.compile(r"<\d+>")


def any_value(random, depth):
    size = random.randrange(5)
    kind = random.randrange(3) if depth else 0
    if kind == 1:
        return [any_value(random, depth - 1) for _ in range(size)]
    if kind == 2:
        return {key: any_value(random, depth - 1) for key in random.sample(KEYS, size)}
    return random.choice(SCALARS)


class Scribe:
    """Writes untidily, with a numbered comment wherever one may go."""

    def __init__(self, random):
        self.random = random
        self.newline = random.choice(["\n", "\r\n", "\r"])
        self.numbers = itertools.count()

    def space(self):
        kinds = [" ", " ", "\t", "\n", "\n  ", "/* <> */", "/* <>\n// */", "// <>, ] /*\n"]
        pieces = self.random.choices(kinds, k=self.random.choice([0, 0, 1, 1, 2, 4]))
        text = "".join(piece.replace("<>", f"<{next(self.numbers)}>") for piece in pieces)
        return text.replace("\n", self.newline)

    def write(self, value):
        if isinstance(value, dict):
            return self.brackets("{}", [self.member(*pair) for pair in value.items()])
        if isinstance(value, list):
            return self.brackets("[]", [self.write(item) for item in value])
        return "'car'" if value == "car" else json.dumps(value)

    def member(self, key, value):
        written = self.random.choice([key, f'"{key}"', f"'{key}'"])
        return written + self.space() + ":" + self.space() + self.write(value)

    def brackets(self, pair, entries):
        inside = ",".join(self.space() + entry + self.space() for entry in entries)
        comma = self.random.choice(["", ","]) if entries else ""
        return pair[0] + inside + comma + self.space() + pair[1]


def any_level(random):
    data = {key: any_value(random, 2) for key in KEYS[:3]}
    scribe = Scribe(random)
    return data, "/* é */" + scribe.write(data) + scribe.space(), scribe.newline


def containers(value, path=()):
    if isinstance(value, dict | list):
        yield path, value
        for part in value if isinstance(value, dict) else range(len(value)):
            yield from containers(value[part], (*path, part))


def any_edit(random, data):
    """Edit plain data. Returns the container's path, and the same edit for a document."""
    path, parent = random.choice(list(containers(data)))
    value = any_value(random, 2)
    if isinstance(parent, dict):
        part, edit = random.choice(KEYS), random.choice(["set", "remove"])
    else:
        part, target = (random.randrange(len(parent) or 1) for _ in range(2))
        edits = ["insert", "set", "remove", "duplicate", "move", "move"]
        edit = random.choice(edits) if parent else "insert"
    if edit == "set":
        parent[part] = deepcopy(value)
        return path, edit, ((*path, part), value)
    if edit == "remove":
        if isinstance(parent, list) or part in parent:
            del parent[part]
        return path, edit, ((*path, part),)
    if edit == "insert":
        part = random.randint(0, len(parent))
        parent.insert(part, deepcopy(value))
        return path, edit, (path, part, value)
    origins = list(range(len(parent)))
    origins.insert(target, part if edit == "duplicate" else origins.pop(part))
    parent[:] = [deepcopy(parent[each]) for each in origins]
    return path, "rearrange", (path, origins)


def canonical(data):
    return json.dumps(data, sort_keys=True)


def expendable_span(source, edit, path):
    """Where an edit may cost comments: in a replaced value, or beside a removed one."""
    node = source.find(path) if edit in ("set", "remove") else None
    if node is None:
        return 0, 0
    if edit == "set":
        return node.start, node.end
    parent = source.find(path[:-1])
    index = parent.children.index(node)
    ends = [parent.start, *(child.comma for child in parent.children)]
    starts = [*(child.entry_start for child in parent.children), parent.end]
    return ends[index], starts[index + 1]


@seeded
@given(randoms)
def test_an_edit_does_what_it_does_to_plain_data_and_nothing_else(random):
    data, text, newline = any_level(random)
    document = Document.create(Path("level.json"), text)
    for _ in range(6):
        before = document.source
        path, edit, arguments = any_edit(random, data)
        getattr(document, edit)(*arguments)

        assert canonical(document.get(())) == canonical(data)
        assert document.source.problems == []
        touched = (edit == "set" and before.find(arguments[0])) or before.find(path)
        assert document.text.startswith(before.text[: touched.start])
        assert document.text.endswith(before.text[touched.end :])
        start, end = expendable_span(before, edit, arguments[0])
        kept = COMMENT.findall(before.text[:start] + before.text[end:])
        assert set(kept) <= set(COMMENT.findall(document.text))
        if newline in before.text:
            assert set(re.findall(r"\r\n|\r|\n", document.text)) <= {newline}
        if edit != "set":
            old, new = (entries_of(source, path) for source in (before, document.source))
            assert len(set(old) - set(new)) <= (edit == "remove")


def entries_of(source, path):
    return [source.text[child.entry_start : child.end] for child in source.find(path).children]


@seeded
@given(randoms)
def test_edits_that_change_no_data_change_no_text(random):
    data, text, _ = any_level(random)
    document = Document.create(Path("level.json"), text)
    for path, value in containers(data):
        document.set(path, value)
        if isinstance(value, list) and value:
            document.rearrange(path, range(len(value)))
    assert (document.text, document.revision, document.can_undo) == (text, 0, False)


@settings(seeded, max_examples=40)
@given(randoms, st.sampled_from(FORMS))
def test_the_encoding_survives_and_undoing_everything_restores_the_bytes(
    tmp_path_factory, random, form
):
    data, text, _ = any_level(random)
    encoding, mark = form
    original = mark + text.encode(encoding)
    file = tmp_path_factory.mktemp("levels") / "level.json"
    file.write_bytes(original)
    document = Document.open(file)
    document.save()
    assert file.read_bytes() == original

    for _ in range(5):
        _, edit, arguments = any_edit(random, data)
        getattr(document, edit)(*arguments)
    document.save()
    saved = read_text(file)
    assert (saved.content, saved.encoding, saved.mark) == (document.text, encoding, mark)

    while document.can_undo:
        document.undo()
    document.save()
    assert file.read_bytes() == original
    while document.can_redo:
        document.redo()
    assert document.text == saved.content
