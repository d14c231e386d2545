"""The skin's colours. Shade leans to indigo and light to cream, which ties them together."""

INK = "#1d1638"
WHITE = "#ffffff"
CREAM = "#fff6dc"
RED = "#f2453d"
ORANGE = "#ff8c2e"
YELLOW = "#ffd23c"
GOLD = "#f7b928"
LIME = "#a4e638"
GREEN = "#3fae55"
PINE = "#22754c"
TEAL = "#25c4b0"
CYAN = "#7fe6ff"
BLUE = "#3a8df5"
PURPLE = "#9a62ee"
PINK = "#ff7ab8"
SILVER = "#d3dbec"
STEEL = "#8590b2"
SLATE = "#474b6b"
TYRE = "#2d2a44"
WOOD = "#b06f3a"
SAND = "#efcd8f"
LAWN = "#4fab55"
MEADOW = "#459f5a"
ICE = "#b4e4f7"
SNOW = "#eef4fd"
WATER = "#2f93dc"
LAMPLIGHT = "#ffe9a3"
SKINS = ("#ffd2ad", "#e8ab7c", "#c68a5c", "#9a6540")

MENU = {
    "background": "#191a3a",
    "panel": "#2a2d5c",
    "text": CREAM,
    "muted": "#b4b9e2",
    "accent": YELLOW,
    "good": LIME,
    "danger": "#ff8a80",
}


def mix(colour: str, other: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def dark(colour: str, amount: float = 0.25) -> str:
    # Deepening the hue first keeps yellows and greens from turning grey.
    deep = "#" + bytes(value * value // 255 for value in bytes.fromhex(colour[1:])).hex()
    return mix(mix(colour, deep, amount), INK, amount)


def light(colour: str, amount: float = 0.35) -> str:
    return mix(colour, CREAM, amount)
