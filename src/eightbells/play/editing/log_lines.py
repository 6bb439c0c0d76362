"""The GM's word on which lines of the log the players see."""

from typing import Annotated

from annotated_types import Interval

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules import book
from eightbells.rules.core.arguments import Arg
from eightbells.world.state import World


@book.action("show_line", "Show or hide a log line")
def show_line(
    table: Table,
    world: World,
    line: Annotated[int, Interval(ge=1, le=10**12), Arg("Line")],
    shown: Annotated[bool, Arg("Shown to the players")] = True,
) -> Next:
    """Show the players a line of the log, or take it back."""
    world.reveals.lines[str(line)] = shown
    return None
