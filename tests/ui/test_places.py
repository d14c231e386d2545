"""What makes a board a place: looks, joins, banks, decor, weather, darkness and signs."""

import json
from dataclasses import replace

import pytest
from PIL import ImageChops, ImageStat

from game import load_level
from game.simulation import OpenSimulation
from game.sprites import look_sheet
from game.ui.drawing.skin_files import read_skin
from game.ui.systems.joins import joined_states

WORLDS = ["marsh", "winter", "factory", "night-city"]
LEGEND = {"b": "bush", "r": "rock", "L": "lamp", "?": "sign", "!": "press", "i": "ice", "d": "road"}
GRASS = {"type": "grass"}


@pytest.fixture
def stage_of(studio, tmp_path):
    from game.ui.drawing.camera import WHOLE
    from game.ui.systems.stage import Stage

    def stage(*lanes, **keys):
        level = {"format": 1, "game": "frogger", "name": "Place", "columns": 11, "legend": LEGEND}
        level |= {"lanes": [{"type": "goal", "pattern": "X"}, *lanes]} | keys
        (tmp_path / "place.json").write_text(json.dumps(level))
        return Stage(OpenSimulation(load_level(tmp_path / "place.json"), 1), studio, WHOLE)

    return stage


def draw(stage):
    canvas = stage.style.canvas
    canvas.begin(stage.frame.width, stage.frame.height, 1)
    stage.draw(canvas, canvas.area)
    return canvas.photograph((255, 0, 255, 255))


def cell(stage, column, row):
    """The mean colour of its middle."""
    picture = draw(stage)
    x, y, width, height = stage.lens.rect(30 * column + 8, 30 * row + 8, 14, 14)
    return ImageStat.Stat(picture.crop((x, y, x + width, y + height))).mean


def drawn(stage):
    draw(stage)
    return [quad[0] for layer in stage.style.canvas.layers for quad in layer.quads]


def shows(stage, clip):
    return any(texture in clip._textures.values() for texture in drawn(stage))


def test_each_lane_is_drawn_from_its_own_world(stage_of):
    stage = stage_of(GRASS | {"theme": "winter"}, GRASS, GRASS | {"theme": "night_city"}, GRASS)
    snow, grass, paving = (cell(stage, 2, row) for row in (1, 2, 3))
    assert min(snow) > 200
    assert (max(grass), max(paving)) == (grass[1], paving[2])


@pytest.mark.parametrize("world", WORLDS)
def test_a_world_redraws_every_ground_and_has_weather_within_a_megabyte(world):
    sheet = look_sheet(world)
    assert {"grass", "road", "river", "rail", "void", "hedge", "goal", "home"} <= sheet.keys()
    assert any(key.startswith("weather.") for key in sheet)
    files = {folder / image for folder, spec in sheet.values() for image in spec.images}
    assert sum(file.stat().st_size for file in files) < 1_000_000


@pytest.mark.parametrize("name", ["classic", "contrast"])
@pytest.mark.parametrize("world", WORLDS)
def test_a_fixed_skin_keeps_its_pictures_and_has_no_weather(name, world):
    skin = read_skin(name)
    assert skin.under(look_sheet(world)).sprites == skin.sprites


def test_one_worlds_weather_replaces_anothers():
    skin = read_skin("toybox").under(look_sheet("marsh")).under(look_sheet("winter"))
    assert {key for key in skin.sprites if "weather" in key} == {"weather.snow", "weather.flakes"}


def test_neighbours_of_a_kind_join(stage_of):
    stage = stage_of(GRASS | {"place": "bbbr.b.r..."}, GRASS | {"place": ".....b....."}, GRASS)
    things = sorted((it for it in stage.frame.things if not it.seat), key=lambda it: (it.y, it.x))
    states = joined_states(things)
    wanted = ["start", "middle", "end", None, "post", None, "post"]
    assert [states.get(thing.id) for thing in things] == wanted
    assert shows(stage, stage.art.state("bush", "start"))


