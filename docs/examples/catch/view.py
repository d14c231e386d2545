"""How Catch is shown. All that is not said here is as `GameView` has it."""

from game.frame import Frame
from game.mechanics.objectives import ESCAPED
from game.ui.play.game_view import GameView


class CatchView(GameView):
    mascot = "fly"
    pitch = "Say where the flies fall."

    def result_lines(self, frame: Frame) -> list[str]:
        missed = frame.gauge(ESCAPED)
        return [f"{missed.value} got away" if missed else "You caught them all"]


VIEW = CatchView()
