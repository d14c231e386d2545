"""One module a mechanic, with all that there is to know about it. `schedule.py` lists them."""
