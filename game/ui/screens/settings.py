import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.errors import UserError
from game.paths import home
from game.storage.settings import SPEEDS, VOLUMES
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin_files import skin_folders
from game.ui.input.bindings import DEFAULT_KEYS, FIXED_KEYS, Press
from game.ui.screens.screen import Screen
from game.ui.widgets.buttons import Choice, button, list_row
from game.ui.widgets.dials import arrows, rising_bars, switch
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.key_caps import key_cap
from game.ui.widgets.surfaces import signboard, symbol, well
from game.ui.widgets.targets import Target

_SWITCH = (False, True)
_COMMAND_TITLES = {
    "slow": "Fly slowly",
    "retry": "Restart",
    "hint": "Show me the way",
    "ghost": "Race your ghost",
}
_KEYS_ACROSS = 3


class _Option(NamedTuple):
    label: str
    icon: str
    field: str
    values: Sequence[object]
    help: str = ""


_OPTIONS = [
    _Option("Effects volume", "sound", "effects_volume", VOLUMES),
    _Option("Music volume", "music", "music_volume", VOLUMES),
    _Option("Full screen", "screen", "full_screen", _SWITCH, "F11 switches it anywhere."),
    _Option("Skin", "brush", "skin", (), "In Contrast, nothing depends on colour alone."),
    _Option("Game speed", "clock", "speed", SPEEDS, "Scores at a slower speed are kept apart."),
    _Option(
        "Reduced motion",
        "eye",
        "reduced_motion",
        _SWITCH,
        "No shakes, sparks, weather or transitions.",
    ),
    _Option("Reduced flashing", "bolt", "reduced_flashing", _SWITCH, "No flashes or blinking."),
    _Option(
        "Ghost", "ghost", "ghost", _SWITCH, "Shows your best game, when you play its board again."
    ),
]


class SettingsScreen(Screen):
    heading = "Settings"
    icon = "settings"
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
        foot, body = self.page(area)[1].cut_bottom(30, 8)
        options, keys = body.centred(body.width, min(body.height, 600)).columns(2, 18)
        self._compose_options(signboard(self.gui, options, "Game"))
        self._compose_keys(signboard(self.gui, keys, "Keys"))
        target = self.gui.focused
        words = (target and target.help) or f"Your scores, replays and levels are in {home()}"
        foot = foot.centred(min(foot.width, self.canvas.text_width(words, 17) + 40), 34)
        well(self.gui, foot)
        self.canvas.text(words, foot.inset(16, 0), 17, self.gui.colours["text"], "centre")

    def _compose_options(self, area: Rect) -> None:
        rows = area.rows((area.height + 4) / len(_OPTIONS) - 4, 4)
        for option, row in zip(_OPTIONS, rows, strict=True):
            self._compose_option(option, row)

    def _compose_option(self, option: _Option, row: Rect) -> None:
        gui, (label, icon, field, values, help) = self.gui, option
        value = getattr(self.shell.settings, field)
        if field == "skin":
            value, values = self.shell.art.skin.id, self._skins
        adjust = partial(self._step, field, values, value)
        ink = list_row(gui, Target(label, row, partial(adjust, 1), adjust, help=help))
        picture, room = row.inset(10, 0).cut_left(42, 12)
        dial, room = room.cut_right(210)
        symbol(gui, icon, picture)
        self.canvas.text(label, room, 21, ink, typeface=gui.typeface)
        if values is _SWITCH:
            switch(gui, dial, value)
        elif values is VOLUMES:
            rising_bars(gui, dial.centred(dial.width - 70, 32), value, VOLUMES[-1])
            arrows(gui, dial, label, "", adjust, ink)
        else:
            arrows(gui, dial, label, str(value).title() + "%" * (field == "speed"), adjust, ink)

    def _compose_keys(self, area: Rect) -> None:
        gui, canvas = self.gui, self.canvas
        foot, area = area.cut_bottom(42, 6)
        count = math.ceil(len(DEFAULT_KEYS) / _KEYS_ACROSS)
        rows = area.rows((area.height + 4) / count - 4, 4)
        places = (place for row in rows for place in row.columns(_KEYS_ACROSS, 4))
        help = "The arrows, Enter, Esc and a gamepad always work as well."
        for command, place in zip(DEFAULT_KEYS, places, strict=False):
            title = _title(command)
            ink = list_row(gui, Target(title, place, partial(self._rebind, command), help=help))
            cap, label = place.centred(place.width - 8, 80).cut_top(52, 2)
            key = (
                "Press a key…" if command == self._rebinding else self.shell.bindings.label(command)
            )
            size = fitting_size(canvas, key, cap.width - 24, (26, 20, 16))
            width = min(
                cap.width, max(54, canvas.text_width(key, size, typeface=gui.typeface) + 28)
            )
            key_cap(gui, key, cap.centred(width, 50), size / 0.9)
            size = fitting_size(canvas, title, label.width, (18, 16))
            canvas.text(title, label, size, ink, "centre", typeface=gui.typeface)
        reset = partial(self.shell.change, keys={}) if self.shell.settings.keys else None
        button(gui, foot.centred(300, 42), Choice("Use the default keys", reset))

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
