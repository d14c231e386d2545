"""The ways to the race's own screens, which are imported only when they are opened."""

from typing import TYPE_CHECKING

from game.ui.play.menu_entry import MenuEntry

if TYPE_CHECKING:
    from game.storage.name_lists import NameList
    from game.ui.screens.screen import Shell


def open_season(shell: "Shell") -> None:
    from game.ui.games.race.season.screen import SeasonScreen

    shell.push(SeasonScreen(shell))


def open_draw(shell: "Shell", given: "NameList | None" = None, no_show: str = "") -> None:
    from game.ui.games.race.picker.screen import PickerScreen

    shell.push(PickerScreen(shell, given, no_show))


MODES = (MenuEntry("Season", "trophy", open_season), MenuEntry("Prize draw", "ticket", open_draw))
