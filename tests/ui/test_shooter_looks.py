"""Terrain, bullets, bombs and bosses, as they are drawn and heard."""

import pytest

from game import load_level
from game.games import level_from_data
from game.sprites import look_sheet
from game.ui.drawing.skin_files import read_skin
from tests.levels.drafts import scouts, shooter
from tests.support.stages import standing
from tools.art import legibility

SKINS = ["toybox", "classic", "contrast"]


def stage(*rows, spawns=(), **keys):
    wave = {"spawns": list(spawns)} | ({"terrain": list(rows)} if rows else {})
    plain = {"format": 1, "game": "shooter", "name": "Test", "player": "ship", "waves": [wave]}
    return level_from_data(plain | keys, "stage")


def duel():
    """A boss under the released rules, which dies of one shot and so ends the game."""
    tyrant = {"extends": "scout", "lives": {"count": 1, "gauge": True}, "sprite": "warden"}
    data = shooter(scouts(spawn="tyrant"), prefabs={"tyrant": tyrant}, height=5)
    return level_from_data(data, "duel")


def shoot_until(hands, look):
    hands.window.press("SPACE")
    for _ in range(1_500):
        hands.wait()
        if look():
            return hands.window.release("SPACE")
    pytest.fail("It never happened")


def picture(hands):
    hands.shell.compose(480, 270)
    return hands.shell.canvas.photograph((0, 0, 0, 255))


@pytest.mark.parametrize("skin", SKINS)
def test_bullets_stand_out_from_every_backdrop_and_from_the_players_shots(skin):
    sprites = legibility.sprites_of(skin)
    assert min(legibility.contrasts(sprites, each)[0] for each in legibility.BACKDROPS) >= 4.5
    assert legibility.hue_gap(sprites) > 45


@pytest.mark.parametrize("skin", ["classic", "contrast"])
def test_a_flat_skin_draws_all_of_starfall_itself(skin):
    names = {key.partition(".")[0] for key in look_sheet("starfall")}
    assert names - set(read_skin(skin).sprites) == set()


def test_a_wall_is_trimmed_only_along_its_outline(window):
    from game.ui.systems.terrain import trims

    filled = {(0, 0), (0, 1), (1, 1)}
    found = set(trims((0, 1), lambda *cell: cell in filled))
    assert found == {
        ("side", -0.5, 0),
        ("bottom", 0, 0.5),
        ("corner", -0.5, 0.5),
        ("corner", 0.5, -0.5),
    }
    assert list(trims((0, 0), lambda *_: True)) == []


def test_a_walls_picture_stays_with_it_as_others_come_and_go(hands, monkeypatch):
    from game.ui.drawing.brush import Brush

    rows = ["#.#.#" * 20, *["." * 100] * 13]
    hands.go.play(stage(*rows, legend={"#": "wall"}, scroll=10))
    hands.press("ENTER")
    drawn = []
    monkeypatch.setattr(
        Brush,
        "cell",
        lambda brush, _, column, row, x, y: drawn.append((column, brush.lens.to_field(x, y)[0])),
    )
    starts = []
    for _ in range(8):
        hands.wait(30)
        drawn.clear()
        hands.words()
        travelled = hands.frame.gauge("scroll").value
        starts += [x + travelled - 30 * column for column, x in drawn]
    assert len(starts) > 50
    assert max(starts) - min(starts) < 8


def test_a_boss_is_announced_and_the_results_and_the_win_wait_for_its_death(hands, monkeypatch):
    heard = []
    hands.go.play(duel())
    monkeypatch.setattr(hands.shell.audio, "play", lambda name, pan=0: heard.append(name))
    hands.press("ENTER")
    hands.wait(30)
    assert {"WARNING", "TYRANT"} <= set(hands.words())
    shoot_until(hands, lambda: hands.frame.outcome == "won")
    hands.wait(180)
    assert (hands.screen.shows_results, heard.count("defeat"), "win" in heard) == (False, 1, False)
    hands.wait(120)
    assert (hands.screen.shows_results, heard.count("win")) == (True, 1)


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize("is_calm", [False, True])
def test_a_bosss_death_shakes_the_field_unless_motion_is_reduced(hands, skin, is_calm):
    hands.shell.change(skin=skin, reduced_motion=is_calm, reduced_flashing=is_calm)
    hands.go.play(duel())
    shoot_until(hands, lambda: hands.frame.outcome == "won")
    shakes = []
    for _ in range(7):
        hands.wait(27)
        hands.words()
        shakes.append(any(hands.screen.attempt.stage.particles.shake))
    assert shakes == [not is_calm] * 7


def test_a_released_stage_shows_its_backdrop_and_the_contrast_skin_keeps_its_black(hands):
    def greenness():
        hands.go.play(load_level("shooter/05-fan-dance"))
        hands.press("ENTER")
        red, green, _ = picture(hands).crop((90, 90, 300, 200)).resize((1, 1)).getpixel((0, 0))
        return green - red

    assert greenness() > 20
    hands.shell.change(skin="contrast")
    assert greenness() < 5


def test_the_ship_does_not_blink_while_a_boss_breaks_up(hands, monkeypatch):
    from game.ui.drawing.brush import Brush

    boss = standing(lives=1, boss={"entrance": 0})
    hands.go.play(stage(spawns=[{"spawn": "core"}], prefabs={"core": boss}))
    shoot_until(hands, lambda: hands.frame.gauge("truce"))
    ship, tints = hands.screen.attempt.stage.art.clip("ship"), []

    def stamp(brush, clip, index, x, y, facing=0, size=1, tint=None, form="", **_):
        tints.extend([tint[3]] if clip is ship and not form else [])

    monkeypatch.setattr(Brush, "stamp", stamp)
    for _ in range(2):
        hands.wait(10)
        hands.words()
    assert tints == [255, 255]


def test_a_seek_leaves_no_wreck_behind(hands):
    hands.go.play(duel())
    shoot_until(hands, lambda: hands.frame.outcome == "won")
    attempt = hands.screen.attempt
    assert attempt.stage.bosses.is_dying
    attempt.rewind(5)
    assert not attempt.stage.bosses.is_dying
