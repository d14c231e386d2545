"""A board is a high-score table. Games are ranked only against others on the same terms."""

import re
from datetime import date

NORMAL = "normal"
PRACTICE = "practice"
CONTEST = "contest"
BOTS = "bots"
"""For a team with a bot in it."""

_TERMS = re.compile(r"(?P<base>.*?)(-?slow-(?P<speed>\d+))?(-(?P<players>\d)p)?")
_DAILY = re.compile(r"daily-(\d{4}-\d\d-\d\d)")


def daily_board(day: date) -> str:
    return f"daily-{day}"


def board_for(base: str, speed: int = 100, players: int = 1) -> str:
    """Each slower speed has boards of its own, and so has each number of players."""
    board = base if speed == 100 else f"{'slow' if base == NORMAL else base + '-slow'}-{speed}"
    return board if players == 1 else f"{board}-{players}p"


def board_of(base: str, speed: int, players: int, is_practice: bool) -> str:
    """The board that a game's score goes on. Practice has one board for all speeds."""
    return board_for(PRACTICE, players=players) if is_practice else board_for(base, speed, players)


def board_title(board: str) -> str:
    terms = _TERMS.fullmatch(board)
    if not terms:
        return board
    base = "" if terms["base"] == NORMAL and terms["players"] else terms["base"]
    speed = terms["speed"] and f"{terms['speed']}% speed"
    players = terms["players"] and f"{terms['players']} players"
    words = " ".join(filter(None, [base.replace("-", " ", 1).capitalize(), speed]))
    return ", ".join(filter(None, [words, players]))


def counts(board: str) -> bool:
    """Whether its games count towards stars, achievements and the streak."""
    return not board.startswith((PRACTICE, CONTEST, BOTS))


def day_of(board: str) -> date | None:
    """The day whose challenge this board is for."""
    try:
        return date.fromisoformat(found[1]) if (found := _DAILY.match(board)) else None
    except ValueError:
        return None
