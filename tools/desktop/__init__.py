"""Plays Tricade as a person would, on a virtual screen. Used by the tests and the smoke test."""
