"""Shares as percentages and bars of plain text."""

from collections.abc import Mapping
from fractions import Fraction

BAR_WIDTH = 40
MOST_ROWS = 30
_TRACE = 1e-15  # Keeps floats from making a row look impossible, or certain.


def percent(share: Fraction | float) -> str:
    """A percentage that never rounds a chance to nothing, or a risk to certainty."""
    if share in (0, 1):
        return f"{int(share):.0%}"
    if share < 0.0001:
        return "<0.01%"
    return ">99.99%" if share > 0.9999 else f"{float(share):.2%}"


def histogram(shares: Mapping[str, Fraction | float]) -> str:
    """A line for each label, with its percentage and a bar scaled to the largest share."""
    width = max(map(len, shares))
    largest = max(shares.values()) or 1
    lines = [
        f"  {label:>{width}} {percent(share):>7}  {'█' * round(share / largest * BAR_WIDTH)}"
        for label, share in shares.items()
    ]
    return "\n".join(line.rstrip() for line in lines)


def in_rows(odds: Mapping[int, Fraction]) -> dict[str, Fraction | float]:
    """Label the odds of sorted totals, joining them into even ranges if they overflow a screen."""
    if len(odds) <= MOST_ROWS:
        return {str(total): share for total, share in odds.items()}
    low, high = min(odds), max(odds)
    step = _round_step((high - low + 1) / MOST_ROWS)
    rows: dict[int, float] = {}
    for total, share in odds.items():
        start = total - (total - low) % step
        rows[start] = rows.get(start, 0) + max(float(share), _TRACE)
    return {
        _range_label(start, min(start + step - 1, high)): min(share, 1 - _TRACE)
        for start, share in rows.items()
    }


def _range_label(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 … that is at least so large."""
    scale = 1
    while 5 * scale < least:
        scale *= 10
    return next(step for step in (scale, 2 * scale, 5 * scale) if step >= least)
