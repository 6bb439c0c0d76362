"""Keeping a text that was read aloud lately from coming straight back."""

from collections.abc import Collection

from eightbells.engine.asks import Roll
from eightbells.engine.table import Table
from eightbells.world.tables import R, RollTable


def roll_afresh(
    table: Table, name: str, on: RollTable[R], lately: list[str], spent: Collection[str] = ()
) -> list[Roll]:
    """The last roll returned stands. What the GM rolled or picked is never rolled again."""
    rolls = [table.look_up(name, on.lookup(without=spent))]
    stale = {*lately, *spent}
    if rolls[0].how == "auto" and rolls[0].outcome in stale and _enough_left(on, stale):
        rolls.append(table.look_up(name, on.lookup(without=stale)))
    return rolls


def _enough_left(on: RollTable[R], stale: set[str]) -> bool:
    """A quarter of the table, by its ranges. With less, a rare row would be forced on them."""
    widths = {id: row.roll[1] - row.roll[0] + 1 for id, row in on.rows.items()}
    return 4 * sum(width for id, width in widths.items() if id not in stale) >= sum(widths.values())


def remember(lately: list[str], row: str, most: int) -> None:
    lately[:] = [row, *(other for other in lately if other != row)][:most]
