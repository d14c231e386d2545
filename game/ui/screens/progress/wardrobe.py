"""Choosing what to play as. Stars fill the shelves."""

from functools import partial

from game.progress.outfits import Outfit, Rack, racks
from game.ui.drawing.rect import Rect
from game.ui.screens.results.picture import draw_scene
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.prizes import figure, meter, popped, rays, star_count
from game.ui.widgets.surfaces import board, drawn, ribbon, symbol
from game.ui.widgets.targets import Target
from game.wording import counted

_POP_SECONDS = 0.35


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
        self._shown = self.gui.focus = self._worn[racks()[0]]
        self._since_worn = _POP_SECONDS

    def update(self, seconds: float) -> bool:
        before = self._since_worn
        self._since_worn = min(before + seconds, _POP_SECONDS)
        return before < _POP_SECONDS

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        star_count(self.gui, bar, str(self._total), 28, "right")
        if isinstance(self.gui.focus, Outfit):
            self._shown = self.gui.focus
        mirror, cupboard = body.centred(body.width, min(body.height, 620)).cut_left(330, 34)
        self._compose_mirror(mirror, self._shown)
        inside = board(self.gui, cupboard.inset(16, 14)).inset(-14, -8)
        height = inside.height / len(racks())
        for rack, shelf in zip(racks(), inside.rows(height), strict=False):
            self._compose_shelf(rack, shelf)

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

    def _compose_shelf(self, rack: Rack, room: Rect) -> None:
        gui = self.gui
        name, room = room.cut_top(36)
        self.canvas.lettering(
            rack.name, name.cut_top(10)[1].inset(10, 0), 24, gui.colours["accent"]
        )
        tags, room = room.cut_bottom(30)
        plank, room = room.cut_bottom(22, -9)
        if not drawn(gui, "shelf", plank):
            self.canvas.fill(plank, gui.colours["muted"])
        flies = self.shell.view_of(rack.game).scenes["won"].drop < 0
        places = room.columns(len(rack.outfits))
        for number, (outfit, place) in enumerate(zip(rack.outfits, places, strict=True)):
            whole = place._replace(height=tags.bottom - place.y)
            is_lit = gui.add(Target(outfit, whole, partial(self._wear, outfit)))
            tag = tags._replace(x=place.x, width=place.width)
            # What flies can be staggered, which leaves it more room.
            place = (
                place._replace(y=place.y - 56 * (number % 2)).cut_bottom(66)[0].inset(-22, 0)
                if flies
                else place.inset(-5, 0)
            )
            if is_lit:
                self.canvas.disc(place.cx, place.bottom - 42, 50, gui.colours["accent"])
            figure(
                gui, f"portrait_{outfit.id}", place, outfit in self._owned, 1.15 if is_lit else 1
            )
            if outfit not in self._owned:
                star_count(gui, tag, str(outfit.stars), 17)
            elif outfit == self._worn[rack]:
                symbol(gui, "tick", tag._replace(y=tag.y - 14).inset(0, -3))

    def _wear(self, outfit: Outfit) -> None:
        if outfit not in self._owned:
            self.shell.audio.play("error")
            return
        self.shell.records.career.wear(self._racks[outfit], outfit)
        self._worn[self._racks[outfit]] = outfit
        self._since_worn = _POP_SECONDS if self.shell.settings.reduced_motion else 0
