"""After the kill: the tow, a night by the carcass, and trying out."""

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.engine.throws import Choice
from eightbells.rules.core.arguments import nobody_able
from eightbells.rules.core.book import book, then
from eightbells.rules.core.foundering import sunk
from eightbells.rules.core.time import elapse, notice, spend, until_boundary, withdraw
from eightbells.rules.hunt import crews
from eightbells.rules.hunt.distances import seconds_for, ship_mph
from eightbells.rules.hunt.stepping import HUNT
from eightbells.world.clock import DAY, HOUR, MINUTE
from eightbells.world.state import World

MPH_A_KNOT = 1.15078
WANT = "no water", "thirst", "hunger", "collapse"


def _by_daylight(world: World, start: int, seconds: int) -> tuple[int, bool]:
    """When that much towing ends, and whether darkness broke it."""
    dawn, dusk = (hour * HOUR for hour in world.pack.seacrawl.daylight)
    now, benighted = start, False
    while dawn < dusk and not dawn <= now % DAY <= dusk - seconds:
        if dawn <= now % DAY < dusk:
            seconds -= dusk - now % DAY
        now, benighted = now + ((dawn - now) % DAY or DAY), True
    return now + seconds, benighted


@book.step("hunt.bring_in")
def bring_in(table: Table, world: World) -> Next:
    """Every carcass is towed in at once. A waifed one waits until the hunting is over."""
    hunt, figures, now = world.hunt, world.pack.whaling, world.clock.seconds
    last = max(now, hunt.now, *(boat.due for boat in hunt.boats))
    ship = ship_mph(world)
    home = max(last, *(last + seconds_for(b.miles, figures.rowing_mph + ship) for b in hunt.boats))
    for whale in (whale for whale in hunt.whales if whale.phase == "dead"):
        start = last if whale.towed_since is None else whale.towed_since
        seconds = seconds_for(whale.miles, figures.towing_knots * MPH_A_KNOT + ship)
        alongside, benighted = _by_daylight(world, start, seconds)
        home = max(home, alongside)
        kind = "tow.met" if ship else "tow.alone"
        table.tell(kind, whale=whale.name, miles=round(whale.miles, 1), seconds=seconds)
        if benighted:
            table.tell("tow.night", whale=whale.name)
    return [*spend(world, home - now, world.able_among(hunt.hands)), then(hoist_in)]


@book.step("hunt.hoist_in")
def hoist_in(table: Table, world: World) -> Next:
    """The boats restock aboard."""
    hunt = world.hunt
    taken = [whale for whale in hunt.whales if whale.phase == "dead"]
    for id, swimmer in hunt.overboard.items():
        if swimmer.plight != "safe" and (sailor := world.alive(id)):
            table.tell("overboard.picked_up", name=sailor.name)
    hunt.open, hunt.ended, hunt.overboard = False, world.clock.seconds, {}
    for whale in hunt.whales:
        whale.phase = "dead" if whale in taken else "escaped"
    for boat in world.ship.boats:
        boat.lowered &= hunt.boat(boat.name) is None
    world.stores.blubber += sum(whale.barrels for whale in taken)
    table.tell("hunt.greasy" if taken else "hunt.clean", count=len(taken))
    if lost := crews.lost(world):
        table.tell("hunt.lost", names=", ".join(lost))
    notice(table, world, "hunt over", count=len(taken))
    return then(start_the_fires) if world.stores.blubber else None


@book.step("hunt.start_the_fires")
def start_the_fires(table: Table, world: World) -> Next:
    barrels = world.stores.blubber
    seconds = barrels * world.pack.whaling.minutes_a_barrel * MINUTE
    choice = Choice(("now", "later"), "now", grave=True, beat=True)
    if _cannot_try_out(world):
        return None
    now = table.choose("try out", GM, choice, count=barrels, seconds=seconds).outcome == "now"
    return _light(table, world) if now else None


def _light(table: Table, world: World) -> Next:
    withdraw(world, *WANT)
    table.tell("try_out.begins", count=world.stores.blubber)
    return then(try_out, world.stores.blubber, 0)


@book.step("hunt.try_out")
def try_out(table: Table, world: World, barrels: int, boiled: int) -> Next:
    """With the ship hove to. `boiled` is the seconds already given to the barrel in the pot."""
    stores, each = world.stores, world.pack.whaling.minutes_a_barrel * MINUTE
    # The GM must get the chance to make for water before thirst takes the crew at the pots.
    parched = any(each.kind in WANT for each in world.deck.notices)
    if parched or _cannot_try_out(world):
        kind = "try_out.stops" if stores.blubber else "try_out.done"
        table.tell(kind, count=barrels, total=stores.barrels)
        return None
    seconds = until_boundary(world, stores.blubber * each - boiled)
    done, boiled = divmod(boiled + seconds, each)
    done = min(done, stores.blubber)
    stores.blubber -= done
    stores.barrels += done
    return [*elapse(world, seconds), then(try_out, barrels, boiled)]


def _cannot_try_out(world: World) -> str | None:
    if not world.stores.blubber:
        return "There is no blubber to try out."
    return sunk(world) or nobody_able(world)


def _not_now(world: World) -> str | None:
    return "The boats are down." if world.hunt.open else _cannot_try_out(world)


@book.action("try_out", "Try out the blubber", scene=HUNT, objection=_not_now)
def order_try_out(table: Table, world: World) -> Next:
    """Heave to and boil it down, at an hour a barrel."""
    withdraw(world, "hunt over")
    return _light(table, world)
