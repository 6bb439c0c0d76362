"""What an imported table must be for play to roll on it quickly, and always get a row."""

from typing import Any

from eightbells import dice
from eightbells.errors import Invalid
from eightbells.world.tables import RollTable

MOST_ROWS = 1_000
MOST_TOTALS = 10_000
ONE_ROLL_IN = 20
"""At least this often a roll must find a row. A miss is rolled again, but not for ever."""


def totals_of(formula: str) -> list[int]:
    """In order."""
    expression = dice.parse(formula)
    if expression.maximum - expression.minimum >= MOST_TOTALS:
        raise Invalid(f"{formula} gives too many totals. A table has up to {MOST_TOTALS:,}.")
    return sorted(expression.distribution())


def require_rollable(table: RollTable[Any]) -> None:
    odds = dice.parse(table.dice).distribution()
    first, last = min(odds), max(odds)
    spans = (row.roll for row in table.rows.values())
    covered = (at for low, high in spans for at in range(max(low, first), min(high, last) + 1))
    if sum(odds.get(total, 0) for total in covered) * ONE_ROLL_IN < 1:
        raise Invalid(
            f"{table.dice} finds a row less than once in {ONE_ROLL_IN} rolls. "
            "Mend the dice or the rows' ranges."
        )
