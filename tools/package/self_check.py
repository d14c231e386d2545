"""Runs first in the executable. `build` sets the variable, to list modules that fail to import."""

import os
import sys

if modules := os.environ.get("TRICADE_TRY_IMPORTS"):
    for name in modules.split():
        try:
            __import__(name)
        except Exception as error:
            print(name, ascii(error))
    sys.exit()
