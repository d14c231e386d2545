"""One player's results: a scene, the stars, the tally and the news."""

from game.progress.boards import NORMAL
from game.progress.records import Result
from game.storage.scores import Score
from game.storage.settings import Settings
from game.ui.drawing.rect import Rect
from game.ui.play.hud import clock
from game.ui.screens.results.ending import Ending
from game.ui.screens.results.naming import NamingDialog
from game.ui.screens.results.news import draw_news, news
from game.ui.screens.results.picture import draw_scene, portrait_of
from game.ui.screens.results.rounds import draw_rounds
from game.ui.screens.results.sheet import Results
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.fitting import fitting_paragraph_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.prizes import CONFETTI_SECONDS, MEDALS, confetti, popped, rays, star
from game.ui.widgets.surfaces import board, ribbon, symbol, well

NAME_KEY = "N"
_SECONDS_A_LINE = 0.3
_SECONDS_A_STAR = 0.35


class ResultsCard(Results):
    def __init__(self, shell: Shell, gui: Gui, ending: Ending, result: Result) -> None:
        super().__init__(gui, ending.headline, ending.remarks)
        self._shell, self._ending, self.result = shell, ending, result
        self._news = news(shell, result, ending.name)
        self._counted_by = 0.2 + _SECONDS_A_LINE * len(ending.lines)
        earned = [index for index, each in enumerate(result.stars) if each.earned]
        self._landings = {n: self._counted_by + _SECONDS_A_STAR * k for k, n in enumerate(earned)}
        self._climax = self._counted_by + _SECONDS_A_STAR * len(earned)
        self._is_record = result.is_best or result.is_fastest
        self._cheers = self._is_record or any(each.is_prize for each in self._news)
        self.duration = self._climax + CONFETTI_SECONDS
        has_won = result.summary.won
        self.headline_colour = "good" if has_won else "accent" if self._is_record else "danger"
        self.refresh()

    def refresh(self) -> None:
        records = self._shell.records
        self._portrait = portrait_of(self._shell, self._ending.game)
        self._name = records.career.name
        self._top_three = records.scores.top(
            self._ending.content, self.result.board or NORMAL, len(MEDALS)
        )

    def update(self, seconds: float, settings: Settings) -> bool:
        before = self.seconds
        is_changed = super().update(seconds, settings)
        sounds = {0.2 + n * _SECONDS_A_LINE: "move" for n in range(len(self._ending.lines))}
        sounds |= dict.fromkeys(self._landings.values(), "bonus")
        sounds |= {self._climax: "medal"} if self._cheers else {}
        for name in {name for when, name in sounds.items() if before < when <= self.seconds}:
            self._shell.audio.play(name)
        return is_changed

    def sign(self) -> None:
        if self.result.is_high_score:
            self._shell.push(NamingDialog(self._shell, self._name, self._take_name))

    def draw_body(self, area: Rect) -> None:
        gui, canvas, ending = self.gui, self.gui.canvas, self._ending
        strip, body = area.cut_top(6)[1].cut_bottom(62, 32)
        facts, picture = body.cut_right(560, 40)
        if self.result.summary.won or self._is_record:
            rays(gui, picture.cx, picture.cy, 330, self.seconds)
        draw_scene(
            gui, ending.scene, self._portrait, picture.cx, picture.cy, 2.25, popped(self.seconds)
        )
        self._draw_facts(board(gui, facts.inset(16, 0)))
        draw_news(gui, strip, self._news, self.seconds - self._climax)
        canvas.layer()
        if self._is_record and self.seconds >= self._climax:
            rise = 30 * (1 - popped(self.seconds - self._climax))
            words = "New best!" if self.result.is_best else "Fastest yet!"
            ribbon(gui, words, picture.cx, picture.bottom - 28 + rise, 44)
        if self._cheers:
            canvas.layer()
            confetti(gui, self.seconds - self._climax)
        canvas.layer()

    def _draw_facts(self, room: Rect) -> None:
        top, room = room.cut_top(138, 6)
        if self._ending.rounds:
            draw_rounds(self.gui, self._ending.rounds, top)
        elif self.result.stars:
            self._draw_stars(top)
        else:
            self._draw_top_three(top)
        foot, room = room.cut_bottom(38, 6)
        total, lines = room.cut_bottom(56, 4)
        self._draw_tally(lines, total)
        self._draw_standing(foot)

    def _draw_stars(self, room: Rect) -> None:
        gui, held = self.gui, self.result.stars_held
        wanted = next((index for index, each in enumerate(held) if not each.earned), None)
        places = room.centred(room.width / 3 * len(held), room.height).columns(len(held), 6)
        for index, (each, place) in enumerate(zip(held, places, strict=True)):
            picture, words = place.cut_top(92)
            step = index - (len(held) - 1) / 2
            x, y, turn = picture.cx, picture.cy - 14 + 10 * abs(step), 10 * step
            was_held = self.result.stars_before[index].earned
            star(gui, x, y, 108, False, turn)
            if was_held:
                star(gui, x, y, 62, True, turn)
            age = self.seconds - self._landings.get(index, self.seconds + 1)
            if age > 0:
                left = max(0, 1 - age / 0.22)
                star(gui, x, y, 108, True, turn + 70 * left, 1 + 1.6 * left**2)
            colour = gui.colours[
                "accent" if index == wanted else "text" if each.earned else "muted"
            ]
            text = f"Next: {each.needs}" if index == wanted else each.needs
            if was_held and index not in self._landings:
                gui.canvas.lettering("Earned before", picture.cut_bottom(16)[0], 14, align="centre")
            size = fitting_paragraph_size(gui.canvas, text, words, (17, 13, 11))
            gui.canvas.paragraph(text, words, size, colour, "centre")

    def _draw_top_three(self, room: Rect) -> None:
        gui = self.gui
        for rank, row in enumerate(room.rows(41, 5)):
            well(gui, row)
            picture, row = row.inset(8, 3).cut_left(34, 10)
            symbol(gui, MEDALS[rank], picture)
            if rank < len(self._top_three):
                self._draw_score(self._top_three[rank], row)

    def _draw_score(self, score: Score, row: Rect) -> None:
        gui = self.gui
        is_this_game = score.key == self.result.key
        colour = gui.colours["accent" if is_this_game else "text"]
        gui.canvas.text(
            score.name or ("You" if is_this_game else "Someone"), row, 20, colour, bold=True
        )
        gui.canvas.text(f"{score.points:,}", row, 22, colour, "right", typeface=gui.typeface)

    def _draw_tally(self, room: Rect, total: Rect) -> None:
        gui, canvas, lines = self.gui, self.gui.canvas, self._ending.lines
        if len(lines) < 2 and self._ending.advice:
            room, advice = room.cut_top(34 * len(lines), 4)
            height = min(
                advice.height, canvas.paragraph_height(self._ending.advice, advice.width, 18) + 1
            )
            canvas.paragraph(
                self._ending.advice,
                advice.centred(advice.width, height),
                18,
                gui.colours["text"],
                "centre",
            )
        shown, pitch = self.result.summary.score, min(34, room.height / len(lines) if lines else 1)
        rows = room.centred(room.width - 32, pitch * len(lines)).rows(pitch)
        for index, (line, row) in enumerate(zip(lines, rows, strict=False)):
            share = min(max((self.seconds - 0.2) / _SECONDS_A_LINE - index, 0), 1)
            points = round(line.points * share)
            shown -= line.points - points
            if share:
                canvas.text(line.words, row, 21, gui.colours["text"], typeface=gui.typeface)
                canvas.text(
                    f"+{points:,}", row, 21, gui.colours["text"], "right", typeface=gui.typeface
                )
        well(gui, total)
        label, number = total.inset(16, 0).cut_left(90)
        canvas.lettering("Score", label, 26, gui.colours["text"])
        canvas.lettering(f"{shown:,}", number, 42, gui.colours["accent"], "right")

    def _draw_standing(self, room: Rect) -> None:
        gui, result = self.gui, self.result
        if result.is_high_score:
            place, room = room.cut_right(240, 8)
            key = "" if self._shell.on_gamepad else NAME_KEY
            label = f"#{result.rank}  {self._name or 'Add your name'}"
            button(gui, place, Choice(label, self.sign, key, "pencil"), "name")
        facts = [f"Time {clock(result.summary.ticks)}"]
        if result.best_before:
            facts.append(f"{'Old best' if result.is_best else 'Best'} {result.best_before:,}")
        gui.canvas.text(" · ".join(facts), room, 17, gui.colours["muted"])

    def _take_name(self, name: str) -> None:
        self._shell.records.sign(self.result, name)
        self.refresh()
