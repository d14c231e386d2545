"""The podium that ends a round, with the proof at its foot."""

from game.draw.evening import Evening
from game.draw.lineup import Lineup
from game.ui.drawing.rect import Rect
from game.ui.games.race.faces import horse_for
from game.ui.games.race.show.captions import CAPTION_HEIGHT, draw_proof
from game.ui.games.race.show.course import Course
from game.ui.text.typefaces import BOLD
from game.ui.widgets.gui import Gui
from game.ui.widgets.podium import Place, Podium
from game.ui.widgets.scenery import backdrop, bunting
from game.ui.widgets.surfaces import ribbon


class Ceremony:
    def __init__(self, gui: Gui, course: Course, evening: Evening, lineup: Lineup) -> None:
        self._gui, self._course, self._evening = gui, course, evening
        self._round = evening.rounds[-1]
        self._numbers = {name: n for n, name in enumerate(lineup.field)}
        self._fingerprint = evening.fingerprint
        wins = self._round.wins
        rank = evening.place_of(wins[0].name) if self._round.no_show else 0
        self.podium = Podium(gui, [Place(*win, rank=rank) for win in wins])

    def draw(self, area: Rect) -> None:
        gui, course, wins = self._gui, self._course, self._round.wins
        backdrop(gui.canvas, course.art)
        bunting(gui.canvas, course.art, 560)
        foot, area = area.cut_bottom(CAPTION_HEIGHT)
        self.podium.draw(area.inset(24, 14).cut_top(64)[1], self._dressed)
        if no_show := self._round.no_show:
            ribbon(gui, f"In place of {no_show}", area.cx, 40, 30, BOLD)
        else:
            ribbon(gui, "The winners" if len(wins) > 1 else "The winner", area.cx, 40, 38)
        words = f"Round {len(self._evening.rounds)}"
        draw_proof(course, foot, words, self._evening.seed, self._fingerprint)

    def _dressed(self, place: Place) -> Place:
        course, picture = self._course, self._course.pictures.get(place.name)
        horse = horse_for(course.art, picture, self._numbers[place.name], "stand")
        return place._replace(picture=horse or "", face=course.faces.face(picture))
