"""`python -m tools.art` redraws every bundled skin."""

from tools.art import flat, toybox

if __name__ == "__main__":
    toybox.build()
    flat.build()
