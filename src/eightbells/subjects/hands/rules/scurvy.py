"""Fresh food, and the scurvy that comes without it."""

from math import ceil

from eightbells.engine.agenda import Next, Step, as_steps
from eightbells.engine.asks import Ask
from eightbells.engine.table import Table
from eightbells.rules.core.book import Effect, book, then
from eightbells.rules.core.memories import remember
from eightbells.rules.core.morale import fresh_food_a_day
from eightbells.rules.core.rollers import percentile
from eightbells.rules.core.time import notice, withdraw
from eightbells.rules.core.wounds import waste
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

WEEK = 7


def sick(world: World) -> list[Sailor]:
    return [sailor for sailor in world.living() if sailor.scurvy]


def serve_fresh_food(table: Table, world: World) -> bool:
    """Whether there was any today. Half a day's issue will do, and in port there is plenty."""
    stores, issue = world.stores, fresh_food_a_day(world)
    held = min(stores.fresh_pounds, issue * world.pack.morale.fresh_days)
    if world.in_port:
        return True
    stores.fresh_pounds = round(max(0.0, held - issue), 2)
    if held and not stores.fresh_pounds:
        table.tell("fresh.gone", house=True, quiet=True)
    return held > 0 and 2 * held >= issue


def run_its_course(table: Table, world: World, fresh: bool) -> list[Step]:
    figures, hands, ailing = world.pack.hands.scurvy, world.lower_deck, sick(world)
    days = -figures.days_made_up if fresh else 1
    hands.days_without_fresh = max(0, hands.days_without_fresh + days)
    for sailor in ailing:
        sailor.scurvy = max(0, sailor.scurvy + days)
    if cured := [sailor.name for sailor in ailing if not sailor.scurvy]:
        table.tell("scurvy.cured", house=True, names=", ".join(cured))
    if fresh:
        withdraw(world, "scurvy")
        return []
    overdue = {sailor.id: sailor.scurvy - figures.deadly_days for sailor in ailing}
    steps = [then(outlast, id) for id, days in overdue.items() if days >= 0 and days % WEEK == 0]
    well = [sailor.id for sailor in world.living() if not sailor.scurvy]
    if hands.days_without_fresh >= figures.begins_days:
        count = min(len(well), ceil((len(well) + len(ailing)) * figures.tried_percent / 100))
        tried = table.pick_some(well, count)
        steps += [then(sicken, *tried)] * bool(tried)
    return steps


@book.step("hands.sicken")
def sicken(table: Table, world: World, *sailor_ids: str) -> Next:
    tried = [sailor for id in sailor_ids if (sailor := world.alive(id))]
    asks = [Ask("scurvy", percentile(world, each, "con"), each.id, routine=True) for each in tried]
    rolls = table.together(asks)
    failed = [sailor for sailor, roll in zip(tried, rolls, strict=True) if not roll.passed]
    if not failed:
        table.tell("scurvy.borne", *rolls, house=True, quiet=True)
        return None
    if not sick(world):
        notice(table, world, "scurvy")
    for sailor in failed:
        sailor.scurvy = 1
    remember(world, failed, "scurvy")
    table.tell("scurvy.begins", *rolls, house=True, names=", ".join(each.name for each in failed))
    return None


@book.step("hands.outlast")
def outlast(table: Table, world: World, sailor_id: str) -> Next:
    sailor = world.alive(sailor_id)
    if sailor is None or not sailor.scurvy:
        return None
    roll = table.test("outlast scurvy", percentile(world, sailor, "con"))
    table.tell("scurvy.holds" if roll.passed else "scurvy.fails", roll, name=sailor.name)
    if roll.passed:
        return None
    return as_steps(waste(world, sailor, max(1, world.sheet(sailor).hp), "scurvy"))


@book.modifier
def weakness(world: World, sailor: Sailor, skill: str) -> list[Effect]:
    if sailor.scurvy and world.sheet(sailor).ability(skill) in ("str", "dex"):
        return [Effect("scurvy", dice=-1)]
    return []
