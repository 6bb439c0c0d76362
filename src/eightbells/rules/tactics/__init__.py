"""Naval tactics: hidden orders, a reveal, and one-minute rounds."""

from eightbells.rules.tactics import attacks, fighting, orders, setting_up

__all__ = ["attacks", "fighting", "orders", "setting_up"]
