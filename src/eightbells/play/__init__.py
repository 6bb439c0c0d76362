"""The one way in: act, answer, undo."""

from eightbells.play import editing

__all__ = ["editing"]
