"""A bot that crosses as a person does: a hop at a time, by eye."""
