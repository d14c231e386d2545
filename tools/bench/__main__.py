"""Print each figure beside its baseline from the same run."""

import argparse
import sys
from importlib import import_module

# Each is a module here with a `figures()`. They are imported in turn, as some need arcade.
BENCHMARKS = (
    "simulation",
    "scaling",
    "solving",
    "seeking",
    "checking",
    "crowd",
    "bullets",
    "index",
    "frames",
    "process",
)


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    choices = ", ".join(BENCHMARKS)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{choices}; all if none is given")
    names = parser.parse_args(arguments).names
    for name in names:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark `{name}`; choose from {choices}")

    missed = False
    for name in names or BENCHMARKS:
        for figure in import_module(f"tools.bench.{name}").figures():
            print(figure, flush=True)
            missed |= figure.holds is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
