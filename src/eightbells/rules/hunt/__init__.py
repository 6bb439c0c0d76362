"""The whale hunt, from the first spout to oil in the hold."""

from eightbells.rules.hunt import after, buttons, lowering, race, seats, swagger

__all__ = ["after", "buttons", "lowering", "race", "seats", "swagger"]
