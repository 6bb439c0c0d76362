"""Telling apart two sailors, ships or fighters of one name."""

from collections.abc import Callable
from itertools import count

STEM = 70
"""As much of a name as leaves room for a number after it."""


def numbered(name: str, taken: Callable[[str], object]) -> str:
    """The name itself if it is free, or else with the first number that makes it so."""
    names = (f"{name[:STEM]} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if not taken(each))
