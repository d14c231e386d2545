"""Choosing a pack, its map, and its ending."""
