from collections.abc import Sequence
from functools import partial

from game.errors import UserError
from game.paths import home
from game.storage.settings import SPEEDS, VOLUMES
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin_files import skin_folders
from game.ui.input.bindings import DEFAULT_KEYS, FIXED_KEYS, Press
from game.ui.screens.screen import Screen
from game.ui.widgets.parts import Choice, button, stepper

_SWITCH = (False, True)
_COMMAND_TITLES = {"retry": "Restart", "hint": "Show me the way", "ghost": "Race your ghost"}


class SettingsScreen(Screen):
    heading = "Settings"
    _rebinding = ""

    @property
    def takes_any_key(self) -> bool:
        return bool(self._rebinding)

    def on_show(self) -> None:
        self._skins = list(skin_folders())
        self.gui.focus = "Effects volume"

    def on_press(self, press: Press) -> None:
        command, self._rebinding = self._rebinding, ""
        if not command:
            super().on_press(press)
        elif press.repeat:
            self._rebinding = command
        elif not (press.key in FIXED_KEYS or press.key.startswith("PAD_")):
            self.shell.change(keys=self.shell.bindings.rebound(command, press.key))
        elif not press.means("back"):
            self.shell.tell("That key always has its own job. Choose another.")

    def compose(self, area: Rect) -> None:
        if self.gui.focus != _title(self._rebinding):
            self._rebinding = ""
        foot, body = self.page(area)[1].cut_bottom(26, 6)
        options, keys = body.columns(2, 36)
        self._compose_options(options)
        self._compose_keys(keys)
        target = self.gui.focused
        words = (target and target.help) or f"Your scores, replays and levels are in {home()}"
        self.canvas.text(words, foot, 17, self.gui.colours["muted"], "centre")

    def _compose_options(self, area: Rect) -> None:
        options: list[tuple[str, str, Sequence[object], str]] = [
            ("Effects volume", "effects_volume", VOLUMES, ""),
            ("Music volume", "music_volume", VOLUMES, ""),
            ("Full screen", "full_screen", _SWITCH, "F11 switches it anywhere."),
            ("Skin", "skin", self._skins, "In Contrast, nothing depends on colour alone."),
            ("Game speed", "speed", SPEEDS, "Scores at a slower speed are kept apart."),
            ("Reduced motion", "reduced_motion", _SWITCH, "No shakes, sparks or drifting stars."),
            ("Reduced flashing", "reduced_flashing", _SWITCH, "No flashes or blinking."),
            ("Ghost", "ghost", _SWITCH, "Shows your best game, when you play its board again."),
        ]
        for (label, field, values, help), row in zip(
            options, self._rows(area, "GAME"), strict=False
        ):
            value = (
                self.shell.art.skin.id if field == "skin" else getattr(self.shell.settings, field)
            )
            shown = ("On" if value else "Off") if values is _SWITCH else str(value).title()
            adjust = partial(self._step, field, values, value)
            stepper(self.gui, row, label, shown + "%" * (field == "speed"), adjust, help)

    def _compose_keys(self, area: Rect) -> None:
        rows = self._rows(area, "KEYS")
        help = "The arrows, Enter, Esc and a gamepad always work as well."
        for command, row in zip(DEFAULT_KEYS, rows, strict=False):
            key = (
                "Press a key…" if command == self._rebinding else self.shell.bindings.label(command)
            )
            choice = Choice(_title(command), partial(self._rebind, command), key)
            button(self.gui, row, choice, align="left", help=help)
        reset = partial(self.shell.change, keys={}) if self.shell.settings.keys else None
        button(self.gui, rows[len(DEFAULT_KEYS)], Choice("Use the default keys", reset))

    def _rows(self, area: Rect, heading: str) -> list[Rect]:
        top, rest = area.cut_top(28, 2)
        self.canvas.text(heading, top, 15, self.gui.colours["muted"], bold=True)
        return rest.rows(43, 7)

    def _step(self, field: str, values: Sequence[object], value: object, way: int) -> None:
        index = (values.index(value) if value in values else 0) + way
        index = min(max(index, 0), len(values) - 1) if values is VOLUMES else index % len(values)
        try:
            self.shell.change(**{field: values[index]})
        except UserError as error:
            self.shell.tell_mistake(error)
            self._step(field, values, values[index], way)  # A broken skin is stepped over.

    def _rebind(self, command: str) -> None:
        self._rebinding = command


def _title(command: str) -> str:
    return _COMMAND_TITLES.get(command, command.title())
