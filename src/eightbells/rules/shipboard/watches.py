"""The watch bill."""

from typing import Annotated, Literal

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core.arguments import Arg
from eightbells.rules.core.book import book
from eightbells.world.state import World


@book.action("divide_watches", "Divide the watches")
def divide_watches(
    table: Table, world: World, groups: Annotated[Literal[2, 3], Arg("Groups")] = 2
) -> Next:
    """Deal everyone who stands watch into two or three groups, officers evenly."""
    world.ship.watch_groups = groups
    standing = [sailor for sailor in world.living() if sailor.watch]
    standing.sort(key=lambda sailor: (not world.sheet(sailor).role.officer, sailor.role))
    for place, sailor in enumerate(standing):
        sailor.watch = place % groups + 1
    table.tell("watches.divided", count=groups)
    return None
