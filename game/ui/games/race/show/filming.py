"""The finish as a GIF, made a frame at a time so that the window stays alive."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from game.pictures import write_gif
from game.ui.drawing.rect import Rect
from game.ui.games.race.show.captions import draw_race
from game.ui.games.race.show.ceremony import Ceremony
from game.ui.games.race.show.course import Course
from game.ui.games.race.show.performance import Performance

_SIZE = (640, 360)
_MILLISECONDS = 60
_LAST_TICKS = 75
# Frames for the noses on the line, for the podium to fill, and for it to be read.
_ON_THE_LINE, _PODIUM, _AT_REST = 20, 36, 35
# Shares of the work. Writing the file is the rest.
_RACE_SHARE, _PODIUM_SHARE = 0.5, 0.4


def film(
    course: Course, performance: Performance, stake: str, ceremony: Ceremony, path: Path
) -> Iterator[float]:
    """Yields roughly the share that is done. The performance and the ceremony must be fresh."""

    def photograph(draw: Callable[[Rect], None]) -> Image.Image:
        course.canvas.begin(*_SIZE)
        draw(course.canvas.area)
        return course.canvas.photograph(course.art.colours["background"])

    frames, step = [], _MILLISECONDS / 1000
    performance.skip_to(_LAST_TICKS)
    start = performance.progress
    while not performance.show.is_over:
        performance.update(step)
        frames.append(photograph(lambda area: draw_race(course, performance, stake, area)))
        yield _RACE_SHARE * (performance.progress - start) / (1 - start)
    frames += frames[-1:] * _ON_THE_LINE
    for done in range(1, _PODIUM + 1):
        ceremony.podium.update(step * 1.5, course.settings)
        frames.append(photograph(ceremony.draw))
        yield _RACE_SHARE + _PODIUM_SHARE * done / _PODIUM
    frames += frames[-1:] * _AT_REST
    writing: Future[None] = ThreadPoolExecutor(1).submit(write_gif, path, frames, _MILLISECONDS)
    while not writing.done():
        yield _RACE_SHARE + _PODIUM_SHARE
    writing.result()
