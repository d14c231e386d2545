"""How Frogger is shown."""

from collections.abc import Iterator, Mapping

from game.ecs.events import Event
from game.ecs.units import CELL_PIXELS, PIXEL
from game.frame import Frame
from game.games.frogger.model import FroggerSpec
from game.games.frogger.setup import lane_plan
from game.levels.level import Level
from game.mechanics.belts import BELT
from game.mechanics.teamwork import SHARED_VIEW
from game.simulation import Simulation
from game.sprites import look_and_name
from game.ui.drawing.camera import WHOLE, Framing
from game.ui.games.frogger import hud as readings
from game.ui.games.frogger.sounds import SOUNDSCAPE
from game.ui.games.frogger.viewport import LanesViewport
from game.ui.play import hud
from game.ui.play.game_view import GameView
from game.ui.play.menu_entry import MenuEntry
from game.ui.play.scenes import MapLook, Scene
from game.ui.systems.staging import Cause

_CAUSES = {
    "water": Cause("Drowned", "drowned", "splash"),
    "edge": Cause("Swept away", "drowned", "splash"),
    "pit": Cause("Missed the goal", "dazed"),
    "behind": Cause("Left behind", "dazed"),
}
_OFF_A_BELT = Cause("Carried off by the belt", "dazed")
_TRAFFIC = (
    *("car", "truck", "train", "tractor", "plough", "bicycle", "sledge", "snowmobile"),
    *("forklift", "robot", "taxi", "scooter", "bus", "tram"),
)
_CULPRITS = {
    **{name: Cause(f"Hit by a {name}", "squashed") for name in _TRAFFIC},
    "racer": Cause("Hit by a racing car", "squashed"),
    "snake": Cause("Bitten by a snake", "dazed"),
    "jaws": Cause("Eaten by a crocodile", "drowned", "splash"),
    "lurker": Cause("Eaten by a crocodile", "drowned", "splash"),
    "otter": Cause("Bitten by an otter", "drowned", "splash"),
    "rat": Cause("Bitten by a rat", "dazed"),
    "penguin": Cause("Bowled over by a penguin", "dazed"),
    "saw": Cause("Caught by a saw", "squashed"),
    "press": Cause("Flattened by a press", "squashed"),
    "flood": Cause("Caught by the flood", "drowned", "splash"),
    "avalanche": Cause("Buried by the avalanche", "dazed"),
    "shredder": Cause("Caught by the shredder", "squashed"),
    "sweeper": Cause("Swept up", "dazed"),
    "thunder": Cause("Caught by the storm", "dazed"),
    "home": Cause("That home is taken", "dazed"),
}
_SCENES = {
    **GameView.scenes,
    "squashed": Scene("squashed", "out", drop=28, tilt=-5, squash=1.7),
    "drowned": Scene("drowned", "sad", drop=8),
    "time": Scene("late", "sad"),
}


class FroggerView(GameView):
    mascot = "frog"
    pitch = "Lay roads, rivers and railways."
    cues: Mapping[str, str] = {
        "hop": "Each hop, on any ground.",
        "hurt": "A life that is lost.",
        "hurt-water": "A fall into water.",
        "home": "A goal that is reached.",
        "coin": "A coin that is picked up.",
        "key": "A key that is picked up.",
        "traffic": "Loops near a road.",
        "river": "Loops near water.",
        "train": "Loops near a train.",
    }
    packs = ("marsh", "winter", "factory", "night-city", "frogger")
    modes = (
        MenuEntry("Endless", "endless", lambda shell: shell.go.named("frogger/expedition")),
        MenuEntry("Arcade", "arcade", lambda shell: shell.go.named("frogger/arcade")),
    )
    map_look = MapLook(
        overlooked=(
            "goal",
            "signal",
            "jaws",
            "sign",
            "patch",
            "hole",
            "coin",
            "flag",
            "gate",
            "bridge",
        )
    )
    cheer = "Safe across!"
    scenes = _SCENES
    tune = "frogger"
    soundscape = SOUNDSCAPE
    framing = Framing(45 * CELL_PIXELS, 15 * CELL_PIXELS, scrolling_height=11.5 * CELL_PIXELS)
    bar = (
        hud.score,
        readings.rows,
        readings.round_number,
        readings.coins,
        readings.keys,
        *GameView.bar[1:],
    )
    shared_bar = (*GameView.shared_bar, readings.rows, readings.round_number, readings.coins)
    overlays = (readings.best_row, readings.keys_in_hand, readings.next_round)
    death_hold = 0.75
    causes = dict(GameView.causes) | _CAUSES
    culprits = _CULPRITS
    viewport = LanesViewport

    def cause_of(self, hurt: Event, before: Frame) -> Cause:
        is_on_belt = any(
            each.look.tag == BELT and each.y <= hurt.y < each.y + each.height
            for each in before.scenery
            if each.look.lane
        )
        if hurt.detail == "edge" and is_on_belt:
            return _OFF_A_BELT
        return super().cause_of(hurt, before)

    def framing_for(self, sim: Simulation) -> Framing:
        """A team is kept within one view. Rivals go where they like, so they see it all."""
        if sim.players == 1:
            return self.framing
        return WHOLE if sim.level.spec.contest else Framing(height=SHARED_VIEW / PIXEL)

    def sprites_to_come(self, level: Level) -> Iterator[str]:
        """An endless level's first frame has few of its lanes."""
        spec, prefabs = level.spec, level.definitions
        assert isinstance(spec, FroggerSpec)
        for plan in (lane_plan(lane, spec, prefabs) for lane in spec.lanes):
            names = [plan.ground, *plan.visitors, *(name for name, _ in plan.placed)]
            for name in [*names, *([plan.traffic.prefab] if plan.traffic else [])]:
                yield f"{plan.theme}/{look_and_name(prefabs[name]['sprite']['name'])[1]}"


VIEW = FroggerView()
