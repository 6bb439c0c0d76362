"""The ship takes damage: from the GM's hand, or from the weather."""

from typing import Annotated

from annotated_types import Interval

from eightbells.engine.agenda import Next, Step
from eightbells.engine.asks import EVERYONE, Roll
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.rules.core.arguments import Arg
from eightbells.rules.core.book import book, then
from eightbells.rules.core.foundering import sink, sunk
from eightbells.rules.core.rollers import best_at, percentile, pushable, tell_failed_push
from eightbells.rules.core.time import notice, on_deck
from eightbells.rules.damage import gangs, parts, ratings
from eightbells.world.hull import rank
from eightbells.world.kinds import Name
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

MOST_DAMAGE = 1000
Points = Annotated[int, Interval(ge=1, le=MOST_DAMAGE), Arg("Hit points")]


def hurt(
    table: Table,
    world: World,
    amount: int,
    cause: str,
    *rolls: Roll,
    house: bool = False,
    quiet: bool = False,
    breaks: str = "",
) -> list[Step]:
    """New damage sets her rating to the worse of what it was and the new band.

    Even `quiet` damage is told of when it worsens her rating. `breaks` names a part that is
    broken, in place of any that would be rolled.
    """
    ship = world.ship
    if ship.sunk or amount <= 0:
        return []
    if not ship.damage:
        # Mending under way counts from now, which must not make rested hands tired again.
        repairs = world.repairs
        repairs.running = {id: gangs.watches_running(world, id) for id in repairs.running}
        repairs.worked_at = world.clock.seconds
    ship.damage = min(ship.hull, ship.damage + amount)
    was = ship.rating
    ratings.worsen(world, ratings.band(world.pack.damage, ship.damage, ship.hull))
    worse = ship.rating != was
    if worse and rank(ship.rating) >= ratings.HEAVY:
        notice(table, world, "damaged")
    table.tell(
        "damage.worse" if worse else "damage",
        *rolls,
        audience=GM if world.rivals() else EVERYONE,
        house=house,
        quiet=quiet and not worse,
        amount=amount,
        cause=cause,
        total=ship.damage,
        rating=ship.rating.title(),
    )
    steps = [then(sink, cause)] if ship.damage >= ship.hull else []
    if breaks:
        parts.name_a_part(table, world, breaks)
    elif worse:
        steps.append(then(parts.break_parts, ship.rating))
    if worse:
        steps.append(then(parts.fell_mast, ship.rating))
    return steps


@book.step("damage.hit")
def hit(table: Table, world: World, amount: int, cause: str) -> Next:
    return hurt(table, world, amount, cause)


@book.action("damage", "Damage the ship", objection=sunk)
def damage(
    table: Table,
    world: World,
    amount: Points,
    cause: Annotated[Name, Arg("Cause")] = "a heavy blow",
    small_arms: Annotated[bool, Arg("From a hand weapon or small arms")] = False,
) -> Next:
    """Deal structural damage, with the broken parts and falling masts that follow."""
    if small_arms:
        table.tell("damage.none", ship=world.ship.name)
        return None
    return hurt(table, world, amount, cause)


def by_weather(world: World, weather: str, *, capsized: bool = False) -> list[Step]:
    """For a `squall` or a `storm`."""
    return [then(batter, weather, capsized)] if world.settings.weather_damages_ship else []


def best_seaman(world: World) -> Sailor | None:
    return best_at(world, "seamanship", on_deck(world) or world.aboard())


@book.step("damage.weather")
def batter(table: Table, world: World, weather: str, capsized: bool) -> Next:
    """The best seaman on deck may halve it. A capsize leaves her at least Critical."""
    ship, figures = world.ship, world.pack.damage
    if ship.sunk:
        return None
    blow = table.roll("weather damage", figures.storm if weather == "storm" else figures.squall)
    tries: tuple[Roll, ...] = ()
    if seaman := best_seaman(world):
        check = percentile(world, seaman, "seamanship")
        if weather == "storm":
            tries = pushable(table, world, "weather it", check, weather=weather)
        else:
            tries = (table.test("weather it", check, routine=True, weather=weather),)

    eased = bool(tries) and tries[-1].passed
    rolled = blow.total // 2 if eased else blow.total
    amount = scaled = ratings.to_scale(world, rolled)
    if capsized:
        amount = max(amount, ratings.top_of(figures, "severe", ship.hull) + 1 - ship.damage)
    if seaman:
        kind = "weathered.well" if eased else "weathered.badly"
        table.tell(kind, *tries, house=True, name=seaman.name, weather=weather)
        tell_failed_push(table, seaman, tries)
    if amount == scaled != rolled:
        table.tell("damage.to_scale", house=True, rolled=rolled, amount=amount)
    if amount <= 0:
        table.tell("damage.escaped", blow, house=True)
    return hurt(table, world, amount, f"the {weather}", blow, house=True)
