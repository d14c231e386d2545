"""Kills a process while it saves scores, settings and levels, then opens what it had saved."""

import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from random import Random

from game.editor.document import Document
from game.games import GAMES, read_level
from game.levels.starter import write_starter
from game.storage.scores import Score, ScoreBook
from game.storage.settings import SettingsStore

_LONGEST_LIFE = 0.15


def kill_repeatedly(folder: Path, kills: int, seed: int) -> int:
    """Returns how many rounds of saves were finished. Raises if any was lost."""
    random, finished = Random(seed), set[int]()
    write_starter(GAMES, "frogger", folder / "level.json")
    for _ in range(kills):
        command = [sys.executable, "-m", __name__, str(folder), str(max(finished, default=0) + 2)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as saver:
            assert saver.stdout
            said = saver.stdout.readline()
            time.sleep(random.uniform(0, _LONGEST_LIFE))
            saver.kill()
            said += saver.stdout.read()
        assert said, "The saver failed before it had saved anything."
        finished.update(map(int, said.split("\n")[:-1]))
        _check(folder, finished)
    return len(finished)


def _check(folder: Path, finished: set[int]) -> None:
    """The round that was cut short may or may not show. Every one before it must."""
    complaints: list[str] = []
    scores = ScoreBook(folder, complaints.append).top("soak", "normal", sys.maxsize)
    keys = SettingsStore(folder, complaints.append).current.keys
    name = read_level(folder / "level.json").name
    assert not complaints, complaints
    assert finished <= {score.points for score in scores}, "A score was lost."
    assert int(keys["up"]) >= max(finished), "A setting was lost."
    assert int(name) >= max(finished), "A level's save was lost."


def _save_for_ever(folder: Path, first: int) -> None:
    book, settings = ScoreBook(folder, sys.exit), SettingsStore(folder, sys.exit)
    document = Document.open(folder / "level.json")
    for number in count(first):
        book.add(Score("soak", "soak", "normal", True, number, 1, 1, "2030-01-01T00:00:00"))
        settings.change(keys={"up": str(number)})
        document.set(("name",), str(number))
        document.save()
        print(number, flush=True)


if __name__ == "__main__":
    _save_for_ever(Path(sys.argv[1]), int(sys.argv[2]))
