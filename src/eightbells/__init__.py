"""Eight Bells: the game master's table for tabletop campaigns at sea.

The public API is what this module and `eightbells.dice` export. See docs/python.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from eightbells.errors import Ambiguous, FileTrouble, Forbidden, Illegal, Invalid, Refused, Stale

if TYPE_CHECKING:
    from eightbells.play.campaign import Campaign
    from eightbells.views.seat import Seat

__all__ = [
    "Ambiguous",
    "Campaign",
    "FileTrouble",
    "Forbidden",
    "Illegal",
    "Invalid",
    "Refused",
    "Seat",
    "Stale",
]

# Loaded on first use, so that `eightbells roll` starts without the rules.
_HOMES = {"Campaign": "eightbells.play.campaign", "Seat": "eightbells.views.seat"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'eightbells' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
