"""The `tricade` command. Each command imports what it needs, so that none waits for arcade."""

import os
import sys

INTERRUPTED = 130


def main() -> None:
    try:
        if getattr(sys, "frozen", False):
            import multiprocessing

            multiprocessing.freeze_support()
        # pydantic would otherwise search every installed package for plugins.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
        from game.cli.run import run

        run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
