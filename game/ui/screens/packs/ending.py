"""A pack's ending: its last words, and a curtain call."""

from functools import partial

from game.levels.models.goals import MOST_STARS
from game.levels.pack import Pack
from game.ui.drawing.rect import Rect
from game.ui.screens.packs.covers import Cover, covers_for
from game.ui.screens.packs.stops import stops_of
from game.ui.screens.results.picture import draw_scene, portrait_of
from game.ui.screens.screen import Screen, Shell
from game.ui.text.typefaces import DISPLAY
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.fitting import fitting_paragraph_size
from game.ui.widgets.prizes import CONFETTI_SECONDS, confetti, figure, popped, rays, star_count
from game.ui.widgets.scenery import backdrop, bunting
from game.ui.widgets.surfaces import board, ribbon
from game.wording import counted

_MOST_IN_THE_CAST = 11


class EndingScreen(Screen):
    heading = "The end"

    def __init__(self, shell: Shell, pack: Pack) -> None:
        super().__init__(shell)
        self._cover, self._seconds = Cover(pack), 0.0
        last = stops_of(pack)[-1]
        last.read(shell.records.career)
        self._last = last
        self._game = last.level.game if last.level else next(iter(shell.titles))
        self._counts = shell.records.career.pack_stars(pack)
        packs = [each.pack for each in covers_for(shell, self._game)]
        later = packs[[each.id for each in packs].index(pack.id) + 1 :] if pack.is_bundled else []
        self._choices = [
            Choice(f"On to {each.name}", partial(shell.go_instead.pack, each), icon="map")
            for each in later[:1]
        ]
        self._choices.append(Choice("Leave", self.back, icon="back"))
        self.gui.focus = self._choices[0].label
        shell.audio.play("medal")

    def update(self, seconds: float) -> bool:
        before = self._seconds
        step = CONFETTI_SECONDS if self.shell.settings.reduced_motion else seconds
        self._seconds = min(before + step, CONFETTI_SECONDS)
        return self.shell.thumbnails.work() or before < CONFETTI_SECONDS

    def compose(self, area: Rect) -> None:
        gui, canvas = self.gui, self.canvas
        backdrop(canvas, self.shell.art)
        bunting(canvas, self.shell.art, 420)
        head, rest = area.centred(1040, 680).cut_top(100, 16)
        foot, rest = rest.cut_bottom(54, 12)
        cast, rest = rest.cut_bottom(74, 26)
        story, picture = rest.cut_right(540, 30)
        rays(gui, picture.cx, picture.cy, 320, self._seconds)
        scene = self.shell.view_of(self._game).scenes["won"]
        draw_scene(
            gui,
            scene,
            portrait_of(self.shell, self._game),
            picture.cx,
            picture.cy,
            2.3,
            popped(self._seconds),
        )
        ribbon(gui, "The End", head.cx, head.cy + 8, 56)
        self._compose_story(board(gui, story.inset(16, 8)))
        self._compose_cast(cast)
        button_row(gui, foot.centred(280 * len(self._choices), foot.height), self._choices)
        canvas.layer()
        confetti(gui, self._seconds)

    def _compose_story(self, room: Rect) -> None:
        gui, canvas, pack = self.gui, self.canvas, self._cover.pack
        top, room = room.cut_top(108, 14)
        picture, top = top.cut_left(192, 18)
        self._cover.draw(self.shell, picture)
        name, count, note = top.inset(0, 3).rows(34)
        canvas.text(pack.name, name, 28, gui.colours["accent"], typeface=DISPLAY)
        most = MOST_STARS * len(self._counts)
        star_count(gui, count, f"{sum(self._counts)} / {most}", 26, "left")
        left = most - sum(self._counts)
        canvas.text(
            f"{counted(left, 'star')} still to find" if left else "Every star!",
            note,
            17,
            gui.colours["muted"],
        )
        credit, room = room.cut_bottom(24)
        words = pack.ending or "That was the last level. Well played!"
        size = fitting_paragraph_size(canvas, words, room, (34, 28, 22, 18, 15, 12, 10))
        lines, face = canvas.wrap(words, room.width, size), canvas.typeface_for(words)
        rows = room.centred(room.width, min(room.height, len(lines) * size * 1.3)).rows(size * 1.3)
        for line, row in zip(lines, rows, strict=False):
            canvas.text(line, row, size, gui.colours["text"], "centre", typeface=face)
        canvas.text(
            f"By {pack.author}" * bool(pack.author), credit, 16, gui.colours["muted"], "centre"
        )

    def _compose_cast(self, row: Rect) -> None:
        """Whatever the last level had in it takes a bow."""
        level = self._last.level
        art = self.shell.art.for_level(level) if level else self.shell.art
        overlooked = self.shell.view_of(self._game).map_look.overlooked
        clips = (art.clip(name) for name in self._last.sights if not name.endswith(overlooked))
        cast = [each for each in clips if each and each.spec.fit == "centre" and each.height >= 20][
            :_MOST_IN_THE_CAST
        ]
        places = row.centred(94 * len(cast), row.height).columns(len(cast) or 1, 10)
        for number, (clip, place) in enumerate(zip(cast, places, strict=False)):
            figure(self.gui, clip, place, swell=popped(self._seconds - 0.4 - number * 0.15))
