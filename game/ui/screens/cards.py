"""The cards that come before and after a game."""

from game.progress.records import Result
from game.replay.replay import Replay
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import ARROWS
from game.ui.play.attempt import Attempt
from game.ui.play.game_view import GameView
from game.ui.play.hud import OUTCOMES, clock
from game.ui.screens.screen import Shell
from game.ui.widgets.gui import Gui
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.parts import card

BRIEFING_WIDTH = 640


def controls(shell: Shell, attempt: Attempt) -> list[tuple[str, str]]:
    """The keys that this level's player answers to, and what each does."""

    def keys(commands: tuple[str, ...]) -> str:
        arrows = " ".join(ARROWS[each] for each in commands if each in ARROWS)
        own = "" if arrows and shell.on_gamepad else " ".join(map(shell.key_for, commands))
        return f"{arrows}  {own}".strip()

    view = shell.view_of(attempt.sim.level.game)
    return [(keys(commands), does) for commands, does in view.controls(attempt.sim.world)]


def draw_briefing(
    shell: Shell, gui: Gui, field: Rect, attempt: Attempt, best: Replay | None
) -> None:
    canvas, colours, spec = gui.canvas, gui.colours, attempt.sim.level.spec
    facts = [f"Best {best.score:,}"] if best else []
    if spec.medals:
        facts += [f"Gold in {spec.medals[0]:g} s", f"Silver in {spec.medals[1]:g} s"]
    hint_height = canvas.paragraph_height(spec.hint, BRIEFING_WIDTH - 52, 20)
    height = 186 + hint_height + 28 * bool(facts)
    inside = card(gui, field.centred(BRIEFING_WIDTH, height))
    name, rest = inside.cut_top(42, 6)
    canvas.text(spec.name, name, 34, colours["text"], "centre", bold=True)
    hint, rest = rest.cut_top(hint_height)
    canvas.paragraph(spec.hint, hint, 20, colours["text"], "centre")
    line, rest = rest.cut_top(28 * bool(facts), 8)
    canvas.text("  ·  ".join(facts), line, 16, colours["muted"], "centre")
    keys, rest = rest.cut_top(46, 8)
    key_caps(gui, keys, controls(shell, attempt), 19)
    ghost = f", or {shell.key_for('ghost')} to race your ghost"
    words = (
        f"Press {shell.key_for('confirm')} to start{ghost * bool(best and not attempt.stage.ghost)}"
    )
    canvas.text(words, rest, 21, colours["accent"], "centre", bold=True)


def draw_waiting(gui: Gui, field: Rect, words: str) -> None:
    inside = card(gui, field.centred(480, 80))
    gui.canvas.text(words, inside, 24, gui.colours["text"], "centre", bold=True)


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
