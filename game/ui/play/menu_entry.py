from collections.abc import Callable
from typing import Any, NamedTuple


class MenuEntry(NamedTuple):
    """A tile on the title screen."""

    label: str
    icon: str
    open: Callable[[Any], object]
    """Takes the screens' `Shell`."""
