"""Where a ship with no course is likeliest to go next."""

from eightbells.rules.core.needs import daily_issue
from eightbells.rules.shipboard.provisions import days_left
from eightbells.rules.voyage.route import plot
from eightbells.views.seat import View, button
from eightbells.world import hexes
from eightbells.world.state import World

WHALE_WATCH_HOURS = 72
PUT_IN_BELOW_DAYS = 10


def where_away(world: World) -> list[View]:
    """The whaling ground until the hold is full, and then the goal's port. Stores come first."""
    goal, stores = world.goal, world.stores
    steps = _sail(world, "Sail for", goal.hex)
    if goal.ground and stores.barrels + stores.blubber < goal.barrels:
        steps = (_sail(world, "Sail for", goal.ground) or _wait_for_whales(world)) + steps
    port = _port_for_stores(world)
    others = [step for step in steps if step["arguments"] != {"to": port}]
    return _sail(world, "Put in for stores at", port) + others


def _sail(world: World, verb: str, to: str | None) -> list[View]:
    if to is None or to in (world.ship.believed, world.journey.party):
        return []
    name = world.chart.place(to).name or to
    name = f"the {name[4:]}" if name.startswith("The ") else name
    return [button(f"{verb} {name}", "sail", to=to)]


def _wait_for_whales(world: World) -> list[View]:
    # With encounters by the hex alone, a ship that lies still meets nothing.
    if world.settings.encounter_rolls == "hex":
        return []
    return [button("Wait for whales", "wait", hours=WHALE_WATCH_HOURS, alert=True)]


def _port_for_stores(world: World) -> str | None:
    """The nearest that her people know of, once she is short of water or food."""
    chart, ship = world.chart, world.ship
    left = [days for days in days_left(world, daily_issue(world)) if days is not None]
    if chart.squared or not left or min(left) >= PUT_IN_BELOW_DAYS:
        return None
    here = hexes.axial(ship.believed)
    ports = (name for name in world.reveals.hexes if chart.terrain_at(name) == "port")
    port = min(ports, key=lambda name: hexes.distance(here, hexes.axial(name)), default=None)
    return port if port and plot(chart, ship.believed, port, ship.heading) else None
