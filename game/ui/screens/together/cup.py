"""The Tricade cup in the window: its draw, and then one round after another."""

from dataclasses import replace
from functools import partial

from game.levels.level import Level
from game.mechanics.contests import places
from game.replay.replay import Replay
from game.simulation import fresh_seed
from game.together.cup import LENGTHS, Cup
from game.ui.drawing.canvas import INK
from game.ui.drawing.rect import Rect
from game.ui.play.party import Party
from game.ui.play.thumbnails import ASPECT
from game.ui.screens.dialogs import Question
from game.ui.screens.results.sheet import PodiumResults, Results
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.together.briefing import Briefing
from game.ui.screens.together.cup_table import CupTable
from game.ui.screens.together.play import PartyScreen
from game.ui.screens.together.results import scores_shown, step_for, winning_line
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.dials import stepper
from game.ui.widgets.surfaces import signboard
from game.wording import counted

NAME = "Tricade cup"
_ACROSS = 5


class DrawScreen(Screen):
    """Shows the rounds that have been drawn, and lets their number be changed."""

    heading = NAME
    icon = "trophy"

    def __init__(self, shell: Shell, party: Party) -> None:
        super().__init__(shell)
        self._party = party
        seed = fresh_seed() if shell.seed is None else shell.seed
        self._cup = Cup(len(party.members), LENGTHS[-1], seed)
        self.gui.focus = "Start"

    def update(self, seconds: float) -> bool:
        return self.shell.thumbnails.work()

    def compose(self, area: Rect) -> None:
        gui, cup = self.gui, self._cup
        _, body = self.page(area)
        foot, body = body.centred(body.width, min(body.height, 620)).cut_bottom(60, 16)
        rules, grid = signboard(gui, body).cut_bottom(62, 6)
        words = "Every round gives points by place. The final counts double, and anyone can still "
        words += "take the cup by winning it."
        self.canvas.paragraph(words, rules.inset(120, 0), 21, gui.colours["text"], "centre")
        levels = list(enumerate(cup.levels, 1))
        half = (len(levels) + 1) // 2
        lines = [levels[:half], levels[half:]]
        grid = grid.centred(grid.width, 200 * len(lines))
        for line, row in zip(lines, grid.rows(200), strict=True):
            cells = row.centred(row.width / _ACROSS * len(line), 184).columns(len(line), 14)
            for (number, level), cell in zip(line, cells, strict=True):
                self._compose_round(number, level, cell)
        length, start, again = foot.centred(900, foot.height).columns(3, 14)
        stepper(gui, length.inset(0, 6), "Rounds", str(cup.rounds), self._lengthen)
        begin = partial(self.shell.go_instead.cup, self._party, cup)
        button(gui, start, Choice("Start", begin, icon="play"))
        button(gui, again.inset(0, 6), Choice("Draw again", self._draw_again, icon="dice"))

    def _compose_round(self, number: int, level: Level, cell: Rect) -> None:
        canvas, colours = self.canvas, self.gui.colours
        label, rest = cell.cut_top(28, 2)
        is_final = number == self._cup.rounds
        words = "Final" if is_final else f"Round {number}"
        canvas.lettering(words, label, 19, colours["accent" if is_final else "text"], "centre")
        picture, name = rest.cut_top(rest.width / ASPECT, 6)
        canvas.fill(picture.inset(-3), colours["accent"] if is_final else INK, 6)
        canvas.fill(picture, INK)
        self.shell.thumbnails.draw(level, picture)
        canvas.lettering(level.name, name.cut_top(26)[0], 21, colours["text"], "centre")

    def _lengthen(self, way: int) -> None:
        self._cup.rounds = LENGTHS[(LENGTHS.index(self._cup.rounds) + way) % len(LENGTHS)]

    def _draw_again(self) -> None:
        self._cup = Cup(len(self._party.members), self._cup.rounds, fresh_seed())


class CupScreen(PartyScreen):
    reloads = False

    def __init__(self, shell: Shell, party: Party, cup: Cup) -> None:
        self.cup = cup
        self._has_crowned = False
        super().__init__(shell, party, cup.levels[0])

    @property
    def title(self) -> str:
        return f"Tricade - {NAME} - podium" if self._has_crowned else super().title

    def begin(self, seed: int | None) -> None:
        cup = self.cup
        self.request = replace(self.request, level=cup.levels[cup.played], seed=cup.round_seed)
        self._round = self._next_round()
        super().begin(self.request.seed)

    def caption(self) -> str:
        return f"{self._round} · {self.level.name}"

    def briefing(self) -> Briefing:
        cup, about = self.cup, super().briefing()
        if not cup.is_final:
            return about._replace(terms=self._round)
        stakes = {
            seat: f"Has {cup.points(seat)}. A win: +{cup.award(seat, 1)}" for seat in cup.seats
        }
        terms = f"{self._round}: double points, and more for a win from far behind"
        return about._replace(terms=self._round if self._is_play_off() else terms, remarks=stakes)

    def results_of(self, replay: Replay) -> Results:
        self.keep(replay)
        before = self.cup.table()
        self.cup.finish(replay, places(self.attempt.sim.world))
        return CupTable(self.gui, self.party, self.cup, before, scores_shown(self.attempt))

    def result_choices(self) -> tuple[list[Choice], list[Choice]]:
        watch, leave = self.replay_choice(), self.leave_choice()
        if self._has_crowned:
            again = partial(self.shell.go_instead.cup_draw, self.party)
            return [Choice("Another cup", again, icon="trophy")], [leave]
        if self.cup.is_over:
            return [Choice("To the podium", self._crown, icon="trophy")], [watch]
        onward = Choice(self._next_round(), partial(self.begin, None), icon="play")
        return [onward], [watch, leave]

    def back(self) -> None:
        if self.cup.is_over or not self.cup.played:
            super().back()
            return
        choices = [Choice("Play on", None), Choice("Give up the cup", super().back)]
        words = "Its points will be lost. The rounds so far are in Replays."
        self.shell.push(Question(self.shell, "Leave the cup?", words, choices))

    def _is_play_off(self) -> bool:
        return self.cup.played >= self.cup.rounds

    def _next_round(self) -> str:
        cup = self.cup
        if cup.is_final:
            return "The play-off" if self._is_play_off() else "The final"
        return f"Round {cup.played + 1} of {cup.rounds}"

    def _crown(self) -> None:
        steps = [
            step_for(self.gui, self.party, seat, place, counted(points, "point"))
            for place, seat, points in self.cup.table()
        ]
        headline = winning_line([each.name for each in steps if each.rank == 1], "the cup")
        self.results = PodiumResults(self.gui, headline, [counted(self.cup.played, "round")], steps)
        self._has_crowned, self.gui.focus = True, "Another cup"
        self.shell.audio.play("win")
