"""Who is playing together: each seat's character, name, and device or bot."""

from dataclasses import dataclass
from functools import partial

from game import limits
from game.mechanics.input import Action
from game.progress.career import Career
from game.progress.outfits import Outfit, Rack, racks
from game.replay.replay import Character
from game.together.bots import Strength
from game.ui.input.bindings import Press
from game.ui.input.controls import ACTIONS
from game.ui.input.devices import Device, command_of, device_of
from game.ui.input.sources import InputSource


@dataclass(eq=False)
class Member:
    character: int
    """Its place on each rack of outfits."""
    device: Device | None = None
    strength: Strength | None = None
    """Of the bot that plays, if one does."""
    is_person: bool = True
    """It stays so while their gamepad is unplugged, and while a bot stands in."""


class Party:
    def __init__(self, career: Career, size: int = limits.PLAYERS) -> None:
        self._career = career
        self.size = size
        self.members: list[Member] = []
        """In the order of their seats, people first."""

    @property
    def people(self) -> list[Member]:
        return [each for each in self.members if each.is_person]

    @property
    def missing(self) -> list[Member]:
        """Those whose gamepad has gone, and for whom no bot stands in."""
        return [each for each in self.members if not (each.device or each.strength)]

    def seat_of(self, member: Member) -> int:
        return self.members.index(member) + 1

    def holding(self, device: Device) -> Member | None:
        return next((each for each in self.members if each.device == device), None)

    def join(self, device: Device) -> Member | None:
        """In a full party, a person takes the last bot's seat."""
        if len(self.people) == self.size:
            return None
        del self.members[self.size - 1 :]
        member = Member(self._free_characters()[0], device)
        self.members.insert(len(self.people), member)
        return member

    def add_bot(self, strength: Strength) -> None:
        self.members.append(Member(self._free_characters()[0], None, strength, is_person=False))

    def turn_character(self, member: Member, way: int) -> None:
        choices = sorted({member.character, *self._free_characters()})
        member.character = choices[(choices.index(member.character) + way) % len(choices)]

    def unplug(self, pad: int) -> None:
        if member := self.holding(Device(pad)):
            member.device = None

    def rejoin(self, press: Press) -> Member | None:
        """Fire, on a device that nobody holds, takes back the seat of someone who lost theirs."""
        device = device_of(press)
        # A lone keyboard player uses both sides, so only a gamepad can take over from a bot.
        away = [*self.missing, *(each for each in self.people if device.pad and not each.device)]
        if not away or command_of(press) != "fire" or self.holding(device):
            return None
        away[0].device, away[0].strength = device, None
        return away[0]

    def who_pressed(self, press: Press) -> Member | None:
        """Someone who has the keyboard to themselves has both sides of it."""
        typists = [each for each in self.members if each.device and not each.device.pad]
        if not press.pad and len(typists) == 1:
            return typists[0]
        return self.holding(device_of(press))

    def sources(self) -> tuple[InputSource, ...]:
        return tuple(partial(self._action_for, each) for each in self.members)

    def name(self, member: Member) -> str:
        first = self.outfit(member, racks()[0])
        return (member.is_person and self._career.name_for(first)) or first.name

    def rename(self, member: Member, name: str) -> None:
        self._career.name_character(self.outfit(member, racks()[0]), name)

    def outfit(self, member: Member, rack: Rack) -> Outfit:
        """If their character's outfit on this rack is still locked, they borrow a spare one."""
        owned = self._owned(rack)
        if member.character in owned:
            return rack.outfits[member.character]
        spare = [n for n in owned if all(each.character != n for each in self.members)]
        borrowers = [each for each in self.members if each.character not in owned]
        return rack.outfits[spare[borrowers.index(member)]]

    def portrait(self, member: Member, game: str = "") -> str:
        rack = next((each for each in racks() if each.game == game), racks()[0])
        return f"portrait_{self.outfit(member, rack).id}"

    def cast(self) -> tuple[Character, ...]:
        return tuple(
            Character(self.name(each), tuple(self.outfit(each, rack).id for rack in racks()))
            for each in self.members
        )

    def _action_for(self, member: Member, press: Press) -> Action | None:
        return ACTIONS.get(command_of(press)) if self.who_pressed(press) is member else None

    def _owned(self, rack: Rack) -> list[int]:
        return [n for n, each in enumerate(rack.outfits) if self._career.owns(each)]

    def _free_characters(self) -> list[int]:
        taken = {each.character for each in self.members}
        return [n for n in self._owned(racks()[0]) if n not in taken]
