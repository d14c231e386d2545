"""The events that Windows and macOS send, fed to the window. X11 is in test_x11.py."""

import sys
from types import SimpleNamespace

import pytest

from game.ui.input.bindings import Bindings
from tests.support.boards import GRASS, write_board

WM_KEYDOWN, WM_KEYUP = 0x100, 0x101
# The scan codes of some keys, and what Windows makes of each: a virtual key and a character.
US = {0x11: (0x57, "W"), 0x1E: (0x41, "A"), 0x04: (0x33, "3"), 0x33: (0xBC, ",")}
FRENCH = {0x11: (0x5A, "Z"), 0x1E: (0x51, "Q"), 0x10: (0x41, "A"), 0x2C: (0x57, "W")}
RUSSIAN = US | {0x33: (0xBC, "б")}
MAC_CODES = {"W": 0x0D, "Z": 0x06, "A": 0x00, "3": 0x14, "P": 0x23, "2": 0x13}


@pytest.fixture
def keys(window):
    from pyglet.window import key

    return key


@pytest.fixture
def become(hands, monkeypatch):
    from game.ui.input.keyboard import Keyboard

    def become(platform):
        platform.attach(hands.window)
        monkeypatch.setattr(hands.window, "platform", platform)
        monkeypatch.setattr(hands.window, "keys", Keyboard(platform))
        hands.window.on_activate()

    return become


@pytest.fixture
def windows(hands, become, keys, monkeypatch):
    """Stands in for user32, and for pyglet's handler of key messages."""
    from game.ui.platforms.windows import Windows

    window, system = hands.window, SimpleNamespace(layout=US)

    def map_virtual_key(code, kind):
        if kind == 1:
            return system.layout.get(code, (0,))[0]
        return ord(dict(system.layout.values()).get(code, "\0"))

    def pyglets_handler(message, key, _):
        symbol = ord(chr(key).lower()) if key < 0x80 else keys.user_key(key)
        (window.on_key_press if message == WM_KEYDOWN else window.on_key_release)(symbol, 0)

    def send(message, scan_code, key=None):
        handlers[message](message, key or system.layout[scan_code][0], scan_code << 16)

    handlers = dict.fromkeys([WM_KEYDOWN, WM_KEYUP, 0x104, 0x105], pyglets_handler)
    user32 = SimpleNamespace(MapVirtualKeyW=map_virtual_key)
    monkeypatch.setitem(sys.modules, "pyglet.libs.win32", SimpleNamespace(_user32=user32))
    monkeypatch.setattr(window, "_event_handlers", handlers, raising=False)
    become(Windows())
    system.send = send
    return system


@pytest.fixture
def mac(hands, become, monkeypatch):
    """Stands in for the NSApplication and its delegate."""
    import pyglet

    from game.ui.platforms.macos import MacOS

    system = SimpleNamespace(event=None, methods={})
    delegate = SimpleNamespace(
        method=lambda _: lambda method: system.methods.update({method.__name__: method})
    )
    cocoa = SimpleNamespace(_AppDelegate_Implementation=SimpleNamespace(_AppDelegate=delegate))
    application = SimpleNamespace(currentEvent=lambda: system.event, setDelegate_=lambda _: None)
    loop = SimpleNamespace(NSApp=application, appdelegate=delegate)
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    monkeypatch.setattr(pyglet.app, "platform_event_loop", loop)
    monkeypatch.setattr(hands.window, "_enable_event_queue", False)

    def down(place, symbol, modifiers=0, text=""):
        code = MAC_CODES.get(place)
        system.event = SimpleNamespace(type=lambda: 10 if place else 12, keyCode=lambda: code)
        if text:  # Text comes before its key here, and after it elsewhere.
            hands.window.on_text(text)
        hands.window.on_key_press(symbol, modifiers)

    become(MacOS())
    system.down = down
    return system


@pytest.fixture
def heard(hands, monkeypatch):
    """What a screen is told of keys."""
    hands.go.title()
    log = []
    monkeypatch.setattr(hands.screen, "deliver", lambda press: log.append(press))
    monkeypatch.setattr(hands.screen, "on_release", lambda key, _: log.append(f"-{key}"))
    return log


def test_moves_keep_their_places_on_a_french_windows(hands, windows, heard):
    windows.layout = FRENCH
    hands.window.on_activate()
    assert [hands.shell.key_for(way) for way in ("up", "left")] == ["Z", "Q"]
    for scan_code in (0x11, 0x1E, 0x2C):
        windows.send(WM_KEYDOWN, scan_code)
    assert [press.commands for press in heard] == [("up",), ("left",), ()]


