"""The rules. Importing a subject enters its actions, steps, ticks and modifiers in the book."""

from eightbells.rules import core, damage, hunt, shipboard, tactics, voyage
from eightbells.rules.core.book import book

__all__ = ["book", "core", "damage", "hunt", "shipboard", "tactics", "voyage"]
