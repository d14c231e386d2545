"""The cards that come before and after a game."""

from game.progress.records import Result
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.play.attempt import Attempt
from game.ui.play.game_view import GameView
from game.ui.play.hud import OUTCOMES, clock
from game.ui.widgets.gui import Gui
from game.ui.widgets.parts import card


def draw_waiting(gui: Gui, field: Rect, words: str) -> None:
    inside = card(gui, field.centred(480, 80))
    gui.canvas.text(words, inside, 24, gui.colours["text"], "centre", typeface=gui.typeface)


def draw_results(
    gui: Gui, field: Rect, view: GameView, attempt: Attempt, placing: Result | None, choices: int
) -> Rect:
    """Returns the room that is left for that many choices."""
    canvas, colours, frame = gui.canvas, gui.colours, attempt.stage.frame
    inside = card(gui, field.centred(720, max(320, 32 + 52 * choices)), dim=0.25)
    menu, facts = inside.cut_right(290, 24)
    has_won = frame.outcome == "won"
    heading, facts = facts.cut_top(60, 6)
    colour = colours["good" if has_won else "danger"]
    canvas.text(OUTCOMES[frame.outcome], heading, 52, colour, "centre", bold=True)
    score, facts = facts.cut_top(40, 4)
    canvas.text(f"Score {frame.score:,}", score, 30, colours["accent"], "centre", bold=True)
    cause, state = ("", "") if has_won else attempt.last_death
    time = " · ".join(filter(None, [cause, f"Time {clock(frame.tick)}"]))
    lines = [time, *view.result_lines(frame), *_standing(attempt, placing)]
    for words in lines:
        line, facts = facts.cut_top(27)
        canvas.text(words, line, 19, colours["text"], "centre")
    _draw_player(gui, attempt, state, facts.centred(150, min(96, facts.height - 8)))
    return menu.centred(menu.width, 52 * choices - 8)


def _draw_player(gui: Gui, attempt: Attempt, state: str, place: Rect) -> None:
    """As the game left it."""
    art = gui.host.art
    if not (player := attempt.stage.frame.seated()):
        return
    look = player.look
    if not attempt.stage.has_fallen or art.has(f"{look.sprite}.{state}"):
        fitted(gui.canvas, art.clip(look.sprite, state, look.lane - 1), place)
    elif blast := art.clip("explosion"):
        fitted(gui.canvas, blast, place, blast.frame_at(blast.seconds * 0.4))


def _standing(attempt: Attempt, placing: Result | None) -> list[str]:
    if attempt.is_practice:
        return ["Practice: this score is kept apart"]
    if placing is None or placing.best_before is None or not attempt.stage.frame.score:
        return []
    return ["A new best!" if placing.rank == 1 else f"Number {placing.rank} in your high scores"]
