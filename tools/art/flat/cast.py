"""The four worlds' traffic, rafts, obstacles and chasers, each a plain shape that faces right."""

from tools.art.flat.shapes import (
    BLACK,
    WHITE,
    box,
    circle,
    eye,
    fill,
    line,
    oval,
    paired,
    polygon,
    star,
    still,
    symmetric,
)
from tools.art.flat.style import Style
from tools.art.sheet import Drawing


def drawings(style: Style) -> dict[str, Drawing]:
    return _hazards(style) | _rafts(style) | _obstacles(style) | _chasers(style)


def _hazards(style: Style) -> dict[str, Drawing]:
    def mover(length: int, shape: str, colour: str, details: str = "") -> Drawing:
        return Drawing(length, 30, [[style.hazard(shape, colour) + details]], turn="mirror")

    def screen(x: float, across: float = 16) -> str:
        return style.solid(box(x, 0, 5, across, 1), BLACK)

    def animal(colour: str, extra: str) -> Drawing:
        body = "M-13,0Q-12,-10 0,-10Q10,-9 14.5,0Q10,9 0,10Q-12,10 -13,0Z"
        return mover(30, body, colour, extra + paired(eye(7, -3.4, 2)))

    rider = style.solid(circle(-2, 0, 5), WHITE)
    wedge = symmetric((-14, -10), (5, -10), (14, -4))
    windows = fill("".join(box(x, 0, 9, 8, 1.5) for x in (-7.5, 7.5)), BLACK)
    tram = style.hazard(
        box(0, 0, 60, 24, 9), style.teal, fill(box(0, 0, 60, 13), style.teal) + windows
    )
    return {
        "tractor": mover(
            60, symmetric((-29, -13), (4, -13), (4, -9), (29, -9)), style.red, screen(-2)
        ),
        "bicycle": mover(30, oval(0, 0, 14, 10), style.teal, rider),
        "plough": mover(
            60, symmetric((-29, -11), (17, -11), (20, -14), (29, -14)), style.orange, screen(11)
        ),
        "sledge": mover(30, box(0, 0, 28, 20, 3), style.red, rider),
        "snowmobile": mover(30, wedge, style.purple, rider),
        "forklift": mover(
            30, symmetric((-14, -12), (14, -12), (14, -7), (7, -7)), style.yellow, rider
        ),
        "robot": mover(30, box(0, 0, 28, 24, 6), style.teal, paired(eye(6, -4.5, 3))),
        "saw": mover(30, star(10, 14.5, 10), style.grey, style.solid(circle(0, 0, 4), style.red)),
        "taxi": mover(30, box(0, 0, 28, 22, 7), style.yellow, screen(5, 14)),
        "bus": mover(90, box(0, 0, 88, 25, 4), style.red, screen(38)),
        "scooter": mover(30, wedge, style.pink, rider),
        "tram": Drawing(60, 28, [[tram]], fit="stretch", cap=15),
        "otter": animal(style.orange, ""),
        "penguin": animal(style.purple, fill(oval(-3, 0, 6, 4), WHITE)),
        "rat": animal(style.grey, paired(style.solid(circle(1, -8, 3.5), style.pink))),
    }


def _rafts(style: Style) -> dict[str, Drawing]:
    slats = line("".join(f"M{x},-12V12" for x in range(-25, 30, 10)), BLACK, 1.2, 0.4)
    hull = symmetric((-29.5, -6), (-23, -12), (21, -12), (29.5, -4))
    rafts = {
        "floe": style.solid(hull, style.ice if style.accessible else WHITE),
        "pallet": style.solid(box(0, 0, 59, 24, 1), style.wood, slats),
        "barge": style.solid(hull, style.wood, line("M-30,-4H30M-30,4H30", BLACK, 1.2, 0.4)),
    }
    return {key: Drawing(60, 28, [[raft]], fit="stretch", cap=15) for key, raft in rafts.items()}


def _obstacles(style: Style) -> dict[str, Drawing]:
    def marked(shape: str, colour: str, marks: str) -> str:
        return style.solid(shape, colour, line(marks, BLACK, 1.3, 0.55))

    square, round_ = box(0, 0, 28, 28, 2), circle(0, 0, 13)
    blades = polygon(
        [
            (-13, 13),
            (-13, -10),
            (-7, -2),
            (-4, -14),
            (1, -2),
            (6, -14),
            (8, -2),
            (13, -10),
            (13, 13),
        ]
    )
    pictures = {
        "reeds": style.solid(blades, style.leaf),
        "stump": marked(round_, style.wood, circle(0, 0, 4) + circle(0, 0, 8)),
        "pine": style.solid("M0,-14L9,-1H5L14,13H-14L-5,-1H-9Z", style.leaf),
        "snowman": style.solid(circle(0, 4, 10), WHITE)
        + marked(circle(0, -7, 7), WHITE, "M-2.5,-8v0.5M2.5,-8v0.5"),
        "ice_block": marked(square, style.blue, box(0, 0, 16, 16)),
        "box": marked(square, style.wood, box(0, 0, 18, 18) + "M-9,-9L9,9M9,-9L-9,9"),
        "barrel": marked(round_, style.blue, circle(0, 0, 9) + circle(3, -3, 1.5)),
        "brick_wall": marked(
            box(0, 0, 30, 28), style.grey, "M-15,-5H15M-15,5H15M0,-14V-5M-8,-5V5M8,-5V5M0,5V14"
        ),
        "bin": marked(round_, style.grey, circle(0, 0, 9) + "M-4,0H4"),
        "fence": marked(box(0, 0, 30, 26), style.grey, "M-10,-13V13M-3,-13V13M3,-13V13M10,-13V13"),
        "lamp": style.solid(round_, style.grey) + style.solid(star(8, 10, 6), WHITE),
    }
    return {key: still(30, 30, markup) for key, markup in pictures.items()}


def _chasers(style: Style) -> dict[str, Drawing]:
    colours = {
        "flood": style.blue,
        "avalanche": WHITE,
        "shredder": style.grey,
        "sweeper": style.orange,
        "thunder": style.purple,
    }
    teeth = "M-45,3" + "l7.5,-10l7.5,10" * 6 + "V20H-45Z"
    found = {}
    for name, colour in colours.items():
        body = fill(box(0, 0, 30, 30), colour) + style.stripes(BLACK)
        front = line(teeth, BLACK, 2) + fill(teeth, colour)
        found[name] = Drawing(30, 30, [[body]], fit="tile")
        found[f"{name}.front"] = Drawing(30, 16, [[front]], fit="tile")
    return found
