"""What Frogger's lanes sound like, from near by and underfoot."""

from game.ui.systems.soundscape import Emitter, Soundscape

SOUNDSCAPE = Soundscape(
    emitters={
        "road": Emitter("traffic", 0.3, 6),
        "car": Emitter("traffic", 0.5, 4),
        "racer": Emitter("traffic", 0.6, 4),
        "truck": Emitter("traffic", 0.7, 5),
        "train": Emitter("train", 1, 9),
        "tram": Emitter("train", 0.7, 7),
        "belt": Emitter("machines", 0.6, 4),
        "marsh/grass": Emitter("crickets", 0.8, 5),
        "winter/grass": Emitter("wind", 0.8, 6),
        "factory/grass": Emitter("machines", 0.7, 6),
        "night-city/grass": Emitter("rain", 0.8, 8),
        "water": Emitter("river", 0.7, 6),
        "grass": Emitter("meadow", 0.8, 5),
    },
    surfaces={
        "grass": "grass",
        "road": "road",
        "rail": "metal",
        "turtle": "shell",
        "crocodile": "shell",
        "float": "wood",
        "lily": "leaf",
        "floe": "snow",
        "belt": "rubber",
        "marsh/grass": "mud",
        "marsh/road": "mud",
        "winter/grass": "snow",
        "factory/grass": "metal",
        "night-city/grass": "road",
    },
)
