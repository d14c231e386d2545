"""Immediate-mode widgets.

They are our own because arcade.gui's are laid out in pixels, and draw text only through pyglet,
which cannot shape or reorder the scripts that people's names are in.
"""
