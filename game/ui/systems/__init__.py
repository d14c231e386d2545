"""Rendering, particles and audio: systems that are fed frames and events."""
