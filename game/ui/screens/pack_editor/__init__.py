"""The screen on which a pack is put together."""
