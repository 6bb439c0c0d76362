"""Making way: one stretch at a time, to the next hex or the next thing that falls due."""

from eightbells.engine.agenda import Next, Step, as_steps
from eightbells.engine.table import Table
from eightbells.rules.core.book import book, then
from eightbells.rules.core.foundering import sunk, too_few_hands
from eightbells.rules.core.time import MAKE_WAY, elapse, notice, on_deck
from eightbells.rules.damage.orders import make_seaworthy
from eightbells.rules.damage.ratings import crippled
from eightbells.rules.voyage import encounters, rumours, storms, weather
from eightbells.rules.voyage.navigation import navigate, navigator
from eightbells.rules.voyage.reckoning import (
    end_passage,
    fix_position,
    move,
    stop,
    true_heading,
    visit,
)
from eightbells.rules.voyage.route import heading_to, plot
from eightbells.rules.voyage.squares import winds
from eightbells.rules.voyage.squares.travel import press_on
from eightbells.world import hexes
from eightbells.world.clock import DAY
from eightbells.world.hexes import Axial, Direction
from eightbells.world.state import World
from eightbells.world.voyage import Course, Order


def sailing_speed(world: World, heading: Direction) -> int:
    """Hexes a day under sail, by the heading steered: the pace must not betray a veer."""
    if world.chart.squared and world.settings.winds_on_squares:
        return winds.under_sail(world)
    wind = world.wind
    if wind.force == "none":
        return 0
    off = hexes.steps_apart(heading, wind.direction)
    favour = 1 if off == 0 else 0 if off == 1 and world.settings.reaching else -1
    gain = favour * world.pack.seacrawl.forces[wind.force].hexes
    hexes_a_day = world.ship.speed + gain + world.sky.speed
    return hexes_a_day if hexes_a_day > 0 else 0


def reaching(world: World, heading: Direction) -> bool:
    return world.settings.reaching and hexes.steps_apart(heading, world.wind.direction) == 1


def speed(world: World, heading: Direction, oars: bool) -> int:
    return world.ship.oars if oars else sailing_speed(world, heading)


def cannot_row(world: World) -> str | None:
    if world.chart.squared and not world.settings.winds_on_squares:
        return "On squares she is not rowed, unless Wind and oars is on."
    return None if world.ship.oars else "She cannot be rowed. Set her speed under oars first."


def cannot_sail(world: World) -> str | None:
    return sunk(world) or too_few_hands(world) or crippled(world)


@book.step(MAKE_WAY)
def make_way(table: Table, world: World) -> Next:
    order, course, reckoning = world.deck.order, world.reckoning.course, world.reckoning
    if order is None or order.step != MAKE_WAY:
        return None
    if course is None or world.ship.sunk:
        world.deck.order = None
        return None
    if too_few_hands(world) and not _on_foot(world):
        return _short_handed(table, world, order)
    if world.chart.squared:
        return weather.daily_rolls(world) or press_on(table, world, order, course)
    if crippled(world):
        if table.unattended:
            return then(make_seaworthy)
        world.deck.order = None
        return None
    if steps := weather.daily_rolls(world):
        return steps
    now = world.clock.seconds
    if now < reckoning.lying_to_until or now < course.sights_due:
        until = max(reckoning.lying_to_until, course.sights_due)
        return elapse(world, min(order.until, until) - now)
    if course.to == world.ship.believed:
        return _at_destination(table, world, course)
    stormy = bool(world.wind.storms)
    perils = storms.perils(world) if stormy and not course.through_storms else storms.NO_PERILS
    heading = course.heading or _follow_route(world, course, perils)
    if heading is None:
        stop(table, world, "no route", hex=course.to or "")
        return None
    if (perils or course.sheltering) and _shelters(table, course, heading, perils):
        return elapse(world, order.until - now)
    if steps := _steer(table, world, heading):
        return steps
    if _blocked(table, world, course) or (stormy and _sees_a_storm(table, world, course)):
        return None
    under_sail = sailing_speed(world, heading)
    if winds.wind_changes(table, world, course, becalmed=not under_sail):
        return None
    hexes_a_day = world.ship.oars if course.oars else under_sail
    if table.remembered:
        return _run(world, order, course, hexes_a_day)
    return _stand_on(table, world, order, course, hexes_a_day)


