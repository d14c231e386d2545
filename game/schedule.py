"""Every mechanic and every system, in order. All games use this one schedule."""

from collections.abc import Iterable, Mapping

from game.ecs.index import IndexedWorld
from game.ecs.mechanic import Mechanics
from game.ecs.prefabs import Bundle
from game.ecs.state import State
from game.ecs.world import System, World
from game.mechanics import (
    acting,
    armour,
    arsenal,
    assemblies,
    attachments,
    beams,
    belts,
    bombs,
    bosses,
    bounds,
    bullets,
    carrots,
    chains,
    charging,
    chasing,
    checkpoints,
    coins,
    collision,
    colours,
    contests,
    crossing,
    cycles,
    damage,
    darkness,
    deadlines,
    escorts,
    exploration,
    following,
    formations,
    galloping,
    goals,
    grazing,
    guidance,
    hazards,
    hills,
    hopping,
    ice,
    input,
    jockeys,
    lane_changes,
    lifetimes,
    lilies,
    locks,
    looks,
    loot,
    magnets,
    morphing,
    movement,
    mud,
    nudging,
    objectives,
    patterns,
    pickups,
    pipes,
    players,
    projectiles,
    racing,
    respawning,
    restocking,
    riding,
    rounds,
    routes,
    scoring,
    signals,
    signs,
    slipstream,
    spawning,
    steering,
    switches,
    tactics,
    teamwork,
    terrain,
    timeline,
    traps,
    treadmill,
    visitors,
    water_jumps,
    waves,
    weapons,
)

# The contact table is their rows in this order, and its first match wins. The results list their
# stats in this order too. A mechanic with nothing to declare is not listed.
MECHANICS = Mechanics(
    [
        damage.DAMAGE,
        hazards.HAZARDS,  # A hazard hurts, whatever else is there.
        projectiles.PROJECTILES,
        terrain.TERRAIN,
        armour.ARMOURED,
        beams.BEAMS,
        bullets.BULLETS,
        arsenal.ARSENAL,
        bombs.BOMBS,
        pickups.PICKUPS,  # A fly in a home is taken on the way in.
        coins.COINAGE,
        locks.LOCKS,
        exploration.EXPLORATION,
        crossing.CROSSING,
        deadlines.DEADLINES,
        escorts.ESCORTS,
        goals.GOALS,  # A goal is safe, though it stands in a pit.
        # These four are firm footing, even in water.
        checkpoints.CHECKPOINTS,
        switches.SWITCHES,
        pipes.PIPES,
        lilies.LILIES,
        riding.RIDING,  # A float or a hole counts, whatever ground it is on.
        belts.BELTS,
        ice.ICY,
        riding.STANDING,
        mud.MUDDY,  # These four let later rows apply too.
        hills.HILLS,
        water_jumps.WATER_JUMPS,
        carrots.CARROTS,
        racing.RACING,
        galloping.GALLOPING,
        # The rest have no contacts.
        acting.ACTING,
        assemblies.ASSEMBLIES,
        attachments.ATTACHMENTS,
        bosses.BOSSES,
        bounds.BOUNDS,
        chasing.CHASE_RULES,
        chains.CHAINS,
        collision.COLLISION,
        colours.COLOURS,
        contests.CONTESTS,
        cycles.CYCLES,
        darkness.DARKNESS,
        following.FOLLOWING,
        grazing.GRAZING,
        guidance.GUIDANCE,
        hopping.HOPPING,
        lane_changes.LANE_CHANGES,
        looks.LOOKS,
        magnets.MAGNETS,
        objectives.OBJECTIVES,
        patterns.PATTERNS,
        players.PLAYERS,
        restocking.RESTOCKING,
        rounds.ROUNDS,
        routes.ROUTES,
        scoring.SCORING,
        signals.SIGNALS,
        signs.SIGNS,
        slipstream.SLIPSTREAM,
        spawning.SPAWNING,
        steering.STEERING,
        teamwork.TEAMWORK,
        tactics.TACTICS,
        treadmill.TREADMILL,
        traps.TRAPS,
        waves.WAVES,
    ]
)

