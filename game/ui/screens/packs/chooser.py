"""Choosing one of a game's packs by its cover, or one of its other ways to play."""

import math
from functools import partial

from game.games import GAMES, load_level
from game.levels.catalog import campaign, installed_folder
from game.levels.models.goals import MOST_STARS
from game.ui.drawing.canvas import INK, faded
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.library import Entry, bundled_entries
from game.ui.screens.packs.covers import Cover, covers_for
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.buttons import Choice, button, button_row
from game.ui.widgets.prizes import meter, star_count
from game.ui.widgets.surfaces import board, ribbon, symbol
from game.ui.widgets.targets import Target
from game.wording import counted

_COVER = (528, 297)
_OPEN = "Open"


class ChooserScreen(Screen):
    icon = "map"
    covers: list[Cover]
    _lag: float
    """How many places the covers have yet to slide."""

    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self._open(game)

    def on_show(self) -> None:
        career, before = self.shell.records.career, len(self.covers)
        self.covers = covers_for(self.shell, self._game)
        self._counts = [career.pack_stars(each.pack) for each in self.covers]
        self._total = career.star_total
        if len(self.covers) != before:
            self._chosen = next((n for n, each in enumerate(self._counts) if not all(each)), 0)

    def update(self, seconds: float) -> bool:
        lag = self._lag
        is_there = abs(lag) < 0.004 or self.shell.settings.reduced_motion
        self._lag = 0 if is_there else lag * math.exp(-13 * seconds)
        return self.shell.thumbnails.work() or lag != 0

    def on_press(self, press: Press) -> None:
        if press.tab_step:
            games = list(self.shell.titles)
            self._switch(games[(games.index(self._game) + press.tab_step) % len(games)])
        elif press.asks_to_edit and (
            mode := next((each for each in self._modes if each.name == self.gui.focus), None)
        ):
            self.go.edit_file(mode.path)
        else:
            super().on_press(press)

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        total, bar = bar.cut_right(110, 16)
        star_count(self.gui, total, str(self._total), 28, "right")
        titles = self.shell.titles
        tabs = [Choice(title, partial(self._switch, game)) for game, title in titles.items()]
        tabs.append(Choice("My levels", self.go.my_levels))
        button_row(self.gui, bar.cut_right(min(bar.width, 560))[0], tabs, titles[self._game])
        foot, body = body.cut_bottom(50, 10)
        if self.covers:
            self._compose_covers(body.centred(body.width, 540))
        self._compose_modes(foot)

    def _compose_covers(self, room: Rect) -> None:
        gui, chosen = self.gui, self._chosen
        stage, below = room.cut_top(390, 6)
        gui.add(
            Target(
                "covers",
                stage,
                wheel=lambda turn: self._step(-round(turn)),
                wheel_step=1,
                takes_focus=False,
            )
        )
        near = [n for n in range(len(self.covers)) if abs(self._away(n)) < 2.5]
        for number in sorted(near, key=lambda n: -abs(self._away(n))):
            self._compose_cover(number, stage)
        self.canvas.layer()
        pack, counts = self.covers[chosen].pack, self._counts[chosen]
        ribbon(
            gui,
            pack.name if len(pack.name) < 33 else f"{pack.name[:31]}…",
            stage.cx,
            stage.bottom - 32,
            38,
        )
        words, below = below.cut_top(24)[1].cut_top(30, 12)
        by = f"by {pack.author}" if pack.author and not pack.is_bundled else ""
        line = "  ·  ".join(
            filter(None, [pack.spec.description, counted(len(counts), "level"), by])
        )
        self.canvas.lettering(line, words, 20, gui.colours["text"], "centre")
        row = below.cut_top(56)[0].centred(360, 56)
        for way, place in ((-1, row.cut_left(56)[0]), (1, row.cut_right(56)[0])):
            step = partial(self._step, way) if len(self.covers) > 1 else None
            button(gui, place, Choice("‹›"[way > 0], step), takes_focus=False)
        button(
            gui, row.inset(70, 0), Choice("Open", self._enter, icon="map"), _OPEN, adjust=self._step
        )
        edit = Choice("Edit pack", partial(self.go.edit_pack, pack.folder), icon="pencil")
        button(gui, Rect(row.right + 24, row.y + 7, 160, 42), edit)
        if pack.folder.parent == installed_folder():
            remove = Choice(
                "Remove", partial(self.go.remove_pack, pack.folder, pack.name), icon="cross"
            )
            button(gui, Rect(row.x - 184, row.y + 7, 160, 42), remove)

    def _compose_cover(self, number: int, stage: Rect) -> None:
        gui, away = self.gui, self._away(number)
        first, second = min(abs(away), 1), max(abs(away) - 1, 0)
        size = 1 - 0.42 * first - 0.2 * second
        offset = math.copysign(372 * first + 170 * second, away)
        rect = stage._replace(x=stage.x + offset).centred(_COVER[0] * size, _COVER[1] * size)
        self.canvas.layer()
        gui.add(Target(number, rect, partial(self._click, number), takes_focus=False))
        board(gui, rect)
        self.covers[number].draw(self.shell, rect)
        if abs(away) > 1.5:
            return
        counts = self._counts[number]
        badge = Rect(rect.x + 8 if away < 0.5 else rect.right - 146, rect.y + 8, 138, 48)
        self.canvas.fill(badge, faded(INK, 0.85), 12)
        most = MOST_STARS * len(counts)
        star_count(gui, badge.cut_top(34)[0], f"{sum(counts)} / {most}", 20)
        meter(gui, badge.inset(12, 8).cut_bottom(5)[0], sum(counts) / most)
        if all(counts):
            symbol(gui, "trophy", Rect(rect.right - 50, rect.y - 22, 68, 68))
        if abs(away) > 0.5:
            # Its inner side is behind the cover in front.
            name = (rect.cut_right if away > 0 else rect.cut_left)(220)[0]
            name = name._replace(y=rect.bottom + 20, height=30)
            self.canvas.lettering(self.covers[number].pack.name, name, 24, align="centre")

    def _compose_modes(self, foot: Rect) -> None:
        choices = {
            each.name: Choice(each.level.name, partial(self._play, each))
            for each in self._modes
            if each.level
        }
        choices |= {
            run.id: Choice(run.name, partial(self.go.run, run)) for run in GAMES[self._game].runs
        }
        row = foot.centred(min(foot.width, 240 * len(choices)), 38 if len(choices) > 4 else 46)
        for (name, choice), place in zip(
            choices.items(), row.columns(len(choices) or 1, 12), strict=False
        ):
            button(self.gui, place, choice, name)

    def _open(self, game: str) -> None:
        self._game, self.heading = game, self.shell.titles[game]
        self.covers = []
        self._chosen = 0
        self._lag = 0
        in_pack = campaign(game)
        self._modes = [each for each in bundled_entries(game) if each.name not in in_pack]
        self.gui.focus = _OPEN

    def _switch(self, game: str) -> None:
        self._open(game)
        self.on_show()

    def _step(self, way: int) -> None:
        self._chosen = (self._chosen + way) % len(self.covers)
        self._lag += way * (len(self.covers) > 1)

    def _away(self, number: int) -> float:
        """How many places it is to the right of the middle. The covers go round in a ring."""
        half = len(self.covers) / 2 - 0.01
        return (number - self._chosen + self._lag + half) % len(self.covers) - half

    def _click(self, number: int) -> None:
        if number == self._chosen:
            self._enter()
        else:
            self._step(round(self._away(number) - self._lag))
            self.gui.focus = _OPEN

    def _enter(self) -> None:
        self.go.pack(self.covers[self._chosen].pack)

    def _play(self, mode: Entry) -> None:
        self.go.play(load_level(mode.name))
