"""Several players on one machine: the contests, the bots that fill seats, and the cup."""
