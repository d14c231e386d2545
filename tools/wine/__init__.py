"""Tries Tricade on Windows Python, from Linux, through Wine."""
