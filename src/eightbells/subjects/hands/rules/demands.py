"""What the hands ask for, a promise of it, and its being met."""

from math import ceil

from eightbells.engine.agenda import Next, as_steps
from eightbells.engine.asks import Roll
from eightbells.engine.table import Table
from eightbells.rules.core.arguments import nobody_alive
from eightbells.rules.core.book import ON_DECK, Tick, book, then
from eightbells.rules.core.crew import strike_off
from eightbells.rules.core.endurance import Endurance
from eightbells.rules.core.following import follow_the_world
from eightbells.rules.core.foundering import ended, hands_needed, ship_lost
from eightbells.rules.core.morale import move_morale, named_causes
from eightbells.rules.core.time import give_order, lie_to, notice, withdraw
from eightbells.rules.melee import fighting
from eightbells.world.clock import DAY
from eightbells.world.hands import Demand, Unrest
from eightbells.world.pack.hands import Grievance
from eightbells.world.state import World
from eightbells.world.voyage import Order

IN_WORDS: dict[Demand, str] = {
    "rations": "full rations",
    "rest": "a day of rest",
    "port": "a run ashore in port",
}


def shortfall(world: World) -> int:
    """The percentage by which the shorter of the two rations is short."""
    stores = world.stores
    water = stores.water_ration if stores.water_pints else 0
    return 100 - min(water, stores.food_ration if stores.food_pounds else 0)


def worst_cause(world: World) -> str:
    """To follow "over" in a sentence. Empty if nothing is against them."""
    name, points = next(iter(named_causes(world)), ("", 0))
    if points >= 0:
        return ""
    return f"“{name}”" if name in world.morale.others else name[:1].lower() + name[1:]


def grievance(world: World) -> Grievance:
    """Of whatever weighs most, with a demand that it is in the captain's power to meet."""
    causes, stores = world.morale.causes, world.stores
    name, points = next(iter(named_causes(world)), ("", 0))
    worst = next((id for id in causes if round(causes[id]) == points < 0), "")
    said = f"{name.rstrip('.')}. " * (points < 0) + "We have had enough."
    found = world.pack.hands.trouble.grievances.get(worst, Grievance(said, "port"))
    demand = found.demand
    held_back = shortfall(world) and stores.water_pints and stores.food_pounds
    if demand == "rations" and not held_back:
        demand = "port"
    if demand == "port" and (world.in_port or Endurance(world).port is None):
        demand = "rest"
    return Grievance(found.says, demand)


def give_way(table: Table, world: World, answer: Roll) -> None:
    """Rations are given at once. Anything else is promised, and the trouble waits on that."""
    unrest, stores = world.lower_deck.unrest, world.stores
    unrest.runners = []
    if unrest.demand == "rations":
        stores.water_ration = stores.food_ration = 100
        table.tell("stores.rations", answer, water=100, food=100)
        _met(table, world)
        return
    days, endurance = world.pack.hands.trouble.promise_days, Endurance(world)
    if unrest.demand == "port" and endurance.port:
        days += ceil(endurance.enough_for(endurance.port))
    unrest.promised_until = world.clock.seconds + days * DAY
    table.tell("hands.promised", answer, house=True, demand=IN_WORDS[unrest.demand], days=days)
    notice(table, world, "promise", demand=IN_WORDS[unrest.demand], days=days)


def _met(table: Table, world: World) -> None:
    table.tell("hands.met", house=True, demand=IN_WORDS[world.lower_deck.unrest.demand])
    settle(world, world.pack.hands.trouble.days_cowed)
    move_morale(table, world, "heard")


def settle(world: World, quiet_days: int = 0) -> None:
    """Any later trouble begins again at the foot of the ladder."""
    world.lower_deck.unrest = Unrest(days=-quiet_days)
    withdraw(world, "promise")


def hold_to_account(table: Table, world: World) -> None:
    unrest = world.lower_deck.unrest
    if 0 < unrest.promised_until <= world.clock.seconds:
        unrest.promised_until = 0
        withdraw(world, "promise")
        table.tell("hands.broken", house=True, demand=IN_WORDS[unrest.demand])
        move_morale(table, world, "broken_word")


def _at_the_quay(world: World) -> bool:
    unrest = world.lower_deck.unrest
    wanted = unrest.runners or (unrest.rung and unrest.demand == "port")
    return bool(wanted) and world.in_port and not ship_lost(world)


@book.follower
def follow_the_demand(table: Table, world: World) -> Next:
    unrest = world.lower_deck.unrest
    if not (world.settings.morale and unrest.rung) or fighting(world) or world.ending.seized:
        return None
    if unrest.demand == "rations" and not shortfall(world):
        _met(table, world)
    return then(make_port) if _at_the_quay(world) else None


@book.tick(Tick.WATCH, lambda world: world.settings.morale and _at_the_quay(world))
@book.step("hands.make_port")
def make_port(table: Table, world: World) -> Next:
    """Those who meant to run do so, and the rest have the port that they asked for."""
    if not _at_the_quay(world):
        return None
    unrest = world.lower_deck.unrest
    runners = [each for each in world.able_among(unrest.runners) if not each.player]
    gone = [strike_off(world, each.id) for each in runners[: can_be_spared(world)]]
    unrest.runners = []
    world.accounts.deserted += len(gone) * world.settings.money
    if gone:
        table.tell("hands.deserted", house=True, names=", ".join(each.name for each in gone))
    for sailor in gone:
        table.tell("crew.leaves", quiet=True, name=sailor.name, sailor=sailor.id)
    if unrest.demand == "port":
        _met(table, world)
    return then(follow_the_world) if gone else None


def can_be_spared(world: World) -> int:
    """The last hands who can work her are watched too closely to desert."""
    return max(0, len(list(world.able())) - hands_needed(world))


def _cannot_rest(world: World) -> str | None:
    if not world.settings.morale:
        return "Morale is switched off. Turn it on under Rules."
    return "The voyage is over." if ship_lost(world) else nobody_alive(world)


@book.action("day_of_rest", "Give the hands a day of rest", scene=ON_DECK, objection=_cannot_rest)
def day_of_rest(table: Table, world: World) -> Next:
    """Lie to for a day, with no work but the pumps. Her course is remembered."""
    until = world.clock.seconds + DAY
    table.tell("hands.rest", house=True)
    return [*as_steps(give_order(world, Order(lie_to.name, until, False))), then(rested, until)]


@book.step("hands.rested")
def rested(table: Table, world: World, until: int) -> Next:
    if world.clock.seconds >= until and not ended(world):
        move_morale(table, world, "rest")
        if world.lower_deck.unrest.rung and world.lower_deck.unrest.demand == "rest":
            _met(table, world)
    return None
