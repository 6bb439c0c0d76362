"""Keeping a reader's messages short, however large the file."""

from collections.abc import Sequence


def some(items: Sequence[object], most: int = 8) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(clipped(str(item), 400) for item in items[:most]) + more


def numbered(unit: str, numbers: Sequence[object]) -> str:
    """Such as "line 4" or "rows 1, 2"."""
    return f"{unit}{'s' * (len(numbers) > 1)} {some(numbers)}"


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
