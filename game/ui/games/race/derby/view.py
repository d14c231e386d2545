"""The derby's view: the course fills the window, under a bar with the places and the strip."""

import string
from collections.abc import Mapping
from dataclasses import replace

from game.ecs.world import World
from game.frame import Frame
from game.games.race.standings import horses, standings
from game.levels.level import Level
from game.mechanics.carrots import MUNCH
from game.mechanics.input import Action
from game.mechanics.lane_changes import LaneChanger
from game.mechanics.racing import PLACED
from game.mechanics.scoring import BONUS
from game.ui.drawing.camera import Framing, Lens
from game.ui.drawing.canvas import LEAST_HEIGHT
from game.ui.drawing.rect import Rect
from game.ui.games.race.derby.camera import DerbyCamera, DerbyTracker, riders
from game.ui.games.race.derby.rendering import RUN_ON_SECONDS, DerbyRendering
from game.ui.games.race.derby.strip import draw_strip
from game.ui.games.race.derby.tags import NEWS_SIZE, NOTE_SIZE, STYLE_SIGNS, draw_tags
from game.ui.games.race.photo_finish import contenders
from game.ui.games.race.sounds import SOUNDSCAPE
from game.ui.games.race.tracker import RaceTracker
from game.ui.play import hud as pieces
from game.ui.play.countdown import COUNT_SIZE
from game.ui.play.game_view import Control, GameView
from game.ui.play.hud import BAR_HEIGHT, Hud, shade_bar
from game.ui.play.markers import marker
from game.ui.play.scenes import Scene
from game.ui.systems.staging import Tracker
from game.ui.widgets.fitting import fitting_size
from game.wording import listed, ordinal

_SCENES = {"won": Scene("rosette"), "lost": Scene("beaten", drop=4, tilt=8)}
_TALLY_WORDS: dict[str, str] = {PLACED: "Rivals beaten", BONUS: "Perfect jumps", MUNCH: "Carrots"}
_PLACE_SIZE = 40
_TILT = 3.5
"""Degrees, on a hill."""


def place_of(frame: Frame, seat: int) -> int:
    horse = frame.seated(seat)
    order = standings(frame)
    return next((each.place for each in order if horse and each.number == horse.look.lane), 0)


def _winners(frame: Frame) -> str:
    names = [
        f"P{each.seat}" if each.seat and len(frame.players) > 1 else each.label
        for each in horses(frame)
        if each.look.lane in frame.winners
    ]
    if names == ["You"]:
        return "You win!"
    return f"Dead heat: {listed(names)}" if len(names) > 1 else f"{listed(names)} wins!"


def draw_places(hud: Hud, room: Rect) -> Rect:
    canvas, frame = hud.canvas, hud.frame
    for rider in sorted(riders(frame), key=lambda each: each.seat):
        place = place_of(frame, rider.seat)
        words = ordinal(place) if frame.tick else ""
        colour = hud.colours["accent" if place == 1 else "text"]
        is_alone = len(frame.players) == 1
        cell, room = room.cut_left(96 if is_alone else 84, 4)
        if is_alone:
            canvas.lettering(words, cell, _PLACE_SIZE if place < 10 else 28, colour)
        else:
            marker(canvas, rider.seat, cell.x + 16, cell.cy, 32)
            canvas.lettering(words, cell.cut_left(36)[1], 23, colour)
    return room


def draw_score(hud: Hud, room: Rect) -> Rect:
    if len(hud.frame.players) > 1:
        return room
    place, rest = room.cut_right(100, 10)
    hud.canvas.lettering(f"{hud.frame.score:,}", place, 26, hud.colours["accent"], "right")
    return rest


