"""Kills a process while it saves, then opens what it had saved."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.draw.evening import Evening
from game.draw.method import Entrant
from game.draw.record import add_round, read_record
from game.editor.document import Document
from game.games import GAMES, read_level
from game.levels.catalog import installed_packs
from game.levels.starter import write_starter
from game.packs.checking import check_pack
from game.packs.installing import install
from game.packs.starter import write_starter_pack
from game.progress.season import Season
from game.progress.stable import Stable
from game.storage.scores import Score, ScoreBook
from game.storage.settings import SettingsStore

_LONGEST_LIFE = 0.15
_GUESTS = tuple(Entrant(f"Guest {number}", 1) for number in range(5000))


class Store(NamedTuple):
    save: Callable[[Path, int], None]
    """Saves something marked with this number."""
    holds: Callable[[Path, set[int]], bool]
    """Whether it opens, and shows the saves with these numbers or a later one."""


def _save_score(folder: Path, number: int) -> None:
    score = Score("soak", "soak", "normal", True, number, 1, 1, "2030-01-01T00:00:00")
    ScoreBook(folder, sys.exit).add(score)


def _holds_scores(folder: Path, numbers: set[int]) -> bool:
    scores = ScoreBook(folder, sys.exit).top("soak", "normal", sys.maxsize)
    return numbers <= {score.points for score in scores}


def _save_setting(folder: Path, number: int) -> None:
    SettingsStore(folder, sys.exit).change(keys={"up": str(number)})


def _holds_setting(folder: Path, numbers: set[int]) -> bool:
    return int(SettingsStore(folder, sys.exit).current.keys["up"]) >= max(numbers)


def _save_level(folder: Path, number: int) -> None:
    if not (path := folder / "level.json").exists():
        write_starter(GAMES, "frogger", path)
    document = Document.open(path)
    document.set(("name",), str(number))
    document.save()


def _holds_level(folder: Path, numbers: set[int]) -> bool:
    return int(read_level(folder / "level.json").name) >= max(numbers)


def _install_pack(folder: Path, number: int) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as scrap:
        write_starter_pack(GAMES, "frogger", source := Path(scrap, "soak"))
        levels = [each.name for each in source.glob("0*.json")]
        manifest = {"format": 1, "name": "Soak", "levels": levels, "ending": str(number)}
        (source / "pack.json").write_text(json.dumps(manifest), "utf-8")
        install(GAMES, source)


def _holds_pack(folder: Path, numbers: set[int]) -> bool:
    (installed,) = installed_packs()
    return int(check_pack(GAMES, installed).pack.ending) >= max(numbers)


def _draw_prize(folder: Path, number: int) -> None:
    add_round(
        folder / "draw.json",
        lambda evening: (evening or Evening("soak", _GUESTS)).draw(1, [str(number)]),
    )


def _holds_prizes(folder: Path, numbers: set[int]) -> bool:
    return numbers <= {int(win.prize) for win in read_record(folder / "draw.json").wins}


def _save_season(folder: Path, number: int) -> None:
    Stable(folder, sys.exit).keep(Season(horse="Soak", seed=number))


def _holds_season(folder: Path, numbers: set[int]) -> bool:
    season = Stable(folder, sys.exit).season
    return season is not None and season.seed >= max(numbers)


STORES = {
    "scores": Store(_save_score, _holds_scores),
    "settings": Store(_save_setting, _holds_setting),
    "season": Store(_save_season, _holds_season),
    "level": Store(_save_level, _holds_level),
    "install": Store(_install_pack, _holds_pack),
    "draw": Store(_draw_prize, _holds_prizes),
}


def kill_repeatedly(store: str, folder: Path, kills: int, seed: int) -> int:
    """Returns how many saves were finished. Raises if any was lost."""
    random, finished = Random(seed), set[int]()
    for _ in range(kills):
        # The save that was cut short may or may not show, so its number is not used again.
        first = max(finished, default=0) + 2
        command = [sys.executable, "-m", __name__, store, str(folder), str(first)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as saver:
            assert saver.stdout
            said = saver.stdout.readline()
            time.sleep(random.uniform(0, _LONGEST_LIFE))
            saver.kill()
            said += saver.stdout.read()
        assert said, f"{store}: the saver failed before it had saved anything."
        finished.update(map(int, said.split("\n")[:-1]))
        assert STORES[store].holds(folder, finished), f"{store}: a save was lost."
    return len(finished)


if __name__ == "__main__":
    for each in count(int(sys.argv[3])):
        STORES[sys.argv[1]].save(Path(sys.argv[2]), each)
        print(each, flush=True)
