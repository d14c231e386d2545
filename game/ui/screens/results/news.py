"""The strip under the results: what was unlocked, the daily's streak, or what is next to earn."""

from collections.abc import Callable, Hashable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.progress.boards import counts, day_of
from game.progress.daily import share_line
from game.progress.outfits import Outfit, every_outfit, racks
from game.progress.records import Result
from game.ui.drawing.canvas import faded
from game.ui.drawing.rect import Rect
from game.ui.screens.screen import Shell
from game.ui.widgets.gui import Gui
from game.ui.widgets.prizes import figure, popped
from game.ui.widgets.surfaces import plate, well
from game.ui.widgets.targets import Target
from game.wording import counted

MOST_SHOWN = 3


class Item(NamedTuple):
    id: Hashable
    picture: str
    title: str
    words: str
    action: Callable[[], object] | None = None
    is_prize: bool = False
    is_known: bool = True


def news(shell: Shell, result: Result, level_name: str) -> list[Item]:
    items = [
        Item(
            each.id,
            f"portrait_{each.id}",
            f"{each.name} unlocked!",
            "Choose this to wear it",
            partial(_wear, shell, each),
            True,
        )
        for each in result.outfits
    ]
    items += [
        Item(
            each.id, each.icon, f"Achievement: {each.name}", each.text, shell.go.achievements, True
        )
        for each in result.achievements
    ]
    daily = _daily(shell, result, level_name)
    if len(items) > (room := MOST_SHOWN - len(daily)):
        more = f"{counted(len(items) - room + 1, 'more prize')}!"
        opens = shell.go.achievements if result.achievements else shell.go.wardrobe
        items[room - 1 :] = [Item("more", "icon.trophy", more, "Go and see", opens, True)]
    return items + daily or _next_outfit(shell, result)


def draw_news(gui: Gui, strip: Rect, items: list[Item], seconds: float) -> None:
    width = min(430, (strip.width + 14) / max(len(items), 1) - 14)
    row = strip.centred((width + 14) * len(items) - 14, strip.height)
    for index, (item, place) in enumerate(
        zip(items, row.columns(len(items) or 1, 14), strict=False)
    ):
        if not (swell := popped(seconds - index * 0.25) if item.is_prize else 1):
            continue
        ink = gui.colours["text"]
        if item.action:
            is_lit = gui.add(Target(("news", item.id), place, item.action))
            ink = plate(gui, place, is_lit)
        else:
            well(gui, place)
        picture, words = place.inset(10, 6).cut_left(68, 10)
        tall = 16 * item.picture.startswith("portrait")
        figure(
            gui,
            item.picture,
            picture._replace(y=picture.y - tall, height=picture.height + tall),
            item.is_known,
            swell,
        )
        top, below = words.cut_top(words.height * 0.55)
        gui.canvas.text(item.title, top, 20, ink, typeface=gui.typeface)
        gui.canvas.text(
            item.words, below, 15 if len(item.words) < 36 or width > 400 else 13, faded(ink, 0.9)
        )


def copy_line(shell: Shell, line: str) -> None:
    shell.set_clipboard(line)
    shell.tell(f"Copied: {line}")


def _daily(shell: Shell, result: Result, level_name: str) -> list[Item]:
    if not (day := day_of(result.board)):
        return []
    days = shell.records.career.streak(min(day, date.today()))
    line = share_line(day, level_name, result.summary, result.stars, days)
    copy = partial(copy_line, shell, line)
    return [
        Item(
            "share", "flame", f"{counted(days, 'day')} in a row", "Copy your result to share", copy
        )
    ]


def _next_outfit(shell: Shell, result: Result) -> list[Item]:
    if not counts(result.board):
        return [
            Item("practice", "icon.hint", "Practice", "This score is kept apart, and earns nothing")
        ]
    total = shell.records.career.star_total
    coming = [
        each for each in every_outfit() if each.stars > total and result.board and result.stars
    ]
    return [
        Item(
            each.id,
            f"portrait_{each.id}",
            f"{counted(each.stars - total, 'more star')} to go",
            "Someone is waiting in the wardrobe",
            is_known=False,
        )
        for each in coming[:1]
    ]


def _wear(shell: Shell, outfit: Outfit) -> None:
    shell.records.career.wear(next(each for each in racks() if outfit in each.outfits), outfit)
    shell.tell(f"You are now {outfit.name}.")
