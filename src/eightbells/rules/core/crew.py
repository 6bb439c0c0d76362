"""Signing on, paying off, and making up a crew."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Annotated, get_args

from annotated_types import Interval

from eightbells import dice
from eightbells.engine.agenda import Next
from eightbells.engine.asks import EVERYONE
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.errors import Invalid
from eightbells.rules.core.arguments import Arg, LivingSailor, no_crew, nobody_alive, whole_crew
from eightbells.rules.core.book import book
from eightbells.rules.core.casks import make_room, outfit
from eightbells.rules.core.naming import STEM, numbered
from eightbells.world.d20_sheet import make_d20
from eightbells.world.kinds import Grade, Name, Rolling
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.sailor import LARGEST_CREW, BoatSeat, Sailor
from eightbells.world.sheet import ABILITIES, CHARACTERISTICS, Sheet
from eightbells.world.spelling import one_line
from eightbells.world.state import World

SEATS: tuple[BoatSeat, ...] = get_args(BoatSeat)
GRADES: tuple[Grade, ...] = ("green", "able", "able", "able", "able", "veteran")


def roles(world: World) -> dict[str, str]:
    return {role: role.capitalize() for role in world.pack.crew.roles}


def new_id(world: World, name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z][a-z0-9]*", plain))[:40] or "sailor"
    ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(id for id in ids if id not in world.crew and id not in (GM, EVERYONE))


def taken_names(sailors: Iterable[Sailor]) -> set[str]:
    """In the form in which no two aboard may be alike."""
    return {sailor.name.strip().casefold() for sailor in sailors}


def free_name(name: str, taken: set[str]) -> str:
    """A blank or repeated name among the crew would have every later action refused."""
    return numbered(one_line(name) or "Nameless", lambda each: each.casefold() in taken)


def strike_off(world: World, sailor: str) -> Sailor:
    """Whatever they carry goes with them, and so does any spell."""
    ship = world.ship
    if ship.celestial_navigator == sailor:
        ship.celestial_navigator = None
    if ship.ship_navigator == sailor:
        ship.ship_navigator = None
    world.deck.proposals.pop(sailor, None)
    relics = world.relics
    relics.carried = {id: it for id, it in relics.carried.items() if it.holder != sailor}
    relics.spells = [each for each in relics.spells if each.on != sailor]
    return world.crew.pop(sailor)


def take_back(world: World, sailor: Sailor) -> None:
    """One who was struck off. Their name, their seat and even their role may have gone since."""
    sailor.name = free_name(sailor.name, taken_names(world.crew.values()))
    if sailor.id in world.crew:
        sailor.id = new_id(world, sailor.name)
    seats = {(each.boat, each.seat) for each in world.living()}
    boat = world.ship.boat(sailor.boat)
    if boat is None or boat.lowered or (sailor.boat, sailor.seat) in seats:
        sailor.boat = sailor.seat = None
    sailor.watch = min(sailor.watch, world.ship.watch_groups)
    if sailor.role not in world.pack.crew.roles:
        sailor.role = COMMON_ROLE
    world.crew[sailor.id] = sailor


def sign_on(world: World, name: str, role: str = COMMON_ROLE, grade: Grade = "able") -> Sailor:
    """A name is enough. One who stands watch joins the smallest group."""
    sailor = Sailor(new_id(world, name), name, role, grade, system=world.settings.system)
    if world.sheet(sailor).role.stands_watch:
        groups = [other.watch for other in world.living()]
        sailor.watch = min(range(1, world.ship.watch_groups + 1), key=groups.count)
    world.crew[sailor.id] = sailor
    return sailor


def give_traits(world: World, new_hands: list[Sailor]) -> None:
    taken = {sailor.trait for sailor in world.crew.values()}
    for sailor in new_hands:
        sailor.trait = world.pack.names.trait(sailor.id, taken)
        taken.add(sailor.trait)


@book.action("add_sailor", "Sign on a sailor")
def add_sailor(
    table: Table,
    world: World,
    name: Annotated[Name, Arg("Name")],
    role: Annotated[str, Arg("Role", roles)] = COMMON_ROLE,
    grade: Annotated[Grade, Arg("Grade")] = "able",
    player: Annotated[bool, Arg("A player's character")] = False,
) -> Next:
    """A name is enough: role and grade fill in the rest of the sheet."""
    before = outfit(world)
    sailor = sign_on(world, one_line(name), role, grade)
    make_room(world, before)
    sailor.player = player
    give_traits(world, [sailor])
    table.tell("crew.joins", name=sailor.name, role=role)
    return None


@book.action("remove_sailor", "Pay off", objection=no_crew)
def remove_sailor(
    table: Table, world: World, sailor: Annotated[str, Arg("Sailor", whole_crew)]
) -> Next:
    """Strike a name from the ship's books."""
    gone = strike_off(world, sailor)
    table.tell("crew.leaves", name=gone.name, sailor=gone.id)
    return None


