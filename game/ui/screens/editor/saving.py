"""Saving, drafts, and changes that other programs make: all that keeps work from being lost."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.editor.document import Conflict, DiskChange
from game.editor.opening import user_drafts
from game.editor.watching import image_stamps
from game.files import FileError
from game.games import GAMES
from game.levels.schema import SCHEMA_FILE
from game.levels.starter import write_schema_beside
from game.paths import home
from game.ui.screens.dialogs import Question
from game.ui.screens.editor.pane import Pane
from game.ui.widgets.buttons import Choice

_POLL_SECONDS = 0.3


class Saver(Pane):
    _since_poll = 0.0
    _drafted: int | None = None
    """The revision in the draft. None until an earlier draft has been dealt with."""
    _images: Mapping[Path, object] = {}
    _has_image_news = False
    _has_warned = False

    def offer_draft(self) -> None:
        document = self.bench.document
        if (text := user_drafts().find(document.path)) is None:
            self._drafted = -1
            return
        is_behind = user_drafts().is_behind(document.path)
        words = f"The editor was closed before your changes to {document.path.name} were saved."
        # It is put back at once, so that no way of closing the question can lose it.
        with self.shell.telling_mistakes():
            document.replace_text(text)
            self._drafted = -1
        choices = [Choice("Restore them", None), Choice("Discard them", self._discard_restored)]
        if is_behind:
            document.undo()
            self._drafted = document.revision
            words += " Another program has changed the file since, and yours would replace that."
            choices = [
                Choice("Keep the file", self._drop_draft),
                Choice("Restore mine", document.redo),
            ]
        self.shell.push(Question(self.shell, "Unsaved work", words, choices))

    def update(self, seconds: float) -> bool:
        self._since_poll += seconds
        if self._since_poll < _POLL_SECONDS or self.gui.is_dragging:
            return False
        self._since_poll = 0
        self.keep_draft()
        self._look_at_images()
        # A load would pull the level from under the text that is being typed.
        if self.gui.entry:
            return False
        change, name = self.bench.document.poll_disk(), self.bench.document.path.name
        if change is DiskChange.CONFLICT:
            self._ask_whose(then=None)
        elif change is DiskChange.BROKEN:
            self.shell.tell(f"{name} was saved elsewhere with a syntax error, so it is not loaded.")
        elif change is DiskChange.LOADED:
            self.shell.tell(f"{name} was changed elsewhere, and has been loaded.")
        return change is not DiskChange.NONE

    def take_image_news(self) -> bool:
        """Say, once, that an image has changed, which may mend or break the level."""
        news, self._has_image_news = self._has_image_news, False
        return news

    def keep_draft(self) -> None:
        document = self.bench.document
        if self._drafted not in (None, document.revision):
            self._drafted = document.revision
            if not user_drafts().keep(document) and not self._has_warned:
                self._has_warned = True
                self.shell.tell(f"No draft can be kept in {home()}, so save often.")

    def save(self, then: Callable[[], object] | None = None) -> None:
        document = self.bench.document
        try:
            document.save()
        except Conflict:
            self._ask_whose(then=partial(self.save, then))
            return
        self._drop_draft()
        if SCHEMA_FILE in str(document.get(("$schema",))):
            with suppress(FileError):
                write_schema_beside(GAMES, document.path)
        if then:
            then()

    def settle(self, then: Callable[[], None]) -> None:
        def discard() -> None:
            self._drafted = None
            self._drop_draft()
            then()

        words = f"{self.bench.document.path.name} has changes that are not saved."
        choices = [
            Choice("Save", partial(self.save, then)),
            Choice("Discard", discard),
            Choice("Keep editing", None),
        ]
        self.shell.push(Question(self.shell, "Save your changes?", words, choices))

    def _discard_restored(self) -> None:
        self.bench.document.undo()
        self._drop_draft()
        self._drafted = self.bench.document.revision

    def _drop_draft(self) -> None:
        user_drafts().discard(self.bench.document.path)

    def _ask_whose(self, then: Callable[[], object] | None) -> None:
        def keep_mine() -> None:
            document.keep_mine()
            if then:
                then()

        document = self.bench.document
        words = (
            f"Another program has saved {document.path.name}, and you have changes here too. "
            "If you load that version, Undo brings yours back."
        )
        choices = [Choice("Load that version", document.take_disk), Choice("Keep mine", keep_mine)]
        self.shell.push(Question(self.shell, "Changed elsewhere", words, choices))

    def _look_at_images(self) -> None:
        bench = self.bench
        before = self._images
        self._images = image_stamps(bench.level, bench.document.path, bool(bench.errors))
        if any(before.get(file, stamp) != stamp for file, stamp in self._images.items()):
            self._has_image_news = True
            self.shell.art.forget_level_art()
