"""Packs to test with."""

import io
import json
import wave
import zipfile

from PIL import Image


def picture(colour="white", size=(120, 120)):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data.getvalue()


def sound(frames=800):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, 8_000, 0, "NONE", ""))
        file.writeframes(b"\0\x10" * frames)
    return data.getvalue()


def level(name, *lanes, **keys):
    lanes = [{"type": "goal", "pattern": "X"}, *lanes, {"type": "grass"}]
    return {"format": 1, "game": "frogger", "name": name, "columns": 9, "lanes": lanes, **keys}


def winter(**changes):
    """Its files by name. Going straight up wins the first level."""
    manifest = {
        "format": 1,
        "name": "Winter",
        "author": "Tricade",
        "levels": ["thaw.json", "ploughs.json"],
        "prefabs": {"plough": {"extends": "truck", "sprite": "plough"}},
        "sprites": {
            "grass": {"images": ["snow.png"], "fit": "tile"},
            "plough": {"images": ["art/plough.png"]},
        },
        "sounds": {"hop": "crunch.wav"},
        "music": "winter.wav",
        "ending": "Spring at last.",
    }
    return {
        "pack.json": manifest | changes,
        "thaw.json": level("Thaw", {"type": "grass"}),
        "ploughs.json": level("Ploughs", {"type": "road", "spawn": "plough"}),
        "snow.png": picture(),
        "art/plough.png": picture("orange", (228, 84)),
        "crunch.wav": sound(),
        "winter.wav": sound(4_000),
    }


def as_bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content, indent=1).encode()


def write_folder(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def write_zip(path, files):
    """A key may be a `ZipInfo`. Names are kept as they are, whatever the system."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            entry = name
            if isinstance(name, str):
                entry = zipfile.ZipInfo()
                entry.filename, entry.compress_type = name, zipfile.ZIP_DEFLATED
            archive.writestr(entry, as_bytes(content))
    return path
