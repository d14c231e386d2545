"""Sets up whatever is missing, then plays, tests or builds Tricade: python3 tools/dev.py --help

Even Python 2 can read this file, so that any Python gets as far as the advice below.
"""

import os
import sys

SUPPORTED = ["3.13", "3.12", "3.11"]

if __name__ == "__main__":
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.realpath(__file__))))  # noqa: PTH120
    version = sys.version_info[:2]

    if ".".join(map(str, version)) in SUPPORTED:
        from tools.devkit.commands import main

        sys.exit(main(sys.argv[1:]))

    if version >= (3, 7):
        from tools.devkit.pythons import start_again

        start_again(SUPPORTED)

    sys.exit(
        "Tricade needs Python 3.11, 3.12 or 3.13, and this is " + sys.version.split()[0] + ".\n"
        "Install one (https://www.python.org/downloads/) and run this again with it:\n"
        "    " + ("py -3.13" if os.name == "nt" else "python3.13") + " " + " ".join(sys.argv)
    )
