"""Asks what a dropped picture or sound is for, and adds it to the pack."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import pictures, sounds
from game.editor.pack_bench import PackBench
from game.editor.sprite_making import Template
from game.errors import UserError
from game.levels.ruleset import bundled_library
from game.levels.syntax.parsed import fold
from game.limits import IMAGE_SUFFIXES, LEVEL_SUFFIXES, SOUND_SUFFIXES
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin_files import DEFAULT_SKIN, read_skin
from game.ui.drawing.textures import Art, Clip
from game.ui.screens.dialogs import Dialog
from game.ui.screens.editor.gallery import Gallery
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.surfaces import plate
from game.ui.widgets.targets import Target
from game.wording import slug

_ROW = 58
_ENDINGS = {"win": "The end of a level that is won.", "lose": "The end of a level that is lost."}


class Purpose(NamedTuple):
    label: str
    about: str
    action: Callable[[], object]


class PurposeDialog(Dialog):
    def __init__(self, shell: Shell, file: Path, purposes: list[Purpose]) -> None:
        super().__init__(shell, f"What is {file.name} for?")
        self._picture = file if file.suffix.lower() in IMAGE_SUFFIXES else None
        self._purposes = purposes
        self.gui.focus = purposes[0].label

    def compose(self, area: Rect) -> None:
        body = self.frame(area, len(self._purposes) * (_ROW + 8) + 48, 760)
        cancel, body = body.cut_bottom(40, 8)
        if self._picture:
            place, body = body.cut_left(200, 20)
            fitted(self.canvas, self.shell.art.ground(self._picture, False, 120), place)
        for (label, about, action), row in zip(self._purposes, body.rows(_ROW, 8), strict=False):
            ink = plate(
                self.gui, row, self.gui.add(Target(label, row, partial(self.close_and, action)))
            )
            upper, lower = row.inset(16, 6).cut_top(25)
            self.canvas.text(label, upper, 20, ink, bold=True)
            self.canvas.text(about, lower, 15, ink)
        button(self.gui, cancel.cut_right(150)[0], Choice("Cancel", self.back))


class Adder:
    def __init__(self, shell: Shell, bench: PackBench) -> None:
        self._shell, self._bench = shell, bench

    def add(self, file: Path) -> None:
        suffix = file.suffix.lower()
        if suffix in LEVEL_SUFFIXES:
            self._bench.add_level(file)
        elif suffix in SOUND_SUFFIXES:
            sounds.load(file)
            self._shell.push(PurposeDialog(self._shell, file, self._for_sound(file)))
        elif suffix in IMAGE_SUFFIXES:
            pictures.inspect(file)
            self._shell.art.forget_level_art()
            self._shell.push(PurposeDialog(self._shell, file, self._for_picture(file)))
        else:
            raise UserError(f"{file.name} is not a picture, a sound or a level.")

    def swap(self, sprite: str, file: Path) -> None:
        """Give one of the pack's sprites another picture."""
        if not (pack := self._bench.pack):
            raise UserError("Mend the errors in pack.json first.")
        self._bench.add_sprite(file, sprite, _model(self._shell.art.of_pack(pack), sprite))

    def _for_sound(self, file: Path) -> list[Purpose]:
        use = partial(self._bench.add_sound, file)
        cues = {**self._shell.view_of(self._bench.game).cues, **_ENDINGS}
        cues |= {cue: "" for cue in sorted(sounds.effects()) if cue not in cues}
        effect = self._asking("Which does it replace?", cues, lambda cue: use(("sounds", cue)))
        return [
            Purpose("Music", "Loops while a level is played.", partial(use, ("music",))),
            Purpose("A sound effect", "In place of a hop, a shot, a win, the traffic…", effect),
            Purpose("Boss music", "Loops while a boss is there.", partial(use, ("boss_music",))),
        ]

    def _for_picture(self, file: Path) -> list[Purpose]:
        # Whatever skin is in use, a pack's pictures are made to sit among the default one's.
        art = self._shell.art
        art = art if art.skin.id == DEFAULT_SKIN else Art(read_skin(DEFAULT_SKIN), self._shell.tell)
        library, game = bundled_library(self._bench.games), self._bench.games[self._bench.game]
        # Plain ground comes before what only looks like it, such as a flood.
        prefabs = sorted(game.prefabs, key=lambda name: "scenery" not in library[name])
        sprites = {name: library[name]["sprite"].get("name", "") for name in prefabs}
        grounds = [each for each in sprites.values() if art.is_ground(each)]
        things = {name: each for name, each in sprites.items() if each and each not in grounds}
        redraw, invent = partial(self._redraw, file, art), partial(self._invent, file, art)
        ask, namesake = self._asking, fold(slug(file.stem))
        again = Purpose(
            f"{namesake}, redrawn",
            "In place of the pack's picture of that name.",
            partial(self.swap, namesake, file),
        )
        return [
            *[again] * (namesake in self._bench.table("sprites")),
            Purpose(
                "A ground, redrawn",
                "Tiled in place of one in every level, as snow for grass.",
                ask("Which ground does it replace?", grounds, redraw, art.clip),
            ),
            Purpose(
                "A thing, redrawn",
                "In place of one in every level. It should face right.",
                ask("What does it replace?", things.values(), redraw, art.clip),
            ),
            Purpose(
                "A new thing",
                "A prefab for the levels to use. It should face right.",
                ask(
                    "What does it behave like?",
                    list(things),
                    lambda prefab: invent(things[prefab], prefab),
                    lambda prefab: art.clip(things[prefab]),
                ),
            ),
            Purpose(
                "A new ground",
                "For a lane's ground or a level's backdrop.",
                ask("Which ground is it most like?", grounds, invent, art.clip),
            ),
            Purpose("The cover", "Shown in the menu.", partial(self._bench.add_cover, file)),
        ]

    def _asking(
        self,
        question: str,
        names: Iterable[str],
        then: Callable[[str], object],
        picture_of: Callable[[str], Clip | None] | None = None,
    ) -> Callable[[], None]:
        return lambda: self._shell.push(Gallery(self._shell, question, names, then, picture_of))

    def _redraw(self, file: Path, art: Art, sprite: str) -> None:
        self._bench.add_sprite(file, sprite, _model(art, sprite))

    def _invent(self, file: Path, art: Art, like: str, extends: str = "") -> None:
        name = self._bench.free_name(file.stem, art.skin.sprites)
        self._bench.add_sprite(file, name, _model(art, like), extends)
        where = "is in every level's palette now" if extends else "can be chosen as a ground now"
        self._shell.tell(f"“{name}” {where}.")


def _model(art: Art, sprite: str) -> Template:
    if not (clip := art.clip(sprite)):
        raise UserError(f"The skin's picture of `{sprite}` cannot be read.")
    return Template(clip.spec, clip.width, clip.height)
