"""The latest games, to watch again."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.files import FileError
from game.games import read_replay
from game.levels.level import Level
from game.replay.file import SUFFIX
from game.ui.drawing.canvas import INK, faded
from game.ui.drawing.rect import Rect
from game.ui.play.containment import contained
from game.ui.play.hud import clock
from game.ui.play.thumbnails import ASPECT
from game.ui.screens.files import FileChooser
from game.ui.screens.screen import Screen
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.empty import empty_board
from game.ui.widgets.surfaces import plate, symbol
from game.ui.widgets.targets import Target

_ACROSS = 4
_GAP = 14


class _Card(NamedTuple):
    name: str
    level: Level | None = None
    outcome: str = ""
    facts: str = ""
    when: str = ""


class ReplaysScreen(Screen):
    heading = "Replays"
    icon = "replay"

    def on_show(self) -> None:
        self._files = self.shell.records.shelf.latest()
        self._cards: list[_Card] = []
        self.gui.focus = self.gui.focus or 0

    def update(self, seconds: float) -> bool:
        unread = self._files[len(self._cards) :]
        for file in unread[:1]:
            self._cards.append(_Card(file.name, facts="It cannot be shown"))
            with contained(file.name, self.shell.tell):
                self._cards[-1] = _described(file)
        return self.shell.thumbnails.work() or bool(unread)

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        button(self.gui, bar.cut_right(210)[0], Choice("Open a file…", self._browse, icon="folder"))
        height = (body.columns(_ACROSS, _GAP)[0].width - 20) / ASPECT + 96
        for number, place in self.gui.grid(
            "replays", body, len(self._cards), _ACROSS, height, _GAP
        ):
            self._compose_card(number, place.inset(2, 3))
        if not self._files:
            empty_board(self.gui, body, self.icon, "Finish a game, and its replay will be here.")

    def _compose_card(self, number: int, place: Rect) -> None:
        gui, canvas, card = self.gui, self.canvas, self._cards[number]
        is_lit = gui.add(Target(number, place, partial(self.go.open_file, self._files[number])))
        ink = plate(gui, place, is_lit)
        words, picture = place.inset(10).cut_bottom(68, 4)
        canvas.fill(picture.inset(-2), INK, 4)
        name, facts = words.inset(2, 0).cut_top(28)
        canvas.text(card.name, name, 21, ink, bold=True)
        if not card.level:
            symbol(gui, "cross", picture.centred(64, 64))
            canvas.paragraph(card.facts, facts, 15, ink)
            return
        self.shell.thumbnails.draw(card.level, picture)
        if is_lit:
            symbol(gui, "play", picture.centred(64, 64))
        colour = gui.colours["good" if card.outcome == "Won" else "text"]
        canvas.lettering(card.outcome, picture.inset(8, 4).cut_bottom(30)[0], 24, colour)
        facts, when = facts.cut_top(20)
        canvas.text(card.facts, facts, 15, ink, typeface=gui.typeface)
        canvas.text(card.when, when, 14, faded(ink, 0.85))

    def _browse(self) -> None:
        self.shell.push(FileChooser(self.shell, "Open a replay", [SUFFIX], self.go.open_file))


def _described(file: Path) -> _Card:
    try:
        replay = read_replay(file)
    except FileError as error:
        return _Card(file.name, facts=error.reason)
    at = file.name
    when = f"{at[:4]}-{at[4:6]}-{at[6:8]} {at[9:11]}:{at[11:13]}"
    score = [f"score {replay.score:,}"] if replay.level.is_played else []
    outcome = "Stopped" if replay.outcome == "playing" else replay.outcome.title()
    facts = " · ".join(
        [
            *["practice"] * replay.is_practice,
            *[f"{replay.players} players"] * (replay.players > 1),
            *score,
            clock(replay.ticks),
        ]
    )
    return _Card(replay.level.name, replay.level, outcome, facts, when)
