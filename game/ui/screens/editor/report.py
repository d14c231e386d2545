"""The tuning report, over the editor. It fills in as the bots finish their games."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.editor.medals import medal_changes, set_medals
from game.editor.workbench import Workbench
from game.playtest.survey import Survey
from game.playtest.tuning import Blackspot, Showing, Tuning, medal_words, tally
from game.ui.drawing.canvas import faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.screens.dialogs import Dialog
from game.ui.screens.editor.curve import bar_chart, difficulty_colour
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.targets import Target
from game.wording import counted

_WIDTH, _HEIGHT = 1140, 560
_ROW = 31


class ReportDialog(Dialog):
    def __init__(self, shell: Shell, bench: Workbench, survey: Survey) -> None:
        super().__init__(shell, "Tuning report")
        self._bench, self._survey = bench, survey
        self.gui.focus = "Close"

    def update(self, seconds: float) -> bool:
        return self._survey.poll()

    def compose(self, area: Rect) -> None:
        foot, body = self.frame(area, _HEIGHT, min(_WIDTH, area.width - 24)).cut_bottom(40, 8)
        close, foot = foot.cut_right(120, 10)
        button(self.gui, close, Choice("Close", self.back))
        self._bench.refresh()
        found, level = self._survey.tunings[0], self._bench.level
        if not (found and level):
            words = (
                "Bots are playing it…" if self._survey.busy else "No bot finished a game in time."
            )
            self.canvas.text(words, body, 22, self.gui.colours["muted"], "centre")
            return
        # The medals may have changed since it was played.
        tuning = replace(found, level=level)
        self._compose_foot(tuning, foot)
        body = self._compose_warnings(tuning, body)
        left, right = body.columns(2, 36)
        self._compose_bots(tuning, self._compose_figures(tuning, left))
        seeds, deaths = right.cut_bottom(150, 10)
        self._compose_deaths(tuning, deaths)
        self._compose_seeds(tuning, seeds)

    def _compose_foot(self, tuning: Tuning, foot: Rect) -> None:
        if medals := tuning.medals:
            place, foot = foot.cut_right(380, 16)
            apply: Callable[[], None] = partial(
                set_medals, self._bench.document, tuning.level, medals
            )
            if self._survey.busy:
                choice = Choice("Medals, once the bots finish", None)
            elif medal_changes(tuning.level, medals):
                choice = Choice(f"Use {medal_words(medals)}", apply)
            else:
                choice = Choice(
                    "The medals are as suggested" if tuning.times else "No star is for time", None
                )
            button(self.gui, place, choice, "medals")
        survey = self._survey
        words = f"By bots, on {counted(survey.done, 'seed')}: median (least to most)"
        if survey.busy:
            words = f"Playing… {survey.done} of {counted(survey.total, 'seed')} so far"
        self.canvas.text(words, foot, 16, self.gui.colours["accent" if survey.busy else "muted"])

    def _compose_warnings(self, tuning: Tuning, area: Rect) -> Rect:
        colours = self.gui.colours
        for warning in tuning.warnings[:3]:
            row, area = area.cut_top(26, 4)
            self.canvas.fill(row, faded(colours["danger"], 0.25), 6)
            self.canvas.text(warning, row.inset(10, 0), 16, colours["text"])
        return area

    def _compose_figures(self, tuning: Tuning, area: Rect) -> Rect:
        colours = self.gui.colours
        for name, words in tuning.figures():
            row, area = area.cut_top(_ROW)
            label, value = row.cut_left(130)
            self.canvas.text(name, label, 17, colours["muted"])
            self.canvas.text(words, value, 18, colours["text"], bold=True)
            if name == "Difficulty" and tuning.difficulty is not None:
                meter = value.cut_right(130)[0].inset(0, 9)
                self._bar(
                    meter, tuning.difficulty / 100, difficulty_colour(self.gui, tuning.difficulty)
                )
        return area.cut_top(14)[1]

    def _compose_bots(self, tuning: Tuning, area: Rect) -> None:
        colours = self.gui.colours
        time = "Lasts" if tuning.level.spec.never_ends else "Time to win"
        row, area = area.cut_top(_ROW)
        for words, cell in zip(("Reaction", "Wins", "Lives lost", time), _cells(row), strict=True):
            self.canvas.text(words, cell, 16, colours["muted"], bold=True)
        spreads = [each.seconds for each in tuning.showings if each.seconds]
        longest = 1.05 * max([1, *tuning.times, *(each.most for each in spreads)])
        chart = area._replace(height=min(54, (area.height - 20) / len(tuning.showings)))
        for number, showing in enumerate(tuning.showings):
            self._compose_bot(
                showing, chart._replace(y=chart.y + number * chart.height), longest, tuning
            )
        if tuning.times:
            key = _cells(area.cut_top(len(tuning.showings) * chart.height)[1])[-1]._replace(
                height=20
            )
            self.canvas.text("The ticks are the medals now.", key, 14, colours["muted"])

    def _compose_bot(self, showing: Showing, row: Rect, longest: float, tuning: Tuning) -> None:
        colours, spread = self.gui.colours, showing.seconds
        self.canvas.fill(row._replace(height=1), faded(colours["muted"], 0.25))
        *cells, time = _cells(row)
        wins = "–" if showing.is_endless else f"{showing.wins} of {len(showing.runs)}"
        for words, cell in zip(
            (showing.tester.name, wins, f"{showing.lives_lost:.1f}"), cells, strict=True
        ):
            self.canvas.text(words, cell, 17, colours["text"])
        line, words_place = time.inset(0, 3).cut_bottom(14)
        self.canvas.text(spread.words("s") if spread else "never", words_place, 17, colours["text"])
        track, scale = line.inset(0, 4), line.width / longest
        self.canvas.fill(track, faded(colours["muted"], 0.2), 3)
        if spread:
            span = track._replace(
                x=track.x + spread.least * scale, width=(spread.most - spread.least) * scale
            )
            self.canvas.fill(span, colours["good"], 3)
            self.canvas.disc(track.x + spread.median * scale, track.cy, 5, colours["good"])
        for seconds, colour in zip(
            tuning.times, (colours["accent"], colours["text"]), strict=False
        ):
            self.canvas.fill(line._replace(x=line.x + seconds * scale - 1, width=2), colour)

    def _compose_deaths(self, tuning: Tuning, area: Rect) -> None:
        colours, spots = self.gui.colours, tuning.blackspots
        row, area = area.cut_top(_ROW)
        label, causes = row.cut_left(130)
        self.canvas.text("Deaths", label, 17, colours["muted"])
        self.canvas.text(
            tally(tuning.causes) or "none, not counting the careless bot",
            causes,
            17,
            colours["text"],
            bold=True,
        )
        for n, row in self.gui.rows("deaths", area.cut_top(4)[1], len(spots), _ROW - 2, 2):
            self._compose_spot(tuning, spots[n], row)

    def _compose_spot(self, tuning: Tuning, spot: Blackspot, row: Rect) -> None:
        colours, bench = self.gui.colours, self._bench
        path = (str(bench.game.main_list), (spot.place or 0) - 1)
        # An endless level deals its parts again and again, so a place is not one of them.
        is_part = spot.place and not tuning.level.spec.never_ends and bench.label_of(path)
        show = partial(self.close_and, partial(bench.select, [path]))
        if is_part and self.gui.add(Target(path, row, show)):
            self.canvas.fill(row, faded(colours["accent"], 0.25), 5)
        label, row = row.inset(6, 0).cut_left(124)
        bar, row = row.cut_left(130, 8)
        count, causes = row.cut_left(32)
        name = bench.label_of(path) if is_part else tuning.name_of(spot.place).capitalize()
        self.canvas.text(name, label, 17, colours["text"])
        self._bar(bar.inset(0, 8), spot.deaths / tuning.blackspots[0].deaths, colours["danger"])
        self.canvas.text(str(spot.deaths), count, 17, colours["text"], bold=True)
        self.canvas.text(tally(spot.causes), causes, 16, colours["muted"])

    def _compose_seeds(self, tuning: Tuning, area: Rect) -> None:
        if tuning.difficulty is not None:
            label, chart = area.cut_top(24)
            self.canvas.text("Difficulty, seed by seed", label, 17, self.gui.colours["muted"])
            bars = [(str(each.report.seed), each.difficulty) for each in tuning.samples]
            bar_chart(self.gui, chart, bars + [("", None)] * (self._survey.total - len(bars)))

    def _bar(self, track: Rect, share: float, colour: Colour) -> None:
        self.canvas.fill(track, faded(self.gui.colours["muted"], 0.2), 4)
        self.canvas.fill(track._replace(width=track.width * share), colour, 4)


def _cells(row: Rect) -> list[Rect]:
    cells = []
    for width in (100, 96, 96):
        cell, row = row.cut_left(width)
        cells.append(cell)
    return [*cells, row]
