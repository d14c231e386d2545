"""Measures how enemy bullets stand out from each backdrop, and from what is harmless."""

import argparse
from colorsys import rgb_to_hsv

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.sprites import Sheet, look_sheet
from game.ui.drawing.skin_files import read_skin

Pixels = NDArray[np.float64]

BULLETS = ("pellet", "orb", "needle", "petal", "bullet")
BACKDROPS = ("sky", "dawn", "cavern", "yard", "garden", "storm", "forge")
SHOTS = ("shot", "scatter_shot", "lance_shot", "seeker_shot")
# Stars, and the glint of a sun, are smaller than any bullet.
_BRIGHT_PERCENTILE = 99.5


def sprites_of(skin: str) -> Sheet:
    return read_skin(skin).under(look_sheet("starfall")).sprites


def contrasts(sprites: Sheet, backdrop: str) -> tuple[float, float]:
    """WCAG contrast ratios with the backdrop's brightest parts: the worst core and worst rim."""
    layers = [key for key in sprites if key.partition(".")[0] == backdrop]
    tiles = (_solid(sprites, key) for key in layers if sprites[key][1].fit == "tile")
    behind = max(np.percentile(_luminance(each), _BRIGHT_PERCENTILE) for each in tiles)
    bullets = [_solid(sprites, name) for name in BULLETS]
    core = min(np.percentile(_luminance(each), 95) for each in bullets)
    rim = min(np.median(_luminance(_coloured(each))) for each in bullets)
    return (core + 0.05) / (behind + 0.05), (rim + 0.05) / (behind + 0.05)


def hue_gap(sprites: Sheet) -> float:
    """Degrees between the nearest hues of a bullet and a shot."""
    bullets, shots = ([_hue(sprites, name) for name in names] for names in (BULLETS, SHOTS))
    return min(abs((one - other + 180) % 360 - 180) for one in bullets for other in shots)


def _solid(sprites: Sheet, key: str) -> Pixels:
    """The colours, from 0 to 1, of a picture's pixels that are mostly opaque."""
    folder, spec = sprites[key]
    with Image.open(folder / spec.images[0]) as image:
        pixels = np.asarray(image.convert("RGBA")).reshape(-1, 4) / 255
    solid: Pixels = pixels[pixels[:, 3] > 0.75, :3]
    return solid


def _coloured(pixels: Pixels) -> Pixels:
    kept: Pixels = pixels[(np.ptp(pixels, axis=1) > 0.2) & (pixels.max(axis=1) > 0.7)]
    return kept


def _hue(sprites: Sheet, key: str) -> float:
    red, green, blue = np.median(_coloured(_solid(sprites, key)), axis=0)
    return 360 * rgb_to_hsv(red, green, blue)[0]


def _luminance(pixels: Pixels) -> Pixels:
    linear = np.where(pixels <= 0.04045, pixels / 12.92, ((pixels + 0.055) / 1.055) ** 2.4)
    luminance: Pixels = linear @ np.array([0.2126, 0.7152, 0.0722])
    return luminance


def main() -> None:
    argparse.ArgumentParser("python -m tools.art.legibility", description=__doc__).parse_args()
    for skin in ("toybox", "classic", "contrast"):
        sprites = sprites_of(skin)
        print(f"{skin}: bullets and shots are {hue_gap(sprites):.0f} degrees of hue apart")
        for backdrop in BACKDROPS:
            core, rim = contrasts(sprites, backdrop)
            print(f"  {backdrop:8} core {core:4.1f}, rim {rim:4.1f}")


if __name__ == "__main__":
    main()
