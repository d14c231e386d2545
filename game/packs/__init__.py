"""Checking a whole pack, zipping it, and installing it. `levels` reads its `pack.json`."""
