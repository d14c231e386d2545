"""Sets up whatever is missing, then plays, tests or builds Tricade: python3 tools/dev.py --help

Even Python 2 can read this file, so that any Python gets as far as the advice below.
"""

import os
import sys

if sys.version_info[:2] not in [(3, 11), (3, 12), (3, 13)]:
    sys.exit(
        "Tricade needs Python 3.11, 3.12 or 3.13, and this is " + sys.version.split()[0] + ".\n"
        "Install one (https://www.python.org/downloads/) and run this again with it:\n"
        "    " + ("py -3.13" if os.name == "nt" else "python3.13") + " " + " ".join(sys.argv)
    )

if __name__ == "__main__":
    from pathlib import Path

    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

    from tools.devkit.commands import main

    sys.exit(main(sys.argv[1:]))
