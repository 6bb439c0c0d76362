"""Damage to the ship and her boats, and the work of mending it."""

from eightbells.rules.damage import (
    boats,
    gangs,
    harm,
    orders,
    parts,
    pumps,
    ratings,
    repairs,
    wreckage,
)

__all__ = ["boats", "gangs", "harm", "orders", "parts", "pumps", "ratings", "repairs", "wreckage"]
