"""New packs."""

import json
import os
from pathlib import Path

from game import limits
from game.files import FileError, write_atomically
from game.levels.pack import MANIFEST
from game.levels.ruleset import Rulesets
from game.levels.starter import write_starter

FIRST_LEVEL = "01-first.json"

_MANIFEST = """\
// `tricade play FOLDER` plays this pack, and `tricade pack FOLDER` makes a file to hand over.
{
  "$schema": "./tricade.schema.json",
  "format": 1,
  "name": %s,
  "author": "",
  // In the order of play.
  "levels": ["%s"],
  // All of the levels can use these, such as "plough": {"extends": "truck", "sprite": "plough"}
  "prefabs": {},
  // New pictures, or the skin's redrawn, such as "grass": {"images": ["snow.png"], "fit": "tile"}
  "sprites": {},
  // Sound files by cue, such as "hop": "crunch.wav"
  "sounds": {},
  // A sound file to loop, such as "winter.ogg"
  "music": "",
  // Shown once the last level is won.
  "ending": ""
}
"""


def write_starter_pack(games: Rulesets, game: str, folder: Path, name: str = "") -> None:
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.glob("[!.]*"))):
        raise FileError(folder, "this already exists, and was left as it is")
    name = name.strip() or folder.absolute().name.replace("-", " ").replace("_", " ").strip()
    title = (name[:1].upper() + name[1:])[: limits.NAME_LENGTH] or "My pack"
    write_starter(games, game, folder / FIRST_LEVEL)
    text = _MANIFEST % (json.dumps(title, ensure_ascii=False), FIRST_LEVEL)
    write_atomically(folder / MANIFEST, text.encode(errors="replace"), replace=False)