# The world moves on, whatever the players do.
ADVANCE: tuple[System, ...] = (
    movement.stepping,
    movement.acceleration,
    lifetimes.expiring,
    guidance.guiding,
    magnets.attracting,
    traps.springing,
    acting.acting,
    movement.movement,  # After those, which set velocities.
    racing.striding,
    formations.formations,
    formations.flights,  # After formations, which puts a flier at the place that it is making for.
    timeline.dispatching,  # After flights, so that a new flier starts at its first point.
    terrain.scrolling,  # After movement, so that new walls are laid in line with the rest.
    routes.touring,
    assemblies.assembling,
    teamwork.toughening,
    bosses.entering,  # After assembling, so that the parts are held back too.
    assemblies.articulating,
    attachments.patrolling,
    attachments.attachments,  # After all that moves a carrier.
    spawning.spawning,  # After movement, so that a new run is laid in line with the rest.
    visitors.visiting,
    treadmill.treadmill,
    cycles.cycles,  # After all that spawns, so that a new thing has the right tag at once.
    signals.signals,
    collision.surveying,  # Last: the next phase sees other entities only through the survey.
)

# The players act, and things meet.
INTERACT: tuple[System, ...] = (
    jockeys.jockeys,
    tactics.tactics,
    lane_changes.changing_lanes,  # After those two, which write the rivals' intents.
    slipstream.slipstreaming,
    galloping.galloping,
    following.following,  # After galloping, whose speeds it limits.
    steering.steering,
    lilies.sinking,
    belts.conveying,  # Before riding, which does the moving.
    riding.riding,
    bounds.bounds,  # After steering and riding, which may cross an edge.
    terrain.sheltering,
    bombs.bombing,  # Before collision, so that a bomb on the last tick is in time.
    collision.collision,
    locks.unlocking,  # Before hopping, so that one hop opens a gate and passes it.
    grazing.grazing,  # After collision, as a hit is no graze.
    hopping.hopping,  # Between two checks, or a hopper and a vehicle could swap cells unharmed.
    ice.sliding,  # After hopping, so that nothing moves twice between two checks.
    nudging.nudging,  # Before landing, which finds out what a push has done.
    collision.landing,
    chasing.chasing,
    arsenal.arming,
    patterns.attacking,
    weapons.firing,  # After all movement, so that a shot starts at the muzzle.
)

# What came of it is settled.
RESOLVE: tuple[System, ...] = (
    exploration.exploring,  # Before arriving, which sends a player back to the start.
    goals.arriving,
    deadlines.deadlines,  # After arriving, so that the last tick is in time.
    damage.damage,  # After all that wounds, so that one incident costs one life.
    contests.forfeiting,  # Straight after damage, so that nothing sees a contestant out.
    restocking.restocking,
    pickups.losing_boosts,
    respawning.respawning,
    checkpoints.returning,  # After respawning, which it overrules.
    ice.skidding,
    teamwork.reviving,
    teamwork.gathering,
    chasing.falling_back,  # After those, so that it knows where everyone now is.
    locks.handing_on_keys,
    rounds.rounds,
    arsenal.recovering,
    assemblies.dismantling,
    bosses.wrecking,
    bombs.earning_bombs,
    loot.dropping,
    damage.clearing,  # After those, which read what was destroyed.
    morphing.morphing,
    bounds.culling,  # After collision, so that a fast shot can hit something on its way out.
    charging.charging,
    waves.waves,  # After all that removes enemies.
    galloping.rewarding_jumps,
    racing.placing,  # After every racer has moved, so that no lane is favoured.
    chains.chaining,  # Just before scoring, as it multiplies the points.
    scoring.scoring,  # After all that awards points.
    scoring.extra_lives,
    contests.timekeeping,
    objectives.outcome,
    players.retiring,  # After outcome, so that the last frame still shows the players.
    input.releasing,
)

SCHEDULE = ADVANCE + INTERACT + RESOLVE


def new_world(
    state: State, prefabs: Mapping[str, Bundle], systems: Iterable[System] = SCHEDULE
) -> World:
    resources = (make() for mechanic in MECHANICS.all for make in mechanic.resources)
    return IndexedWorld(state, prefabs, systems, [MECHANICS], resources)
