"""The shooter's bots: one for a ship that flies up and down, and one for eight ways."""

from game.ecs.components import Collider, Position
from game.games.shooter.bot.ace import Ace
from game.games.shooter.bot.pilot import Pilot
from game.mechanics.input import Action
from game.mechanics.players import in_seat
from game.mechanics.steering import Steering
from game.playtest.bots import Bot


class Flier(Bot):
    """Hands over to whichever suits the ship."""

    def get_ready(self) -> None:
        engine = self.world.get(in_seat(self.world, self.seat), Steering) or Steering()
        kind = Ace if engine.horizontal and engine.vertical else Pilot
        self._bot = kind(self.world, self.reflexes, self.random, self.seat, self.style)

    def choose(self, player: int, position: Position, box: Collider) -> Action:
        return self._bot.choose(player, position, box)
