"""The simulation counts in whole sub-pixels and ticks, so that every machine agrees."""

TICKS_A_SECOND = 60
CELL_PIXELS = 30
# Chosen so that a speed of 0.01 cells a second is a whole number of sub-pixels a tick.
PIXEL = 600
CELL = CELL_PIXELS * PIXEL


def cells(count: float) -> int:
    return round(count * CELL)


def seconds(count: float) -> int:
    return round(count * TICKS_A_SECOND)


def cells_a_second(count: float) -> int:
    return round(count * CELL / TICKS_A_SECOND)


def whole_cells(length: int) -> int:
    """How many cells something of this length takes up."""
    return -(-length // CELL)


def cell_centre(index: int) -> int:
    return index * CELL + CELL // 2