def _on_foot(world: World) -> bool:
    return world.chart.squared and bool(world.journey.party or world.journey.on_foot)


def _short_handed(table: Table, world: World, order: Order) -> Next:
    """Left to herself she lies to, until those who are down have come round or died."""
    if table.unattended and not all(sailor.able for sailor in world.living()):
        return elapse(world, order.until - world.clock.seconds)
    world.deck.order = None
    table.tell("stopped.short_handed")
    notice(table, world, "short-handed")
    return None


def _follow_route(world: World, course: Course, avoid: frozenset[Axial]) -> Direction | None:
    """Keep to the plotted route, and plot it afresh once it no longer serves."""
    ship, chart = world.ship, world.chart
    if course.route and course.route[0] == ship.believed:
        del course.route[0]
    heading = heading_to(ship.believed, course.route[0]) if course.route else None
    if heading is None or hexes.STEP[heading] in avoid or not chart.sailable(course.route[0]):
        course.route = plot(chart, ship.believed, course.to or ship.hex, ship.heading, avoid) or []
        heading = heading_to(ship.believed, course.route[0]) if course.route else None
    return heading


def _shelters(table: Table, course: Course, heading: Direction, perils: frozenset[Axial]) -> bool:
    """Even the best route runs into a storm, and she has not been ordered through it."""
    barred = hexes.STEP[heading] in perils and bool(course.to)
    if barred and not course.sheltering:
        table.tell("storm.waited_out")
    course.sheltering = barred
    return barred


def _steer(table: Table, world: World, heading: Direction) -> list[Step]:
    """The day's navigation; or, once a hex at most, the same again for a change of course."""
    ship, reckoning = world.ship, world.reckoning
    if changed := heading != ship.heading:
        # A turn of one step keeps half her way across the hex, and a sharper one none.
        ship.progress = ship.progress // 2 if hexes.steps_apart(heading, ship.heading) == 1 else 0
        ship.heading = heading
        table.tell("course.changed", direction=heading)
    if reckoning.sights_day != world.sea_day:
        return navigate(world, daily=True)
    if changed and not reckoning.changed_course:
        reckoning.changed_course = True
        return navigate(world, daily=False)
    return []


def _blocked(table: Table, world: World, course: Course) -> bool:
    """Land and the chart's edge stop her. Land also tells her where she is."""
    ship, chart = world.ship, world.chart
    ahead = reckoned = chart.next_to(ship.believed, ship.heading)
    if ship.lost or ship.hex != ship.believed:
        ahead = chart.next_to(ship.hex, true_heading(world))
    open_water = chart.sailable(ahead)
    if ahead is None or (open_water and not reckoned):
        if course.to and _cast_about(table, world, course):
            return True
        stop(table, world, "edge", ship.believed)
        return True
    if open_water:
        return False
    fix_position(table, world, "land")
    visit(table, world, ahead)
    if course.to is None and not chart.sailable(chart.next_to(ship.hex, ship.heading)):
        stop(table, world, "land", ahead)
    return True


def _sees_a_storm(table: Table, world: World, course: Course) -> bool:
    """The GM is asked once whether she goes on into it."""
    truly = true_heading(world)
    if hexes.STEP[truly] in storms.perils(world) and course.warned != truly:
        course.warned = truly
        if not course.through_storms:
            notice(table, world, "storm", direction=storms.threat(world, truly))
            return True
    return False


