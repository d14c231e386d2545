"""Taking seats. Everyone works their own card at once, each with their own device."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import limits
from game.levels.level import Level
from game.progress.outfits import racks
from game.together.bots import Strength
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.input.devices import LEFT_KEYS, RIGHT_KEYS, Device, command_of, device_of
from game.ui.play.markers import marker
from game.ui.play.party import Member, Party
from game.ui.screens.results.naming import NamingDialog
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.together.seat_cards import played_by, portrait, seat_card, seat_name
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.prizes import figure, popped
from game.ui.widgets.surfaces import plate, symbol
from game.ui.widgets.targets import Target

# Time for someone else to jump in.
SECONDS_TO_START = 1.2
_POP_SECONDS = 0.35
# Where a player's cursor can be. A seat's number stands for the button that sets its bot.
_NAME, _READY = -1, 0
_STRENGTHS = [*Strength, None]
_ADVICE = {"character": ["left", "right"], "name": ["up"], "bots": ["down"], "leave": ["bomb"]}
_DIRECTIONS = ("up", "left", "down", "right")


class JoinScreen(Screen):
    heading = "Who is playing?"
    icon = "together"

    def __init__(self, shell: Shell, then: Callable[[Party], None], players: int = 0) -> None:
        """With no number of `players`, any from two up will do."""
        super().__init__(shell)
        self.party = Party(shell.records.career, players or limits.PLAYERS)
        self._then, self._least = then, players or 2
        self._cursors: dict[Member, int] = {}
        self._ready: set[Member] = set()
        self._ages: dict[Member, float] = {}
        """Seconds since each one's picture changed."""
        self._waited = 0.0

    @property
    def takes_any_key(self) -> bool:
        return True

    def on_unplug(self, pad: int) -> None:
        self.party.unplug(pad)

    def update(self, seconds: float) -> bool:
        unplugged = [each for each in self.party.people if not each.device]
        is_changed = bool(unplugged) or any(age < _POP_SECONDS for age in self._ages.values())
        for member in unplugged:
            self._leave(member)
        self._ages = {each: self._ages.get(each, 0) + seconds for each in self.party.members}
        self._waited = self._waited + seconds if self._is_settled() else 0
        if self._waited >= SECONDS_TO_START:
            self._ready.clear()
            self._then(self.party)
            return True
        return is_changed

    def on_press(self, press: Press) -> None:
        device, command = device_of(press), command_of(press)
        if member := self.party.holding(device) if command else None:
            if not press.repeat:
                self._steer(member, command)
        elif command and command != "bomb" and not press.repeat:
            self._join(device)
        elif press.means("back") and not (press.pad and self.party.people):
            self.back()

    def compose(self, area: Rect) -> None:
        _, body = self.page(area)
        foot, body = body.cut_bottom(44, 14)
        body = body.centred(min(body.width, 290 * self.party.size), min(body.height, 560))
        for seat, column in enumerate(body.columns(self.party.size, 18), 1):
            below, place = column.cut_bottom(48, 14)
            if member := self._in_seat(seat):
                self._compose_member(member, place)
            else:
                self._compose_vacancy(seat, place)
            if seat in self._bot_seats():
                label = played_by(member) if member else "Add a bot"
                self._compose_button(below, label, seat, partial(self._turn_bot, seat))
        self._compose_advice(foot)

    def _steer(self, member: Member, command: str) -> None:
        at, bots = self._cursor(member), self._bot_seats()
        way = {"left": -1, "right": 1}.get(command, 0)
        if command == "fire":
            self.shell.audio.play("select")
            actions = {_NAME: self._rename, _READY: self._toggle_ready}
            actions[at](member) if at in actions else self._turn_bot(at)
            return
        self.shell.audio.play("move")
        if command == "bomb":
            self._ready.discard(member) if member in self._ready else self._leave(member)
        elif way and at in bots:
            self._cursors[member] = bots[(bots.index(at) + way) % len(bots)]
        elif way and member not in self._ready:
            self._turn_character(member, way)
        elif command == "up":
            self._cursors[member] = _READY if at in bots else _NAME
        elif command == "down":
            self._cursors[member] = bots[-1] if bots and at != _NAME else _READY

    def _join(self, device: Device) -> None:
        is_seated = self.party.join(device)
        self.shell.audio.play("bonus" if is_seated else "error")

    def _leave(self, member: Member) -> None:
        self.party.members.remove(member)
        self._ready.discard(member)

    def _toggle_ready(self, member: Member) -> None:
        self._ready ^= {member}
        self._ages[member] = 0

    def _turn_character(self, member: Member, way: int) -> None:
        self.party.turn_character(member, way)
        self._ages[member] = 0

    def _turn_bot(self, seat: int) -> None:
        """Each press makes it stronger, and the last takes it away."""
        self._waited = 0
        if not (bot := self._in_seat(seat)):
            self.party.add_bot(Strength.EASY)
        elif stronger := _STRENGTHS[_STRENGTHS.index(bot.strength) + 1]:
            bot.strength, self._ages[bot] = stronger, 0
        else:
            self._leave(bot)
        # Otherwise the game would start under someone who is still choosing bots.
        self._ready -= {each for each in self._ready if self._cursor(each) == seat}

    def _rename(self, member: Member) -> None:
        party = self.party
        self.shell.push(NamingDialog(self.shell, party.name(member), partial(party.rename, member)))

    def _in_seat(self, seat: int) -> Member | None:
        return next(iter(self.party.members[seat - 1 :]), None)

    def _bot_seats(self) -> range:
        """Those with a bot, and the first that is empty."""
        party = self.party
        if not party.members:
            return range(0)
        return range(len(party.people) + 1, min(len(party.members) + 1, party.size) + 1)

    def _cursor(self, member: Member) -> int:
        at = self._cursors.get(member, _READY)
        return at if at == _NAME or at in self._bot_seats() else _READY

    def _is_settled(self) -> bool:
        people = self.party.people
        is_full = len(self.party.members) >= self._least
        return bool(people) and is_full and self._ready.issuperset(people)

    def _compose_member(self, member: Member, place: Rect) -> None:
        gui, party, is_ready = self.gui, self.party, member in self._ready
        top, room = seat_card(gui, party.seat_of(member), place).cut_top(38, 2)
        self.canvas.lettering(played_by(member), top, 18, gui.colours["text"], "right")
        ready, room = room.cut_bottom(48, 10)
        name, room = room.cut_bottom(42, 10)
        others, picture = room.cut_bottom(62, 8)
        age = _POP_SECONDS if self.shell.settings.reduced_motion else self._ages.get(member, 0)
        swell = 0.7 + 0.3 * popped(age)
        portrait(gui, party.portrait(member), picture.inset(10, 0), "won" * is_ready, swell)
        for rack, cell in zip(racks()[1:], others.inset(24, 0).columns(2, 8), strict=False):
            portrait(gui, party.portrait(member, rack.game), cell)
        if not member.device:
            seat_name(gui, party, member, name)
            self.canvas.lettering("Ready!", ready, 28, gui.colours["good"], "centre")
            return
        at, key = self._cursor(member), partial(member.device.label, bindings=self.shell.bindings)
        self._compose_name(member, name, at == _NAME)
        gui.add(Target((member, "ready"), ready, partial(self._toggle_ready, member)))
        if is_ready:
            symbol(gui, "tick", ready.cut_left(30)[1].cut_left(36)[0])
            words = ready.cut_left(36)[1]
            self.canvas.lettering("Ready!", words, 28, gui.colours["good"], "centre")
            return
        ink = plate(gui, ready, at == _READY)
        label = f"{key('fire')}: ready" if at == _READY else "Ready"
        self.canvas.text(label, ready, 21, ink, "centre", typeface=gui.typeface)
        for way, command, cut in ((-1, "left", picture.cut_left), (1, "right", picture.cut_right)):
            end = cut(40)[0]
            gui.add(Target((member, way), end, partial(self._turn_character, member, way)))
            key_caps(gui, end.inset(-4, 0)._replace(x=end.x + 8 * way), [(key(command), "")], 17)

    def _compose_name(self, member: Member, rect: Rect, is_lit: bool) -> None:
        self.gui.add(Target((member, "name"), rect, partial(self._rename, member)))
        ink, name = plate(self.gui, rect, is_lit), self.party.name(member)
        picture, words = rect.inset(10, 0).cut_right(26)
        symbol(self.gui, "pencil", picture)
        self.canvas.text(name, words, 21, ink, "centre", bold=True)

    def _compose_button(self, rect: Rect, label: str, seat: int, act: Callable[[], None]) -> None:
        self.gui.add(Target(("bot", seat), rect, act))
        here = [each for each in self.party.people if self._cursor(each) == seat]
        ink = plate(self.gui, rect, bool(here) or rect.contains(*self.gui.pointer))
        self.canvas.text(label, rect, 21, ink, "centre", typeface=self.gui.typeface)
        for n, member in enumerate(here):
            marker(self.canvas, self.party.seat_of(member), rect.x + 22 + 22 * n, rect.cy, 34)

    def _compose_vacancy(self, seat: int, place: Rect) -> None:
        """Only the next seat says how to take it."""
        gui, bindings = self.gui, self.shell.bindings
        room = seat_card(gui, seat, place).cut_top(40)[1]
        ways, picture = room.cut_bottom(190, 12)
        figure(gui, f"portrait_{racks()[0].outfits[seat - 1].id}", picture.inset(24, 0), False)
        if seat > len(self.party.members) + 1:
            self.canvas.lettering("Free seat", ways, 28, gui.colours["muted"], "centre")
            return
        words, ways = ways.cut_top(44, 8)
        self.canvas.lettering("Press to join", words, 28, gui.colours["accent"], "centre")
        rows = iter(ways.rows(42, 2))
        for device in (LEFT_KEYS, RIGHT_KEYS):
            if not self.party.holding(device):
                keys = " ".join(device.label(each, bindings) for each in _DIRECTIONS)
                key_caps(gui, next(rows), [(keys, "")], 20)
        picture, words = next(rows).centred(170, 42).cut_left(52, 8)
        symbol(gui, "pad", picture)
        self.canvas.lettering("Button A", words, 22, gui.colours["text"])

    def _compose_advice(self, foot: Rect) -> None:
        party, colours = self.party, self.gui.colours
        if self._is_settled():
            self.canvas.lettering("Here we go!", foot, 34, colours["accent"], "centre")
        elif party.people and self._ready.issuperset(party.people):
            words = "Waiting for someone to join. Or move down, and add a bot."
            self.canvas.lettering(words, foot, 24, colours["accent"], "centre")
        elif devices := [each.device for each in party.people if each.device]:
            keys = [(self._keys(devices, commands), does) for does, commands in _ADVICE.items()]
            key_caps(self.gui, foot, keys, 19)

    def _keys(self, devices: list[Device], commands: list[str]) -> str:
        bindings = self.shell.bindings
        sets = (" ".join(device.label(each, bindings) for each in commands) for device in devices)
        return "  ".join(dict.fromkeys(sets))


def for_games(shell: Shell) -> Screen:
    return JoinScreen(shell, shell.go.party_games)


def for_cup(shell: Shell) -> Screen:
    return JoinScreen(shell, shell.go.cup_draw)


def for_level(shell: Shell, level: Level, players: int, record: Path | None) -> Screen:
    return JoinScreen(shell, lambda party: shell.go.party_play(party, level, record), players)
