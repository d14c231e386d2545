"""Checks that a well-formed level also makes sense. Each game adds its own."""