def _run(world: World, order: Order, course: Course, hexes_a_day: int) -> list[Step]:
    ship, began = world.ship, world.clock.seconds
    # In hundredths of a hex a day.
    pace = hexes_a_day * world.chart.scale.pace
    seconds = order.until - began
    if pace and (to_cross := -(100 * (ship.progress - DAY) // pace)) < seconds:
        seconds = to_cross
    due = elapse(world, seconds, on_deck(world) if course.oars else ())
    made = pace * (world.clock.seconds - began) // 100
    crossed, ship.progress = divmod(ship.progress + made, DAY)
    return [then(enter_hex, course.oars), *due] if crossed else due


def _stand_on(
    table: Table, world: World, order: Order, course: Course, hexes_a_day: int
) -> list[Step]:
    """A forecast's way through quiet watches. It takes the same steps, in the same order.

    Nobody can edit its state. So until dawn, the next hex, or a step that tells or queues
    something, `make_way` would only come to the same answer again.
    """
    until, told = min(order.until, world.next_sea_day), table.count_told()
    while True:
        due = _run(world, order, course, hexes_a_day)
        if world.clock.seconds >= until or (due and due[0].name == enter_hex.name):
            return due
        for taken, step in enumerate(due, 1):
            if following := book.steps[step.name](table, world):
                return [*as_steps(following), *due[taken:]]
        if table.count_told() != told or world.deck.order is not order:
            return []
        for cued, _ in book.cues:
            if cued(world):
                return []


@book.step("voyage.enter_hex")
def enter_hex(table: Table, world: World, oars: bool) -> Next:
    course = world.reckoning.course
    if table.remembered:
        _tell_of_the_hex(table, world, oars)
    move(table, world, true_heading(world), world.ship.heading)
    if course:
        course.warned = None
    return [CLOSE_IN, LOOK_ABOUT]


def _tell_of_the_hex(table: Table, world: World, oars: bool) -> None:
    ship = world.ship
    blowing = world.pack.seacrawl.forces[world.wind.force].hexes > 0
    reached = blowing and not oars and reaching(world, ship.heading)
    believed = world.chart.next_to(ship.believed, ship.heading) or ship.believed
    kind = "hex.rowed" if oars else "hex.reached" if reached else "hex.sailed"
    table.tell(kind, quiet=True, house=reached, hex=believed, direction=ship.heading)


@book.step("voyage.look_about")
def look_about(table: Table, world: World) -> Next:
    """The rolls for a new hex, if the storm has left her afloat.

    On the stroke of the daily rolls, those serve for its weather and wind.
    """
    if world.ship.sunk:
        return None
    steps = [] if weather.day_is_turning(world) else [HEX_WEATHER, HEX_WIND]
    if world.settings.encounter_rolls != "watch":
        steps.append(then(encounters.check))
    return [*steps, *rumours.on_arriving(world), LOOK_FOR_DESTINATION]


@book.step("voyage.look_for_destination")
def look_for_destination(table: Table, world: World) -> Next:
    ship, course = world.ship, world.reckoning.course
    if course and course.to == ship.believed and not _landmark_missing(world):
        end_passage(table, world, world.ship.believed)
    return None


# Made once, since every hex queues them.
CLOSE_IN, LOOK_ABOUT = then(storms.close_in), then(look_about)
HEX_WEATHER, HEX_WIND = then(weather.roll_weather, True), then(weather.change_wind)
LOOK_FOR_DESTINATION = then(look_for_destination)


def _landmark_missing(world: World) -> bool:
    """Her people expect land here, and can see for themselves that there is none."""
    ship = world.ship
    return ship.hex != ship.believed and world.chart.terrain_at(ship.believed) != "sea"


def _at_destination(table: Table, world: World, course: Course) -> Next:
    if not _landmark_missing(world):
        end_passage(table, world, world.ship.believed)
    elif world.reckoning.sights_day != world.sea_day:
        return navigate(world, daily=True)
    elif not _cast_about(table, world, course):
        stop(table, world, "astray", world.ship.believed)
    return None


def _cast_about(table: Table, world: World, course: Course) -> bool:
    """Lie to for tomorrow's sights, unless nobody can take them or she has tried too long."""
    if navigator(world, "ship") is None:
        return False
    now = world.clock.seconds
    if course.casting_about_since is None:
        course.casting_about_since = now
        table.tell("casting_about")
        notice(table, world, "casting about")
    if now - course.casting_about_since >= world.pack.seacrawl.casting_about_days * DAY:
        return False
    course.sights_due = world.next_sea_day
    return True
