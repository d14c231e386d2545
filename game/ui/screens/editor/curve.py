"""A pack's difficulty curve: a bar a level, which fills in as bots play them."""

from collections.abc import Callable, Sequence
from functools import partial

from game.games import GAMES
from game.levels.level import Level
from game.playtest.survey import Survey
from game.playtest.tuning import Tuning, why_unrated
from game.ui.drawing.canvas import faded, mixed
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.widgets.gui import Gui
from game.ui.widgets.targets import Target

SEEDS = 10
SECONDS_A_SEED = 60
_LABEL = 18
_WIDEST_BAR = 56


def survey_of(levels: Sequence[Level], seed: int) -> Survey:
    return Survey([(GAMES[level.game], level) for level in levels], seed, SEEDS, SECONDS_A_SEED)


class Curve:
    """Its screen calls `update` on each frame, and `close` on leaving."""

    def __init__(self, gui: Gui) -> None:
        self._gui = gui
        self._levels: list[Level] = []
        self._survey: Survey | None = None
        self._finished: dict[str, Tuning | None] = {}
        """By the level's content, so that a change of order plays nothing again."""

    def show(self, levels: Sequence[Level]) -> None:
        """Survey those whose content has not been surveyed yet."""
        self._levels = list(levels)
        wanted = {each.content: each for each in levels if each.content not in self._finished}
        if wanted.keys() != {
            each.content for each in (self._survey.levels if self._survey else ())
        }:
            self.close()
            self._survey = survey_of(list(wanted.values()), seed=1) if wanted else None

    def update(self) -> bool:
        """Say whether the picture has changed."""
        is_changed = bool(self._survey and self._survey.poll())
        if self._survey and not self._survey.busy:
            self._finished |= self._so_far()
            self._survey = None
        return is_changed

    def close(self) -> None:
        if self._survey:
            self._survey.close()
        self._survey = None

    def compose(self, area: Rect, choose: Callable[[int], object] | None = None) -> None:
        """`choose` is given the index of a level that is clicked. It needs 120 of height."""
        gui, known = self._gui, self._finished | self._so_far()
        tunings = [known.get(level.content) for level in self._levels]
        caption, chart = area.cut_top(24, 2)
        bars = [(str(n), each.difficulty if each else None) for n, each in enumerate(tunings, 1)]
        words = "Difficulty, by bots. Point at a level."
        if self._survey:
            words = f"Difficulty: bots have played {self._survey.done} of {self._survey.total}…"
        for index, column in enumerate(bar_chart(gui, chart, bars)):
            action = partial(choose, index) if choose else None
            if gui.add(Target(("curve", index), column, action, takes_focus=False)):
                gui.canvas.fill(column, faded(gui.colours["text"], 0.1), 4)
                words = self._about(self._levels[index], tunings[index])
        gui.canvas.text(words, caption, 16, gui.colours["muted"])

    def _so_far(self) -> dict[str, Tuning | None]:
        pairs = zip(self._survey.levels, self._survey.tunings, strict=True) if self._survey else ()
        return {level.content: tuning for level, tuning in pairs}

    def _about(self, level: Level, tuning: Tuning | None) -> str:
        if not tuning or tuning.difficulty is None:
            return f"{level.name}: {why_unrated(level) if level.content in self._finished else '…'}"
        wins = ", ".join(f"{each.win_rate:.0%} at {each.tester.name}" for each in tuning.attentive)
        return f"{level.name}: bots win {wins}"


def bar_chart(gui: Gui, area: Rect, bars: Sequence[tuple[str, float | None]]) -> list[Rect]:
    """Draw labelled difficulties, and return the column of each."""
    canvas, colours = gui.canvas, gui.colours
    if not bars:
        return []
    columns = area.columns(len(bars))
    plot = area.inset(0, _LABEL)
    for share in (0, 0.5, 1):
        line = plot._replace(y=plot.y + share * plot.height, height=1)
        canvas.fill(line, faded(colours["muted"], 0.6 if share == 1 else 0.18))
    for (label, value), column in zip(bars, columns, strict=True):
        is_roomy = column.width >= 20
        canvas.text(label * is_roomy, column.cut_bottom(_LABEL)[0], 13, colours["muted"], "centre")
        if value is not None:
            height, width = max(2, plot.height * value / 100), min(_WIDEST_BAR, column.width * 0.7)
            bar = Rect(column.cx - width / 2, plot.bottom - height, width, height)
            canvas.fill(bar, difficulty_colour(gui, value), 2)
            above = column._replace(y=bar.y - _LABEL, height=_LABEL)
            canvas.text(f"{value:.0f}" * is_roomy, above, 14, colours["text"], "centre", bold=True)
    return columns


def difficulty_colour(gui: Gui, difficulty: float) -> Colour:
    easy, middling, hard = (gui.colours[name] for name in ("good", "accent", "danger"))
    if difficulty < 50:
        return mixed(easy, middling, difficulty / 50)
    return mixed(middling, hard, difficulty / 50 - 1)
