import pytest

from game.ui.drawing.rect import Rect

LONG = "Maximiliana Featherstonehaugh-Cholmondeley"


@pytest.fixture
def podium_of(hands):
    from game.ui.widgets.gui import Gui
    from game.ui.widgets.podium import Place, Podium

    return lambda names: Podium(Gui(hands.shell), [Place(name, "Wine", "horse") for name in names])


def written(hands, podium):
    canvas = hands.shell.canvas
    canvas.begin(800, 600)
    podium.draw(Rect(20, 80, 1060, 560))
    return "".join(each.text for layer in canvas.layers for each in layer.words).replace(" ", "")


@pytest.mark.parametrize("name", [LONG, "W" * 100, "Jean - Paul"])
def test_a_name_is_whole_on_a_step_and_on_a_card(hands, podium_of, name):
    podium = podium_of([name, "Bo", "Cy", name])
    podium.update(10, hands.shell.settings)
    assert written(hands, podium).count(name.replace(" ", "")) == 2


def test_the_winner_is_shown_last(hands, podium_of):
    podium = podium_of(["Ann", "Bo", "Cy"])
    podium.update(0.1, hands.shell.settings)
    assert [name in written(hands, podium) for name in ("Ann", "Bo", "Cy")] == [False, False, True]


def test_many_winners_take_turns_until_all_have_been_seen(hands, podium_of):
    names = [f"No.{n}." for n in range(30)]
    podium, seen = podium_of(names), ""
    for _ in range(5):
        podium.update(5, hands.shell.settings)
        seen += written(hands, podium)
    assert [name for name in names if name not in seen] == []
