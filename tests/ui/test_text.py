"""Text in any script. The glyphs' names are those of Debian's Noto fonts."""

import sys
from pathlib import Path

import pytest

from game import load_level

SAMPLES = Path(__file__).parents[1] / "samples" / "text"
BLACK, RED = (0, 0, 0, 255), (255, 0, 0, 255)
ASTRONAUT = "👩🏽\u200d🚀"


def names_in(sample):
    return [horse["name"] for horse in load_level(SAMPLES / sample).data["horses"]]


@pytest.fixture
def font(window):
    from game.ui.text import fallback, fonts, typefaces

    if not all(fallback.system_face(each, False) for each in "🐴कل林"):
        pytest.skip("needs fonts-noto-core, fonts-noto-color-emoji and fonts-wqy-microhei")
    return fonts.font(typefaces.REGULAR, 20)


@pytest.fixture
def drawn(window, font):
    """A text in red on black, cropped to its ink."""
    from game.ui.drawing.rect import Rect

    def draw(text, colour=RED, **options):
        canvas = window.shell.canvas
        canvas.begin(400, 200, 1)
        canvas.text(text, Rect(10, 0, 380, 200), 20, colour, **options)
        image = canvas.photograph(BLACK)
        return image.crop(image.getbbox())

    return draw


@pytest.fixture
def entry(window):
    from game.ui.widgets.text_entry import TextEntry

    def after(typed, *keys):
        field = TextEntry("field", "", print)
        field.insert(typed)
        for key in keys:
            field.press(window.shell.bindings.press(key, False, False))
        return field.text, field.caret

    return after


def glyphs(font, text):
    return [each.font.get_glyph_name(each.id) for each in font.shaped(text).glyphs]


def left_to_right(font, text):
    clusters = sorted(font.shaped(text).clusters, key=lambda each: each.leading + each.trailing)
    return "".join(text[each.start : each.end] for each in clusters)


def test_arabic_is_joined_and_runs_from_the_right(font):
    name = names_in("right-to-left.json")[0]
    assert left_to_right(font, name).startswith("دادح ")
    # By presentation form: on the right an initial lam, then a medial yeh.
    assert glyphs(font, name)[-2:] == ["uniFEF4", "uniFEDF"]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("נועה ברק", "קרב העונ"),
        ("2  נועה", "2  העונ"),
        ("נועה wins!", "העונ wins!"),
        ("נועה 12!", "!12 העונ"),
        ("Jo (אב 12 גד) Bo", "Jo (דג 12 בא) Bo"),
        ("levels: [Level(1 אב", "levels: [Level(1 בא"),
    ],
)
def test_mixed_directions_take_the_order_that_a_browser_gives(font, text, seen):
    assert left_to_right(font, text) == seen


def test_brackets_face_the_right_to_left_word_that_they_hold(font):
    names = glyphs(font, "אב (גד)")
    assert names.index("parenleft") == 0 < names.index("parenright")


def test_a_hindi_vowel_sign_goes_before_its_consonant_and_conjuncts_form(font):
    first, last = names_in("hindi.json")[0].split()
    assert glyphs(font, first)[1] == glyphs(font, "क")[0]
    assert len(glyphs(font, last[:3])) == 1


def test_emoji_are_the_size_of_the_text_and_keep_their_own_colours(drawn):
    for name in names_in("emoji.json")[2:4]:
        image = drawn(name)
        assert 18 <= image.height <= 26
        assert image.getchannel("G").getextrema()[1] > 100
    assert drawn("नमस्ते").getextrema() == ((0, 255), (0, 0), (0, 0))


def test_emoji_fade_with_the_text(drawn):
    assert drawn("🦊", (255, 0, 0, 64)).getchannel("R").getextrema()[1] == pytest.approx(64, abs=2)


@pytest.mark.parametrize("emoji", [ASTRONAUT, "🇮🇳", "1\ufe0f\u20e3", "❤\ufe0f"])
def test_a_sequence_is_one_emoji(font, emoji):
    assert font.width(emoji) == font.width("🐴")


@pytest.mark.parametrize("text", ["Odile", "ليلى", "किरण", "林小舟"])
def test_bold_is_heavier_in_every_script(drawn, text):
    plain, bold = (sum(drawn(text, bold=each).tobytes()) for each in (False, True))
    assert bold > 1.15 * plain


def test_latin_letters_stand_alike_in_simple_and_shaped_lines(drawn):
    simple, shaped = drawn("HIH"), drawn("HIH\u200d")
    assert shaped.size == pytest.approx(simple.size, abs=1)


