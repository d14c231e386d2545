"""The stable: train the horse, look over the next course and the table, and go racing."""

from functools import partial

from game.games.race.model import BEST, RaceSpec
from game.paths import home
from game.progress.season import (
    CARROTS_A_SESSION,
    DRILLS,
    LONGEST_NAME,
    POINTS,
    RACES,
    Drill,
    Season,
    calendar,
)
from game.progress.stable import Stable
from game.simulation import fresh_seed
from game.ui.drawing.brush import Brush
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import faded
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.games.race.derby.strip import draw_course
from game.ui.games.race.derby.tags import STYLE_SIGNS
from game.ui.games.race.season.horses import picture_of
from game.ui.games.race.season.race import SeasonRaceScreen
from game.ui.screens.dialogs import Prompt, Question
from game.ui.screens.screen import Screen, Shell
from game.ui.text.typefaces import DISPLAY
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.podium import Place, Podium
from game.ui.widgets.prizes import MEDALS, figure
from game.ui.widgets.surfaces import signboard, symbol, well
from game.wording import counted, ordinal

_SUGGESTED_NAME = "Lucky Star"
_GOOD_FOR: dict[Drill, str] = {
    "speed": "For flat, dry courses",
    "stamina": "For mud and hills",
    "jumping": "For hurdles and water",
}
_RACE = "Race!"


