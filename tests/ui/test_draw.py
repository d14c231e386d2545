import csv
from itertools import combinations

import pytest
from PIL import Image

from game.draw.evening import Evening
from game.draw.lineup import lineup
from game.draw.method import Entrant
from game.draw.record import read_record
from game.games.race.choreography import SURGE
from game.storage.name_lists import Listed, NameList


def guests(count):
    return tuple(Listed(f"Guest {n:02}", 1 + n % 3) for n in range(count))


def to_the_podium(hands):
    hands.click("Start the race")
    hands.press("ESCAPE")
    hands.click("Skip to the finish")
    while hands.screen.state != "podium":
        hands.screen.update(0.1)
    hands.screen.update(3)


def recorded(home):
    (file,) = (home / "draws").glob("*.json")
    return read_record(file)


def pictures(hands):
    return {p.name: p.picture and p.picture.name for p in hands.screen._raffle.saved.people}


@pytest.fixture
def photo(tmp_path):
    def photo(name):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (9, 9), "red").save(tmp_path / name)
        return str(tmp_path / name)

    return photo


@pytest.fixture
def tags(hands, monkeypatch):
    """The most room that each name may take, and its largest size."""
    from game.ui.games.race.show import course

    drawn = {}

    def draw_tag(canvas, name, shape, x, y, zoom, *_, **__):
        drawn[name] = (x - shape.width * zoom, x, y, shape.size * zoom)

    monkeypatch.setattr(course, "draw_tag", draw_tag)
    return drawn


def test_three_prizes_and_a_no_show_are_shown_recorded_and_exported(hands, tricade_home):
    hands.open_picker(NameList(guests(6), prizes=("Hamper", "=1+1", "Wine"), seed="x"))
    hands.click("start")
    to_the_podium(hands)
    wins = recorded(tricade_home).wins
    assert all(hands.says(word) for win in wins for word in win)
    hands.click("No-show…")
    hands.click(("absent", wins[1].name))
    assert hands.says(f"=1+1, in place of {wins[1].name}")
    to_the_podium(hands)
    evening = recorded(tricade_home)
    stand_in = evening.wins[3].name
    assert (evening.no_shows, evening.place_of(stand_in)) == ({wins[1].name}, 2)
    assert hands.says(stand_in)
    hands.click("Spreadsheet")
    (file,) = (tricade_home / "results").iterdir()
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[3]["Name"], rows[3]["Prize"]) == (4, stand_in, "'=1+1")


def test_a_round_is_recorded_at_the_off_and_survives_a_restart(hands, start, tricade_home):
    hands.open_picker(NameList(guests(3)))
    hands.click("start")
    assert not (tricade_home / "draws").exists()
    hands.click("Start the race")
    (win,) = recorded(tricade_home).wins
    again = start()
    again.open_picker()
    assert again.says("2 can still win")
    again.click("start")
    assert win.name not in again.screen.performance.lineup.field


@pytest.mark.parametrize(
    ("choice", "tally"),
    [
        ("Add tickets up", "2 entrants · 3 tickets"),
        ("Count once", "2 entrants · 2 tickets"),
        ("Keep apart", "3 entrants · 3 tickets"),
    ],
)
def test_a_repeated_name_is_pointed_out_with_a_choice(hands, choice, tally):
    hands.open_picker()
    hands.fill("add", "Ann, Bo, ANN")
    assert hands.says("1 name is listed more than once: Ann")
    assert hands.words().count("!") == 2
    hands.click(choice)
    assert hands.says(tally)


def test_all_of_sixty_names_are_at_the_start_and_none_covers_another(hands, tags):
    hands.open_picker(NameList(guests(60)))
    hands.click("start")
    hands.shell.compose(1280, 720)
    assert len(tags) == 60
    assert all(0 <= left < right <= 1280 and size >= 22 for left, right, _, size in tags.values())
    for a, b in combinations(tags.values(), 2):
        assert a[1] <= b[0] or b[1] <= a[0] or abs(a[2] - b[2]) >= 40


def test_a_field_of_sixty_thins_to_twelve_as_the_crowd_swells(window):
    from game.ui.games.race.show.performance import Performance

    evening = Evening("x", tuple(Entrant(*each[:2]) for each in guests(60))).draw(3)
    show, seen = Performance(lineup(evening)), []
    while not show.show.is_over:
        seen.append((show.running, show.is_final, show.excitement, show.commentary.line))
        show.update(0.1)
    running, _, roar, lines = zip(*seen, strict=True)
    assert (running[0], next(count for count, is_final, *_ in seen if is_final)) == (60, 12)
    assert roar[0] < 0.2 < 0.9 < roar[-1]
    assert len(set(lines)) >= 15
    assert show.speed < 0.25


def test_a_move_can_be_drawn_on_the_tick_that_it_starts(hands, tags):
    hands.open_picker(NameList(guests(3), seed="x"))
    hands.click("start")
    hands.click("Start the race")
    show = hands.screen.performance
    while not any(each.cue == SURGE for each in show.moves.values()):
        hands.wait()
    hands.words()
    assert show.age(max(show.moves.values())) == 0
    assert len(tags) == 3


def test_enter_goes_from_prize_to_prize(hands):
    hands.open_picker(NameList(guests(3), prizes=("", "")))
    hands.fill(("prize", 0), "Hamper")
    hands.window.on_text("Wine")
    hands.press("ENTER", "ENTER")
    assert hands.says("Hamper and Wine")


