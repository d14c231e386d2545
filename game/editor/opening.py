"""Finding the file that the editor is to work on, or making one."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.editor.copies import copy_to
from game.editor.document import Document
from game.editor.drafts import Drafts
from game.files import numbered, write_error
from game.levels.catalog import (
    bundled_levels,
    installed_folder,
    load_level,
    user_folder,
)
from game.levels.pack import MANIFEST
from game.levels.pack_reader import pack_around, read_pack
from game.levels.problems import LevelError
from game.levels.reader import level_from_parsed, read_level
from game.levels.ruleset import Ruleset, Rulesets
from game.levels.starter import starter_text
from game.limits import NAME_LENGTH, TEXT_BYTES
from game.packs.contents import folder_contents
from game.paths import home, is_bundled
from game.wording import slug


def open_for_editing(games: Rulesets, name: str) -> tuple[Path, Document | None]:
    """There is no document if the file is yet to be made. A bundled level is copied first.

    So is an installed one. If it needs its pack, the whole pack is copied.
    """
    path = Path(name)
    if not os.path.lexists(name):
        if path.suffix and name.casefold() not in bundled_levels(games):
            return path.absolute(), _never_saved(games, path.absolute())
        path = load_level(games, name).path or path
    pack = pack_around(games, path) if _is_read_only(path) else None
    if pack and (pack.prefabs or read_level(games, path).media.files):
        path = own_copy(games, pack.folder) / path.absolute().relative_to(pack.folder)
    elif _is_read_only(path):
        path = copy_to(path, user_folder() / f"{path.parent.name}-{path.stem}.json", TEXT_BYTES)
    document = Document.open(path.absolute())
    if not game_of(games, document):
        level_from_parsed(games, document.source, path)
    return document.path, document


def own_copy(games: Rulesets, folder: Path) -> Path:
    """A bundled or installed pack is copied among the user's own, once. Any other is theirs."""
    if not _is_read_only(folder):
        return folder
    copy = user_folder() / f"my-{folder.name}"
    if not os.path.lexists(copy):
        name = f"My {read_pack(games, folder).name}"[:NAME_LENGTH]
        draft = copy.with_name(f".{copy.name}")
        try:
            # `copytree` would make the copy's folders as read-only as the executable's.
            for item in folder_contents(folder):
                (draft / item.path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(folder / item.path, draft / item.path)
            document = Document.open(draft / MANIFEST)
            document.set(("name",), name)
            document.save()
            draft.rename(copy)
        except OSError as error:
            raise write_error(copy, error) from None
    return copy


def _is_read_only(path: Path) -> bool:
    """Whether it is bundled or installed, so that an update would replace it."""
    return is_bundled(path) or path.resolve().is_relative_to(installed_folder().resolve())


def game_of(games: Rulesets, document: Document) -> str:
    """The game that the document names, or "" if it names no known one."""
    game = document.keyword(("game",))
    return game if game in games else ""


def new_document(game: Ruleset[Any], name: str, path: Path | None = None) -> Document:
    stem = slug(name) or game.name
    free = (each for each in numbered(user_folder() / f"{stem}.json") if not os.path.lexists(each))
    path = path or next(each for each in free if user_drafts().find(each) is None)
    draft = Document.create(path, starter_text(game))
    draft.set(("name",), name)
    return Document.create(path, draft.text)


def user_drafts() -> Drafts:
    return Drafts(home() / "drafts")


def _never_saved(games: Rulesets, path: Path) -> Document | None:
    """A starter for the game of the file's draft, if it has one, for that to be restored over."""
    text, game = user_drafts().find(path), ""
    with suppress(LevelError):
        game = game_of(games, Document.create(path, text)) if text else ""
    return new_document(games[game], path.stem, path) if game else None