class SeasonScreen(Screen):
    heading = "The season"
    icon = "trophy"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._stable = Stable(home(), shell.tell)
        self._podium: Podium | None = None
        self._take(self._stable.season)

    def on_show(self) -> None:
        self._stable.sync()
        self._take(self._stable.season)

    def update(self, seconds: float) -> bool:
        return bool(self._podium and self._podium.update(seconds, self.shell.settings))

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        season = self.season
        if self._has_begun:
            again = Choice("New season", self._ask_to_begin_again, icon="retry")
            button(self.gui, bar.cut_right(200)[0], again)
        races, body = body.cut_bottom(84, 10)
        self._compose_calendar(races)
        if self._podium:
            first, headline = season.table()[0], body.cut_top(44)[0]
            words = f"{first.name} is the champion!"
            self.canvas.lettering(words, headline, 38, self.gui.colours["text"], "centre")
            self._podium.draw(body.cut_top(48)[1].inset(60, 0))
            return
        horse, body = body.cut_left(body.width * 0.33, 4)
        table, race = body.cut_right(body.width * 0.46, 4)
        self._compose_horse(signboard(self.gui, horse, "Your horse"))
        self._compose_race(signboard(self.gui, race, f"Race {len(season.finishes) + 1} of {RACES}"))
        self._compose_table(signboard(self.gui, table, "Points"))

    def _take(self, season: Season | None) -> None:
        self._has_begun = season is not None
        self.season = season = season or Season(horse=_SUGGESTED_NAME, seed=0)
        self.gui.focus = next(filter(season.can_train, DRILLS), _RACE)
        self._podium = None
        if season.is_over:
            self.gui.focus = "New season"
            pictured = partial(picture_of, self.shell, season)
            self._podium = Podium(
                self.gui,
                [
                    Place(row.name, counted(row.points, "point"), pictured(row.stall), row.rank)
                    for row in season.table()
                ],
            )

    def _keep(self, season: Season) -> None:
        self._stable.keep(season)
        self._take(season)

    def _ask_to_begin_again(self) -> None:
        if self.season.is_over:
            self._ask_a_name(self.season.horse)
            return
        words = f"{self.season.horse}'s training and points will be lost."
        choices = [
            Choice("Carry on", self.on_show, icon="back"),
            Choice("Start again", partial(self._ask_a_name, self.season.horse), icon="retry"),
        ]
        self.shell.push(Question(self.shell, "Give up this season?", words, choices))

    def _ask_a_name(self, name: str) -> None:
        self.shell.push(Prompt(self.shell, "Name your horse", name, self._begin))

    def _begin(self, name: str) -> None:
        if len(name) > LONGEST_NAME:
            self.shell.tell(f"A horse's name has at most {LONGEST_NAME} characters.")
            self._ask_a_name(name)
        else:
            seed = self.shell.seed
            self._keep(Season(horse=name, seed=fresh_seed() if seed is None else seed))

    def _train(self, drill: Drill) -> None:
        self._keep(self.season.trained(drill))
        self.shell.audio.play("power")
        if self.season.can_train(drill):
            self.gui.focus = drill

    def _race(self) -> None:
        self.shell.push(SeasonRaceScreen(self.shell, self.season, self._keep))

    def _compose_horse(self, room: Rect) -> None:
        gui, canvas, season = self.gui, self.canvas, self.season
        name, room = room.cut_top(36)
        words = season.horse if self._has_begun else "Not yet named"
        size = fitting_size(canvas, words, name.width, (30, 24, 18))
        canvas.lettering(words, name, size, gui.colours["accent"], "centre")
        bag, room = room.cut_bottom(30, 4)
        drills, room = room.cut_bottom(3 * 70, 2)
        status, picture = room.cut_bottom(28)
        figure(gui, picture_of(self.shell, season, season.stall), picture.inset(0, 3))
        sessions = season.sessions
        words = f"Choose {counted(sessions, 'training session')}"
        words = words if sessions else "It trains after each race"
        canvas.text(
            words,
            status,
            19,
            gui.colours["good" if sessions else "muted"],
            "centre",
            typeface=DISPLAY,
        )
        for drill, row in zip(DRILLS, drills.rows(66, 4), strict=True):
            self._compose_drill(drill, row)
        carrot, bag = bag.cut_left(30, 4)
        icon(canvas, self.shell.art, "carrot", carrot)
        words = f"{season.carrots % CARROTS_A_SESSION} of {CARROTS_A_SESSION} for an extra session"
        canvas.text(words, bag, 17, gui.colours["text"])

    def _compose_drill(self, drill: Drill, row: Rect) -> None:
        gui, canvas, value = self.gui, self.canvas, getattr(self.season.build, drill)
        well(gui, row)
        train, row = row.inset(10, 6).cut_right(84, 8)
        action = partial(self._train, drill) if self.season.can_train(drill) else None
        button(gui, train.inset(0, 6), Choice("Train", action), drill)
        label, pips, use = row.rows(18)
        canvas.text(drill.title(), label, 19, gui.colours["text"], typeface=DISPLAY)
        canvas.text(str(value), label, 19, gui.colours["accent"], "right", typeface=DISPLAY)
        for n, pip in enumerate(pips.inset(0, 4).columns(BEST, 3)):
            colour = gui.colours["good"] if n < value else faded(gui.colours["muted"], 0.3)
            canvas.fill(pip, colour, 3)
        canvas.text(_GOOD_FOR[drill], use, 15, gui.colours["muted"])

    def _compose_race(self, room: Rect) -> None:
        gui, canvas, number = self.gui, self.canvas, len(self.season.finishes)
        level = calendar()[number]
        name, room = room.cut_top(36, 4)
        canvas.lettering(level.name, name, 30, gui.colours["accent"], "centre")
        go, room = room.cut_bottom(58, 8)
        room, picture = room.cut_bottom(72, 6)
        course, picture = picture.cut_bottom(42, 10)
        self._draw_postcard(level.spec_as(RaceSpec).course, picture)
        draw_course(canvas, self.shell.art, level.spec_as(RaceSpec), course)
        words = level.spec.hint + " Double points!" * (number == RACES - 1)
        canvas.paragraph(words, room, 18, gui.colours["text"], "centre")
        choice = Choice(_RACE, self._race, icon="play")
        if not self._has_begun:
            choice = Choice("Name your horse", partial(self._ask_a_name, _SUGGESTED_NAME))
        button(gui, go, choice, _RACE)

    def _draw_postcard(self, course: str, picture: Rect) -> None:
        found = (self.shell.art.clip(name, course) for name in ("horizon", "stand", "track"))
        clips = [each for each in found if each]
        zoom, rest = picture.height / sum(each.height for each in clips), picture
        brush = Brush(self.canvas, Lens(picture, zoom, zoom, 0, 0))
        self.canvas.layer(picture)
        for clip in clips:
            strip, rest = rest.cut_top(clip.height * zoom)
            brush.tile(clip, 0, strip, -30)
        self.canvas.layer()

    def _compose_table(self, room: Rect) -> None:
        gui, canvas, season = self.gui, self.canvas, self.season
        scale, room = room.cut_bottom(22, 4)
        words = f"Points by place: {', '.join(map(str, POINTS))}"
        canvas.text(words, scale, 15, gui.colours["muted"], "centre")
        field = calendar()[0].spec_as(RaceSpec).horses
        rows = room.rows((room.height + 5) / len(field) - 5, 5)
        for each, row in zip(season.table(), rows, strict=True):
            style = field[each.stall].style
            if not style:
                canvas.fill(row.inset(-2), gui.colours["accent"], 12)
            well(gui, row)
            rank, row = row.inset(8, 4).cut_left(18)
            picture, row = row.cut_left(58, 4)
            points, row = row.cut_right(40, 2)
            name, about = row.centred(row.width, 44).cut_top(24)
            canvas.text(str(each.rank) * bool(season.finishes), rank, 20, gui.colours["muted"])
            figure(gui, picture_of(self.shell, season, each.stall), picture.centred(58, 46))
            called = each.name if style or self._has_begun else "Your horse"
            size = fitting_size(canvas, called, name.width, (19, 15, 12))
            canvas.text(called, name, size, gui.colours["text"], typeface=DISPLAY)
            if style:
                sign, about = about.cut_left(18, 3)
                icon(canvas, self.shell.art, STYLE_SIGNS[style][0], sign)
            canvas.text(STYLE_SIGNS[style][1] if style else "You", about, 15, gui.colours["muted"])
            canvas.lettering(str(each.points), points, 26, gui.colours["accent"], "right")

    def _compose_calendar(self, strip: Rect) -> None:
        gui, canvas, season = self.gui, self.canvas, self.season
        cells = strip.columns(RACES, 6)
        for number, (level, cell) in enumerate(zip(calendar(), cells, strict=True)):
            if number == len(season.finishes):
                canvas.fill(cell.inset(-3), gui.colours["accent"], 13)
            well(gui, cell)
            name, rest = cell.inset(6, 8).cut_top(22, 4)
            size = fitting_size(canvas, level.name, name.width, (17, 15, 13))
            canvas.text(level.name, name, size, gui.colours["text"], "centre", typeface=DISPLAY)
            if number >= len(season.finishes):
                draw_course(canvas, self.shell.art, level.spec_as(RaceSpec), rest.inset(2, 6))
                continue
            place = season.finishes[number].places[season.stall]
            if place <= len(MEDALS):
                medal, rest = rest.centred(96, rest.height).cut_left(36)
                symbol(gui, MEDALS[place - 1], medal)
            canvas.lettering(ordinal(place), rest, 26, gui.colours["text"], "centre")