def test_the_controls_and_the_pointer_hide_when_the_organiser_is_still(hands):
    hands.open_picker(NameList(guests(3)))
    hands.click("start")
    hands.shell.idle_seconds = 3
    hands.wait()
    assert not hands.says("Start the race")
    assert hands.says("Enter starts")
    assert not hands.screen.shows_pointer
    hands.window.on_mouse_motion(5, 5, 0, 0)
    hands.wait()
    assert hands.says("Start the race")


def test_the_finish_is_saved_as_a_gif(hands, tricade_home, monkeypatch):
    from game.ui.games.race.show import filming

    monkeypatch.setattr(filming, "_SIZE", (160, 90))
    monkeypatch.setattr(filming, "_MILLISECONDS", 200)
    hands.open_picker(NameList(guests(2)))
    hands.click("start")
    to_the_podium(hands)
    hands.click("Save a GIF")
    assert hands.says("Saving… 0%")
    hands.wait(8)
    assert any(hands.says(f"Saving… {share}%") for share in range(10, 50))
    hands.wait_until(lambda: "podium" in hands.title)
    (file,) = (tricade_home / "results").iterdir()
    with Image.open(file) as film:
        assert film.n_frames > 20


def test_photos_come_from_a_column_and_a_missing_one_is_pointed_out(hands, photo, tmp_path):
    photo("faces/a.jpg")
    (tmp_path / "staff.csv").write_text("Name,Photo,Tickets\nAnn,faces/a.jpg,4\nBo,b.jpg,1\n")
    hands.open_picker()
    hands.window.on_file_drop(0, 0, [str(tmp_path / "staff.csv")])
    assert hands.says("No such photo beside the list: line 3")
    hands.press("ENTER")
    assert pictures(hands) == {"Ann": "a.jpg", "Bo": None}
    assert hands.says("5 tickets")


def test_dropped_photos_go_by_name_and_a_stray_one_replaces_nobodys(hands, photo, tmp_path):
    hands.open_picker()
    hands.fill("add", "Ann Lee")
    hands.fill("add", "Bo")
    photo("faces/ann_lee.png")
    photo("faces/Zed.png")
    hands.window.on_file_drop(0, 0, [str(tmp_path / "faces")])
    assert pictures(hands) == {"Ann Lee": "ann_lee.png", "Bo": None}
    assert hands.says("not used: Zed.png")
    hands.window.on_file_drop(0, 0, [photo("duck.png")])
    assert pictures(hands) == {"Ann Lee": "ann_lee.png", "Bo": "duck.png"}
    hands.click("Picture for all…")
    hands.click("No picture")
    assert pictures(hands) == {"Ann Lee": None, "Bo": None}


def test_medals_follow_the_leaders_and_a_winner_who_drops_out_wears_the_prize(window):
    from game.ui.games.race.show.performance import Performance

    evening = Evening("x", tuple(Entrant(*each[:2]) for each in guests(25))).draw(15)
    show = Performance(lineup(evening))
    assert show.prospects() == {}
    show.skip_to(300)
    assert [show.prospects()[each] for each in show.order()] == list(range(12))
    placed = {show.show.runners[each].name: rank for each, rank in show.placed.items()}
    assert placed == {win.name: n for n, win in enumerate(evening.wins) if n >= 12}
    show.skip_to(20)
    assert show.prospects() == show.placed


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ingrid Ramachandran", "Ingrid Ramachandran"),
        ("Bartholomew Featherstonehaugh-Cholmondeley", "Bartholomew… Cholmondeley"),
        ("Bartholomew Featherstonehaugh-Chorleywood", "Bartholomew… Chorleywood"),
        ("María de los Ángeles Fernández García", "María… los Ángeles Fernández García"),
    ],
)
def test_a_long_name_stays_readable_in_a_crowd(window, name, shown):
    from game.ui.games.race.name_tags import NARROW, wording

    size, lines = wording(name, NARROW, 1)
    assert (size, " ".join(lines)) == (17, shown)


def test_prizes_that_are_too_many_for_the_sign_are_counted(hands):
    prizes = ("A weekend for two in Lisbon", "Hamper", "A bottle of wine")
    hands.open_picker(NameList(guests(3), prizes=prizes))
    hands.click("start")
    assert hands.says("A weekend for two in Lisbon, and 2 more prizes")


@pytest.mark.parametrize("control", ["name", "tickets", "remove", "picture"])
def test_enter_starts_the_draw_though_the_pointer_rests_on_the_list(hands, control):
    hands.open_picker(NameList(guests(3)))
    hands.window.on_mouse_motion(*hands.spot((control, hands.screen._entrants.all[1])), 0, 0)
    hands.press("ENTER")
    assert hands.says("3 runners")


def test_a_newer_list_replaces_the_old_one_which_is_kept(hands, tmp_path):
    hands.open_picker(NameList(guests(3), prizes=("Hamper",)))
    (tmp_path / "staff.csv").write_text("Name,Tickets\nGuest 00,4\nBo,1\n")
    hands.window.on_file_drop(0, 0, [str(tmp_path / "staff.csv")])
    hands.click("replace")
    assert hands.says("2 entrants · 5 tickets")
    assert hands.says("Hamper")
    assert [each.people for each in hands.screen._lists.all.values()] == [guests(3)]
