"""What players can unlock and wear: `as_NAME` on the field, and a large `portrait_NAME`."""

from tools.art.sheet import Drawing
from tools.art.toybox.outfits import hoppers, ships, silks


def drawings() -> dict[str, Drawing]:
    return hoppers.drawings() | ships.drawings() | silks.drawings()