class DerbyView(GameView):
    mascot = "horse"
    cheer = "First past the post!"
    scenes = _SCENES
    tune = "race"
    soundscape = SOUNDSCAPE
    needs_whole_field = True
    counts_down = True
    mouse_steers = False
    framing = Framing()
    picture_framing = None
    camera = DerbyCamera
    rendering = DerbyRendering
    bar = (draw_places, pieces.note, draw_score, pieces.stopwatch, draw_strip)
    seconds_to_results = RUN_ON_SECONDS + 0.5
    letterings: Mapping[int, str] = {
        COUNT_SIZE: "123",
        _PLACE_SIZE: "123456789stndrh",
        **dict.fromkeys((NEWS_SIZE, NOTE_SIZE), string.ascii_letters + ":!"),
    }
    scores_often = True
    pop_up_offset = -70  # Over a horse, words would hide it, and ahead of it the next jump.
    tally_words = _TALLY_WORDS

    def __init__(self, has_open_lanes: bool) -> None:
        self.second_button = Action.RIGHT if has_open_lanes else Action.UP

    def tracker_for(self, framing: Framing) -> Tracker:
        return DerbyTracker(framing) if framing is self.framing else RaceTracker(framing)

    def sprites_to_come(self, level: Level) -> list[str]:
        return ["wake", *(sprite for sprite, _, _ in STYLE_SIGNS.values())]

    def controls(self, world: World) -> list[Control]:
        if not any(each.lanes for _, (each,) in world.query(LaneChanger)):
            return [Control(("fire",), "hold to sprint"), Control(("up",), "jump")]
        return [
            Control(("up", "down"), "change lane"),
            Control(("fire",), "hold to sprint"),
            Control(("right",), "jump"),
            Control(("left",), "hold to drop back"),
        ]

    def is_photo_finish(self, frame: Frame) -> bool:
        return bool(contenders(frame))

    def placing(self, frame: Frame) -> str:
        place = place_of(frame, 1)
        return f"{ordinal(place)} of {len(horses(frame))}" if place else ""

    def verdict(self, frame: Frame) -> str:
        return self.placing(frame) if frame.outcome == "lost" else super().verdict(frame)

    def picture_height(self, frame: Frame, is_whole: bool) -> float:
        return LEAST_HEIGHT * 0.86

    def draw(self, hud: Hud, area: Rect, foot: float = 0, corner: float = 0) -> Lens:
        canvas, stage = hud.canvas, hud.stage
        rendering = stage.rendering
        assert isinstance(rendering, DerbyRendering)
        lens = stage.lens = stage.camera.lens(hud.frame, area.cut_bottom(foot)[1])
        rendering.keep_in_view(lens)
        tilt = 0 if stage.style.settings.reduced_motion else _TILT * rendering.incline
        # A tilted picture must reach past the window, or its corners would be bare.
        wide = replace(lens, view=area.inset(-area.width * abs(tilt) / 100))
        with canvas.tilted(tilt, area):
            stage.draw_through(canvas, wide, words=True)
            draw_tags(hud, lens, rendering)
        shade_bar(hud, area, 0.6)
        room = area.cut_top(BAR_HEIGHT)[0].inset(16, 0).cut_right(corner)[1]
        for piece in self.bar:
            room = piece(hud, room) if room.width > 0 else room
        if hud.frame.winners:
            self._announce(hud, area.cut_top(BAR_HEIGHT + 8)[1].inset(30, 0))
        return lens

    def _announce(self, hud: Hud, area: Rect) -> None:
        canvas, frame, words = hud.canvas, hud.frame, _winners(hud.frame)
        first, rest = area.cut_top(60)
        size = fitting_size(canvas, words, first.width, (52, 40, 28))
        canvas.lettering(words, first, size, hud.colours["accent"], "centre")
        remarks = ["Photo finish"] * self.is_photo_finish(frame)
        if len(frame.players) == 1 and frame.outcome == "lost":
            remarks.append(f"You are {self.placing(frame)}")
        canvas.lettering("  ·  ".join(remarks), rest.cut_top(40)[0], 32, align="centre")


VIEWS = {has_open_lanes: DerbyView(has_open_lanes) for has_open_lanes in (False, True)}
