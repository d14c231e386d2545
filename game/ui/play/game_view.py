"""How one game is shown. Each module in `ui.games` has one, and changes only what it must."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.ecs.world import World
from game.frame import Frame
from game.levels.level import Level
from game.mechanics.bombs import Bombs
from game.mechanics.hopping import Hopper
from game.mechanics.input import Action
from game.mechanics.players import Player
from game.mechanics.steering import Steering
from game.mechanics.weapons import Weapon
from game.ui.drawing.camera import WHOLE, Framing, Lens
from game.ui.drawing.canvas import LEAST_HEIGHT, LEAST_WIDTH
from game.ui.drawing.rect import Rect
from game.ui.play import hud, seat_hud
from game.ui.play.hud import BAR_HEIGHT, OUTCOMES, Hud, Overlay, Piece, shade_bar
from game.ui.play.menu_entry import MenuEntry
from game.ui.play.scenes import MapLook, Scene
from game.ui.systems.soundscape import Soundscape
from game.ui.systems.staging import Staging

_TALLEST_PICTURE = 4_000
_MARGIN = 18
"""Of scenery below the field, so that a player in the bottom row is not at the window's edge."""


class Control(NamedTuple):
    commands: tuple[str, ...]
    does: str


class Pose(NamedTuple):
    """When and where a level is pictured for the menus."""

    ticks: int = 0
    framing: Framing = Framing(cover=True)
    down: float | None = 0
    """How far down the field's right edge to look, from 0 to 1. None leaves it to the tracker."""


class GameView(Staging):
    # In the menus.
    mascot = ""
    """The sprite that stands for the game."""
    pitch = ""
    """What a designer does in it."""
    packs: Sequence[str] = ()
    """Bundled packs, gentlest first. Play opens the first of their levels that is not yet won."""
    modes: Sequence[MenuEntry] = ()
    """Its tiles on the title screen, after Levels. There is room for four."""
    pose = Pose()
    map_look = MapLook()

    # In the results.
    cheer = "Well played!"
    scenes: Mapping[str, Scene] = {"won": Scene("podium", "won"), "lost": Scene("dazed", "out")}
    """Other keys are looked up by the last hurt's detail, and then by the state it caused."""
    tally_words: Mapping[str, str] = {}
    """Labels for lines of the tally, by cue, in place of a count such as "3 coins"."""

    seconds_to_results = 0.7
    """A moment to see how it ended, in which a stray press chooses nothing."""

    # In play.
    tune = "menu"
    soundscape = Soundscape()
    bar: Sequence[Piece] = (hud.score, hud.best, hud.note, hud.lives, hud.stopwatch, hud.gauge)
    shared_bar: Sequence[Piece] = (
        seat_hud.team_score,
        seat_hud.contest_clock,
        hud.note,
        seat_hud.boss_health,
    )
    """In place of `bar` with several players, who also get a card each and markers."""
    bar_covers_field = False
    """Whether the field may lie under the bar. Otherwise only scenery does."""
    side: Sequence[Piece] = ()
    """Pieces for a column at the right, `side_width` across."""
    side_width = 0
    overlays: Sequence[Overlay] = ()
    counts_down = False
    mouse_steers = True
    second_button = Action.FIRE

    # For designers.
    cues: Mapping[str, str] = {}
    """The sounds that a pack is likeliest to replace, and when each is heard."""
    picture_framing: Framing | None = WHOLE
    """None pictures it as it is played."""
    viewport: type[Any] | None = None
    """A subclass of the editor's `Viewport`, with its handles and palette."""

    def for_level(self, level: Level) -> "GameView":
        return self

    def screen_for(self, level: Level) -> type[Any] | None:
        """A subclass of `GameScreen`, if that level is not for the ordinary `PlayScreen`."""
        return None

    def controls(self, world: World) -> list[Control]:
        """What this level's player answers to."""
        weapon = [Control(("fire",), "fire")] if world.query(Player, Weapon) else []
        weapon += [Control(("bomb",), "bomb")] if world.query(Player, Bombs) else []
        if world.query(Player, Hopper):
            return [Control(("up", "left", "down", "right"), "hop"), *weapon]
        moves = []
        for _, (_, engine) in world.query(Player, Steering)[:1]:
            if engine.even:
                moves = [
                    Control(("up", "left", "down", "right"), "fly"),
                    Control(("slow",), "fly slowly"),
                ]
                break
            moves += [Control(("up", "down"), "move")] if engine.vertical else []
            moves += [Control(("left", "right"), "move")] if engine.horizontal else []
        return [*moves, *weapon]

    def is_photo_finish(self, frame: Frame) -> bool:
        """Whether the game ends with a camera's click and flash."""
        return False

    def verdict(self, frame: Frame) -> str:
        """How it ended, for the window's title and for a replay."""
        return OUTCOMES.get(frame.outcome, "")

    def placing(self, frame: Frame) -> str:
        """A headline for a game that was not won, in place of the cause of death."""
        return ""

    def result_lines(self, frame: Frame) -> list[str]:
        """What the results say besides the score and the time."""
        return []

    def picture_height(self, frame: Frame, is_whole: bool) -> float:
        """Of a preview that is `LEAST_WIDTH` across."""
        tallest = min(_TALLEST_PICTURE, max(LEAST_HEIGHT, frame.height * 1.5 * is_whole))
        return BAR_HEIGHT + min(tallest, frame.height * LEAST_WIDTH / frame.width)

    def draw(self, hud: Hud, area: Rect, foot: float = 0, corner: float = 0) -> Lens:
        """Fill the area with the stage and its HUD.

        The caller draws over `foot` units at the bottom, and `corner` units at the bar's right.
        """
        bar, field = area.cut_top(BAR_HEIGHT)
        field = area if self.bar_covers_field else field
        is_shared = len(hud.frame.players) > 1
        cards = area.cut_bottom(foot)[1].cut_bottom(seat_hud.CARDS_HEIGHT * is_shared)[0]
        field = field.cut_bottom(max(foot + cards.height, _MARGIN * (not self.bar_covers_field)))[1]
        side, field = field.cut_right(self.side_width)
        lens = hud.stage.draw(hud.canvas, field, around=area)
        for overlay in self.overlays:
            overlay(hud, lens)
        if is_shared:
            seat_hud.draw_markers(hud, lens)
            seat_hud.draw_cards(hud, cards)
        if not self.bar_covers_field:
            shade_bar(hud, area, 0.85)
        for piece in self.side:
            side = piece(hud, side)
        room = bar.inset(16, 0).cut_right(corner)[1]
        for piece in self.shared_bar if is_shared else self.bar:
            room = piece(hud, room) if room.width > 0 else room
        return lens
