"""The rules. Importing a subject enters its actions, steps, ticks and modifiers in the book."""

from eightbells.rules import below, core, damage, hunt, shipboard, tactics, voyage
from eightbells.rules.core.book import book

__all__ = ["below", "book", "core", "damage", "hunt", "shipboard", "tactics", "voyage"]