def test_a_russian_letter_on_windows_is_named_by_its_place(windows, heard):
    windows.layout = RUSSIAN
    windows.send(WM_KEYDOWN, 0x33)
    assert heard[0].key == "COMMA"


def test_a_key_that_an_input_method_has_taken_still_moves(windows, heard):
    windows.send(WM_KEYDOWN, 0x11, key=0xE5)
    windows.send(WM_KEYUP, 0x11)
    assert (heard[0].commands, heard[1]) == (("up",), "-W")


def test_shift_on_windows_is_not_taken_for_the_key_before_it(hands, windows, heard, keys):
    windows.send(WM_KEYDOWN, 0x11)
    hands.window.on_key_press(keys.LSHIFT, keys.MOD_SHIFT)
    hands.window.on_key_release(keys.LSHIFT, 0)
    assert (hands.shell.key_for("up"), "-W" in heard) == ("W", False)
    windows.send(WM_KEYUP, 0x11)
    assert heard[-1] == "-W"


def test_the_halves_of_an_emoji_are_joined_and_a_lone_half_is_dropped(hands, windows):
    hands.open_picker()
    for unit in "A\ud83d\udc69\u200d\ud83d\ude80\ud83db\ude80":
        hands.window.on_text(unit)
    assert hands.screen.gui.entry.text == "A👩\u200d🚀b"


def test_the_wheel_and_drops_hit_what_the_pointer_does_at_150_percent(hands, windows, monkeypatch):
    hands.go.title()
    places = []
    monkeypatch.setattr(hands.screen.gui, "wheel", lambda *place: places.append(place))
    monkeypatch.setattr(hands.screen, "on_drop", lambda _, *place: places.append(place))
    monkeypatch.setattr(hands.window, "_dpi", 144)
    hands.window.on_mouse_scroll(600, 300, 0, 1)
    hands.window.on_file_drop(600, 300, ["a.json"])
    hands.window.on_mouse_motion(400, 200, 0, 0)
    assert places == [(*hands.screen.gui.pointer, 1), hands.screen.gui.pointer]


@pytest.mark.parametrize(
    ("pixels", "scale", "size"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((1920, 1080), 1.5, (1088, 612)),
        ((1366, 768), 1, (1161, 653)),
        ((3840, 2160), 2, (1280, 720)),
    ],
)
def test_the_window_leaves_room_for_its_title_and_the_taskbar(window, pixels, scale, size):
    from game.ui.platforms.windows import Windows
    from game.ui.window.window import size_to_fit

    screen = SimpleNamespace(width=pixels[0], height=pixels[1], get_scale=lambda: scale)
    assert size_to_fit(*Windows().screen_size(screen)) == size


def test_dragging_the_window_flips_no_undrawn_buffer(window, monkeypatch):
    import pyglet

    flips = []
    monkeypatch.setattr(window, "flip", lambda: flips.append(1))
    pyglet.app.event_loop._redraw_windows(0.01)
    assert flips == []


def test_cmd_z_undoes_once_though_its_key_never_goes_up(hands, mac, heard, keys):
    mac.down("", keys.LCOMMAND, keys.MOD_COMMAND)
    for _ in range(2):
        mac.down("Z", keys.Z, keys.MOD_COMMAND)
        for _ in range(8):
            hands.window.frame(0.1)
    assert [each.chord for each in heard if not isinstance(each, str)] == ["ctrl+z"] * 2


def test_a_key_that_is_down_when_cmd_is_pressed_does_not_stick(mac, heard, keys):
    mac.down("W", keys.W)
    mac.down("", keys.LCOMMAND, keys.MOD_COMMAND)
    assert heard[1] == "-W"


def test_cyrillic_keys_on_a_mac_move_pause_and_undo(mac, heard, keys):
    mac.down("W", None, text="ц")
    mac.down("P", None, text="з")
    mac.down("Z", None, keys.MOD_COMMAND)
    assert [heard[0].commands, heard[1].commands, heard[2].chord] == [("up",), ("pause",), "ctrl+z"]


def test_a_key_with_neither_symbol_nor_place_is_ignored(hands, mac, heard):
    mac.down("", None)
    hands.window.on_key_release(None, 0)
    assert heard == []


