"""Hands for hire, and advances of pay."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Illegal
from eightbells.rules.core import chest
from eightbells.rules.core.arguments import Arg, living, nobody_alive
from eightbells.rules.core.book import book
from eightbells.rules.core.casks import make_room, outfit
from eightbells.rules.core.crew import GRADES, generate, give_traits, roles, taken_names
from eightbells.rules.core.morale import move_morale
from eightbells.subjects.port.rules.harbour import (
    dealings,
    dealings_to_change,
    harbour,
    month,
    not_in_port,
    pick,
    stranger,
    unwelcome,
)
from eightbells.world.kinds import Grade
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.sailor import LARGEST_CREW, Sailor
from eightbells.world.state import World


@dataclass(frozen=True, slots=True)
class Applicant:
    id: str
    name: str
    grade: Grade
    about: str
    advance: int


def applicants(world: World) -> list[Applicant]:
    figures, found = world.pack.ports, []
    for at in range(figures.sizes[harbour(world).size].hands):
        id = f"{month(world)}-{at + 1}"
        if id not in dealings(world).hired:
            grade = pick(world, ("green", "veteran", *GRADES), "grade", id)
            first = pick(world, range(len(figures.words.hands)), "about", month(world))
            about = figures.words.hands[(first + at) % len(figures.words.hands)]
            advance = figures.pay.hiring_advance[grade]
            found.append(Applicant(id, stranger(world, "hand", id), grade, about, advance))
    return found


def unreplaced(world: World) -> list[Sailor]:
    """This voyage's dead, whose berths are still empty."""
    gone = {*world.ending.mourned, *world.accounts.replaced}
    crew = world.crew.values()
    return [each for each in crew if each.dead and each.id not in gone and each.role != "passenger"]


def empty_berths(world: World) -> int:
    return len(unreplaced(world)) + world.accounts.deserted


def cannot_hire(world: World) -> str | None:
    if objection := unwelcome(world):
        return objection
    most = world.hull.most_crew or LARGEST_CREW
    if len(world.crew) >= LARGEST_CREW or sum(1 for _ in world.living()) >= most:
        return "She has no room for another hand."
    return None if applicants(world) else "Nobody else here wants a berth this month."


def _applicants(world: World) -> dict[str, str]:
    return {each.id: each.name for each in applicants(world)}


@book.action("hire", "Hire a hand", objection=cannot_hire)
def hire(
    table: Table,
    world: World,
    hand: Annotated[str, Arg("Who", _applicants)],
    role: Annotated[str | None, Arg("As (blank for an empty berth)", roles)] = None,
) -> Next:
    """The advance is paid now, and comes out of their pay at the settling."""
    applicant, ports = next(each for each in applicants(world) if each.id == hand), world.ports
    chest.must_afford(world, applicant.advance, "hand")
    dead = next((each for each in unreplaced(world) if role in (None, each.role)), None)
    before, taken = outfit(world), taken_names(world.crew.values())
    role = role or (dead.role if dead else COMMON_ROLE)
    sailor = generate(table, world, role, taken, applicant.name)
    sailor.grade, sailor.about, sailor.reales = applicant.grade, applicant.about, 0
    give_traits(world, [sailor])
    if dead:
        world.accounts.replaced.append(dead.id)
    elif world.accounts.deserted:
        world.accounts.deserted -= 1
    else:
        make_room(world, before)
    deals = dealings_to_change(world)
    deals.hired = [*(id for id in deals.hired if id.startswith(f"{month(world)}-")), hand]
    ports.joined[sailor.id] = world.clock.day
    _advance(world, [sailor], applicant.advance)
    table.tell("port.hired", name=sailor.name, role=role, coins=applicant.advance)
    return None


def on_the_articles(world: World) -> list[Sailor]:
    return [sailor for sailor in world.living() if sailor.role != "passenger"]


def _advance(world: World, hands: list[Sailor], coins: int) -> None:
    to = hands[0].name if len(hands) == 1 else f"{len(hands):,} hands"
    chest.move_capital(world, -coins * len(hands), f"Advanced to {to}")
    for sailor in hands:
        sailor.reales += coins
        world.ports.advances[sailor.id] = world.ports.advances.get(sailor.id, 0) + coins


def _nobody_to_pay(world: World) -> str | None:
    return not_in_port(world) or nobody_alive(world)


@book.action("advance_pay", "Advance some pay", objection=_nobody_to_pay)
def advance_pay(
    table: Table,
    world: World,
    sailor: Annotated[str | None, Arg("To (blank for all hands)", living)] = None,
    reales: Annotated[
        int | None, Interval(ge=1, le=1_000_000), Arg("Small coins each (blank for the usual)")
    ] = None,
) -> Next:
    """From the chest to their purses. It comes out of their pay at the settling."""
    usual = world.pack.ports.pay.usual_advance
    hands, coins = [world.crew[sailor]] if sailor else on_the_articles(world), reales or usual
    if not hands:
        raise Illegal("Nobody aboard has signed the articles.", field="sailor")
    chest.must_afford(world, coins * len(hands), "reales")
    _advance(world, hands, coins)
    table.tell("port.advanced", name=hands[0].name if sailor else "each hand", coins=coins)
    if not sailor:
        move_morale(table, world, "pay", min(2, coins / usual))
    return None
