"""What the menus call each game, and the user's own levels."""

GAME_TITLES = {"frogger": "Frogger", "shooter": "Shooter", "race": "Horse race"}
MINE = "mine"
TABS = GAME_TITLES | {MINE: "My levels"}