def test_a_mac_learns_a_french_layout_from_its_keys(hands, mac, heard, keys):
    mac.down("W", keys.Z)
    mac.down("W", keys.Z, keys.MOD_COMMAND)
    assert (heard[0].commands, heard[1].chord) == (("up",), "ctrl+z")
    assert hands.shell.key_for("up") == "Z"


def test_cmd_q_asks_about_unsaved_work(hands, mac, tmp_path):
    hands.go.edit_file(write_board(tmp_path / "lawn.json", GRASS, GRASS))
    hands.press("PAGEDOWN", "ctrl+D")
    assert hands.screen.has_unsaved_work
    assert mac.methods["applicationShouldTerminate_"](None, None) == 0
    assert hands.shell.is_running
    assert hands.says("Save")
    assert hands.screen.is_overlay


def test_a_slow_trackpad_on_a_mac_adds_up_and_scrolls_down(hands, mac):
    from game.ui.widgets.targets import Target

    turns = []
    hands.go.title()
    hands.screen.compose = lambda area: hands.screen.gui.add(
        Target("list", area, wheel=turns.append, wheel_step=1 / 3)
    )
    for _ in range(20):
        hands.window.on_mouse_scroll(100, 100, 0, 0.05)
    assert sum(round(3 * turn) for turn in turns) == -3


def test_the_key_that_opens_a_screen_types_nothing_while_it_is_held(hands, windows):
    hands.go.title()
    hands.screen.on_press = lambda _: hands.open_picker()
    windows.send(WM_KEYDOWN, 0x04)
    hands.window.on_text("3")
    hands.window.on_text("3")
    assert hands.screen.gui.entry is None
    windows.send(WM_KEYUP, 0x04)
    windows.send(WM_KEYDOWN, 0x04)
    hands.window.on_text("3")
    assert hands.screen.gui.entry.text == "3"


def test_a_key_pressed_before_the_opener_is_up_still_types(hands, mac, keys):
    hands.go.title()
    hands.screen.on_press = lambda _: hands.open_picker()
    mac.down("3", keys.DOUBLEQUOTE, text='"')  # The French 3.
    mac.down("2", None, text="é")
    assert hands.screen.gui.entry.text == "é"


@pytest.mark.parametrize(("away", "back"), [("deactivate", "activate"), ("hide", "show")])
def test_a_gamepad_does_nothing_while_the_game_is_away(hands, heard, away, back):
    window = hands.window
    window.on_activate()
    getattr(window, f"on_{away}")()
    window.gamepads.on_button_press("pad", "start")
    window.gamepads.on_button_release("pad", "start")
    getattr(window, f"on_{back}")()
    window.gamepads.on_button_press("pad", "b")
    window.gamepads.on_disconnect("pad")
    assert [each.key for each in heard if not isinstance(each, str)] == ["PAD_B"]


AZERTY = {"W": "Z", "A": "Q", "Q": "A", "Z": "W"}
COLEMAK = {"S": "R", "D": "S", "R": "P", "G": "D"}


@pytest.mark.parametrize(
    ("saved", "layout", "expected"),
    [
        ({"up": "Z", "left": "Q"}, AZERTY, {"up": "Z", "left": "Q", "down": "S"}),
        ({"up": "I"}, AZERTY, {"up": "I", "left": "Q"}),
        ({"fire": "Q"}, AZERTY, {"fire": "Q", "left": "A", "up": "Z"}),
        ({"fire": "AMPERSAND"}, AZERTY, {"fire": "AMPERSAND"}),
        ({}, COLEMAK, {"down": "R", "right": "S", "pause": "P", "retry": "D"}),
    ],
)
def test_saved_keys_come_first_and_no_key_has_two_commands(saved, layout, expected):
    keys = Bindings(saved, layout).keys
    assert expected.items() <= keys.items()
    assert len(set(keys.values())) == len(keys)


def test_a_choice_is_saved_unless_it_is_the_layouts_own():
    assert Bindings({}, AZERTY).rebound("up", "W") == {"up": "W"}
    assert Bindings({"up": "W"}, AZERTY).rebound("up", "Z") == {}


def test_x11_offers_every_byte_of_what_was_copied(window):
    from game.ui.platforms import x11

    platform, copied = x11.X11.__new__(x11.X11), []
    platform.window = SimpleNamespace(set_clipboard_text=copied.append)
    platform.copy("★ · 3")
    assert copied[0].encode()[: len(copied[0])].decode() == "★ · 3"
