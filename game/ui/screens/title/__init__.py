"""The title screen: a booth for each game, the classics, and the way to all else."""
