"""Writes the reference tables in docs/ from the level models and the bundled prefabs.

Run it after changing either. A test fails until you do.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from PIL import Image

from game.ecs.parts import PARTS, Measure
from game.ecs.units import CELL
from game.games import GAMES
from game.levels.models.base import LevelSpec
from game.levels.models.prefab import declared, item_kind
from game.levels.prefabs import ALWAYS_PRESENT, box_of
from game.levels.problems import FieldPath
from game.levels.ruleset import bundled_library
from game.levels.schema import PACK_FORM, Schema, allowed, schema_at
from game.schedule import MECHANICS
from game.wording import listed
from tools.devkit import ROOT

DOCS = ROOT / "docs"
PAGES = (DOCS / "levels.md", DOCS / "prefabs.md", DOCS / "packs.md", DOCS / "shooter-levels.md")

_BLOCK = re.compile(r"(<!-- reference: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)
_EXAMPLE = re.compile(r"```jsonc\n(.*?)```\n(?:\n!\[.*?\]\((.*?)\))?", re.DOTALL)
_KEY_HEADINGS = ("Key", "Takes", "Default", "Meaning")
_PICTURE_BOX = (640, 640)
_SHARED_KEYS = [field.alias or name for name, field in LevelSpec.model_fields.items()]
_PREFAB: FieldPath = ("prefabs", "any")


def refreshed(page: str) -> str:
    """Fill each block. Its marker names a table, and then that table's arguments."""

    def filled(block: re.Match[str]) -> str:
        name, *arguments = block[2].split()
        return f"{block[1]}\n{TABLES[name](*arguments)}\n{block[3]}"

    return _BLOCK.sub(filled, page)


def examples(page: str) -> list[tuple[str, str]]:
    """Each level on a page, with the path of its picture if it has one."""
    return _EXAMPLE.findall(page)


def draw(level: str, picture: Path) -> None:
    picture.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        file, drawn = Path(folder, "level.json"), Path(folder, "level.png")
        file.write_text(level, "utf-8")
        options = ["--seed", "1", "--tick", "220", "--out", str(drawn)]
        subprocess.run([sys.executable, "-m", "game", "preview", file, *options], check=True)
        with Image.open(drawn) as image:
            image.thumbnail(_PICTURE_BOX, Image.Resampling.LANCZOS)
            image.quantize(method=Image.Quantize.FASTOCTREE).save(picture, optimize=True)


def shared_keys() -> str:
    level = schema_at(GAMES["frogger"], ())
    rows = {key: _key_row(key, schema_at(GAMES["frogger"], (key,)), level) for key in _SHARED_KEYS}
    rows["game"][1] = allowed({"enum": list(GAMES)})
    return _table(_KEY_HEADINGS, rows.values())


def keys(game: str, *parts: str) -> str:
    path = tuple(int(part) if part.isdecimal() else part for part in parts)
    holder = schema_at(GAMES[game], path)
    own = [key for key in holder["properties"] if path or key not in _SHARED_KEYS]
    rows = (_key_row(key, schema_at(GAMES[game], (*path, key)), holder) for key in own)
    return _table(_KEY_HEADINGS, rows)


def pack_keys(*path: str) -> str:
    holder = schema_at(PACK_FORM, path)
    rows = (_key_row(k, schema_at(PACK_FORM, (*path, k)), holder) for k in holder["properties"])
    return _table(_KEY_HEADINGS, rows)


def components() -> str:
    sections = []
    for key, component in sorted(PARTS.items()):
        rows = list(_setting_rows(component, (*_PREFAB, key)))
        table = f"\n{_table(_KEY_HEADINGS, rows)}" if rows else ""
        sections.append(f"### `{key}`\n\n{component.__doc__}\n{table}")
    return "\n".join(sections)


def prefabs(game: str) -> str:
    rows = []
    for name in GAMES[game].prefabs:
        definition = bundled_library(GAMES)[name]
        box = box_of(definition)
        size = f"{round(box.width / CELL, 2):g} × {round(box.height / CELL, 2):g}"
        parts = [_part(key, each) for key, each in definition.items() if key not in ALWAYS_PRESENT]
        rows.append([f"`{name}`", size, f"`{box.tag}`", ", ".join(parts)])
    return _table(["Prefab", "Cells", "Tag", "Other components"], rows)


def contacts() -> str:
    rows = []
    ordered = [row for each in MECHANICS.rows.values() for row in each.values()]
    for (tag, effects), alike in groupby(ordered, lambda each: (each.sensor, each.effects)):
        others = listed([f"`{each.touches}`" for each in alike], "or")
        names = listed([effect.__name__.replace("_", " ") for effect in effects])
        rows.append([f"`{tag}`", others, names])
    return _table(["A sensor tagged", "That touches", "Effect"], rows)


def _key_row(key: str, schema: Schema, holder: Schema) -> list[str]:
    default = "required" if key in holder.get("required", ()) else _value(schema.get("default"))
    return [f"`{key}`", _takes(schema), default, schema["description"]]


def _setting_rows(component: type, at: FieldPath, prefix: str = "") -> Iterable[list[str]]:
    for field in declared(component):
        path, item, default = (*at, field.name), item_kind(field), field.default
        if isinstance(field.setting, Measure):
            default = round(default / field.setting.scale, 2)
        takes, shown = _takes(schema_at(GAMES["frogger"], path)), "" if item else _value(default)
        yield [f"`{prefix}{field.name}`", takes, shown, field.setting.help]
        if item:
            yield from _setting_rows(item, (*path, 0), f"{field.name}[].")


def _takes(schema: Schema) -> str:
    if schema.get("x-prefab"):
        return "a prefab"
    words = re.sub(r" in (quotes|\[ \]|\{ \})", "", allowed(schema))
    if "maxLength" in schema:
        return f"{words}, up to {schema['maxLength']:,} characters"
    if "items" in schema and "maxItems" in schema:
        return f"{words} of up to {schema['maxItems']:,}"
    return words


def _value(value: Any) -> str:
    if value in (None, "", [], {}):
        return ""
    text = value if isinstance(value, str) else json.dumps(value).removesuffix(".0")
    return f"`{text}`"


def _part(key: str, values: dict[str, Any]) -> str:
    """A component, with the setting that a bare value stands for."""
    first = next((values.get(field.name) for field in declared(PARTS[key])), None)
    return f"{key} {first}" if first and not isinstance(first, list) else key


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |\n" for row in [headings, *rows]]
    return "".join([lines[0], "|---" * len(headings) + "|\n", *lines[1:]])


TABLES: dict[str, Callable[..., str]] = {
    table.__name__: table for table in (shared_keys, pack_keys, keys, components, prefabs, contacts)
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.reference", description=__doc__)
    parser.add_argument("--pictures", action="store_true", help="redraw the examples' pictures")
    pictures = parser.parse_args().pictures
    for file in PAGES:
        page = refreshed(file.read_text("utf-8"))
        file.write_bytes(page.encode())
        for level, picture in examples(page):
            if picture and pictures:
                draw(level, DOCS / picture)


if __name__ == "__main__":
    main()
