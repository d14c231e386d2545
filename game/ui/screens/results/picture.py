"""The player, large, in a scene that suits how the game ended."""

from game.progress.outfits import racks
from game.ui.play.scenes import Scene
from game.ui.screens.screen import Shell
from game.ui.widgets.gui import Gui
from game.ui.widgets.prizes import stamp


def portrait_of(shell: Shell, game: str) -> str:
    """The sprite of whatever is worn in that game."""
    worn = (shell.records.career.worn(rack) for rack in racks() if rack.game == game)
    return next((f"portrait_{each.id}" for each in worn), shell.view_of(game).mascot)


def draw_scene(
    gui: Gui, scene: Scene, portrait: str, x: float, y: float, zoom: float, swell: float = 1
) -> None:
    art = gui.host.art
    # The flat skins keep to the figure, as the scenes are painted.
    name = "" if art.skin.is_fixed else f"scene_{scene.name}"
    stamp(gui, name, x, y, zoom)
    if clip := art.clip(portrait, scene.mood):
        fit = min(166 / clip.width, 133 / clip.height)
        stamp(
            gui,
            clip,
            x,
            y + scene.drop * zoom,
            zoom * fit,
            scene.tilt,
            swell=swell,
            squash=scene.squash,
        )
    stamp(gui, f"{name}.front", x, y, zoom)
