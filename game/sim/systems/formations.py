from game.sim.components.core import Position
from game.sim.components.motion import Flight, Formation
from game.sim.geometry import along_curve
from game.sim.squadrons import formation_height
from game.sim.world import World


def formations(world: World) -> None:
    for _, (place, position) in world.query(Formation, Position):
        position.x, position.y = place.x, formation_height(world, place)


def flights(world: World) -> None:
    """Runs after `formations`, so that a flier's position is the place that it is making for."""
    for entity, (flight, position) in world.query(Flight, Position):
        flight.age += 1
        stays = world.has(entity, Formation)
        if flight.age < flight.duration:
            points = (*flight.points, (position.x, position.y)) if stays else flight.points
            position.x, position.y = along_curve(points, max(flight.age, 0), flight.duration)
        elif stays:
            world.remove(entity, Flight)
        else:
            world.state.escaped += 1
            world.despawn(entity)