@pytest.mark.parametrize("letter", [ASTRONAUT, "कि", "שָׁ", "W"])
def test_text_is_cut_between_whole_letters_and_fits(font, letter):
    letter = font.fitted(letter, 100)
    for room in range(25, 120, 7):
        kept, _, _ = (shown := font.fitted(letter * 30, room)).partition("…")
        assert kept == letter * (len(kept) // len(letter))
        assert room - font.width(letter) - 1 < font.width(shown) <= room


def test_the_ellipsis_is_at_the_cut_end_of_a_right_to_left_name(font):
    shown = left_to_right(font, font.fitted("1 נועה ברק כהן לוי", 90))
    assert shown.replace("\u200f", "").startswith("1 …")
    assert shown.endswith("העונ")


@pytest.mark.parametrize(("text", "gap"), [("ليلى حداد " * 9, " "), ("林小舟" * 20, "")])
def test_wrapping_fits_and_loses_nothing(font, text, gap):
    lines = font.wrapped(text, 150)
    assert gap.join(lines) == text.strip()
    assert all(100 < font.width(line) <= 150 for line in lines[:-1])
    assert len(lines) > 3


def test_the_caret_travels_the_way_that_the_text_runs(font):
    places = [font.scrolled("אבג", caret, 200)[1] for caret in range(4)]
    assert places == sorted(set(places), reverse=True)
    assert (places[0], places[-1]) == (font.width("אבג"), 0)
    assert font.scrolled("abc", 2, 200) == ("abc", font.width("ab"))


@pytest.mark.parametrize("letter", ["a", "🐴", "ב"])
def test_a_long_entry_scrolls_to_its_caret(font, letter):
    shown, x = font.scrolled(letter * 900 + "!", 901, 120)
    assert shown.endswith(letter + "!")
    assert 0 <= x <= 120


def test_typing_keeps_joiners_and_steps_over_whole_letters(entry):
    assert entry("می\u200cخواهم\x07") == ("می\u200cخواهم", 8)
    assert entry(f"a{ASTRONAUT}", "LEFT")[1] == 1
    assert entry(f"a{ASTRONAUT}", "BACKSPACE") == ("a", 1)
    assert entry("किरण", "HOME", "DELETE") == ("रण", 0)
    assert entry("कि", "BACKSPACE") == ("क", 1)
    assert entry("אבג", "RIGHT")[1] == 2


@pytest.mark.parametrize(
    "text", ["\u200d", "\ud83d x", "a\0\n\u2029b", "\u202eab\u2067", "\U0010fffd", "Z" + "́" * 999]
)
def test_odd_text_stays_near_its_line(drawn, text):
    assert drawn(f"|{text}").height < 100


def test_a_simple_line_has_only_characters_that_its_typeface_has(window):
    from game.ui.text import fallback, typefaces

    for typeface in (typefaces.REGULAR, typefaces.BOLD):
        assert set("AzëŁЯω…→") < typeface.simple
        assert fallback.faces_in(typeface.path)[0].has(typeface.simple)


def test_macos_is_given_the_name_that_only_the_bold_file_has(window, monkeypatch):
    from game.ui.text import fallback, typefaces

    full_name = 4  # In a font's table of names.
    monkeypatch.setattr(sys, "platform", "darwin")
    for typeface in (typefaces.REGULAR, typefaces.BOLD):
        (face,) = fallback.faces_in(typeface.path)
        assert typeface.pyglet_name == face.font.face.get_name(full_name)
    assert typefaces.BOLD.pyglet_name != typefaces.REGULAR.pyglet_name


def test_a_damaged_font_file_is_passed_over(window, tmp_path):
    from game.ui.text.fallback import faces_in

    (tmp_path / "bad.ttf").write_bytes(b"\0\1\0\0 not a font")
    assert faces_in(tmp_path / "bad.ttf") == faces_in(tmp_path / "gone.ttf") == []


def typefaces(hands):
    hands.words()
    layers = hands.shell.canvas.layers
    return {each.font.typeface.family for layer in layers for each in layer.words}


def test_a_game_is_set_in_the_display_face_from_its_briefing_to_its_scores(hands):
    hands.go.named("frogger/classic")
    seen = typefaces(hands)
    while hands.screen.state != "ended":
        hands.press("UP")
        hands.wait(20)
    hands.play_out()
    hands.wait(120)
    seen |= typefaces(hands)
    for go in (hands.go.scores, hands.go.achievements, hands.go.dailies, hands.go.replays):
        go()
        hands.wait(3)
        seen |= typefaces(hands)
    assert seen == {"Fredoka One"}


def test_a_paragraph_with_one_letter_that_the_display_face_lacks_is_all_in_the_other(hands):
    from game.ui.drawing.rect import Rect

    canvas = hands.shell.canvas
    canvas.begin(1280, 720)
    canvas.is_playful = True
    canvas.paragraph("A long way to go before Łódź", Rect(0, 0, 120, 200), 20, (0, 0, 0, 255))
    faces = [each.font.typeface.family for each in canvas.layers[0].words]
    assert faces == ["Liberation Sans"] * 3


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("menu", ["title", "new_level", "dailies", "season", "join", "wardrobe"])
def test_no_menu_cuts_its_own_words_short(hands, menu, size):
    if menu == "season":
        from game.ui.games.race.modes import open_season

        open_season(hands.shell)
    else:
        getattr(hands.go, menu)()
    hands.shell.compose(*size)
    shown = [each.text for layer in hands.shell.canvas.layers for each in layer.words]
    assert shown
    assert [each for each in shown if each.endswith("…")] == []


def test_a_huge_letter_fits_its_sheet_though_a_space_came_first(window):
    from game.ui.text import fonts, typefaces

    assert fonts.font(typefaces.DISPLAY, 700).width(" W") > 700