@book.action("generate_crew", "Generate a crew")
def generate_crew(
    table: Table,
    world: World,
    count: Annotated[int, Interval(ge=1, le=LARGEST_CREW), Arg("How many")] = 30,
) -> Next:
    """Sign on that many hands, filling a whaler's empty berths and boat seats first."""
    if len(world.crew) + count > LARGEST_CREW:
        raise Invalid(f"A crew is at most {LARGEST_CREW:,} strong.", field="count")
    berths = list(world.pack.crew.muster)
    for sailor in world.living():
        if sailor.role in berths:
            berths.remove(sailor.role)
    taken = taken_names(world.crew.values())
    before = outfit(world)
    wanted = (berths + [COMMON_ROLE] * count)[:count]
    give_traits(world, [generate(table, world, role, taken) for role in wanted])
    make_room(world, before, fill=True)
    table.tell("crew.generated", count=count)
    return None


def generate(table: Table, world: World, role: str, taken: set[str], name: str = "") -> Sailor:
    """`taken` has the `taken_names` all aboard, and gains the new one."""
    names, figures = world.pack.names, world.pack.crew
    given = table.pick(names.given)
    at = table.draw(len(names.family)) - 1
    # The next surname takes no dice, and reads better than a namesake with a number.
    families = names.family[at:] + names.family[:at]
    free = (each for each in families if f"{given} {each}".casefold() not in taken)
    family = next(free, families[0])
    name = free_name(name or f"{given} {family}"[:STEM], taken)
    taken.add(name.casefold())
    grade = table.pick(GRADES)
    sailor = sign_on(
        world, name, role, "able" if grade == "green" and role != COMMON_ROLE else grade
    )
    sheet, spread = Sheet(figures, sailor), dice.parse(figures.spread)
    sailor.characteristics = {
        key: max(15, min(95, sheet.characteristic(key) + spread.roll(table.draw).total))
        for key in CHARACTERISTICS.values()
    }
    if sailor.system == "d20":
        make_d20(figures, sailor)
    _take_a_seat(world, sailor)
    return sailor


def generated(world: World) -> list[Sailor]:
    """The living hands who were made up, and whom nobody has since named, described or played."""
    names = world.pack.names
    made_up = {f"{given} {family}" for given in names.given for family in names.family}
    holders = {relic.holder for relic in world.relics.carried.values()}
    return [
        sailor
        for sailor in world.living()
        if sailor.name.rstrip(" 0123456789") in made_up
        and (
            len(sailor.scores) == len(ABILITIES)
            if sailor.system == "d20"
            else len(sailor.characteristics) == len(CHARACTERISTICS)
        )
        and not (sailor.player or sailor.about or sailor.note or sailor.id in holders)
    ]


def _take_a_seat(world: World, sailor: Sailor) -> None:
    filled = {(other.boat, other.seat) for other in world.living()}
    for boat in (each.name for each in world.ship.boats if not each.lowered):
        for seat in SEATS:
            suits = sailor.role == (seat if seat in SEATS[:2] else COMMON_ROLE)
            if suits and (boat, seat) not in filled:
                sailor.boat, sailor.seat = boat, seat
                return


@book.action("rolling", "How a sailor rolls", objection=nobody_alive, players=True, preference=True)
def rolling(
    table: Table,
    world: World,
    sailor: LivingSailor,
    rolls: Annotated[Rolling | None, Arg("Rolls")] = None,
    routine_auto: Annotated[bool | None, Arg("Routine daily rolls go automatic")] = None,
) -> Next:
    """Choose between automatic rolls, a click, and real dice typed in."""
    character = world.crew[sailor]
    character.rolls = rolls or character.rolls
    if routine_auto is not None:
        character.routine_auto = routine_auto
    return None


@book.action("routine_rolls", "Routine rolls", objection=nobody_alive)
def routine_rolls(
    table: Table, world: World, automatic: Annotated[bool, Arg("Go automatic")] = True
) -> Next:
    """Let every player's routine daily rolls go automatic, or ask for them again."""
    for sailor in world.living():
        if sailor.rolling != "auto":
            sailor.routine_auto = automatic
    return None
