"""A new ship, a new voyage, and a new character for a player who has lost one."""

from itertools import islice
from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import Arg, LivingSailor, nobody_alive
from eightbells.rules.core.book import book, other_scene
from eightbells.rules.core.chest import paid_off, pay_for_stores
from eightbells.rules.core.crew import strike_off
from eightbells.rules.core.foundering import at_her_goal, ended, follow_the_ending, ship_lost
from eightbells.rules.core.needs import daily_need
from eightbells.rules.endings import calls, shores
from eightbells.rules.endings.short_handed import sign_on_hands
from eightbells.rules.voyage.reckoning import arrive, close_leg, fix_position
from eightbells.world.clock import DAY
from eightbells.world.ending import Ending
from eightbells.world.hull import Boat, Repairs
from eightbells.world.kinds import Count, Name, Text
from eightbells.world.ship import Goal, PortOfCall, Ship, Stores
from eightbells.world.spelling import mid_sentence, one_line
from eightbells.world.squares import Journey
from eightbells.world.state import World
from eightbells.world.voyage import Reckoning

CHARTERS_ON_OFFER = 3
PLACES_TRIED = 12
"""Each costs a search for a route, which on a large chart is slow to fail."""
SHORTEST_CHARTER_MILES = 100


def _still_at_sea(world: World) -> str | None:
    over = ended(world) or paid_off(world)
    return other_scene(world) if over else "This voyage is not over yet."


def _afloat(world: World) -> bool:
    """The voyage is over, and they have not lost her."""
    return ended(world) == "made" or (not ended(world) and paid_off(world))


def _has_a_ship(world: World) -> str | None:
    return "She is still theirs." if _afloat(world) else _still_at_sea(world)


@book.action("new_ship", "Fit out a new ship", objection=_has_a_ship)
def new_ship(
    table: Table,
    world: World,
    name: Annotated[Name | None, Arg("Her name (blank for any)")] = None,
) -> Next:
    """Start again for the same goal from the nearest port, with new hands for the dead."""
    _close(table, world)
    _replace_the_ship(table, world, name)
    _begin(table, world)
    if at_her_goal(world):
        _charter(table, world, None, None, None)
    return None


@book.action("new_voyage", "Begin a new voyage", objection=_still_at_sea)
def new_voyage(
    table: Table,
    world: World,
    to: Annotated[str | None, Arg("Bound for (blank for any port)", kind="hex")] = None,
    barrels: Annotated[Count | None, Arg("Barrels to land (blank for as before)")] = None,
    text: Annotated[Text | None, Arg("Why we sail", kind="text")] = None,
) -> Next:
    """Land the oil, replace the dead, fill her casks and take a new goal.

    If the ship was lost, her people are found another.
    """
    _close(table, world)
    if ship_lost(world):
        _replace_the_ship(table, world, None)
    elif party := world.journey.party:
        _berth(table, world, party if world.chart.sailable(party) else world.ship.hex)
    if world.stores.barrels:
        table.tell("voyage.landed", count=world.stores.barrels)
        world.stores.barrels = 0
    _begin(table, world)
    _charter(table, world, to, barrels, text)
    return None


def _close(table: Table, world: World) -> None:
    follow_the_ending(table, world)
    for closer in book.voyage_closers:
        closer(table, world)
    world.accounts.paid_off_at = None


def _replace_the_ship(table: Table, world: World, name: str | None) -> None:
    """She is a sister of the last, so that what the GM set up for that one is kept."""
    old, stores, ashore = world.ship, world.stores, world.ending.ashore
    names = [each for each in world.pack.names.ships if each != old.name] or [old.name]
    name = one_line(name) or table.pick(names)
    port = shores.haven(world, ashore if ashore and world.chart.holds(ashore) else old.hex)
    boats = [boat.name for boat in old.boats]
    world.ship = Ship(
        name,
        old.hex,
        old.hex,
        old.speed,
        old.oars,
        mph=old.mph,
        hull=old.hull,
        instruments=old.instruments,
        celestial_navigator=old.celestial_navigator,
        ship_navigator=old.ship_navigator,
        watch_groups=old.watch_groups,
        boats=[Boat(boat) for boat in boats],
        weapons=old.weapons,
        kind=old.kind,
    )
    world.stores = Stores(water_capacity=stores.water_capacity, food_capacity=stores.food_capacity)
    world.accounts.bought = {}
    world.repairs = Repairs(under_way=world.repairs.under_way)
    for call in world.goal.calls:
        call.made = False  # What they had from there was lost with her.
    days = world.pack.endings.new_ship_days
    world.clock.seconds += days * DAY
    for sailor in world.living():
        sailor.hp, sailor.nonlethal, sailor.thirst, sailor.hunger = None, 0, 0, 0
        sailor.unconscious = sailor.dying = sailor.major_wound = sailor.fatigued = False
    shores.chart_for_players(world, port or old.hex)
    table.tell("voyage.new_ship", ship=name, hex=port or old.hex, days=days)
    _berth(table, world, port or old.hex)