@pytest.mark.parametrize("zoom", [1.3, 1.9, 2.35])
def test_no_line_is_ruled_where_the_pieces_of_a_wall_meet(stage_of, zoom):
    stage = stage_of(GRASS | {"place": "rrrrrrrrrrr"}, GRASS, theme="factory")
    canvas = stage.style.canvas
    canvas.begin(round(stage.frame.width * zoom), round(stage.frame.height * zoom), 1)
    stage.draw(canvas, canvas.area)
    picture = canvas.photograph((255, 0, 255, 255))
    rows = range(*(round(stage.lens.to_screen(0, y)[1]) for y in (30, 45)))
    columns = [stage.lens.to_screen(30 * n, 0)[0] for n in range(1, 11)]
    # An orange pipe runs the length of the wall.
    pipe = max(rows, key=lambda y: picture.getpixel((round(columns[0]) - 6, y))[0])
    for x in map(round, columns):
        reds = [picture.getpixel((x + dx, pipe))[0] for dx in range(-3, 4)]
        assert max(reds) - min(reds) <= 5


def test_a_ground_placed_in_one_cell_stays_in_it(stage_of):
    stage = stage_of(GRASS | {"place": ".d....i...."}, GRASS)
    is_green = [max(colour) == colour[1] for colour in (cell(stage, n, 1) for n in range(9))]
    assert is_green == [n not in (1, 6) for n in range(9)]


def test_weather_keeps_to_its_lanes_and_stops_for_reduced_motion(stage_of, studio):
    stage = stage_of(*[GRASS | {"theme": "winter"}] * 4, *[GRASS] * 4)
    snowing = draw(stage)
    studio.settings = replace(studio.settings, reduced_motion=True)
    _, _, _, foot = ImageChops.difference(snowing, draw(stage)).getbbox()
    assert foot <= stage.lens.to_screen(0, 5 * 30 + 5)[1]


def test_a_lamp_lights_the_dark(stage_of):
    lanes = [GRASS | {"place": ".Lr......r."}, *[GRASS] * 5]
    day, night = stage_of(*lanes), stage_of(*lanes, darkness=100)
    near, far, ground = (sum(cell(night, n, 1)) / sum(cell(day, n, 1)) for n in (2, 9, 7))
    assert near > 0.9
    assert ground < far < 0.5


def test_in_full_darkness_what_hurts_is_brighter_than_the_ground(stage_of):
    rats = GRASS | {"spawn": "rat", "pattern": ".X........."}
    stage = stage_of(rats, *[GRASS] * 5, darkness=100, theme="night-city")
    assert sum(cell(stage, 1, 1)) > 1.8 * sum(cell(stage, 8, 1))


def test_a_sign_speaks_only_to_a_frog_that_is_near(stage_of, studio):
    def said(*lanes):
        draw(stage_of({"type": "grass", "place": "...?.......", "text": "Hop on."}, *lanes))
        return [words.text for layer in studio.canvas.layers for words in layer.words]

    assert (said(GRASS), said(*[GRASS] * 4)) == (["Hop on."], [])


def test_a_settled_lane_is_copied_and_looks_the_same(stage_of, studio):
    stage = stage_of({"type": "river"}, GRASS, {"type": "road"}, GRASS, theme="marsh")
    first, *_, last = (draw(stage) for _ in range(9))
    assert len(studio.canvas._compositor._bands._pictures) >= 5
    assert max(ImageStat.Stat(ImageChops.difference(first, last)).mean) < 2


def test_a_level_is_played_without_reading_another_picture(stage_of, monkeypatch):
    stage = stage_of({"type": "river", "spawn": "diving_turtle"}, {"type": "rail"}, GRASS)
    stage.preloads = True
    draw(stage)
    monkeypatch.setattr("game.ui.drawing.textures.to_texture", pytest.fail)
    for _ in range(15):
        for _ in range(20):
            stage.observe(stage.sim.step())
        assert drawn(stage)
