"""The window and everything in it. Importing this package alone does not load arcade."""
