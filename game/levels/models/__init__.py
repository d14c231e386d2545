"""What the level format of every game shares. Each game's own model is in its folder."""
