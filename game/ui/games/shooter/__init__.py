"""How the shooter is shown."""

from collections.abc import Iterator, Mapping

from game.ecs.units import seconds
from game.frame import Frame
from game.levels.level import Level
from game.levels.usage import named_in
from game.mechanics.bullets import FLAK
from game.mechanics.grazing import GRAZE
from game.mechanics.objectives import CRASHED, ESCAPED, SHOT
from game.mechanics.terrain import WALL
from game.ui.drawing.camera import Framing
from game.ui.games.shooter.arcade_menu import ArcadeMenu
from game.ui.games.shooter.hud import bombs, chain, chain_clocks, unless_crowded, wave, weapon
from game.ui.games.shooter.viewport import WavesViewport
from game.ui.play import hud
from game.ui.play.game_view import GameView, Pose
from game.ui.play.menu_entry import MenuEntry
from game.ui.play.scenes import MapLook, Scene
from game.ui.systems.staging import Cause

_TALLY_WORDS: dict[str, str] = {GRAZE: "Grazes"}
_SCENES = {
    "won": Scene("planet", drop=-12, tilt=-14),
    "lost": Scene("wrecked", drop=14, tilt=28),
}

_EFFECTS = ("explosion", "blast", "flare", "ring", "scrap", "sunbeam", "tape", "incoming")


class ShooterView(GameView):
    mascot = "hero"
    pitch = "Send in waves of enemies."
    cues: Mapping[str, str] = {
        "fire": "The player's shot.",
        "hit": "A shot that lands.",
        "destroy": "An enemy that is shot down.",
        "hurt": "A life that is lost.",
        "bomb": "The player's bomb.",
        "defeat": "A boss's death.",
    }
    pose = Pose(seconds(3.2), Framing(540, 320, cover=True), 0.5)
    packs = ("starfall", "shooter")
    modes = (
        MenuEntry("Endless", "endless", lambda shell: shell.go.named("shooter/endless")),
        MenuEntry("Arcade", "arcade", lambda shell: shell.push(ArcadeMenu(shell))),
    )
    map_look = MapLook(
        "sky",
        water="",
        props=(),
        extras=("map_planet",),
        specks="sky.middle",
        crowding=0.1,
        trail="",
    )
    cheer = "Stage clear!"
    scenes = _SCENES
    causes = dict(GameView.causes) | {FLAK: Cause("Shot down"), WALL: Cause("Crashed")}
    tally_words = _TALLY_WORDS
    tune = "shooter"
    scores_often = True
    bar = (
        hud.score,
        chain,
        hud.lives,
        bombs,
        weapon,
        unless_crowded(hud.best),
        unless_crowded(hud.note),
        hud.stopwatch,
        hud.gauge,
        wave,
    )
    overlays = (chain_clocks,)
    bar_covers_field = True
    viewport = WavesViewport

    def result_lines(self, frame: Frame) -> list[str]:
        shot, escaped, crashed = (
            gauge.value if (gauge := frame.gauge(name)) else 0 for name in (SHOT, ESCAPED, CRASHED)
        )
        crashes = f", {crashed} crashed into you" if crashed else ""
        return [f"{shot:,} shot, {escaped:,} got away{crashes}"]

    def sprites_to_come(self, level: Level) -> Iterator[str]:
        yield from _EFFECTS
        for prefab in named_in(level.data, level.definitions, level.definitions).values():
            yield prefab["sprite"].get("name", "")


VIEW = ShooterView()
