"""How the horse race is shown."""

from typing import Any

from game.ecs.units import seconds
from game.ecs.world import World
from game.frame import Frame, Thing
from game.games.race.standings import leader, standings
from game.levels.level import Level
from game.mechanics.input import Action
from game.mechanics.racing import PLACED
from game.mechanics.scoring import BONUS
from game.ui.drawing.camera import Framing
from game.ui.drawing.canvas import LEAST_HEIGHT
from game.ui.games.race.hud import (
    STANDINGS_WIDTH,
    draw_caption,
    draw_names,
    draw_progress,
    draw_standings,
)
from game.ui.games.race.photo_finish import contenders
from game.ui.games.race.tracker import RaceTracker
from game.ui.games.race.viewport import TrackViewport
from game.ui.play import hud
from game.ui.play.game_view import Control, GameView, Pose
from game.ui.play.hud import BAR_HEIGHT
from game.ui.play.menu_entry import MenuEntry
from game.ui.play.scenes import MapLook, Scene
from game.ui.screens.screen import Shell
from game.wording import ordinal

_SCENES = {"won": Scene("rosette"), "lost": Scene("beaten", drop=4, tilt=8)}
_TALLY_WORDS: dict[str, str] = {PLACED: "Rivals beaten", BONUS: "Perfect jumps"}


def open_picker(shell: Shell) -> None:
    shell.go.draw(None, "")


class RaceView(GameView):
    mascot = "horse"
    pitch = "Enter horses and set out a track."
    packs = ("race",)
    modes = (MenuEntry("Prize draw", "ticket", open_picker),)
    pose = Pose(seconds(2), Framing(420, 260, cover=True, lead=40), None)
    map_look = MapLook(
        takes_ground=False,
        props=("bush",),
        extras=("map_tree", "map_tree", "map_marquee"),
        overlooked=("post",),
        trail="track",
        has_rails=True,
    )
    cheer = "First past the post!"
    scenes = _SCENES
    tally_words = _TALLY_WORDS
    tune = "race"
    framing = picture_framing = Framing(850, 2_010, gutter=175)
    tracker = RaceTracker
    needs_whole_field = True
    pop_up_offset = -60  # Ahead of a horse, words would hide the next hurdle.
    bar = (hud.note, hud.stopwatch, draw_caption)
    side, side_width = (draw_standings,), STANDINGS_WIDTH
    overlays = (draw_names, draw_progress)
    counts_down = True
    mouse_steers = False
    second_button = Action.UP
    viewport = TrackViewport

    def screen_for(self, level: Level) -> type[Any] | None:
        from game.ui.games.race.chance import ChanceScreen

        return None if level.is_played else ChanceScreen

    def subject(self, frame: Frame) -> Thing | None:
        return frame.seated() or leader(frame)

    def controls(self, world: World) -> list[Control]:
        return [Control(("fire",), "hold to sprint"), Control(("up",), "jump")]

    def is_photo_finish(self, frame: Frame) -> bool:
        return bool(contenders(frame))

    def placing(self, frame: Frame) -> str:
        player, order = frame.seated(), standings(frame)
        mine = (each for each in order if player and each.number == player.look.lane)
        return next((f"{ordinal(each.place)} of {len(order)}" for each in mine), "")

    def picture_height(self, frame: Frame, is_whole: bool) -> float:
        return min(LEAST_HEIGHT, BAR_HEIGHT + max(260, frame.height * 0.87))


VIEW = RaceView()
