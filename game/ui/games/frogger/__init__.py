"""How Frogger is shown."""

from datetime import date

from game.ecs.units import CELL_PIXELS
from game.ui.drawing.camera import Framing
from game.ui.games.frogger.viewport import LanesViewport
from game.ui.play.game_view import GameView
from game.ui.play.menu_entry import MenuEntry
from game.ui.systems.staging import Cause

_CAUSES = {
    "water": Cause("Drowned", "drowned"),
    "edge": Cause("Swept away", "drowned"),
    "pit": Cause("Missed the goal", "dazed"),
    "behind": Cause("Left behind", "dazed"),
}
_CULPRITS = {
    "snake": Cause("Bitten by a snake", "dazed"),
    "jaws": Cause("Eaten by a crocodile", "drowned"),
    "lurker": Cause("Eaten by a crocodile", "drowned"),
    "home": Cause("That home is taken", "dazed"),
}


class FroggerView(GameView):
    mascot = "frog"
    pitch = "Lay roads, rivers and railways."
    packs = ("marsh", "winter", "factory", "night-city", "frogger")
    modes = (
        MenuEntry("Endless", "endless", lambda shell: shell.go.named("frogger/endless")),
        MenuEntry("Daily", "daily", lambda shell: shell.go.daily("frogger", date.today())),
    )
    tune = "frogger"
    framing = Framing(45 * CELL_PIXELS, 15 * CELL_PIXELS)
    causes = dict(GameView.causes) | _CAUSES
    culprits = _CULPRITS
    viewport = LanesViewport


VIEW = FroggerView()
