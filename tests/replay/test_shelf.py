import pytest

from game.files import FileError
from game.games import GAMES, read_replay
from game.replay.shelf import LATEST_KEPT, Shelf
from game.replay.timeline import record
from tests.support.games import GRASS, frogger


@pytest.fixture
def shelf(tmp_path):
    return Shelf(GAMES, tmp_path / "replays")


def game(seed, **keys):
    return record(frogger(**keys), seed, bytes(5))


def seeds(shelf):
    return [read_replay(path).seed for path in shelf.latest()]


def test_a_new_shelf_is_empty(shelf):
    assert (shelf.latest(), shelf.best(frogger(), "play")) == ([], None)


def test_the_latest_games_are_kept_newest_first_and_the_best_outlasts_them(shelf):
    for seed in range(LATEST_KEPT + 3):
        shelf.keep(game(seed), "play", is_best=seed < 2)
    assert seeds(shelf) == list(range(LATEST_KEPT + 2, 2, -1))
    assert shelf.best(frogger(), "play").seed == 1


def test_a_best_belongs_to_its_board_and_to_how_the_level_plays(shelf):
    shelf.keep(game(1), "play", is_best=True)
    shelf.keep(game(2), "practice", is_best=True)
    assert shelf.best(frogger(name="Renamed"), "play").seed == 1
    assert shelf.best(frogger(), "practice").seed == 2
    assert shelf.best(frogger(GRASS), "play") is None


@pytest.mark.parametrize("name", ["../../up", 'a:b*c?"d', "蛙" * 200, "𠀀" * 200, "..."])
def test_any_title_makes_a_file_on_the_shelf(name, shelf, tmp_path):
    shelf.keep(game(1, name=name), "play", is_best=False)
    (path,) = shelf.latest()
    assert (path.parent, read_replay(path).level.name) == (tmp_path / "replays/latest", name)


def test_the_newest_survives_a_clock_that_was_put_back_and_so_do_a_players_own(shelf, tmp_path):
    shelf.keep(game(1), "play", is_best=False)
    (first,) = shelf.latest()
    own = first.rename(first.with_name("my best.replay"))
    for number in range(LATEST_KEPT):
        own.with_name(f"99990101-000000-{number:06}-test.replay").write_bytes(own.read_bytes())
    shelf.keep(game(2), "play", is_best=False)
    assert seeds(shelf) == [1] * (LATEST_KEPT - 1) + [2]
    assert own.exists()


def test_a_file_that_the_player_named_with_a_number_is_never_cleared_away(shelf):
    shelf.keep(game(1), "play", is_best=False)
    (first,) = shelf.latest()
    own = first.rename(first.with_name("1st win.replay"))
    for seed in range(LATEST_KEPT + 1):
        shelf.keep(game(seed), "play", is_best=False)
    assert own.exists()


def test_a_damaged_best_is_no_best(shelf, tmp_path):
    shelf.keep(game(1), "play", is_best=True)
    (path,) = (tmp_path / "replays/best").iterdir()
    path.write_bytes(path.read_bytes()[:50])
    assert shelf.best(frogger(), "play") is None


def test_a_shelf_that_cannot_be_written_says_so(shelf, tmp_path):
    (tmp_path / "replays").write_text("in the way")
    with pytest.raises(FileError, match="cannot be written"):
        shelf.keep(game(1), "play", is_best=False)
    assert shelf.latest() == []
