"""Draws the bundled skins."""
