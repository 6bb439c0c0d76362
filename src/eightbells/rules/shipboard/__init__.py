"""Life aboard: watches, food and water."""

from eightbells.rules.shipboard import provisions, victualling, want, watches

__all__ = ["provisions", "victualling", "want", "watches"]
