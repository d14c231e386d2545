"""Immediate-mode widgets, for keyboard, mouse and gamepad alike."""
