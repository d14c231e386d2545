"""The title screen: a cabinet for each game, the classics, and the way to all else."""
