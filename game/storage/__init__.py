"""Settings, scores and name lists. No fault in a file or a disk ever reaches the game."""
