"""Makes the screen for a game, from whatever names it: a request, a level, a name or a day."""

from datetime import date
from pathlib import Path

from game.games import GAMES, bundled_levels, load_level
from game.games.daily import challenge
from game.levels.level import Level
from game.progress.boards import daily_board
from game.ui.play.demo import demo_level
from game.ui.play.request import PlayRequest
from game.ui.screens.game import GameScreen
from game.ui.screens.play import PlayScreen
from game.ui.screens.screen import Shell


def for_request(shell: Shell, request: PlayRequest) -> GameScreen:
    kind = shell.view_of(request.level.game).screen_for(request.level) or PlayScreen
    screen: GameScreen = kind(shell, request)
    return screen


def for_level(shell: Shell, level: Level, record: Path | None = None) -> GameScreen:
    return for_request(shell, PlayRequest(level, shell.seed, record=record))


def for_name(shell: Shell, name: str) -> GameScreen:
    return for_level(shell, load_level(name))


def for_classic(shell: Shell, game: str) -> GameScreen:
    """A game with no bundled levels has only its demo."""
    name = f"{game}/classic"
    return for_name(shell, name) if name in bundled_levels() else for_level(shell, demo_level(game))


def for_day(shell: Shell, game: str, day: date) -> GameScreen:
    name, seed = challenge(GAMES[game], day)
    return for_request(shell, PlayRequest(load_level(name), seed, daily_board(day)))
