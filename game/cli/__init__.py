"""The `tricade` command. Each command imports what it needs, so that none waits for arcade."""

import multiprocessing
import sys

INTERRUPTED = 130


def main() -> None:
    try:
        multiprocessing.freeze_support()
        from game.cli.run import run

        run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
