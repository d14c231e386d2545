"""The race that a room watches, which acts out a round of the draw."""
