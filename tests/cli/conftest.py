import json
from typing import NamedTuple

import pytest

from game.cli import dialog
from game.cli.run import run


class Ending(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def tricade(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(dialog, "is_needed", lambda: False)

    def command(*arguments):
        with pytest.raises(SystemExit) as ending:
            run(list(map(str, arguments)))
        result = Ending(ending.value.code, *capsys.readouterr())
        assert "has crashed" not in result.err
        return result

    return command
