"""How the horse race is shown."""

from collections.abc import Mapping
from typing import Any

from game.ecs.units import seconds
from game.frame import Frame, Thing
from game.games.race.model import RaceSpec
from game.games.race.standings import leader
from game.levels.level import Level
from game.ui.drawing.camera import Framing
from game.ui.drawing.canvas import LEAST_HEIGHT
from game.ui.games.race.derby.view import VIEWS, DerbyView
from game.ui.games.race.hud import (
    STANDINGS_WIDTH,
    draw_caption,
    draw_names,
    draw_progress,
    draw_standings,
)
from game.ui.games.race.modes import MODES
from game.ui.games.race.photo_finish import contenders
from game.ui.games.race.runners import RunnerRendering
from game.ui.games.race.sounds import SOUNDSCAPE
from game.ui.games.race.tracker import RaceTracker
from game.ui.games.race.viewport import TrackViewport
from game.ui.play import hud
from game.ui.play.game_view import GameView, Pose
from game.ui.play.hud import BAR_HEIGHT
from game.ui.play.scenes import MapLook


class RaceView(GameView):
    mascot = "horse"
    pitch = "Enter horses and set out a track."
    cues: Mapping[str, str] = {
        "jump": "A jump.",
        "stumble": "A hurdle that is hit.",
        "splash": "A landing in water.",
        "munch": "A carrot that is eaten.",
        "hooves": "Loops as the horses run.",
        "crowd": "Loops from the stand.",
    }
    packs = ("season", "race")
    modes = MODES
    pose = Pose(seconds(2), Framing(420, 260, cover=True, lead=40), None)
    map_look = MapLook(
        takes_ground=False,
        props=("bush",),
        extras=("map_tree", "map_tree", "map_marquee"),
        overlooked=("post", "uphill", "downhill"),
        trail="track",
        has_rails=True,
    )
    scenes = DerbyView.scenes
    tune = "race"
    soundscape = SOUNDSCAPE
    framing = Framing(850, 2_010, gutter=175)
    picture_framing: Framing | None = framing
    tracker = RaceTracker
    rendering = RunnerRendering
    needs_whole_field = True
    bar = (hud.note, hud.stopwatch, draw_caption)
    side, side_width = (draw_standings,), STANDINGS_WIDTH
    overlays = (draw_names, draw_progress)
    counts_down = True
    mouse_steers = False
    viewport = TrackViewport

    def for_level(self, level: Level) -> GameView:
        return VIEWS[level.spec_as(RaceSpec).open_lanes] if level.is_played else self

    def screen_for(self, level: Level) -> type[Any] | None:
        from game.ui.games.race.chance import ChanceScreen

        return None if level.is_played else ChanceScreen

    def subject(self, frame: Frame) -> Thing | None:
        return frame.seated() or leader(frame)

    def is_photo_finish(self, frame: Frame) -> bool:
        return bool(contenders(frame))

    def picture_height(self, frame: Frame, is_whole: bool) -> float:
        return min(LEAST_HEIGHT, BAR_HEIGHT + max(260, frame.height * 0.87))


VIEW = RaceView()
