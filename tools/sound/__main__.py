from game.paths import RESOURCES
from tools.sound.render import write_all

if __name__ == "__main__":
    write_all(RESOURCES / "sounds")
