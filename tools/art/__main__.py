"""Redraws the bundled skins and the bundled packs' art, or only some of it."""

import argparse
from collections.abc import Callable, Sequence

from tools.art import flat, starfall, toybox, worlds
from tools.art.sheet import EVERYTHING

SETS: dict[str, Callable[[Sequence[str]], None]] = {
    "toybox": toybox.build,
    "icon": toybox.build_icon,
    "classic": flat.build_classic,
    "contrast": flat.build_contrast,
    **worlds.SETS,
    "starfall": starfall.build,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.art", description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(SETS)}")
    parser.add_argument(
        "--only",
        nargs="*",
        default=EVERYTHING,
        metavar="KEY",
        help="redraw just these sprites, such as 'frog*', and any whose file is missing",
    )
    options = parser.parse_args()
    for name in options.sets:
        if name not in SETS:
            parser.error(f"there is no set {name}; the sets are {', '.join(SETS)}")
    for name in options.sets or SETS:
        SETS[name](options.only)


if __name__ == "__main__":
    main()
