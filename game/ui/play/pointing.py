"""Playing with the mouse, and with a stick's tilt."""

from game.ecs.units import PIXEL
from game.mechanics.input import Action
from game.ui.input.analogue import leaning
from game.ui.play.attempt import Attempt
from game.ui.play.game_view import GameView
from game.ui.widgets.targets import Drag

_BUTTON = "MOUSE"
_STEERING = "MOUSE_STEERING"
_NEAR_ENOUGH = 6


class Pointing:
    """A click hops towards the pointer. Otherwise a held button fires, and steers."""

    def __init__(self, attempt: Attempt, view: GameView) -> None:
        self._view = view
        self._attempt = attempt
        self._drag: Drag | None = None

    def drag(self, drag: Drag) -> None:
        controls = self._attempt.controls
        button = f"{_BUTTON}_{drag.is_secondary}"
        if drag.is_over:
            controls.release(button)
        elif not drag.moves:
            controls.press(button, self._on_click(drag))
        if not drag.is_secondary:
            self._drag = None if drag.is_over else drag
            controls.release(_STEERING)

    def steer(self, tilt: tuple[float, float]) -> None:
        """Call before each tick. Only an eight-way ship reads the tilt of the stick."""
        attempt, engine = self._attempt, self._attempt.engine()
        if engine.even:
            if self._drag:
                step = max(1, engine.horizontal, engine.vertical) / PIXEL
                dx, dy = self._offset(self._drag)
                # It eases off over the last two steps, or it would shake about the pointer.
                tilt = (dx / step / 2, dy / step / 2)
            attempt.controls.lean = leaning(*tilt)
        elif self._drag and self._view.mouse_steers and not attempt.hopper():
            dy = self._offset(self._drag)[1]
            attempt.controls.release(_STEERING)
            if abs(dy) > _NEAR_ENOUGH:
                attempt.controls.press(_STEERING, Action.DOWN if dy > 0 else Action.UP)

    def _on_click(self, drag: Drag) -> Action:
        if drag.is_secondary:
            has_bombs = self._attempt.answers_to(Action.SPECIAL)
            return Action.SPECIAL if has_bombs else self._view.second_button
        if not self._attempt.hopper():
            return Action.FIRE
        dx, dy = self._offset(drag)
        if abs(dx) > abs(dy):
            return Action.RIGHT if dx > 0 else Action.LEFT
        return Action.DOWN if dy > 0 else Action.UP

    def _offset(self, drag: Drag) -> tuple[float, float]:
        """From the player to the pointer, in the field's pixels."""
        stage = self._attempt.stage
        if (player := stage.frame.seated()) and stage.lens:
            x, y = stage.lens.to_field(drag.x, drag.y)
            return x - player.centre[0], y - player.centre[1]
        return 0, 0
