"""Saving, drafts, and changes that other programs make: all that keeps work from being lost."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.editor import Conflict, DiskChange
from game.editor.opening import user_drafts
from game.editor.watching import stamp
from game.files import FileError
from game.levels.schema import SCHEMA_FILE
from game.levels.starter import write_schema_beside
from game.paths import home
from game.ui.views.dialogs import Question
from game.ui.views.editor.pane import Pane
from game.ui.widgets.parts import Choice

_POLL_SECONDS = 0.3


class Keeper(Pane):
    _since_poll = 0.0
    _drafted: int | None = None
    """The revision in the draft. None until an earlier draft has been dealt with."""
    _images: object = None
    _has_warned = False

    def offer_draft(self) -> None:
        document = self.bench.document
        if (text := user_drafts().find(document.path)) is None:
            self._drafted = -1
            return
        # It is put back at once, so that no way of closing the question can lose it.
        with self.shell.telling_mistakes():
            document.replace_text(text)
            self._drafted = -1
        words = f"The editor was closed before your changes to {document.path.name} were saved."
        choices = [Choice("Restore them", None), Choice("Discard them", document.undo)]
        self.shell.push(Question(self.shell, "Unsaved work", words, choices))

    def update(self, seconds: float) -> bool:
        self._since_poll += seconds
        if self._since_poll < _POLL_SECONDS or self.gui.is_dragging:
            return False
        self._since_poll = 0
        change, name = self.bench.document.poll_disk(), self.bench.document.path.name
        if change is DiskChange.CONFLICT:
            self._ask_whose(then=None)
        elif change is DiskChange.BROKEN:
            self.shell.tell(f"{name} was saved elsewhere with a syntax error, so it is not loaded.")
        elif change is DiskChange.LOADED:
            self.shell.tell(f"{name} was changed elsewhere, and has been loaded.")
        self.keep_draft()
        return self._images_changed() or change is not DiskChange.NONE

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
        user_drafts().discard(document.path)
        if SCHEMA_FILE in str(document.get(("$schema",))):
            with suppress(FileError):
                write_schema_beside(document.path)
        if then:
            then()

    def settle(self, then: Callable[[], None]) -> None:
        def discard() -> None:
            self._drafted = None
            user_drafts().discard(self.bench.document.path)
            then()

        words = f"{self.bench.document.path.name} has changes that are not saved."
        choices = [
            Choice("Save", partial(self.save, then)),
            Choice("Discard", discard),
            Choice("Keep editing", None),
        ]
        self.shell.push(Question(self.shell, "Save your changes?", words, choices))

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

    def _images_changed(self) -> bool:
        level = self.bench.level
        before, self._images = (
            self._images,
            [*map(stamp, sorted(level.image_files if level else ()))],
        )
        if before in (None, self._images):
            return False
        self.shell.art.forget_portraits()
        return True
