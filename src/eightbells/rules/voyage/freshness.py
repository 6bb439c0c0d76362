"""Keeping a text that was read aloud lately from coming straight back."""

from collections.abc import Collection

from eightbells.engine.asks import Roll
from eightbells.engine.table import Table
from eightbells.world.tables import R, RollTable


def roll_afresh(
    table: Table,
    name: str,
    on: RollTable[R],
    lately: list[str],
    spent: Collection[str] = (),
    once: Collection[str] = (),
) -> list[Roll]:
    """The last roll returned stands. What the GM rolled or picked is never rolled again.

    A repeat gives way only to a row that is just as likely, so each row still comes up as often
    as the table says. One that comes only `once` could never give way in its turn, so it gains
    nothing from the others' repeats.
    """
    first = table.look_up(name, on.lookup(without=spent))
    if first.how != "auto" or first.outcome not in lately or first.outcome in once:
        return [first]
    alike = on.as_likely[first.outcome].difference(once, spent)
    fresh = alike.difference(lately)
    if 4 * len(fresh) < len(alike):
        return [first]  # With so few left, they would come round in a fixed order.
    return [first, table.look_up(name, on.lookup(without=on.rows.keys() - fresh))]


def remember(lately: list[str], row: str, most: int) -> None:
    lately[:] = [row, *[other for other in lately if other != row]][:most]


def least_lately(ids: list[str], lately: list[str]) -> list[str]:
    """Those that have not been met or, failing any, the half that were met longest ago."""
    unmet = [id for id in ids if id not in lately]
    return unmet or sorted(ids, key=lately.index)[len(ids) // 2 :]
