"""Writes a skin.json or a pack.json."""

import json
from collections.abc import Mapping
from pathlib import Path


def write_manifest(path: Path, manifest: Mapping[str, object]) -> None:
    """A line for each sprite, prefab or level, so that a change is easy to read.

    A file that already says the same is left as it was laid out.
    """

    def text(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def spread(key: str, value: object) -> str:
        if value and isinstance(value, dict) and key != "colours":
            return (
                "{\n" + ",\n".join(f"    {text(k)}: {text(v)}" for k, v in value.items()) + "\n  }"
            )
        if value and isinstance(value, list):
            return "[\n" + ",\n".join(f"    {text(each)}" for each in value) + "\n  ]"
        return text(value)

    if path.exists() and text(json.loads(path.read_bytes())) == text(manifest):
        return
    lines = ",\n".join(f"  {text(key)}: {spread(key, value)}" for key, value in manifest.items())
    path.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
