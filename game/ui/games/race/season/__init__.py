"""The season in the window: the stable between races, and each race."""
