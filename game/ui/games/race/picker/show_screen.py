"""What the projector shows: the parade, the race and the podium. Its controls hide when idle."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Literal

from game.draw.evening import Evening
from game.draw.lineup import MOST_NAMED, Lineup, alphabetical, lineup
from game.ecs.units import seconds as ticks_in
from game.files import unused_path
from game.games.race.show import Runner
from game.paths import home
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.games.race.faces import Faces
from game.ui.games.race.hud import UNDER_ORDERS
from game.ui.games.race.picker.no_shows import NoShowDialog
from game.ui.games.race.picker.saved_lists import SavedLists
from game.ui.games.race.show.captions import CAPTION_HEIGHT, draw_proof, draw_race, draw_signs
from game.ui.games.race.show.ceremony import Ceremony
from game.ui.games.race.show.course import Course
from game.ui.games.race.show.filming import film
from game.ui.games.race.show.performance import Performance
from game.ui.input.bindings import Press
from game.ui.play.countdown import Countdown
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.buttons import Choice, button_row
from game.wording import counted, listed

State = Literal["parade", "racing", "paused", "photo", "podium"]

_IDLE_SECONDS = 2.5
_PHOTO_SECONDS, _FLASH_SECONDS = 2.4, 0.3
_SECONDS_A_PAGE, _MOST_PAGES = 5, 5
_PICTURES_A_FRAME = 5
_LONGEST_STAKE = 44
"""Characters that fit its sign."""
_GO, _DONE = "Start the race", "Done"


class ShowScreen(Screen):
    """It runs on without the focus, since the projector's window is seldom the one in front."""

    has_plain_type = True

    def __init__(
        self,
        shell: Shell,
        lists: SavedLists,
        faces: Faces,
        no_show: str = "",
        is_rerun: bool = False,
    ) -> None:
        super().__init__(shell)
        self._lists, self._raffle, self._faces = lists, lists.raffle, faces
        self._pictures = self._raffle.entrants.pictures()
        self._countdown = Countdown()
        self._filming: Iterator[float] | None = None
        self._filmed = 0.0
        self._shows_controls = True
        self._seconds = 0.0
        """Spent in this state."""
        if is_rerun and self._raffle.evening:
            self._run(self._raffle.evening)
        else:
            self._parade(no_show)

    @property
    def title(self) -> str:
        return f"Tricade - Prize draw - {'saving a GIF' if self._filming else self.state}"

    @property
    def tune(self) -> str | Path:
        if self.state == "racing" and not self._countdown.count:
            return "race" if self.performance.speed == 1 else ""
        return "menu" if self.state in ("parade", "podium") else ""

    @property
    def is_in_play(self) -> bool:
        return self.state == "racing"

    @property
    def shows_pointer(self) -> bool:
        return self._shows_controls

    def update(self, seconds: float) -> bool:
        page, self._seconds = self._page, self._seconds + seconds
        is_changed = self._faces.poll() | self._watch_for_idling()
        if self.state == "racing":
            self._race(seconds)
        elif self.state == "photo" and self._seconds > _PHOTO_SECONDS:
            self._ceremony = self._new_ceremony()
            self._enter("podium", _DONE)
            return True
        elif self.state == "podium":
            is_changed |= self._ceremony.podium.update(seconds, self.shell.settings)
        is_changed |= self._film_on()
        return is_changed or self.state in ("racing", "photo") or page != self._page

    def on_press(self, press: Press) -> None:
        is_pause = press.means("pause") or press.means("back")
        if self.state == "racing" and is_pause:
            self._enter("paused", "Resume")
        elif self.state == "paused" and is_pause:
            self._enter("racing")
        elif self.state == "parade" and not self._shows_controls and press.means("confirm"):
            self._draw()
        elif self.state != "photo":
            super().on_press(press)

    def on_drop(self, paths: list[Path], x: float, y: float) -> None:
        self.shell.tell("Go back to the list to drop a file.")

    def compose(self, area: Rect) -> None:
        course, (foot, field) = self._course(), area.cut_bottom(CAPTION_HEIGHT)
        if self.state == "podium":
            self._ceremony.draw(area)
        elif self.state == "parade":
            self._draw_parade(course, area)
        else:
            draw_race(course, self.performance, self._stake, area)
            self.canvas.layer()
            self._countdown.draw(self.canvas, field, self.gui.colours["accent"])
        is_flash = self.state == "photo" and self._seconds < _FLASH_SECONDS
        if is_flash and not self.shell.settings.reduced_flashing:
            self.canvas.fill(area, faded(WHITE, 0.7 * (1 - self._seconds / _FLASH_SECONDS)))
        if self._shows_controls and (choices := self._choices()):
            self.canvas.layer()
            if self.state == "racing":
                foot = foot.cut_right(150)[0]
            self.canvas.fill(foot.cut_top(6)[1], self.gui.colours["background"])
            width = min(foot.width - 24, 230 * len(choices))
            button_row(self.gui, foot.cut_top(4)[1].centred(width, 42), choices)

    def _choices(self) -> list[Choice]:
        if self.state == "parade":
            return [Choice("Back", self.back, icon="back"), Choice(_GO, self._draw, icon="flag")]
        if self.state == "racing":
            return [Choice("Pause", partial(self._enter, "paused", "Resume"), icon="pause")]
        if self.state == "paused":
            return [
                Choice("Resume", partial(self._enter, "racing"), icon="play"),
                Choice("Skip to the finish", self._skip, icon="flag"),
                Choice("Leave the race", self.back, icon="back"),
            ]
        if self.state == "photo":
            return []
        return [
            Choice(
                "No-show…", self._ask_who_is_absent if self._raffle.left else None, icon="ghost"
            ),
            Choice("Watch again", partial(self._run, self._evening), icon="replay"),
            Choice(f"Saving… {self._filmed:.0%}", None)
            if self._filming
            else Choice("Save a GIF", self._film, icon="screen"),
            Choice("Spreadsheet", self._export, icon="file"),
            Choice(_DONE, self.back, icon="tick"),
        ]

    def _enter(self, state: State, focus: str | None = None) -> None:
        self.state, self._seconds, self.gui.focus = state, 0.0, focus

    def _watch_for_idling(self) -> bool:
        """Say whether the controls have come or gone."""
        was_shown, idle = self._shows_controls, self.shell.idle_seconds
        # The key that started the race, or one pressed in the excitement, must not bring them up.
        is_wanted = idle < (
            _IDLE_SECONDS if self.state == "parade" else min(_IDLE_SECONDS, self._seconds - 0.5)
        )
        self._shows_controls = is_wanted or self.state == "paused" or bool(self._filming)
        return was_shown != self._shows_controls

    def _parade(self, no_show: str) -> None:
        """Nothing has been drawn yet, so the start line is that of any order."""
        raffle, field = self._raffle, alphabetical(self._raffle.field())
        self._no_show = no_show
        prizes = (
            [w.prize for w in raffle.holders if w.name == no_show] if no_show else raffle.prizes
        )
        self._stake = _stake(prizes, no_show)
        self.performance = Performance(Lineup(field, field[:MOST_NAMED], ""))
        self._enter("parade", _GO)

    @property
    def _page(self) -> int:
        pages = math.ceil(len(self.performance.lineup.field) / MOST_NAMED)
        is_paged = self.state == "parade" and pages <= _MOST_PAGES
        return int(self._seconds / _SECONDS_A_PAGE) % pages if is_paged else 0

    def _draw_parade(self, course: Course, area: Rect) -> None:
        performance, (foot, track) = self.performance, area.cut_bottom(CAPTION_HEIGHT)
        field, first, cast = performance.lineup.field, self._page * MOST_NAMED, None
        if len(field) <= MOST_NAMED * _MOST_PAGES:
            page = (Runner(name, n) for n, name in enumerate(field[first:][:MOST_NAMED], first))
            cast = dict(zip(performance.show.runners, page, strict=False))
        course.draw(performance, track, cast)
        self.canvas.layer()
        draw_signs(course, area, self._stake, counted(len(field), "runner"))
        words = "Find your horse!" if cast else UNDER_ORDERS
        if not self._shows_controls:
            start = f"{self.shell.key_for('confirm')} starts."
            words = f"{words} {start}" if cast else start
        draw_proof(course, foot, words, self._raffle.seed, self._raffle.entrants.tally.fingerprint)

    def _draw(self) -> None:
        evening = self._raffle.draw(self._no_show)
        self._lists.keep_latest()
        self._run(evening)

    def _run(self, evening: Evening) -> None:
        latest = evening.rounds[-1]
        self._evening, self._stake = evening, _stake([w.prize for w in latest.wins], latest.no_show)
        self.performance = Performance(lineup(evening))
        self._preparing = self._course().prepare(self.performance)
        self._countdown.start()
        self.shell.audio.play("count")
        self._enter("racing")

    def _race(self, seconds: float) -> None:
        audio, performance = self.shell.audio, self.performance
        if self._countdown.count:
            list(islice(self._preparing, _PICTURES_A_FRAME))
            audio.play(self._countdown.update(seconds))
            return
        for sound in performance.update(seconds, self.shell.settings.reduced_motion):
            audio.play(sound)
        roar = performance.excitement
        levels = {"hooves": 0.7 * performance.speed, "crowd": 0.8 - 0.4 * roar, "cheering": roar}
        is_over = performance.show.is_over
        levels = {"cheering": 1} if is_over else levels
        audio.surround({name: (each, each) for name, each in levels.items()}, 6 if is_over else 0.3)
        if is_over:
            audio.play("camera")
            audio.play("finish")
            self._enter("photo")

    def _skip(self) -> None:
        self._countdown = Countdown()
        self.performance.skip_to(ticks_in(2))
        self._enter("racing")

    def _ask_who_is_absent(self) -> None:
        self.shell.push(NoShowDialog(self.shell, self._raffle.holders, self._parade))

    def _export(self) -> None:
        self.shell.tell(f"Saved as {self._raffle.export()}")

    def _film(self) -> None:
        def filming() -> Iterator[float]:
            path, fresh = unused_path(home() / "results", "finish", ".gif"), self.performance.lineup
            yield from film(
                self._course(), Performance(fresh), self._stake, self._new_ceremony(), path
            )
            self.shell.tell(f"Saved as {path}")

        self._filming, self._filmed = filming(), 0

    def _film_on(self) -> bool:
        """Say whether it has used the canvas."""
        filming, self._filming = self._filming, None
        if filming and (share := next(filming, None)) is not None:
            self._filming, self._filmed = filming, share
        return bool(filming)

    def on_leave(self) -> None:
        if self._filming:
            self.shell.tell("The GIF was not finished. Watch again to save it.")

    def _new_ceremony(self) -> Ceremony:
        return Ceremony(self.gui, self._course(), self._evening, self.performance.lineup)

    def _course(self) -> Course:
        return Course(self.canvas, self.shell.art, self.shell.settings, self._faces, self._pictures)


def _stake(prizes: Sequence[str], no_show: str) -> str:
    if no_show:
        return f"{prizes[0] or 'A redraw'}, in place of {no_show}"
    if not prizes[0]:
        return counted(len(prizes), "prize")
    if len(prizes) == 1 or (all(prizes) and len(listed(prizes)) <= _LONGEST_STAKE):
        return listed(prizes)
    return f"{prizes[0]}, and {counted(len(prizes) - 1, 'more prize')}"
