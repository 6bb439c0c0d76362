"""The order to sail, and the players' say in it."""

from typing import Annotated

from annotated_types import Interval

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Illegal, Invalid
from eightbells.rules.core.arguments import Arg, LivingSailor, nobody_alive
from eightbells.rules.core.book import ON_DECK, book
from eightbells.rules.core.time import give_order
from eightbells.rules.voyage.reckoning import true_heading
from eightbells.rules.voyage.route import plot
from eightbells.rules.voyage.sailing import cannot_sail, make_way
from eightbells.world.clock import DAY, LONGEST_ACTION
from eightbells.world.hexes import Direction
from eightbells.world.state import World
from eightbells.world.voyage import Course, Order

Destination = Annotated[str | None, Arg("Destination", kind="hex")]


def route_to(world: World, to: str, *, through_storms: bool = False) -> list[str]:
    ship, chart = world.ship, world.chart
    if not chart.sailable(to):
        raise Illegal(f"Hex {to} is land. Pick sea, coast, an island or a port.", field="to")
    if to == ship.believed:
        raise Illegal(f"By her reckoning she is already at {to}.", field="to")
    route = plot(
        chart, ship.believed, to, ship.heading, [] if through_storms else world.wind.storms
    )
    if route is None:
        raise Illegal(f"There is no way to {to} by sea.", field="to")
    return route


@book.action("sail", "Sail", scene=ON_DECK, objection=cannot_sail)
def sail(
    table: Table,
    world: World,
    heading: Annotated[Direction | None, Arg("Heading")] = None,
    to: Destination = None,
    days: Annotated[float | None, Interval(gt=0, le=LONGEST_ACTION // DAY), Arg("Days")] = None,
    oars: Annotated[bool | None, Arg("Under oars")] = None,
    through_storms: Annotated[bool, Arg("Hold on through storms")] = False,
) -> Next:
    """Sail on a heading, or to a hex, until something happens. With neither, keep the course."""
    reckoning, now = world.reckoning, world.clock.seconds
    if heading and to:
        raise Invalid("Give a heading or a destination, not both.", field="to")
    if oars and not world.ship.oars:
        raise Illegal("She cannot be rowed. Set her speed under oars first.", field="oars")
    course = reckoning.course
    if to:
        course = Course(to=to, route=route_to(world, to, through_storms=through_storms))
        table.tell("course.to", hex=to)
    elif heading:
        course = Course(heading)
        table.tell("course.heading", direction=heading)
    elif course is None:
        raise Invalid("She has no course. Give heading=N|NE|SE|S|SW|NW or to=HEX.", field="to")
    if oars is not None and oars != course.oars:
        course.oars = oars
        table.tell("course.oars" if oars else "course.sails")
    if days is not None or course.until <= now:
        course.until = now + (LONGEST_ACTION if days is None else max(1, round(days * DAY)))
    if any(notice.kind == "storm" for notice in world.deck.notices):
        course.warned = true_heading(world)
    course.through_storms = through_storms
    reckoning.course = course
    world.deck.proposals = {}
    return give_order(world, Order(make_way.name, course.until))


@book.action("propose_course", "Propose a course", objection=nobody_alive, players=True)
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
