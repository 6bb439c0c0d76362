"""The GM's edits. Importing this enters their actions in the book, in this order."""

# isort: off
from eightbells.play.editing import pack_entries, setting, log_lines

__all__ = ["log_lines", "pack_entries", "setting"]
