"""Every skin marks a colour of gate, switch, bridge or pipe with the same shape."""

SYMBOLS = {
    "": "M-3.6 0A3.6 3.6 0 1 0 3.6 0A3.6 3.6 0 1 0 -3.6 0Z",
    "red_": "M0 -4.4L4.4 3.2H-4.4Z",
    "blue_": "M-3.3 -3.3H3.3V3.3H-3.3Z",
    "green_": "M-1.4 -4.2H1.4V-1.4H4.2V1.4H1.4V4.2H-1.4V1.4H-4.2V-1.4H-1.4Z",
}
"""Keyed by the prefix of the sprite's name. Yellow has no prefix."""
