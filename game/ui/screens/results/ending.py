"""What there is to say of a game that has just ended."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.progress.records import Result
from game.ui.play.attempt import Attempt
from game.ui.play.game_view import GameView
from game.ui.play.hud import OUTCOMES
from game.ui.play.scenes import Scene
from game.ui.screens.results.rounds import Rounds
from game.ui.screens.results.tally import Line, tally


@dataclass(frozen=True)
class Ending:
    game: str
    name: str
    headline: str
    remarks: Sequence[str]
    scene: Scene
    lines: Sequence[Line]
    content: str
    """Whose high scores to show, if there are no stars."""
    advice: str = ""
    rounds: Rounds | None = None
    """Only between the rounds of a run."""


def ending_of(attempt: Attempt, view: GameView, result: Result) -> Ending:
    frame, level, has_won = attempt.stage.frame, attempt.sim.level, result.summary.won
    cause = "" if has_won else attempt.last_death.words
    if level.id.endswith("/classic"):
        headline = OUTCOMES[frame.outcome]
    elif has_won:
        is_perfect = len(result.stars) > 1 and all(each.earned for each in result.stars)
        headline = "Perfect!" if is_perfect else view.cheer
    else:
        headline, cause = view.placing(frame) or f"{cause or 'Game over'}!", ""
    remarks = [level.name, cause, *view.result_lines(frame), f"Seed {attempt.sim.seed}"]
    scenes = view.scenes
    keys = ("won",) if has_won else (attempt.last_hurt, attempt.last_death.state, "lost")
    scene = next(scenes[key] for key in keys if key in scenes)
    advice = f"Tip: {level.spec.hint}" if level.spec.hint and not has_won else ""
    brought = level.kits[0].get("score", 0) if level.kits else 0
    lines = tally(frame, attempt.recorder.events, view.tally_words, int(brought))
    return Ending(
        level.game,
        level.name,
        headline,
        [*filter(None, remarks)],
        scene,
        lines,
        level.content,
        advice,
    )
