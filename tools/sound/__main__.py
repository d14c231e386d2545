"""Rewrites the bundled sounds and the packs' tunes, or only those whose paths start as given."""

import argparse
from pathlib import Path

from game.sounds.catalog import FOLDER
from tools.sound import meters
from tools.sound.music import review
from tools.sound.render import FILES, PACK_FILES, PACKS, write
from tools.sound.tunes import STINGS, TUNES
from tools.sound.tunes.packs import PACK_TUNES

_SCORES = {
    **{f"music/{name}.ogg": tune for name, tune in TUNES.items()},
    **{f"{name}.ogg": sting for name, sting in STINGS.items()},
    **PACK_TUNES,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.sound", description=__doc__)
    parser.add_argument(
        "starts", nargs="*", metavar="START", help="such as hop, music/boss or marsh"
    )
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="draw each tune there")
    options = parser.parse_args()
    files = FILES | PACK_FILES
    for start in options.starts:
        if not any(name.startswith(start) for name in files):
            parser.error(f"no sound's path starts with {start}")
    for name, render in files.items():
        if name.startswith(tuple(options.starts) or ""):
            path, wave = (PACKS if name in PACK_FILES else FOLDER) / name, render()
            write(path, wave)
            print(
                f"{name:24}{path.stat().st_size / 1000:6.0f} kB, peak {meters.peak(wave):5.1f} dB"
            )
            if tune := _SCORES.get(name):
                for clash in review.clashes(tune):
                    print(f"  clash in {clash}")
                if options.pictures:
                    options.pictures.mkdir(parents=True, exist_ok=True)
                    picture = Path(name.replace("/", "-")).with_suffix(".png")
                    review.picture(tune, wave).save(options.pictures / picture)


if __name__ == "__main__":
    main()
