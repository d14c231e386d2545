"""The two looks: their colours, and how each paints a shape."""

from collections.abc import Mapping
from dataclasses import dataclass

from tools.art.flat.shapes import BLACK, WHITE, fill, inside, line, polygon

# Divides a cell, so that the stripes of tiles and stretched pictures meet.
_STRIPE_PITCH = 7.5
_STRIPE_WIDTH = 3
_STRIPE_REACH = 75


@dataclass(frozen=True, kw_only=True)
class Style:
    accessible: bool
    """Thick outlines, patterned ground, and stripes on every hazard."""
    menu: Mapping[str, str]

    red: str
    orange: str
    yellow: str
    green: str
    teal: str
    blue: str
    purple: str
    pink: str
    grey: str

    frog: str
    wood: str
    leaf: str
    coat: str
    far_legs: str
    mane: str

    grass: str
    road: str
    river: str
    ice: str
    rail: str
    hedge: str
    sky: str
    track: str

    def solid(self, path: str, colour: str, markings: str = "") -> str:
        """A harmless shape, with `markings` clipped to it."""
        # The rim is drawn inwards, so that a shape is the same size in both styles.
        if self.accessible:
            edge, rim = line(path, BLACK, 2), line(path, WHITE, 3)
        else:
            edge, rim = line(path, BLACK, 1, 0.45), line(path, WHITE, 2, 0.25)
        return edge + fill(path, colour) + inside(path, markings + rim)

    def hazard(self, path: str, colour: str, markings: str = "") -> str:
        return self.solid(path, colour, self.stripes(BLACK) + markings)

    def stripes(self, colour: str) -> str:
        """The mark of danger. Nothing safe has diagonal stripes."""
        reach, width = _STRIPE_REACH, _STRIPE_WIDTH
        count = round(2 * reach / _STRIPE_PITCH)
        starts = (n * _STRIPE_PITCH for n in range(-count, count + 1))
        corners = (
            (reach, -reach),
            (reach + width, -reach),
            (width - reach, reach),
            (-reach, reach),
        )
        bands = "".join(polygon((start + x, y) for x, y in corners) for start in starts)
        return self.aid(fill(bands, colour))

    def aid(self, markup: str) -> str:
        """Markup that only the accessible style shows."""
        return markup if self.accessible else ""


CLASSIC = Style(
    accessible=False,
    menu={
        "background": "#14171f",
        "panel": "#262b38",
        "text": "#f4f4f0",
        "muted": "#a3abbd",
        "accent": "#ffd23f",
        "good": "#5fd068",
        "danger": "#ff6b61",
    },
    red="#e5322d",
    orange="#ff8c2b",
    yellow="#ffd23f",
    green="#7ddb4f",
    teal="#2fd0c5",
    blue="#2b7bff",
    purple="#a66bff",
    pink="#ff7eb9",
    grey="#aab2bf",
    frog="#96551f",
    wood="#dcb277",
    leaf="#1f7a3a",
    coat="#8a4a22",
    far_legs="#5e3015",
    mane="#2a170d",
    grass="#4cb648",
    road="#2c2e33",
    river="#17519e",
    ice="#a5d8ef",
    rail="#57504a",
    hedge="#123f21",
    sky="#0b0f24",
    track="#74c365",
)

CONTRAST = Style(
    accessible=True,
    menu={
        "background": BLACK,
        "panel": "#1c1c1c",
        "text": WHITE,
        "muted": "#cfcfcf",
        "accent": "#ffe600",
        "good": "#5ce1ff",
        "danger": "#ff9a5c",
    },
    red="#ff9166",
    orange="#ffb833",
    yellow="#ffe600",
    green="#8dff70",
    teal="#5cffe1",
    blue="#70ccff",
    purple="#d3b0ff",
    pink="#ffa8dc",
    grey="#c9c9c9",
    frog="#b8ff5c",
    wood="#9c6a30",
    leaf="#1c8a4a",
    coat=WHITE,
    far_legs="#b5b5b5",
    mane="#ffb833",
    grass="#0c3016",
    road="#131313",
    river="#04174a",
    ice="#1d4a5a",
    rail="#231a14",
    hedge="#06190b",
    sky=BLACK,
    track="#0a2010",
)
