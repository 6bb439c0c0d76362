"""Naval tactics: hidden orders, a reveal, and one-minute rounds."""

from eightbells.rules.tactics import fighting, orders, setting_up

__all__ = ["fighting", "orders", "setting_up"]
