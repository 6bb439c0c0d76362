"""Places that the goal asks her to reach before she comes home."""

from dataclasses import replace
from itertools import chain
from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.seeded import seeded_die
from eightbells.engine.table import Table
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import Arg, Hex
from eightbells.rules.core.book import book
from eightbells.rules.core.endurance import cells_apart
from eightbells.rules.endings import shores
from eightbells.rules.voyage.landfalls import furnished
from eightbells.rules.voyage.route import plot
from eightbells.rules.voyage.squares.routes import fastest
from eightbells.world.kinds import Text
from eightbells.world.ship import PortOfCall
from eightbells.world.spelling import in_a_row, mid_sentence
from eightbells.world.state import World

CELLS_APART = 5
MOST_FAILURES = 12
"""A search for a route is slow to fail on a large chart."""


def reachable(world: World, to: str) -> bool:
    if world.chart.squared:
        return bool(fastest(world, to, by_sea=True))
    ship = world.ship
    return world.chart.sailable(to) and bool(plot(world.chart, ship.hex, to, ship.heading))


def choose(table: Table, world: World, count: int) -> list[str]:
    """Up to that many shores, new to her people and well apart. Each is named, and charted."""
    if not count:
        return []
    here, known, failures = world.ship.hex, set(world.reveals.hexes), 0
    chosen: list[str] = []
    kinds = shores.nearest_first(world, here, "island"), shores.nearest_first(world, here, "coast")
    for name in chain(*kinds, shores.nearest_first(world, here, "port")):
        gap = min(cells_apart(name, other, world.chart.squared) for other in (here, *chosen))
        if name in known or gap < CELLS_APART:
            continue
        if reachable(world, name):
            chosen.append(name)
            _christen(table, world, name)
            shores.chart_for_players(world, name)
        else:
            failures += 1
        if len(chosen) == count or failures == MOST_FAILURES:
            break
    return chosen


def _christen(table: Table, world: World, at: str) -> None:
    chart, names = world.chart, world.pack.names
    taken = " ".join(place.name for place in chart.places.values())
    words = [word for word in names.places if word not in taken]
    if words and not chart.place(at).name:
        form = table.pick(names.islets)
        place = replace(chart.place(at), name=form.replace("*", table.pick(words)))
        world.chart = replace(chart, places={**chart.places, at: place})
        if world.settings.landings:
            die = seeded_die("landfall", at, place.name, len(chart.places))
            world.chart = furnished(world.pack, world.chart, at, die)


def listed(world: World, places: list[str]) -> str:
    """As they stand in the middle of a sentence."""
    return in_a_row([mid_sentence(world.chart.place(at).name or at) for at in places])


def _calls(world: World) -> dict[str, str]:
    return {call.hex: world.chart.place(call.hex).name or call.hex for call in world.goal.calls}


@book.action("add_call", "Add a place to reach")
def add_call(
    table: Table,
    world: World,
    hex: Hex,
    text: Annotated[Text, Arg("To read out when she gets there", kind="text")] = "",
) -> Next:
    """The voyage is not made until she has been there. The players see it on their chart."""
    if not world.chart.sailable(hex):
        raise Illegal(f"{hex} is land. Choose the water beside it.", field="hex")
    goal = world.goal
    goal.calls = [*(call for call in goal.calls if call.hex != hex), PortOfCall(hex, text)]
    shores.chart_for_players(world, hex)
    table.tell("goal.call_added", hex=hex)
    return None


def _no_calls(world: World) -> str | None:
    return None if world.goal.calls else "The goal has no places to reach."


@book.action("drop_call", "Strike off a place to reach", objection=_no_calls)
def drop_call(table: Table, world: World, place: Annotated[str, Arg("Place", _calls)]) -> Next:
    """The voyage can be made without going there."""
    world.goal.calls = [call for call in world.goal.calls if call.hex != place]
    table.tell("goal.call_dropped", hex=place)
    return None
