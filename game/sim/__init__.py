"""The deterministic simulation. `schedule.py` is its contents page."""
