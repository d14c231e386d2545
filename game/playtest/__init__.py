"""Finding out whether a level can be won, and how hard it is. Each game brings its own bot."""
