"""The control for each kind of field. It knows no field by name."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.editor.fields import Field, as_text
from game.editor.references import parts_and_phases
from game.levels.prefabs import box_of
from game.limits import IMAGE_SUFFIXES
from game.ui.drawing.canvas import faded
from game.ui.drawing.icons import swatch
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Clip
from game.ui.screens.dialogs import Picklist
from game.ui.screens.editor.gallery import Gallery
from game.ui.screens.editor.pane import Pane
from game.ui.screens.files import FileChooser
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.fields import text_field
from game.ui.widgets.surfaces import plate
from game.ui.widgets.targets import Target


class Controls(Pane):
    def compose(self, field: Field, rect: Rect) -> None:
        widgets = {"switch": self._switch, "group": self._group, "items": self._items}
        widgets |= dict.fromkeys(("choice", "prefab", "sprite", "image"), self._chooser)
        if field.kind == "stray":
            self.canvas.text(field.text, rect.inset(8, 0), 16, self.gui.colours["danger"])
        else:
            widgets.get(field.kind, self._typed)(field, rect)

    def setter(self, field: Field, value: Any) -> Callable[[], None]:
        return partial(self.bench.set_in_each, field.path, value)

    def typing_target(self, field: Field, rect: Rect) -> Target:
        def enter(text: str) -> None:
            self.bench.set_in_each(field.path, field.typed(text))

        return Target(field.path, rect, text=field.text, enter=enter, help=field.help)

    def add_group(self, field: Field) -> None:
        self.setter(field, None if field.is_inherited else field.blank_group(self.bench.game))()

    def remove_group(self, field: Field) -> None:
        self.setter(field, False if field.is_inherited else None)()

    def _switch(self, field: Field, rect: Rect) -> None:
        choice = Choice("On" if field.is_on else "Off", self.setter(field, field.toggled))
        button(self.gui, rect, choice, field.path, is_chosen=field.is_on, help=field.help)

    def _group(self, field: Field, rect: Rect) -> None:
        label, action = ("Remove", self.remove_group) if field.is_on else ("+ Add", self.add_group)
        choice = Choice(label, partial(action, field))
        button(self.gui, rect, choice, field.path, is_chosen=field.is_on, help=field.help)

    def _items(self, field: Field, rect: Rect) -> None:
        label = "Change" if field.default and field.value is None else "+ Add"
        choice = Choice(label, partial(self.bench.add_item, field))
        button(self.gui, rect, choice, field.path, help=field.help)

    def _chooser(self, field: Field, rect: Rect) -> None:
        shown = as_text(field.value) or as_text(field.default) or "–"
        target = Target(field.path, rect, partial(self._choose, field), help=field.help)
        # Left and right do not step a choice that removes other keys: a slip would lose them.
        if field.kind == "choice" and not self.bench.displaced_by(
            field.path, field.schema["enum"][0]
        ):
            target.adjust = lambda way: self.setter(field, field.next_choice(way))()
        ink = plate(self.gui, rect, self.gui.add(target))
        arrow, words = rect.inset(9, 0).cut_right(14)
        if clip := self._pictures(field)(shown if field.kind == "image" else field.keyword):
            picture, words = words.cut_left(34, 5)
            swatch(self.canvas, clip, picture.inset(0, 4))
        if self.canvas.text_width(shown, 16) > words.width:
            target.help = f"{shown}. {field.help}"
        self.canvas.text(shown, words, 16, faded(ink, 1 if field.value else 0.7))
        self.canvas.text("…", arrow, 14, ink, "right")

    def _pictures(self, field: Field) -> Callable[[str], Clip | None]:
        """Gives the picture of each of the field's values, if they have any."""
        if field.kind == "prefab":
            return self.picture_of
        if field.kind == "image":
            return lambda _: self.picture_in(field.path)
        is_drawn = field.kind == "sprite" or all(map(self.art.has, field.schema["enum"]))
        return self.art.clip if is_drawn else lambda _: None

    def _typed(self, field: Field, rect: Rect) -> None:
        def step(way: int) -> None:
            merge = None if field.value is None else field.path
            self.bench.set_in_each(field.path, field.stepped(way), merge)

        target = self.typing_target(field, rect)
        if field.kind == "number":
            less, rect = rect.cut_left(28, 3)
            more, target.rect = rect.cut_right(28, 3)
            target.adjust = step
            for sign, way, end in (("–", -1, less), ("+", 1, more)):
                choice = Choice(sign, partial(step, way))
                button(self.gui, end, choice, (field.path, way), takes_focus=False, help=field.help)
        text_field(self.gui, target, as_text(field.default), "centre" if target.adjust else "left")

    def _likeliest_first(self, field: Field) -> list[str]:
        """The level's own, those that act like the present one, the rest, and parts and phases."""
        names, library = self.prefabs(field.path), self.bench.library
        inner = parts_and_phases(library)
        tags = {name: box_of(each).tag for name, each in self.definitions.items()}
        wanted = tags.get(field.keyword)
        return sorted(names, key=lambda it: (it in library, it in inner, tags.get(it) != wanted))

    def _choose(self, field: Field) -> None:
        shell, take = self.shell, partial(self.bench.set_in_each, field.path)
        if field.kind == "image":
            folder = self.bench.document.path.parent
            use = partial(self.bench.set_image, field.path)
            shell.push(FileChooser(shell, "Choose a picture", IMAGE_SUFFIXES, use, folder))
            return
        if field.kind == "sprite":
            names = self.sprites(str(field.path[-1]))
        elif field.kind == "prefab":
            names = self._likeliest_first(field)
        else:
            names = field.schema["enum"]
        picture_of = self._pictures(field)
        if field.kind == "choice" and not picture_of(names[0]):
            shell.push(Picklist(shell, field.label, names, field.keyword, take))
        else:
            shell.push(Gallery(shell, field.label, names, take, picture_of, field.keyword))
