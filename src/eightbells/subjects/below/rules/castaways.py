"""Taking people off, and what so many mouths do to the stores."""

from typing import Annotated

from annotated_types import Interval

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.engine.throws import Choice
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import Arg, nobody_able
from eightbells.rules.core.book import book, then
from eightbells.rules.core.crew import generate, strike_off, taken_names
from eightbells.rules.core.endurance import Endurance
from eightbells.rules.core.foundering import sunk
from eightbells.rules.core.needs import daily_need
from eightbells.rules.core.rollers import best_at, percentile, pushable, tell_failed_push
from eightbells.rules.core.time import break_off, notice, spend
from eightbells.subjects.below.rules.derelict import variant_here
from eightbells.world.clock import MINUTE
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.sailor import LARGEST_CREW, Sailor
from eightbells.world.state import World

PASSENGER = "passenger"
MOST = 200


def _parties(world: World) -> dict[str, str]:
    return {id: party.name for id, party in world.pack.scenes.castaways.items()}


def days_with(world: World, more: int) -> tuple[int, int]:
    """Whole days of water and of food on full rations, with that many passengers added."""
    need = daily_need(world, [*world.living(), *[Sailor("", "", PASSENGER)] * more])
    stores = world.stores
    return int(stores.water_pints / (need.water or 1)), int(stores.food_pounds / (need.food or 1))


@book.action(
    "castaways", "Castaways", scene="rescue", objection=lambda w: sunk(w) or nobody_able(w)
)
def castaways(
    table: Table,
    world: World,
    which: Annotated[str | None, Arg("Which (blank for those here)", _parties)] = None,
    count: Annotated[int | None, Interval(ge=1, le=MOST), Arg("How many (blank to roll)")] = None,
) -> Next:
    """See what they would do to the stores, and take off all, half or none."""
    break_off(world)
    return then(count_heads, which or variant_here(world, _parties(world)), count or 0)


@book.step("below.count_heads")
def count_heads(table: Table, world: World, which: str, count: int) -> Next:
    party = world.pack.scenes.castaways.get(which)
    if party is None:
        return None
    rolls = [] if count else [table.roll("castaways", party.number)]
    count = count or max(1, min(MOST, rolls[0].total))
    (water, food), (water_then, food_then) = days_with(world, 0), days_with(world, count)
    table.tell("castaways.counted", *rolls, count=count, text=party.text)
    table.tell("castaways.cost", water=water, food=food, water_then=water_then, food_then=food_then)
    return then(decide, count)


@book.step("below.take_them")
def decide(table: Table, world: World, count: int) -> Next:
    shares = {"all": count, "half": (count + 1) // 2, "none": 0}
    days = {f"{share}_days": days_with(world, heads)[0] for share, heads in shares.items()}
    endurance = Endurance(world)
    safe = (share for share, heads in shares.items() if endurance.can_water(heads))
    choice = Choice(tuple(shares), next(safe, "none"), grave=True, beat=True)
    taken = shares[table.choose("take them", GM, choice, count=count, **days).outcome]
    if taken < count:
        table.tell("castaways.left", count=count - taken)
    return then(ferry, taken) if taken else None


@book.step("below.ferry")
def ferry(table: Table, world: World, waiting: int) -> Next:
    """One boatload. A failed Pilot roll doubles the time that it takes."""
    figures, aboard = world.pack.scenes, world.aboard()
    load = min(waiting, figures.boatload, LARGEST_CREW - len(world.crew))
    coxswain = best_at(world, "pilot", [sailor for sailor in aboard if sailor.player] or aboard)
    if coxswain is None or load <= 0 or world.ship.sunk:
        return None
    rolls = pushable(table, world, "ferry", percentile(world, coxswain, "pilot"), count=load)

    taken = taken_names(world.crew.values())
    for _ in range(load):
        role = COMMON_ROLE if table.draw(6) <= figures.seamen_in_six else PASSENGER
        generate(table, world, role, taken).reales = 0
    kind = "castaways.ferried" if rolls[-1].passed else "castaways.struggle"
    table.tell(kind, *rolls, name=coxswain.name, count=load)
    tell_failed_push(table, coxswain, rolls)
    trip = spend(world, figures.trip_minutes * MINUTE * (1 if rolls[-1].passed else 2))
    if waiting > load:
        return [*trip, then(ferry, waiting - load)]
    water, food = days_with(world, 0)
    notice(table, world, "more mouths", water=water, food=food)
    return trip


def passengers(world: World) -> list[Sailor]:
    return [sailor for sailor in world.living() if sailor.role == PASSENGER and not sailor.player]


def _none_to_land(world: World) -> str | None:
    return None if passengers(world) else "She carries no passengers."


@book.action("land_passengers", "Land the passengers", objection=_none_to_land)
def land_passengers(table: Table, world: World) -> Next:
    """Put them ashore at a port, a coast or an island."""
    if not world.by_a_shore:
        raise Illegal("She is in open sea. Make for a port, a coast or an island first.")
    leaving = passengers(world)
    for sailor in leaving:
        strike_off(world, sailor.id)
    table.tell("castaways.landed", count=len(leaving), hex=world.ship.hex)
    return None
