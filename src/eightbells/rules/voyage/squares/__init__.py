"""The square map: its three kinds of square, the fastest route, and local maps."""

from eightbells.rules.voyage.squares import local_maps, travel

__all__ = ["local_maps", "travel"]
