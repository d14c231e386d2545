"""The entity-component system. It holds no rule of any game: those are in `mechanics/`."""
