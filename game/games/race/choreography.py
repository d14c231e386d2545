"""Scripts for a race whose order is already drawn.

The order is used only to say who drops out, and in the last half second to say who wins. All else
is chance, so no lane, surge or stumble is a sign of anything.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.ecs.events import Cue
from game.ecs.units import PIXEL
from game.games.race.setup import LANE_HEIGHT
from game.mechanics.acting import Script
from game.mechanics.galloping import STUMBLE

# A runner's cues, and then those of the race as a whole.
SURGE, OVERTAKE, COMEBACK, FADE = Cue("surge"), Cue("overtake"), Cue("comeback"), Cue("fade")
NAMED, REGROUP, FINAL, RUN_IN = Cue("named"), Cue("regroup"), Cue("final"), Cue("run_in")

FINALISTS = 12
LARGEST_FINAL = 14
_FEWEST_AT_THE_LINE = 4
# These are in pixels.
ROW = LANE_HEIGHT // PIXEL
CROWD_LENGTH = 1_250
PITCH = {1: 0, 2: 460, 3: 345, 4: 300, 5: 250}
"""From one horse of a row to the next, by how many a row holds."""
_SWAY = {1: 400, 2: 380, 3: 210, 4: 90, 5: 30}
_PACE = 240  # Pixels a beat. No runner loses ground as fast as this, so none runs backwards.
_FALL = (30, 80, 130, *[170] * 9)
_LEFT_BEHIND = 420
_FEWEST_DROPPED = 4
_OVERTAKES = 5
_MOVES = 8
_MOVE_BEATS = 5

Point = tuple[float, float]
"""Pixels ahead of the pace, and the row."""


class Choreography(NamedTuple):
    runners: list[Script]
    """Their marks are their noses. The extras come last."""
    pace: Script
    """Of an unseen runner that keeps an even speed at the front."""
    beats: int
    """Until the winner's nose is on the line."""


def choreograph(order: Sequence[int], extras: int, seed: int, winners: int = 1) -> Choreography:
    """`order` holds the runners' numbers, from 0, best first. Extras have no names."""
    director = _Director(len(order), extras, Random(seed))
    if len(order) > LARGEST_FINAL:
        director.thin_out(order)
    director.run_final()
    # The leading group always includes a loser, so that being in it gives nothing away.
    contenders = max(winners + 1, _FEWEST_AT_THE_LINE)
    director.run_in([each for each in order if each in director.running], contenders)
    return director.wrap()


def columns_for(count: int) -> int:
    return 1 if count <= LARGEST_FINAL else math.ceil(count / FINALISTS)


