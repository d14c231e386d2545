"""Choosing what to play as. Stars fill the shelves."""

from collections.abc import Sequence
from functools import partial

from game.progress.outfits import Outfit, Rack, racks
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.screens.results.picture import draw_scene
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.prizes import figure, meter, popped, rays, star_count
from game.ui.widgets.surfaces import board, drawn, ribbon, symbol
from game.ui.widgets.targets import Target
from game.wording import counted

_POP_SECONDS = 0.35
_ACROSS = 5
_LABEL = 56


class WardrobeScreen(Screen):
    heading = "Wardrobe"
    icon = "shirt"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        career = shell.records.career
        self._total = career.star_total
        self._racks = {each: rack for rack in racks() for each in rack.outfits}
        self._owned = set(filter(career.owns, self._racks))
        self._worn = {rack: career.worn(rack) for rack in racks()}
        self._since_worn = _POP_SECONDS
        self._open(racks()[0])

    def update(self, seconds: float) -> bool:
        before = self._since_worn
        self._since_worn = min(before + seconds, _POP_SECONDS)
        return before < _POP_SECONDS

    def on_press(self, press: Press) -> None:
        if press.tab_step:
            index = racks().index(self._racks[self._shown]) + press.tab_step
            self._open(racks()[index % len(racks())])
        else:
            super().on_press(press)

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        total, bar = bar.cut_right(110, 16)
        star_count(self.gui, total, str(self._total), 28, "right")
        if isinstance(self.gui.focus, Outfit):
            self._shown = self.gui.focus
        rack = self._racks[self._shown]
        tabs = [Choice(each.name, partial(self._open, each)) for each in racks()]
        button_row(self.gui, bar.cut_right(min(bar.width, 560))[0], tabs, rack.name)
        mirror, cupboard = body.centred(body.width, min(body.height, 620)).cut_left(330, 34)
        self._compose_mirror(mirror, self._shown)
        inside = board(self.gui, cupboard.inset(16, 14)).inset(-14, -8)
        shelves = [rack.outfits[n : n + _ACROSS] for n in range(0, len(rack.outfits), _ACROSS)]
        for outfits, room in zip(shelves, inside.rows(inside.height / len(shelves)), strict=True):
            self._compose_shelf(outfits, room)

    def _compose_mirror(self, room: Rect, outfit: Outfit) -> None:
        gui, canvas, rack = self.gui, self.canvas, self._racks[outfit]
        picture, room = room.cut_top(350, 44)
        portrait, is_worn = f"portrait_{outfit.id}", self._worn[rack] == outfit
        if outfit in self._owned:
            scene = self.shell.view_of(rack.game).scenes["won"]
            rays(gui, picture.cx, picture.cy, 220)
            swell = 0.7 + 0.3 * popped(self._since_worn, _POP_SECONDS)
            draw_scene(
                gui,
                scene if is_worn else scene._replace(mood=""),
                portrait,
                picture.cx,
                picture.cy,
                1.85,
                swell,
            )
        else:
            figure(gui, portrait, picture.centred(290, 250), is_known=False)
            symbol(gui, "lock", picture.centred(70, 70)._replace(y=picture.cy + 20))
        inside = board(gui, room.inset(16, 14)).inset(-10, 0)
        canvas.layer()
        ribbon(gui, outfit.name, room.cx, room.y - 6, 30)
        state, words = inside.cut_top(16)[1].cut_bottom(30)
        if outfit in self._owned:
            canvas.paragraph(outfit.about, words, 20, gui.colours["text"], "centre")
            line = (
                "Wearing this" if is_worn else f"{self.shell.key_for('confirm')} or click to wear"
            )
            canvas.text(
                line,
                state,
                19,
                gui.colours["good" if is_worn else "accent"],
                "centre",
                typeface=gui.typeface,
            )
        else:
            line = f"Earn {counted(outfit.stars - self._total, 'more star')}, in any game."
            canvas.paragraph(line, words, 20, gui.colours["text"], "centre")
            meter(gui, state.centred(state.width - 20, 12), self._total / outfit.stars)

    def _compose_shelf(self, outfits: Sequence[Outfit], room: Rect) -> None:
        plank = room.cut_bottom(_LABEL)[1].cut_bottom(22)[0]
        if not drawn(self.gui, "shelf", plank):
            self.canvas.fill(plank, self.gui.colours["muted"])
        row = room.centred(room.width * len(outfits) / _ACROSS, room.height)
        for outfit, place in zip(outfits, row.columns(len(outfits)), strict=True):
            self._compose_outfit(outfit, place)

    def _compose_outfit(self, outfit: Outfit, place: Rect) -> None:
        gui, is_owned = self.gui, outfit in self._owned
        is_lit = gui.add(Target(outfit, place, partial(self._wear, outfit)))
        label, above = place.cut_bottom(_LABEL, 13)
        picture = above.cut_bottom(150)[0].inset(8, 0)
        if is_lit:
            self.canvas.disc(picture.cx, picture.bottom - 62, 68, gui.colours["accent"])
        figure(gui, f"portrait_{outfit.id}", picture, is_owned, 1.1 if is_lit else 1)
        label = label.cut_top(36)[0]
        if not is_owned:
            star_count(gui, label, str(outfit.stars), 22)
            return
        size = fitting_size(self.canvas, outfit.name, label.width - 8, (21, 18, 15))
        self.canvas.lettering(outfit.name, label, size, gui.colours["text"], "centre")
        if outfit in self._worn.values():
            symbol(gui, "tick", Rect(picture.right - 36, picture.bottom - 22, 40, 40))

    def _open(self, rack: Rack) -> None:
        self._shown = self.gui.focus = self._worn[rack]

    def _wear(self, outfit: Outfit) -> None:
        if outfit not in self._owned:
            self.shell.audio.play("error")
            return
        self.shell.records.career.wear(self._racks[outfit], outfit)
        self._worn[self._racks[outfit]] = outfit
        self._since_worn = _POP_SECONDS if self.shell.settings.reduced_motion else 0
