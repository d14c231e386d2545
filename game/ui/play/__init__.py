"""A game in progress, apart from how it is laid out on screen."""