class _Director:
    def __init__(self, count: int, extras: int, dice: Random) -> None:
        self._dice = dice
        self._beat = 0
        self._columns = columns_for(count)
        self._extras = range(count, count + extras)
        self._slots = _grid(count) | {
            each: (-dice.uniform(0, CROWD_LENGTH - 100), dice.uniform(0, FINALISTS - 1))
            for each in self._extras
        }
        """Where each keeps its place, while there is a crowd."""
        self.running = list(self._slots)
        self._paths = [[slot] for slot in self._slots.values()]
        self._cues: list[list[tuple[int, Cue]]] = [[] for _ in self._paths]
        self._news: list[tuple[int, Cue]] = []

    def thin_out(self, order: Sequence[int]) -> None:
        self._jostle(3)
        if self._extras:
            self._drop(self._extras, within=8)
            for _ in range(3):
                self._jostle(4)
            self._news.append((self._beat, NAMED))
            self._jostle(4)
        else:
            self._overtake()
        for columns in (3, 2, 1):
            if columns > 1 and len(order) < columns * FINALISTS + _FEWEST_DROPPED:
                continue
            self._overtake()
            self._drop(sorted(set(self.running) - {*order[: columns * FINALISTS]}), within=3)
            self._glide({}, 5)
            self._regroup(columns)
            self._jostle(5)
            self._news.append((self._beat - 1, REGROUP))
            self._glide({}, 2 if columns > 1 else 0)

    def run_final(self) -> None:
        """One move after another, each of which changes the leader."""
        dice, places = self._dice, self._dice.sample(self.running, len(self.running))
        self._news.append((max(1, self._beat), FINAL))
        self._glide(self._strung_out(places), _MOVE_BEATS)
        fallen: list[int] = []
        led, tripped = {places[0]}, set[int]()
        for move in range(_MOVES - 1 if len(places) > 1 else 0):
            may_trip = not fallen and places[0] not in tripped and move < _MOVES - 3
            if may_trip and dice.random() < 0.45:
                tripped.add(places[0])
                fallen.append(hero := places.pop(0))
                places.append(hero)
                cue = STUMBLE
            elif fallen and fallen[0] != places[0] and dice.random() < 0.45:
                hero, cue = fallen.pop(), COMEBACK
            else:
                rivals = [each for each in places[1:] if each not in fallen] or places[1:]
                hero, cue = (
                    dice.choice([each for each in rivals if each not in led] or rivals),
                    SURGE,
                )
            if cue != STUMBLE:
                places = [hero, *(each for each in places if each != hero)]
            places[1:] = sorted(
                places[1:], key=lambda each: places.index(each) + dice.gauss(0, 1.3)
            )
            led.add(places[0])
            self._cues[hero].append((self._beat + (cue != STUMBLE), cue))
            self._glide(self._strung_out(places), _MOVE_BEATS)

    def run_in(self, order: list[int], contenders: int) -> None:
        """The first few pull clear, close up side by side, and swap places down to the line."""
        close = sorted(order[:contenders], key=lambda each: self._paths[each][-1][1])
        middle = sum(self._paths[each][-1][1] for each in order) / len(order)
        rows = {each: middle + n - (len(close) - 1) / 2 for n, each in enumerate(close)}
        behind = {
            each: (-_LEFT_BEHIND - 20 * n, self._paths[each][-1][1])
            for n, each in enumerate(order[contenders:])
        }
        self._news.append((self._beat + 2, RUN_IN))
        for each in behind:
            self._cues[each].append((self._beat + 2, FADE))
        for beats, gap in ((6, 30), (4, 22), (3, 6)):
            places = enumerate(self._dice.sample(close, len(close)))
            self._glide(behind | {each: (-gap * n, rows[each]) for n, each in places}, beats)
        self._glide({each: (-7 * n, rows[each]) for n, each in enumerate(order[:contenders])}, 1)

    def wrap(self) -> Choreography:
        beats = self._beat
        self._glide({}, 3)
        runners = list(map(_script, self._paths, self._cues))
        return Choreography(runners, _script([(0, 0)] * (self._beat + 1), self._news), beats)

    def _strung_out(self, places: list[int]) -> dict[int, Point]:
        gap = min(55, 420 / len(places))
        behind = [
            0,
            *(25 + gap * (n + self._dice.uniform(-0.4, 0.4)) for n in range(1, len(places))),
        ]
        return {each: (-x, self._slots[each][1]) for each, x in zip(places, behind, strict=True)}

    def _rows(self) -> list[list[int]]:
        """The runners in each row, the one in front first."""
        rows: list[list[int]] = [[] for _ in range(FINALISTS)]
        for each in sorted(self.running, key=self._slots.__getitem__, reverse=True):
            rows[round(self._slots[each][1])].append(each)
        return rows

    def _overtake(self) -> None:
        """In a few rows, one passes the horse ahead."""
        slots, rows = self._slots, [row for row in self._rows() if len(row) > 1]
        for n, row in enumerate(self._dice.sample(rows, min(_OVERTAKES, len(rows)))):
            ahead, behind = self._dice.choice(list(pairwise(row)))
            slots[ahead], slots[behind] = slots[behind], slots[ahead]
            self._cues[behind].append((self._beat + 1, OVERTAKE if n else SURGE))
        self._jostle(_MOVE_BEATS)

    def _jostle(self, beats: int) -> None:
        """A row sways as one, or its names would overlap."""
        sways = [-self._dice.uniform(0, _SWAY[self._columns]) for _ in range(FINALISTS)]
        slots = ((each, *self._slots[each]) for each in self.running)
        self._glide({each: (x + sways[round(row)], row) for each, x, row in slots}, beats)

    def _regroup(self, columns: int) -> None:
        """Each keeps its row if there is room, so that the eye can follow it."""
        self._columns, rows = columns, self._rows()
        moved = [each for row in rows for each in row[columns:]]
        rows = [row[:columns] for row in rows]
        vacancies = [n for n, row in enumerate(rows) for _ in range(columns - len(row))]
        for each, n in zip(moved, vacancies, strict=True):
            rows[n].append(each)
        for n, row in enumerate(rows):
            for column, each in enumerate(sorted(row, key=self._slots.__getitem__, reverse=True)):
                self._slots[each] = (-PITCH[columns] * column, n)

    def _drop(self, runners: Iterable[int], within: int) -> None:
        for each in runners:
            path, wait = self._paths[each], self._dice.randint(0, within)
            self.running.remove(each)
            self._cues[each].append((self._beat + wait, FADE))
            for loss in (0,) * wait + _FALL:
                path.append((path[-1][0] - loss, path[-1][1]))

    def _glide(self, targets: Mapping[int, Point], beats: int) -> None:
        for each in self.running:
            x, y = self._paths[each][-1]
            to_x, to_y = targets.get(each, (x, y))
            for beat in range(1, beats + 1):
                share = (beat / beats) ** 2 * (3 - 2 * beat / beats)
                self._paths[each].append((x + (to_x - x) * share, y + (to_y - y) * share))
        self._beat += beats


def _grid(count: int) -> dict[int, Point]:
    """Down each column, from the left, as a list is read."""
    columns = columns_for(count)
    rows = math.ceil(count / columns)
    top, pitch = (FINALISTS - rows) // 2 if columns > 1 else 0, PITCH[columns]
    return {n: ((n // rows + 1 - columns) * pitch, top + n % rows) for n in range(count)}


def _script(path: list[Point], cues: list[tuple[int, Cue]]) -> Script:
    marks, ahead = [], -math.inf
    for beat, (x, row) in enumerate(path):
        pace = _PACE * (beat - 1 if beat > 1 else beat / 4)
        # From a standing start, the slowest away would otherwise step back.
        ahead = max(pace + x, ahead + 20)
        marks.append((round(ahead * PIXEL), round((row + 0.5) * ROW * PIXEL)))
    return Script(tuple(marks), tuple(cues))
