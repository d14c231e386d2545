"""One module per tune. Each quotes the title's opening: the fifth, sixth, root and third."""

from tools.sound.tunes import boss, frogger, menu, race, shooter, stings

TUNES = {
    "menu": menu.TUNE,
    "frogger": frogger.TUNE,
    "shooter": shooter.TUNE,
    "race": race.TUNE,
    "boss": boss.TUNE,
}
STINGS = {"win": stings.WIN, "lose": stings.LOSE}
