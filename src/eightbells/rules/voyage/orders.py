"""The order to sail, and the players' say in it."""

from typing import Annotated, cast

from annotated_types import Interval

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Illegal, Invalid
from eightbells.rules.core.arguments import Arg, LivingSailor, nobody_alive
from eightbells.rules.core.book import ON_DECK, book
from eightbells.rules.core.endurance import SHORT, TURN
from eightbells.rules.core.foundering import sunk
from eightbells.rules.core.time import give_order
from eightbells.rules.voyage.reckoning import true_heading
from eightbells.rules.voyage.route import plot
from eightbells.rules.voyage.sailing import cannot_row, cannot_sail, make_way
from eightbells.rules.voyage.squares.routes import legs_to, squares_only
from eightbells.rules.voyage.storms import perils
from eightbells.world.clock import DAY, LONGEST_ACTION
from eightbells.world.compass import FACINGS, Facing
from eightbells.world.hexes import DIRECTIONS, Direction
from eightbells.world.state import World
from eightbells.world.voyage import Course, Order

Destination = Annotated[str | None, Arg("Destination", kind="hex")]
Days = Annotated[float | None, Interval(gt=0, le=LONGEST_ACTION // DAY), Arg("Days")]


def _headings(world: World) -> dict[str, str]:
    return {way: way for way in (FACINGS if world.chart.squared else DIRECTIONS)}


def route_to(world: World, to: str, *, through_storms: bool = False) -> list[str]:
    ship, chart = world.ship, world.chart
    if not chart.sailable(to):
        raise Illegal(f"Hex {to} is land. Pick sea, coast, an island or a port.", field="to")
    if to == ship.believed:
        raise Illegal(f"By her reckoning she is already at {to}.", field="to")
    route = plot(chart, ship.believed, to, ship.heading, () if through_storms else perils(world))
    if route is None:
        raise Illegal(f"There is no way to {to} by sea.", field="to")
    return route


@book.action("sail", "Sail", scene=ON_DECK, objection=cannot_sail)
def sail(
    table: Table,
    world: World,
    heading: Annotated[Facing | None, Arg("Heading", _headings)] = None,
    to: Destination = None,
    days: Days = None,
    oars: Annotated[bool | None, Arg("Under oars")] = None,
    through_storms: Annotated[bool, Arg("Hold on through storms")] = False,
    by_sea: Annotated[bool, Arg("All the way by sea (square map)")] = False,
) -> Next:
    """Sail on a heading, or to a hex, until something happens. With neither, keep the course."""
    reckoning = world.reckoning
    if heading and to:
        raise Invalid("Give a heading or a destination, not both.", field="to")
    if oars and (why := cannot_row(world)):
        raise Illegal(why, field="oars")
    course = reckoning.course
    if world.chart.squared and (to or heading):
        course = _over_squares(world, heading, to, by_sea=by_sea)
        if to:
            table.tell("course.to", hex=to)
        else:
            table.tell("course.heading", direction=world.heading)
    elif to:
        course = Course(to=to, route=route_to(world, to, through_storms=through_storms))
        table.tell("course.to", hex=to)
    elif heading:
        course = Course(cast(Direction, heading))
        table.tell("course.heading", direction=heading)
    elif course is None:
        raise Invalid("She has no course. Give heading=N|NE|SE|S|SW|NW or to=HEX.", field="to")
    if oars is not None and oars != course.oars:
        course.oars = oars
        table.tell("course.oars" if oars else "course.sails")
    if any(notice.kind == "storm" for notice in world.deck.notices):
        course.warned = true_heading(world)
    course.through_storms, course.sheltering = through_storms, False
    return _set_out(world, course, days)


def _over_squares(
    world: World,
    heading: Facing | None,
    to: str | None,
    *,
    by_sea: bool = False,
    on_foot: bool = False,
) -> Course:
    journey = world.journey
    if heading and journey.party:
        raise Illegal(f"A party is ashore. Walk them back to {world.ship.hex}.", field="heading")
    journey.legs = legs_to(world, to, by_sea=by_sea, on_foot=on_foot) if to else []
    journey.heading, journey.by_sea, journey.on_foot = heading or journey.heading, by_sea, on_foot
    return Course(to=to)


def _set_out(world: World, course: Course, days: float | None) -> Next:
    now = world.clock.seconds
    if days is not None or course.until <= now:
        course.until = now + (LONGEST_ACTION if days is None else max(1, round(days * DAY)))
    # A new course earns a new warning, unless it was laid with the warning in view.
    if course is not world.reckoning.course:
        showing = {notice.kind for notice in world.deck.notices}
        showing |= {TURN} if SHORT in showing else set()
        world.deck.warned = [kind for kind in world.deck.warned if kind in showing]
    world.reckoning.course = course
    world.deck.proposals = {}
    return give_order(world, Order(make_way.name, course.until))


def _cannot_walk(world: World) -> str | None:
    return squares_only(world) or sunk(world)


@book.action("walk", "Go on foot", scene=ON_DECK, objection=_cannot_walk)
def walk(
    table: Table,
    world: World,
    to: Annotated[str, Arg("Destination", kind="hex")],
    days: Days = None,
) -> Next:
    """Go to a square all the way on foot. The ship waits until the party walks back to her."""
    course = _over_squares(world, None, to, on_foot=True)
    table.tell("course.walk", hex=to)
    return _set_out(world, course, days)


@book.action(
    "propose_course", "Propose a course", objection=nobody_alive, players=True, preference=True
)
def propose_course(
    table: Table, world: World, sailor: LivingSailor, to: Destination = None
) -> Next:
    """Mark a destination on everyone's chart. Without one, withdraw the proposal."""
    if to is None:
        world.deck.proposals.pop(sailor, None)
    else:
        world.deck.proposals[sailor] = to
        table.tell("course.proposed", name=world.crew[sailor].name, hex=to)
    return None
