"""A passage in open boats, a day at a time, to a landfall, a rescue or the last death."""

from math import ceil

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.rules.core.book import Tick, book, other_scene, then
from eightbells.rules.core.foundering import (
    ended,
    follow_the_ending,
    go_down,
    hands_needed,
    ship_lost,
)
from eightbells.rules.core.needs import daily_need
from eightbells.rules.core.rollers import best_at, percentile
from eightbells.rules.core.time import GO_ON, elapse
from eightbells.rules.core.wounds import waste
from eightbells.rules.endings import shores
from eightbells.world.clock import DAY
from eightbells.world.ending import Deliverance, OpenBoats
from eightbells.world.state import World

SCENE = "open boat"
IN_THE_BOATS = Tick.STORES, Tick.HEALING, Tick.EXPIRY
"""The other ticks are the ship's, and she is left behind."""


def crew_too_small(world: World) -> bool:
    """Even when all who are senseless have come round."""
    return 0 < len(list(world.living())) < hands_needed(world)


def adrift(world: World) -> OpenBoats | None:
    ending = world.ending
    return ending.boats if not ending.saved_by and any(world.living()) else None


def nobody_to_save(world: World) -> str | None:
    if not ship_lost(world):
        return "Her people still have their ship."
    if world.ending.saved_by:
        return "They are safe already."
    return None if any(world.living()) else "There is nobody left to save."


def _cannot_leave(world: World) -> str | None:
    return None if not ended(world) and crew_too_small(world) else nobody_to_save(world)


def _leave_her(world: World) -> None:
    stores, ending = world.stores, world.ending
    ending.stores_left = ending.stores_left or (stores.water_pints, stores.food_pounds)
    stores.water_ration = stores.food_ration = 100
    world.deck.order, world.deck.notices = None, []


@book.action("take_to_boats", "Take to the boats", scene=SCENE, objection=_cannot_leave)
def take_to_boats(table: Table, world: World) -> Next:
    """Make for the nearest shore with what the boats will hold. A ship left empty is lost."""
    if not ended(world):
        go_down(table, world, "want of hands")
    if world.ending.boats:
        return then(next_day)
    figures, stores, here = world.pack.endings, world.stores, world.ship.hex
    people = len(list(world.living()))
    sound = world.pack.whaleboats.bands["heavy"].up_to
    boats = min(people, sum(boat.damage <= sound for boat in world.ship.boats))
    rafts = ceil(max(0, people - boats * figures.boat.people) / figures.raft.people)
    _leave_her(world)
    water = boats * figures.boat.water_pints + rafts * figures.raft.water_pints
    food = boats * figures.boat.food_pounds + rafts * figures.raft.food_pounds
    stores.water_pints = min(stores.water_pints, water)
    stores.food_pounds = min(stores.food_pounds, food)
    shore = shores.nearest(world, here, *shores.SHORES)
    miles = shores.miles_between(world, here, shore) if shore else 0
    world.ending.boats = OpenBoats(boats, rafts, shore, miles)
    kind = "boats.away" if not rafts else "boats.away_towing" if boats else "boats.away_on_rafts"
    pints, pounds = round(stores.water_pints), round(stores.food_pounds)
    table.tell(kind, count=people, boats=boats, rafts=rafts, pints=pints, pounds=pounds)
    return then(next_day)


@book.step("endings.next_day")
def next_day(table: Table, world: World) -> Next:
    boats = adrift(world)
    if boats is None:
        return None
    if boats.bound_for and boats.run >= boats.miles:
        _deliver(table, world, "landfall", boats.bound_for)
        return None
    if boats.days >= world.pack.endings.longest_days:
        _deliver(table, world, "rescue", shores.haven(world, world.ship.hex))
        return None
    table.choose("open boat", GM, GO_ON, day=boats.days + 1)
    return [then(pass_the_day, world.clock.seconds + DAY), then(days_run), then(next_day)]


@book.step("endings.pass_the_day")
def pass_the_day(table: Table, world: World, until: int) -> Next:
    # What the ship would be told to do about want or a death is no use here.
    if adrift(world):
        world.deck.notices = []
    if not adrift(world) or world.clock.seconds >= until:
        return None
    felt = {step for order, _, step in book.ticks if order in IN_THE_BOATS}
    due = elapse(world, until - world.clock.seconds)
    return [*(step for step in due if step in felt), then(pass_the_day, until)]


