"""The reasons given for a next step: the days it costs, and how long the stores will last."""

from math import ceil, floor

from eightbells.rules.core.endurance import Crossing, Endurance, Store
from eightbells.rules.shipboard.want import thirst_limit
from eightbells.views.words import counted, sentence
from eightbells.world.clock import DAY
from eightbells.world.spelling import mid_sentence
from eightbells.world.state import World


def place(world: World, name: str) -> str:
    """As it stands in the middle of a sentence."""
    return mid_sentence(world.chart.place(name).name or world.chart.called(name))


def cost(what: str, days: float) -> str:
    if not what or days <= 0:
        return ""
    return f"{what} takes " + (
        "under a day." if days < 0.75 else f"about {counted(round(days), 'day')}."
    )


def concern(endurance: Endurance) -> tuple[Store, Crossing | None]:
    """The store that matters most just now, and the place to measure it against."""
    if endurance.short:
        return endurance.short, endurance.refuge
    if endurance.outrun:
        return endurance.outrun, endurance.bound
    return endurance.scarcer, endurance.source


def stores(endurance: Endurance) -> str:
    """Such as "Water for 6 days; Harrow Haven is 3 away."."""
    world, (store, way) = endurance.world, concern(endurance)
    days = getattr(endurance.days, store)
    left = counted(floor(days + 0.01), "day") if days >= 0.99 else "less than a day"
    have = sentence(f"{store} for {left}") if days else f"No {store}"
    if way is None:
        return f"{have}; they know of no port or shore that she can reach."
    if way.cells == 0 and (world.in_port or way != endurance.bound):
        here = "she is in port" if world.in_port else "it can be foraged for here"
        port = endurance.port
        return f"{have}; {here}{f', and {_how_far(world, port)}' if port and port.cells else ''}."
    far = _how_far(world, way, "days " * (days < 0.99))
    return f"{have}; {far}.{_verdict(endurance, way) if endurance.short == 'water' else ''}"


def _how_far(world: World, way: Crossing, unit: str = "") -> str:
    days = max(1, ceil(way.days))
    return f"{place(world, way.to)} is {counted(days, 'day') if unit or days == 1 else days} away"


def _verdict(endurance: Endurance, way: Crossing) -> str:
    world, water = endurance.world, endurance.days.water
    borne = min(thirst_limit(world, sailor) - sailor.thirst for sailor in endurance.crew) / DAY
    if water + max(0, borne) < way.days:
        return " No water that they know of can be reached in time."
    return " It will be a near thing." if water < endurance.enough_for(way) else ""
