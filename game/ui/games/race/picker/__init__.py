"""Entering names for a race of chance."""
