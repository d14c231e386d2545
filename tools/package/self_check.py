"""Runs first inside the executable. Only `build` sets the variable, to see what can be imported."""

import os
import sys

if modules := os.environ.get("TRICADE_TRY_IMPORTS"):
    for name in modules.split():
        try:
            __import__(name)
        except Exception as error:
            print(name, ascii(error))
    sys.exit()
