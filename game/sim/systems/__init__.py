"""One file a behaviour. Systems never call each other, and none knows its game."""
