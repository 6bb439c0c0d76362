"""What every subject shares: a sailor's rolls, wounds, the crew, and spending time."""

from eightbells.rules.core import called_rolls, crew, free_rolls, house, time, wounds

__all__ = ["called_rolls", "crew", "free_rolls", "house", "time", "wounds"]
