"""Opening a hunt, and adding whales to it."""

from typing import Annotated

from annotated_types import Interval

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.errors import Illegal, Invalid
from eightbells.rules.core.arguments import Arg
from eightbells.rules.core.book import book, then
from eightbells.rules.core.foundering import sunk
from eightbells.rules.core.time import GO_ON, break_off
from eightbells.rules.damage.boats import afloat
from eightbells.rules.damage.ratings import seaworthy
from eightbells.subjects.hunt.rules import crews, davits, seats, tasks, turns, whales
from eightbells.subjects.hunt.rules.race import manned_boats
from eightbells.subjects.hunt.rules.stepping import HUNT
from eightbells.world.hunt import Hunt, HuntBoat
from eightbells.world.kinds import Name
from eightbells.world.spelling import one_line
from eightbells.world.state import World

LARGEST_POD = 12


def _cannot_lower(world: World) -> str | None:
    if world.hunt.open:
        return "The boats are already down. Finish this hunt, or recall them."
    if not world.ship.boats:
        return "She carries no whaleboat. Ship a new one, or change her hull, on the Ship screen."
    if not any(seaworthy(world, boat) for boat in world.ship.boats):
        return "She has no boat that will swim. Repair one, or ship a new one."
    if not manned_boats(world) and len(seats.spare_hands(world)) < 2:
        return "No boat has two hands fit to man her. Sign on or generate a crew first."
    return sunk(world)


def _builds(world: World) -> dict[str, str]:
    return {id: id for id in world.pack.whales.builds}


@book.action("hunt", "Lower for whales", scene=HUNT, objection=_cannot_lower)
def hunt(
    table: Table,
    world: World,
    whales: Annotated[
        int | None, Interval(ge=0, le=LARGEST_POD), Arg("Whales (blank to roll)")
    ] = None,
    kind: Annotated[str, Arg("Rolled, an average bull or cow, or your own", _builds)] = "random",
    boats: Annotated[list[str] | None, Arg("Boats (none for all)", afloat, "many")] = None,
    tutorial: Annotated[bool, Arg("A gentle first hunt that explains itself")] = False,
    name: Annotated[Name | None, Arg("The first whale's name (blank for any)")] = None,
) -> Next:
    """Heave to and lower the boats. With 0 whales, add your own before they pull away."""
    if table.unattended or not manned_boats(world):
        seats.fill(table, world)
    swims = [boat.name for boat in world.ship.boats if seaworthy(world, boat)]
    names = list(dict.fromkeys(boats or manned_boats(world) or swims[:1]))
    if tutorial and not boats:
        names = [name for name in names if crews.played(world, name)] or names[:1]
    for boat in world.ship.boats:
        if boat.lowered and boat.name not in names:
            davits.hoist(table, world, boat)
    now = world.clock.seconds
    world.hunt = Hunt(True, began=now, now=now, tutorial=tutorial, relieved=world.hunt.relieved)
    for boat in world.ship.boats:
        if boat.name in names:
            davits.lower(table, world, boat)
            join(world, boat.name)
    if unfit := [name for name in names if not crews.manned(world, name)]:
        raise Illegal(f"The {unfit[0]} boat is stove, or lacks two fit hands.", field="boats")
    break_off(world)
    if tutorial and whales is None:
        whales, kind = 1, "cow" if kind == "random" else kind
    sighting = then(sight_the_pod, -1 if whales is None else whales, kind)
    if (name := one_line(name)) not in ("", tasks.RETURN):
        sighting = then(sight_the_pod, -1 if whales is None else whales, kind, name)
    return [sighting, then(lower_away), then(turns.advance)]


def join(world: World, boat: str) -> None:
    figures, now = world.pack.whaling, world.clock.seconds
    world.hunt.boats.append(HuntBoat(boat, figures.irons, figures.lances, figures.drogues, due=now))
    world.hunt.hands += [sailor.id for sailor in crews.seated(world, boat)]


@book.action("hunt_one", "Lower for a whale of your own", scene=HUNT, objection=_cannot_lower)
def hunt_one(
    table: Table,
    world: World,
    name: Annotated[Name | None, Arg("Name")] = None,
    siz: Annotated[int, Interval(ge=1, le=9999), Arg("SIZ")] = 550,
    con: Annotated[int, Interval(ge=1, le=9999), Arg("CON")] = 280,
    fights: Annotated[bool, Arg("It fights at its first chance")] = False,
) -> Next:
    """Lower every boat for one whale of that size."""
    steps = hunt(table, world, whales=0)
    add_whale(table, world, name, con=con, siz=siz)
    world.hunt.whales[0].will_fight = fights
    return steps


@book.step("hunt.sight_the_pod")
def sight_the_pod(table: Table, world: World, size: int, kind: str, name: str = "") -> Next:
    """A size below 0 is rolled."""
    rolls = [table.roll("pod", world.pack.whales.pod)] if size < 0 else []
    size = max(1, min(LARGEST_POD, rolls[0].total)) if rolls else size
    table.tell("hunt.blows" if size else "hunt.raised", *rolls, count=size)
    named = [then(whales.raise_whale, kind, name)] if name and size else []
    return named + [then(whales.raise_whale, kind)] * (size - len(named))


@book.step("hunt.lower_away")
def lower_away(table: Table, world: World) -> Next:
    """The GM's moment to add or edit whales and to send boats."""
    if (world.settings.hunt_beats or not world.hunt.whales) and not world.hunt.recalled:
        table.choose("beat lower", GM, GO_ON)
    return None


def no_hunt(world: World) -> str | None:
    return None if world.hunt.open else "No hunt is under way. Lower for whales first."


@book.action("add_whale", "Add a whale", objection=no_hunt)
def add_whale(
    table: Table,
    world: World,
    name: Annotated[Name | None, Arg("Name")] = None,
    strength: Annotated[int, Interval(ge=1, le=9999), Arg("STR")] = 300,
    con: Annotated[int, Interval(ge=1, le=9999), Arg("CON")] = 280,
    siz: Annotated[int, Interval(ge=1, le=9999), Arg("SIZ")] = 550,
    pow: Annotated[int, Interval(ge=1, le=999), Arg("POW")] = 68,
    dex: Annotated[int, Interval(ge=1, le=999), Arg("DEX")] = 60,
) -> Next:
    """A whale of your own making. Its hit points, barrels and attacks follow, and can be edited."""
    name = one_line(name)
    if len(world.hunt.whales) >= LARGEST_POD:
        raise Illegal(f"A hunt has at most {LARGEST_POD} whales.")
    if world.hunt.whale(name) or name == tasks.RETURN:
        raise Invalid(f"There is already {name!r} in this hunt. Give another name.", field="name")
    whales.sight(table, world, whales.make_whale(table, world, name, strength, con, siz, pow, dex))
    return None
