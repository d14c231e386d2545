"""Scripts for developers: set-up, art, sound, packaging and measurement."""
