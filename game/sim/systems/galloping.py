from game.sim.components.core import Player, Sprite, Velocity
from game.sim.components.racing import FULL_STAMINA, Gallop
from game.sim.effects import JUMP_TICKS
from game.sim.world import World

JUMP_COST = FULL_STAMINA // 10
SECOND_WIND = FULL_STAMINA // 2


def reins(world: World) -> None:
    for _, (_, gallop) in world.query(Player, Gallop):
        gallop.urged = world.intent.fire or world.intent.dx > 0
        gallop.leaping = world.intent.dy < 0


def galloping(world: World) -> None:
    for entity, (gallop, velocity, sprite) in world.query(Gallop, Velocity, Sprite):
        gallop.airborne_for = max(0, gallop.airborne_for - 1)
        gallop.stumbling_for = max(0, gallop.stumbling_for - 1)
        if gallop.leaping and not (gallop.airborne_for or gallop.stumbling_for):
            gallop.airborne_for = JUMP_TICKS
            gallop.stamina -= JUMP_COST
            world.emit("jump", entity)

        hampered = gallop.winded or gallop.stumbling_for > 0
        if gallop.urged and not hampered:
            speed = gallop.sprint
            gallop.stamina -= FULL_STAMINA // gallop.endurance
        else:
            speed = gallop.plod if hampered else gallop.canter
            if not gallop.airborne_for:
                gallop.stamina += FULL_STAMINA // gallop.recovery

        gallop.stamina = min(max(gallop.stamina, 0), FULL_STAMINA)
        if not (gallop.stamina or gallop.winded):
            world.emit("winded", entity)
        gallop.winded = gallop.stamina < SECOND_WIND if gallop.winded else not gallop.stamina
        velocity.dx = max(1, speed * gallop.pace // 100)
        sprite.state = "jump" if gallop.airborne_for else ""
