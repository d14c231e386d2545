"""Draws a performance: the stand, the turf, the line, and the horses with their names."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.games.race.choreography import LARGEST_FINAL, PITCH, ROW
from game.games.race.show import Runner
from game.mechanics.galloping import STUMBLE
from game.storage.settings import Settings
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import BLACK, INK, WHITE, Canvas, faded
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art, Clip, detail_for
from game.ui.games.race.faces import Faces, horse_for
from game.ui.games.race.name_tags import MEDIUM, NARROW, WIDE, draw_tag, tag_for
from game.ui.games.race.show.camera import CLOSEST, zoom_for
from game.ui.games.race.show.performance import MOVE_TICKS, Performance
from game.ui.widgets.prizes import MEDALS

STAND_HEIGHT = 104
# A horse's picture, in pixels back from its nose and down from its middle.
_MIDDLE, _TAIL, _HOOVES, _HEAD = 31, 60, 21, (28, -20)
_FACE = 25
_SMALLEST_MEDAL = 54
_FADING_TICKS = 25
_DUST: Colour = (226, 204, 160, 255)
_FLASHES = 14
_BOARD_GAP, _BOARDS = 2_400, 5


@dataclass(frozen=True)
class Course:
    canvas: Canvas
    art: Art
    settings: Settings
    faces: Faces
    pictures: Mapping[str, Path]
    """By name."""

    def draw(
        self, performance: Performance, area: Rect, cast: Mapping[int, Runner] | None = None
    ) -> None:
        """`cast` replaces the show's own runners, for a parade."""
        stand, turf = area.cut_top(STAND_HEIGHT)
        lens = performance.camera.lens(turf.inset(0, 4), performance.pace)
        # Pictures are made for the zoom that the camera will settle at, not for each on the way.
        detail = CLOSEST if performance.is_run_in else 1
        if performance.columns == 1 and len(performance.show.runners) < 12:
            detail = max(detail, round(zoom_for(performance.shot, turf)))
        self._draw_ground(performance, lens, stand, turf)
        self._draw_line(performance, lens, turf)
        self._draw_boards(performance, lens, turf)
        noses = sorted(performance.noses().items(), key=lambda each: each[1][1])
        places = {each: lens.to_screen(*nose) for each, nose in noses}
        is_named, cast = performance.is_named or cast is not None, cast or performance.show.runners
        shown = {
            each: (x, y)
            for each, (x, y) in places.items()
            if each in cast and area.x - 20 < x < area.right + 200 and y > turf.y
        }
        size = lens.zoom * (1.02 if performance.columns > 3 else 1.2)
        if performance.columns == 1:
            size = max(size, 1.45)
        for each, place in shown.items():
            runner = cast[each] if is_named else cast[each]._replace(name="")
            self._draw_runner(performance, each, runner, place, size, detail)
        # Whoever made the latest move is on top, since the commentary has just named them.
        since = {each: move.tick for each, move in performance.moves.items()}
        for each in sorted(shown, key=lambda each: since.get(each, 0)) if is_named else ():
            x, y = shown[each]
            tail = (x - _TAIL * size, y + 3 * size)
            self._draw_name(performance, each, cast[each].name, tail, lens, detail)
        if performance.show.is_over:
            self._draw_medals(performance, places, lens)
        else:
            self._draw_prospects(performance, shown, lens)

    def prepare(self, performance: Performance) -> Iterator[None]:
        """Make the pictures that the race will need, yielding after each."""
        order = performance.lineup.order
        final = order[:LARGEST_FINAL]
        for names, shape, detail in (
            (order * (performance.columns > 3), NARROW, 1),
            (order[:36] * (performance.columns > 1), MEDIUM, 1),
            (final, WIDE, 1),
            (final, WIDE, _tag_zoom(CLOSEST)),
        ):
            for name in names:
                tag_for(self.canvas, name, shape, detail)
                yield
        for name, number in performance.show.runners.values():
            if name in final and (clip := horse_for(self.art, self.pictures.get(name), number)):
                for frame in {clip.frame_at(n / 50) for n in range(math.ceil(clip.seconds * 50))}:
                    clip.texture(frame, self._sharpness(CLOSEST))
                    yield

    def _sharpness(self, zoom: float) -> float:
        return detail_for(1.3 * zoom * self.canvas.scale)

    def _draw_ground(self, performance: Performance, lens: Lens, stand: Rect, turf: Rect) -> None:
        # Scrolled by the pace, since a zoom about the start line would fling the pattern along.
        run = performance.pace * (0.25 if self.settings.reduced_motion else 1)
        with self.canvas.opaque():
            if grass := self.art.clip("track"):
                pitch = ROW * lens.zoom
                first, last = (math.floor((y - lens.y) / pitch) for y in (turf.y, turf.bottom))
                for row in range(first, last + 1):
                    strip = turf._replace(y=lens.y + row * pitch, height=pitch)
                    self._repeat(grass, 0, strip, run)
            if crowd := self.art.clip("stand"):
                # The louder they are, the faster they wave.
                waving = performance.stride * (1 + 2.5 * performance.progress)
                frame = 0 if self.settings.reduced_motion else crowd.frame_at(waving)
                self._repeat(crowd, frame, stand, run * 0.4)
        if not (self.settings.reduced_flashing or self.art.skin.is_fixed):
            dice = Random(int(performance.stride * 9))
            for _ in range(int(_FLASHES * performance.excitement**2)):
                x, y = stand.width * dice.random(), stand.y + dice.uniform(26, 76)
                self.canvas.disc(x, y, 11, faded(WHITE, 0.35))
                self.canvas.disc(x, y, 5, WHITE)

    def _repeat(self, clip: Clip, frame: int, strip: Rect, run: float) -> None:
        """A tile along a strip, slid back by `run` of its own pixels."""
        canvas, zoom = self.canvas, strip.height / clip.height
        texture, width = clip.texture(frame, detail_for(1.5 * canvas.scale)), clip.width * zoom
        start, reach = strip.cx - run % clip.width * zoom, math.ceil(strip.width / 2 / width)
        for n in range(-reach, reach + 1):
            canvas.picture(
                texture, start + (n + 0.5) * width, strip.cy, width + 1, strip.height + 1
            )

    def _draw_line(self, performance: Performance, lens: Lens, turf: Rect) -> None:
        canvas, zoom = self.canvas, lens.zoom
        canvas.fill(Rect(lens.to_screen(2, 0)[0], turf.y, 4, turf.height), faded(WHITE, 0.8))
        x = lens.to_screen(performance.show.line, 0)[0]
        if x > turf.right + 60:
            return
        if checks := self.art.clip("finish"):
            side, texture = 12 * zoom, checks.texture(0, 3)
            for n in range(math.ceil(turf.height / side)):
                canvas.picture(texture, x + side / 2, turf.y + (n + 0.5) * side, side, side)
        canvas.fill(Rect(x - 1, turf.y, 3, turf.height), self.art.colours["accent"])
        if post := self.art.clip("post"):
            height = STAND_HEIGHT * 1.02
            width = post.width * height / post.height
            canvas.picture(post.texture(0, 3), x + 6 * zoom, turf.y - height / 2 + 4, width, height)

    def _draw_boards(self, performance: Performance, lens: Lens, turf: Rect) -> None:
        """On the rail, counting down to the line."""
        for n in range(1, _BOARDS + 1):
            x = lens.to_screen(performance.show.line - n * _BOARD_GAP, 0)[0]
            if -60 < x < turf.right + 60:
                board = Rect(x - 52, turf.y - 44, 104, 36)
                self.canvas.fill(Rect(x - 3, board.bottom, 6, 14), INK)
                self.canvas.fill(board.inset(-3), INK, 10)
                self.canvas.fill(board, WHITE, 8)
                self.canvas.text(f"{n}00 m", board, 26, INK, "centre", bold=True)

    def _draw_medals(
        self, performance: Performance, noses: Mapping[int, tuple[float, float]], lens: Lens
    ) -> None:
        """Beyond the line, since a nose is too little to see from the back of a room."""
        x, side = lens.to_screen(performance.show.line + 34, 0)[0], min(88, ROW * lens.zoom)
        for rank, each in enumerate(performance.order()[: performance.lineup.winners]):
            self._draw_prize(performance, rank, x, noses[each][1], side)

    def _draw_prospects(
        self, performance: Performance, noses: Mapping[int, tuple[float, float]], lens: Lens
    ) -> None:
        """What each would win if the race stopped now, and what those who have dropped out won."""
        side = min(56, 0.85 * ROW * lens.zoom)
        for each, rank in performance.prospects().items():
            if each in noses:
                x, y = noses[each]
                self._draw_prize(performance, rank, x + 10 + side / 2, y, side)

    def _draw_prize(
        self, performance: Performance, rank: int, x: float, y: float, side: float
    ) -> None:
        """`rank` counts from 0."""
        place = Rect(x - side / 2, y - side / 2, side, side)
        if rank < len(MEDALS):
            medal = MEDALS[rank] if performance.lineup.winners > 1 else "icon.trophy"
            icon(self.canvas, self.art, medal, place.inset(-max(0, _SMALLEST_MEDAL - side) / 2))
        else:
            self.canvas.disc(x, y, side * 0.44, INK)
            self.canvas.text(str(rank + 1), place, 20 if side < 60 else 28, WHITE, "centre", True)

    def _draw_runner(
        self,
        performance: Performance,
        entity: int,
        runner: Runner,
        nose: tuple[float, float],
        size: float,
        detail: float,
    ) -> None:
        canvas, picture, (x, y) = self.canvas, self.pictures.get(runner.name), nose
        move = performance.moves.get(entity)
        share = min(performance.age(move) / MOVE_TICKS, 1) if move else 1
        has_tripped = bool(move and move.cue == STUMBLE)
        tilt = 28 * math.sin(math.pi * min(2 * share, 1)) if has_tripped else 0
        clip = horse_for(self.art, picture, runner.number, "" if performance.show.tick else "stand")
        if not clip:
            return
        if share < 1 and not self.settings.reduced_motion:
            (self._draw_dust if has_tripped else self._draw_streaks)(x, y, size, share)
        middle, sharpness = x - _MIDDLE * size, self._sharpness(detail)
        if clip.spec.shadow:
            canvas.oval(middle, y + _HOOVES * size, 24 * size, 4 * size, faded(BLACK, 0.22))
        beat = performance.stride + runner.number * 0.37
        if performance.columns == 1 and performance.show.tick and not self.settings.reduced_motion:
            self._draw_kickback(x, y, size, beat)
        texture = clip.texture(clip.frame_at(beat), sharpness)
        dx, dy = clip.spec.offset
        is_own = clip.spec.turn == "mirror" and picture
        centre = (x - clip.width * size / 2 if is_own else middle + dx * size, y + dy * size)
        canvas.picture(texture, *centre, clip.width * size, clip.height * size, tilt)
        if face := self.faces.face(picture):
            bob = math.sin(beat * 4 * math.pi) * bool(performance.show.tick)
            head = x + (tilt / 3 - _HEAD[0]) * size, y + (_HEAD[1] + bob + tilt / 8) * size
            side = _FACE * size
            texture = face.texture(0, detail_for(sharpness * _FACE / face.width))
            canvas.picture(texture, *head, side, side, 5 * bob + tilt)

    def _draw_kickback(self, x: float, y: float, size: float, beat: float) -> None:
        for n in range(3):
            puff = (beat * 2 + n / 3) % 1
            place = x - (46 + 46 * puff) * size, y + (_HOOVES - 1 - 3 * puff) * size
            self.canvas.disc(*place, (2 + 3.5 * puff) * size, faded(_DUST, 0.55 * (1 - puff)))

    def _draw_dust(self, x: float, y: float, size: float, share: float) -> None:
        for n in range(7):
            puff = (share * 2.5 + n / 7) % 1
            place = x - (14 + 70 * puff) * size, y + (_HOOVES - 4 * (n % 4) * puff - 2) * size
            colour = faded(_DUST, min(1, 3 - 3 * share) * (1 - puff))
            self.canvas.disc(*place, (4 + 10 * puff) * size, colour)

    def _draw_streaks(self, x: float, y: float, size: float, share: float) -> None:
        colour = faded(self.art.colours["accent"], math.sin(math.pi * share) ** 0.5)
        for n, down in enumerate((-22, -16, 18, 23)):
            start = x - (35 + 90 * ((share * 5 + n * 0.37) % 1)) * size
            level = y + down * size
            self.canvas.line((start, level), (start - 55 * size, level), colour, 2.2 * size)

    def _draw_name(
        self,
        performance: Performance,
        entity: int,
        name: str,
        tail: tuple[float, float],
        lens: Lens,
        detail: float,
    ) -> None:
        gone = performance.time - performance.faded.get(entity, math.inf)
        opacity = 1 if entity in performance.placed else 1 - max(gone, 0) / _FADING_TICKS
        if opacity <= 0 or not name:
            return
        shape, zoom = WIDE, min(lens.zoom * 1.15, max(1, _tag_zoom(lens.zoom)))
        if (columns := performance.columns) > 1:
            shape = NARROW if columns > 3 else MEDIUM
            room = PITCH[columns] * lens.spread - _TAIL * lens.zoom * 1.1
            zoom = min(1, room / (shape.width + 14))
        tint = self.art.colours["accent"] if entity == performance.leader else WHITE
        left = lens.view.x + 4 if gone < 0 and tail[0] > 0 else None
        sharp = _tag_zoom(detail)
        draw_tag(
            self.canvas, name, shape, *tail, zoom, faded(tint, opacity), detail=sharp, left=left
        )


def _tag_zoom(zoom: float) -> float:
    """Names grow less than horses do, or a close-up would have no room for them."""
    return 1 + (zoom - 1) * 0.45
