from game.sim.components.combat import Charges, Waves
from game.sim.components.core import Lives, Objective, Player
from game.sim.squadrons import current_wave, send_wave
from game.sim.world import World

LULL_TICKS = 60
PERFECT_POINTS_A_TARGET = 20


def waves(world: World) -> None:
    for director, (campaign, charges) in world.query(Waves, Charges):
        # The director is an objective itself, until it has nothing more to send.
        if len(world.query(Objective)) > 1:
            continue
        if not campaign.lull:
            _reward_perfect_bonus_wave(world, campaign)
        campaign.lull += 1
        if campaign.ramp is None and campaign.sent == len(campaign.plans):
            world.despawn(director)
        elif campaign.lull == LULL_TICKS:
            campaign.lull = 0
            send_wave(world, campaign, charges)
            boss = any(lives.gauge for _, (lives,) in world.query(Lives))
            world.emit("boss" if boss else "wave")


def _reward_perfect_bonus_wave(world: World, campaign: Waves) -> None:
    plan = current_wave(campaign)
    targets = sum(column.count for column in plan.columns)
    if plan.bonus and world.state.shot - campaign.shot_before >= targets:
        for player, _ in world.query(Player):
            world.emit("bonus", player, "perfect", targets * PERFECT_POINTS_A_TARGET)