@book.step("endings.days_run")
def days_run(table: Table, world: World) -> Next:
    boats, figures = adrift(world), world.pack.endings
    if boats is None:
        return None
    pace = (figures.raft if boats.rafts else figures.boat).miles_a_day
    rolls, miles = [], 0
    if navigator := best_at(world, "navigation", world.able()):
        check = percentile(world, navigator, "navigation")
        rolls.append(table.test("boat reckoning", check, routine=True))
        miles = pace if rolls[0].passed else pace // 2
    rain = table.chance("boat rain", figures.rain_percent)
    sea = table.chance("boat sea", figures.heavy_sea_percent)

    boats.days, boats.run = boats.days + 1, boats.run + miles
    kind = "boats.drift" if not rolls else "boats.run" if rolls[0].passed else "boats.stray"
    table.tell(kind, *rolls, day=boats.days, miles=miles, name=navigator.name if navigator else "")
    if rain.passed:
        pints = figures.rain_pints * (boats.boats + boats.rafts)
        world.stores.water_pints += pints
        table.tell("boats.rain", rain, pints=pints)
    return [*[then(heavy_sea)] * sea.passed, then(look_for_a_sail)]


@book.step("endings.heavy_sea")
def heavy_sea(table: Table, world: World) -> Next:
    if not adrift(world):
        return None
    rolls, stores = [], world.stores
    if steersman := best_at(world, "pilot", world.able()):
        rolls.append(table.test("boat steering", percentile(world, steersman, "pilot")))
        if rolls[0].passed:
            table.tell("boats.sea_ridden", *rolls, name=steersman.name)
            return None
    spoiled, people = world.pack.endings.spoiled_percent, list(world.living())
    stores.water_pints *= 1 - spoiled / 100
    stores.food_pounds *= 1 - spoiled / 100
    swept = table.pick(people)
    table.tell("boats.swamped", *rolls, percent=spoiled, name=swept.name)
    return then(swim_back, swept.id)


@book.step("endings.swim_back")
def swim_back(table: Table, world: World, sailor_id: str) -> Next:
    sailor = world.alive(sailor_id)
    if sailor is None or not adrift(world):
        return None
    rolls = [table.test("boat swim", percentile(world, sailor, "swim"))] if sailor.able else []
    if rolls and rolls[0].passed:
        table.tell("boats.hauled_in", *rolls, name=sailor.name)
        return None
    table.tell("boats.swept_away", *rolls, name=sailor.name)
    return waste(world, sailor, max(1, world.sheet(sailor).hp), "drowning")


@book.step("endings.look_for_a_sail")
def look_for_a_sail(table: Table, world: World) -> Next:
    boats = adrift(world)
    if boats is None or (boats.bound_for and boats.run >= boats.miles):
        return None
    sail = table.chance("a sail", world.pack.endings.sail_percent)
    if sail.passed:
        table.tell("sail.sighted", sail)
        _deliver(table, world, "rescue", shores.haven(world, world.ship.hex))
    return None


def _deliver(table: Table, world: World, how: Deliverance, ashore: str | None) -> None:
    """They are fed from then on, so that time may pass ashore."""
    people, stores = list(world.living()), world.stores
    _leave_her(world)
    # The chart may have been replaced since the boats set out.
    ashore = ashore if ashore and world.chart.holds(ashore) else None
    world.ending.saved_by, world.ending.ashore = how, ashore
    for boat in world.ship.boats:
        boat.lowered = False
    for sailor in people:
        sailor.thirst = sailor.hunger = 0
    need = daily_need(world, people)
    stores.water_pints = need.water * world.water_days
    stores.food_pounds = need.food * world.food_days
    shores.chart_for_players(world, ashore)
    if ashore:
        kind = "boats.landfall" if how == "landfall" else "boats.rescued"
        table.tell(kind, count=len(people), hex=ashore)
    else:
        table.tell("boats.saved", count=len(people))


def _cannot_be_picked_up(world: World) -> str | None:
    return nobody_to_save(world) or (None if adrift(world) else other_scene(world))


@book.action("pick_up", "Be picked up", objection=_cannot_be_picked_up)
def pick_up(table: Table, world: World) -> Next:
    """A passing ship takes up all who are alive, and lands them at the nearest port."""
    follow_the_ending(table, world)
    _deliver(table, world, "rescue", shores.haven(world, world.ship.hex))
    return None
