"""Getting on with the voyage: her course, or else where the goal leads."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from eightbells.rules.core.endurance import Endurance, cells_apart
from eightbells.rules.core.hold import wants_oil
from eightbells.rules.damage.orders import keep_repairing
from eightbells.rules.voyage.route import over_hexes, plot
from eightbells.rules.voyage.sailing import cannot_row, cannot_sail, make_way, sailing_speed
from eightbells.rules.voyage.squares.routes import fastest, has_a_way
from eightbells.rules.voyage.storms import perils
from eightbells.views import reasons
from eightbells.views.next_step.proposal import Proposal, Urgency, noticed
from eightbells.world import hexes
from eightbells.world.clock import HOUR
from eightbells.world.state import World
from eightbells.world.voyage import Course

WHALE_WATCH_HOURS = 72
CALLS_OFFERED = 2


def propose(world: World, endurance: Endurance) -> Iterator[Proposal]:
    order, course = world.deck.order, world.reckoning.course
    if order and order.halted and order.step not in (make_way.name, keep_repairing.name):
        # On the ground with a full hold, it was whales that she was waiting for.
        done = world.ship.believed == world.goal.ground and not wants_oil(world)
        yield Proposal(Urgency.LATER if done else Urgency.VOYAGE, "Carry on", "carry_on", days=0)
    if course and course.to and world.journey.on_foot and _can_walk(world, course.to):
        yield from _with_reasons(endurance, _step("Walk on", "walk", to=course.to))
        return
    if world.journey.party and not course and _can_walk(world, world.ship.hex):
        yield _step("Walk back to the ship", "walk", to=world.ship.hex)
    if cannot_sail(world):
        return
    steps = _onward(world, endurance, course) if course else _where_away(world)
    yield from _with_reasons(endurance, *steps)
    if noticed(world, "storm"):
        hours = (world.next_sea_day - world.clock.seconds) / HOUR
        # With no destination she cannot be routed round it.
        blind = course and not course.to and hexes.STEP[world.ship.heading] in perils(world)
        urgency = Urgency.CHORE if blind else Urgency.LATER
        yield Proposal(urgency, "Heave to until it passes", "wait", {"hours": hours})


def _step(label: str, action: str, **arguments: object) -> Proposal:
    return Proposal(Urgency.VOYAGE, label, action, arguments)


def _with_reasons(endurance: Endurance, *steps: Proposal) -> Iterator[Proposal]:
    """Going on is reckless when she should turn for stores, and knows where to."""
    turn = endurance.must_turn and not endurance.world.in_port
    why = reasons.stores(endurance) if turn or endurance.outrun or endurance.short else ""
    urgency = Urgency.RECKLESS if turn and _has_a_choice(endurance) else Urgency.VOYAGE
    return (replace(step, urgency=urgency, why=why) for step in steps)


def _has_a_choice(endurance: Endurance) -> bool:
    """A ship that is already bound for the nearest port is not blamed for passing a beach."""
    bound = endurance.bound
    return endurance.refuge is not None and (bound is None or bound != endurance.port)


def _onward(world: World, endurance: Endurance, course: Course) -> Iterator[Proposal]:
    ship, becalmed = world.ship, noticed(world, "no way")
    if course.oars and (
        noticed(world, "wind serves") or sailing_speed(world, ship.heading) > ship.oars
    ):
        yield _step("Make sail", "sail", oars=False)
    out_oars = [_step("Out oars", "sail", oars=True)] if becalmed and not cannot_row(world) else []
    if endurance.short:
        yield from out_oars
    label = "Row on" if course.oars else "Wait for a wind" if becalmed else "Sail on"
    in_the_way = noticed(world, "storm") and _storm_on_the_route(world, course)
    if in_the_way:
        label = "Go round it" if _way_round(world, course) else "Wait, then sail on"
    yield _step(label, "sail")
    if in_the_way or course.sheltering:
        yield _step("Hold our course", "sail", through_storms=True)
    yield from out_oars


def _where_away(world: World) -> Iterator[Proposal]:
    """The whaling ground until the hold is full, the nearest place of call, then the port."""
    goal, here = world.goal, world.ship.believed
    if wants_oil(world) and (ground := goal.ground or _nearest_whales(world)):
        yield from _look_for_whales(world) if ground == here else _sail_for(world, ground)
    calls = sorted(goal.outstanding, key=lambda to: cells_apart(here, to, world.chart.squared))
    yield from islice((step for to in calls for step in _sail_for(world, to)), CALLS_OFFERED)
    yield from _sail_for(world, goal.hex)


def _sail_for(world: World, to: str | None) -> Iterator[Proposal]:
    if to and to != world.ship.believed and can_reach(world, to):
        yield _step(f"Sail for {reasons.place(world, to)}", "sail", to=to)


def _nearest_whales(world: World) -> str | None:
    """For a goal that names no ground: open water that they have seen, in a sea with whales."""
    chart, here = world.chart, world.ship.believed
    seas = {sea for sea in chart.legend.values() if _has_whales(world, sea)}
    if chart.region_at(here) in seas:
        return here
    seen = (name for name in world.reveals.hexes if chart.terrain_at(name) == "sea")
    likely = (name for name in seen if chart.region_at(name) in seas)
    return min(likely, key=lambda name: cells_apart(here, name, chart.squared), default=None)


def _has_whales(world: World, sea: str) -> bool:
    return any(row.scene == "hunt" for row in world.pack.regions[sea].encounters.rows.values())


def _look_for_whales(world: World) -> Iterator[Proposal]:
    if world.settings.encounter_rolls != "hex":
        yield _step("Wait for whales", "wait", hours=WHALE_WATCH_HOURS, alert=True)
        return
    # With encounters by the hex alone, a ship that lies still meets nothing.
    for name in world.chart.around(world.ship.believed):
        if _has_whales(world, world.chart.region_at(name)) and can_reach(world, name):
            yield _step("Cruise for whales", "sail", to=name)
            return


def can_reach(world: World, to: str) -> bool:
    return has_a_way(world, to) if world.chart.squared else over_hexes(world, to) is not None


def _can_walk(world: World, to: str) -> bool:
    return world.chart.squared and bool(fastest(world, to, on_foot=True))


def _storm_on_the_route(world: World, course: Course) -> bool:
    here = hexes.axial(world.ship.believed)
    stormy = {hexes.plus(here, offset) for offset in perils(world)}
    return bool(course.to) and any(hexes.axial(hex) in stormy for hex in course.route)


def _way_round(world: World, course: Course) -> bool:
    ship, stormy = world.ship, perils(world)
    route = plot(world.chart, ship.believed, course.to or ship.believed, ship.heading, stormy)
    here = hexes.axial(ship.believed)
    return bool(route and hexes.minus(hexes.axial(route[0]), here) not in stormy)
