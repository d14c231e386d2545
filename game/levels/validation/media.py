"""Checks of the sprites, sounds and music that a level or a pack brings."""

from collections.abc import Iterator

from game.levels.models.base import LevelSpec
from game.levels.models.pack import PackSpec
from game.levels.problems import Finding
from game.levels.validation.files import FileChecker
from game.sounds.catalog import effects, tunes
from game.wording import did_you_mean, listed


def check_media(spec: LevelSpec | PackSpec, files: FileChecker) -> Iterator[Finding]:
    for key, sprite in spec.sprites.items():
        for index, image in enumerate(sprite.images):
            yield from files.check("picture", image, ("sprites", key, "images", index))
    for cue, file in spec.sounds.items():
        yield from files.check("sound", file, ("sounds", cue))
        # What follows a cue's name narrows it down, as in `hop-snow`.
        if (plain := cue.partition("_")[0]) not in {each.partition("-")[0] for each in effects()}:
            hint = did_you_mean(plain, effects()) or f"; the cues are {listed(list(effects()))}"
            message = f"nothing plays a sound called `{plain}`{hint}"
            yield Finding(("sounds", cue), message, "warning", on_key=True)
    for key, tune in [("music", spec.music), ("boss_music", spec.boss_music)]:
        if "." in tune:
            yield from files.check("sound", tune, (key,))
        elif tune and tune.casefold() not in tunes():
            hint = did_you_mean(tune, tunes()) or f"; the tunes are {listed(list(tunes()))}"
            yield Finding((key,), f"`{tune}` is neither a sound file nor a bundled tune{hint}")
