"""Tricade: three games on one entity-component system."""
