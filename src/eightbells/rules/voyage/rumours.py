"""Rumours: a mark on the players' chart, and what is or is not there when she comes to it."""

from dataclasses import replace
from typing import Annotated

from eightbells.engine.agenda import Next, Step
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.errors import Illegal, Invalid
from eightbells.rules.core.arguments import Arg, Hex
from eightbells.rules.core.book import book, then
from eightbells.rules.core.time import notice
from eightbells.rules.effects.register import names_nothing, supplies
from eightbells.rules.voyage import roving
from eightbells.rules.voyage.freshness import least_lately
from eightbells.world.kinds import LONGEST_NAME, Name
from eightbells.world.lore import Rumour
from eightbells.world.pack.effects import Consequence
from eightbells.world.state import World

MOST_RUMOURS = 5
"""The oldest is rubbed out, so that the chart stays legible."""


def heard(world: World) -> list[Rumour]:
    """Those of an earlier chart point at nothing."""
    return [each for each in world.lore.rumours if world.chart.holds(each.hex)]


def within_reach(table: Table, world: World) -> str | None:
    """Open water that she can sail to, a few hexes from where her people think she is."""
    chart, (least, most) = world.chart, world.pack.encounters.rumour_hexes
    taken = {each.hex for each in world.lore.rumours} | {world.ship.hex}
    ring, seen = [world.ship.believed], {world.ship.believed}
    found: list[str] = []
    for apart in range(1, most + 1):
        near = dict.fromkeys(name for each in ring for name in chart.around(each))
        ring = [name for name in near if name not in seen and chart.sailable(name)]
        seen.update(ring)
        if apart >= least:
            found += (it for it in ring if chart.terrain_at(it) == "sea" and it not in taken)
    return table.pick(found) if found else None


def something(table: Table, world: World) -> str:
    """For a true rumour that names nothing to find."""
    rows = world.pack.encounters.rows
    ids = least_lately([id for id in rows if rows[id].when == "rumour"], world.lore.met)
    return table.pick(ids) if ids else ""


def mark(table: Table, world: World, rumour: Rumour) -> None:
    others = [each for each in heard(world) if each.hex != rumour.hex]
    world.lore.rumours = [*others, rumour][-MOST_RUMOURS:]
    table.tell("rumour", house=True, name=rumour.name, hex=rumour.hex)
    what = roving.names(world).get(rumour.finds, "")
    table.tell("rumour.true" if what else "rumour.false", audience=GM, house=True, what=what)


@supplies("rumour", whats=roving.names)
def rumour_effect(table: Table, world: World, effect: Consequence, true: int, cause: str) -> Next:
    """Its amount is the chance that it is true."""
    try:
        at = world.chart.find(effect.which) if effect.which else within_reach(table, world)
    except Invalid:
        names_nothing(table, replace(effect, what=effect.which), cause)
        return None
    if effect.what not in ("", *roving.names(world)):
        names_nothing(table, effect, cause)
        return None
    if at is None:
        table.tell("rumour.nowhere", audience=GM, cause=cause)
        return None
    finds = (effect.what or something(table, world)) if table.draw(100) <= true else ""
    name = effect.name or cause.removeprefix("A gam with the ")
    mark(table, world, Rumour(at, name[:LONGEST_NAME], finds))
    return None


@book.action("rumour", "Start a rumour")
def rumour(
    table: Table,
    world: World,
    hex: Hex,
    name: Annotated[Name, Arg("Its mark on the chart")] = "A rumour",
    finds: Annotated[str | None, Arg("What is there (blank if it is false)", roving.names)] = None,
) -> Next:
    """Mark a hex on the players' chart. Only you are told whether anything is there."""
    if not world.chart.sailable(hex):
        raise Illegal("No ship can get there. Pick water, or a shore.", field="hex")
    mark(table, world, Rumour(hex, name, finds or ""))
    return None


def on_arriving(world: World) -> list[Step]:
    for each in world.lore.rumours:
        if each.hex == world.ship.hex:
            return [then(look_into)]
    return []


@book.step("voyage.rumour")
def look_into(table: Table, world: World) -> Next:
    """A lost ship stumbles on what is there, but cannot know that a rumour was false."""
    ship = world.ship
    found = next((each for each in world.lore.rumours if each.hex == ship.hex), None)
    if found is None or ship.sunk:
        return None
    if found.finds in roving.names(world):
        world.lore.rumours.remove(found)
        return roving.happen(table, world, found.finds)
    if ship.hex == ship.believed:
        world.lore.rumours.remove(found)
        table.tell("rumour.empty", house=True, name=found.name)
        notice(table, world, "false rumour", name=found.name)
    return None