def _berth(table: Table, world: World, at: str) -> None:
    close_leg(table, world)
    world.ship.hex = world.ship.believed = at
    world.reckoning, world.journey, world.wind.storms = Reckoning(), Journey(), []
    fix_position(table, world, "landfall")
    arrive(table, world)


def _begin(table: Table, world: World) -> None:
    """The dead leave the books, but for players' characters, whose sheets the GM may want."""
    last, stores = world.ending, world.stores
    dead = [each for each in world.crew.values() if each.dead and each.id not in last.mourned]
    for sailor in dead:
        if not sailor.player:
            strike_off(world, sailor.id)
            table.tell("crew.leaves", quiet=True, name=sailor.name, sailor=sailor.id)
    filled, world.accounts.replaced = world.accounts.replaced, []
    berths = [each.role for each in dead if each.role != "passenger" and each.id not in filled]
    if count := sign_on_hands(table, world, berths):
        table.tell("crew.generated", count=count)
    need = daily_need(world, list(world.living()))
    water = stores.water_capacity or need.water * world.water_days
    food = stores.food_capacity or need.food * world.food_days
    pay_for_stores(table, world, water - stores.water_pints, food - stores.food_pounds)
    stores.water_pints = max(stores.water_pints, water)
    stores.food_pounds = max(stores.food_pounds, food)
    stores.water_ration = stores.food_ration = 100
    world.deck.order, world.deck.notices, world.deck.proposals = None, [], {}
    world.reckoning.course = None
    mourned = [sailor.id for sailor in world.crew.values() if sailor.dead]
    world.ending = Ending(voyage=last.voyage + 1, began=world.clock.seconds, mourned=mourned)


def _charter(
    table: Table, world: World, to: str | None, barrels: int | None, text: str | None
) -> None:
    last, world.goal = world.goal, _next_goal(table, world, to, barrels, text)
    number = world.ending.voyage
    table.tell("voyage.begins", count=number, text=world.goal.text, last_goal=last.text)


def _next_goal(
    table: Table, world: World, to: str | None, barrels: int | None, text: str | None
) -> Goal:
    last, here = world.goal, world.ship.hex
    barrels = last.barrels if barrels is None else barrels
    if not (to or barrels) and (places := calls.choose(table, world, len(last.calls))):
        orders = f"The {world.ship.name} is to call at {calls.listed(world, places)}, and return."
        return Goal(text or orders, hex=here, calls=[PortOfCall(at) for at in places])
    if to == here and not barrels:
        raise Illegal(f"She lies at {to} already. Name another place, or some oil.", field="to")
    if to and to != here and not calls.reachable(world, to):
        raise Illegal(f"There is no way to {to} by sea.", field="to")
    to = to or _somewhere(table, world) or (here if barrels else None)
    ground = last.ground if barrels else None
    shores.chart_for_players(world, to)
    return Goal(text or _why_we_sail(world, to, barrels, ground), barrels, to, ground)


def _somewhere(table: Table, world: World) -> str | None:
    """One of the nearest ports that her people know of; else any port, island or open sea."""
    here, known = world.ship.hex, set(world.reveals.hexes)

    def far_enough(name: str) -> bool:
        return shores.miles_between(world, here, name) >= SHORTEST_CHARTER_MILES

    ports = [name for name in shores.nearest_first(world, here, "port") if name != here]
    for places in (
        (name for name in ports if name in known),
        iter(ports),
        filter(far_enough, shores.nearest_first(world, here, "island")),
        filter(far_enough, shores.nearest_first(world, here, "sea")),
    ):
        in_reach = (name for name in islice(places, PLACES_TRIED) if calls.reachable(world, name))
        if offered := list(islice(in_reach, CHARTERS_ON_OFFER)):
            return table.pick(offered)
    return None


def _why_we_sail(world: World, to: str | None, barrels: int, ground: str | None) -> str:
    def named(name: str) -> str:
        known = name in world.reveals.hexes and world.chart.place(name).name
        return mid_sentence(known or name)

    ship = f"The {world.ship.name}"
    if to is None:
        return f"{ship} is ready for sea, and has no orders yet."
    if not barrels:
        return f"{ship} has the mails for {named(to)}."
    where = f" on {named(ground)}" if ground else ""
    oil = f"{barrels:,} barrel{'s' * (barrels > 1)} of oil{where}"
    return f"{ship} is chartered to take {oil}, for {named(to)}."


@book.action("take_over", "Give a hand to a player", objection=nobody_alive)
def take_over(table: Table, world: World, sailor: LivingSailor) -> Next:
    """Make one of the hands a player's character."""
    hand = world.crew[sailor]
    if hand.player:
        raise Illegal(f"{hand.name} is a player's character already.", field="sailor")
    hand.player = True
    table.tell("crew.steps_forward", name=hand.name, role=hand.role)
    return None
