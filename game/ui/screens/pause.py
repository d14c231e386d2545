"""The card over a paused game."""

from collections.abc import Sequence

from game.stars import Star
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.play.attempt import Attempt
from game.ui.screens.briefing import draw_stars
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.surfaces import titled_card, well

_ROW, _GAP = 50, 8


def draw_pause(
    gui: Gui,
    field: Rect,
    attempt: Attempt,
    seed: int,
    mascot: str,
    choices: Sequence[Choice],
    controls: Sequence[tuple[str, str]],
    stars: Sequence[Star],
) -> None:
    canvas, colours, level = gui.canvas, gui.colours, attempt.sim.level
    menu_height = (_ROW + _GAP) * len(choices) - _GAP
    rect = field.centred(760, 64 + max(menu_height, 170 + 36 * len(controls)) + 100 * bool(stars))
    inside = titled_card(gui, rect, "Paused", 40, dim=0.45)
    if stars:
        row, inside = inside.cut_bottom(86, 14)
        draw_stars(gui, stars, row)
    about, menu = inside.cut_left(360, 20)
    menu = menu.centred(menu.width, menu_height)
    for choice, row in zip(choices, menu.rows(_ROW, _GAP), strict=True):
        button(gui, row, choice, align="left")

    well(gui, about)
    top, rest = about.inset(16, 14).cut_top(112, 14)
    picture, words = top.cut_left(104, 14)
    player = attempt.stage.frame.seated()
    sprite, facing = (player.look.sprite, player.look.facing) if player else (mascot, 0)
    fitted(canvas, attempt.stage.art.clip(sprite), picture, facing=facing)
    name, below = words.centred(words.width, 62).cut_top(36)
    size = fitting_size(canvas, level.name, name.width, (28, 24, 20, 17))
    canvas.text(level.name, name, size, colours["accent"], typeface=gui.typeface)
    canvas.text(f"Seed {seed}", below, 17, colours["muted"], typeface=gui.typeface)
    for control, row in zip(controls, rest.rows(32, 4), strict=False):
        key_caps(gui, row, [control], 16, "left")
