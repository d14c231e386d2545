"""Rewrites resources/sounds/, or only the files whose paths start as given."""

import argparse
from pathlib import Path

from game.sounds.catalog import FOLDER
from tools.sound import meters
from tools.sound.music import review
from tools.sound.render import FILES, write
from tools.sound.tunes import STINGS, TUNES


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.sound", description=__doc__)
    parser.add_argument("starts", nargs="*", metavar="START", help="such as hop or music/boss")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="draw each tune there")
    options = parser.parse_args()
    for start in options.starts:
        if not any(name.startswith(start) for name in FILES):
            parser.error(f"no sound's path starts with {start}")
    for name, render in FILES.items():
        if name.startswith(tuple(options.starts) or ""):
            path, wave = FOLDER / name, render()
            write(path, wave)
            print(
                f"{name:24}{path.stat().st_size / 1000:6.0f} kB, peak {meters.peak(wave):5.1f} dB"
            )
            if path.suffix == ".ogg" and (tune := (TUNES | STINGS).get(path.stem)):
                for clash in review.clashes(tune):
                    print(f"  clash in {clash}")
                if options.pictures:
                    options.pictures.mkdir(parents=True, exist_ok=True)
                    review.picture(tune, wave).save(options.pictures / f"{path.stem}.png")


if __name__ == "__main__":
    main()
