"""Asking the rules what a hop would do, and which way leads on. The solver and the bot share it."""
