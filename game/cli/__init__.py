"""The `tricade` command. Each command imports what it needs, so that none waits for arcade."""

import gc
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
        # What is imported is never garbage, and looking through it slows both start and exit.
        gc.disable()
        from game.cli.run import run

        gc.freeze()
        gc.enable()
        run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
