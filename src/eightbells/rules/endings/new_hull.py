"""Giving our ship a hull, and the boats, crew and casks that fit it."""

from itertools import cycle, islice
from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import Arg, hulls
from eightbells.rules.core.book import book, other_scene
from eightbells.rules.core.casks import outfit
from eightbells.rules.core.foundering import ship_lost
from eightbells.rules.core.naming import numbered
from eightbells.rules.core.time import withdraw
from eightbells.rules.endings.short_handed import sign_on_hands
from eightbells.world.hull import Boat, Masts, Repairs
from eightbells.world.kinds import Name
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.spelling import one_line
from eightbells.world.state import World

FIRST_BERTHS = ("captain", "carpenter", "blacksmith", "sailing master")
"""Without these a small crew could neither navigate nor make a Specialized Repair."""


def make_sound(world: World) -> None:
    ship = world.ship
    ship.damage, ship.rating, ship.jury_rigged, ship.rudder_lost = 0, "sound", False, False
    ship.masts, ship.wreckage, ship.broken = Masts(), [], []
    world.repairs = Repairs(under_way=world.repairs.under_way)


def take_hull(world: World, id: str) -> None:
    """She is sound, and keeps all that does not come from her hull."""
    ship, seacrawl = world.ship, world.pack.seacrawl
    ship.kind = id
    # A campaign from before hulls was saved with the rule off, and first needs it now.
    if world.pack.presets[world.settings.preset].get("damage_scales"):
        world.settings.damage_scales = True
    hull = world.hull
    ship.hull, ship.mph, ship.guns = hull.hp, None, None
    ship.speed = seacrawl.speed if hull.hexes_sailed is None else hull.hexes_sailed
    ship.oars = seacrawl.oars if hull.hexes_rowed is None else hull.hexes_rowed
    make_sound(world)
    names = [boat.name for boat in ship.boats][: hull.boats]
    unused = [name for name in world.pack.whaleboats.names if name not in names]
    for name in islice(cycle(unused or ["spare"]), hull.boats - len(names)):
        names.append(numbered(name, names.__contains__))
    ship.boats = [Boat(name) for name in names]
    for sailor in world.crew.values():
        if sailor.boat not in names:
            sailor.boat = sailor.seat = None


def check_room(world: World, id: str, people: int) -> None:
    hull = world.pack.tactics.hulls[id]
    if hull.most_crew and people > hull.most_crew:
        raise Illegal(
            f"The {hull.name.lower()} has room for {hull.most_crew}, and they are {people}. "
            "Choose a larger hull, or a smaller crew.",
            field="hull",
        )


def empty_berths(world: World, crew: int) -> list[str]:
    """The roles that would bring her people up to that number."""
    figures = world.pack.crew
    berths = sorted(dict.fromkeys(figures.muster), key=lambda role: role not in FIRST_BERTHS)
    rest = list(figures.muster)
    for role in berths:
        rest.remove(role)
    # A large crew needs an officer for each repair gang.
    gang = ["mate", *[COMMON_ROLE] * world.pack.damage.leader_covers]
    berths += [*rest, *islice(cycle(reversed(gang)), crew)]
    harpooneers = [at for at, role in enumerate(berths) if role == "harpooneer"]
    for at in harpooneers[len(world.ship.boats) :]:
        berths[at] = COMMON_ROLE
    aboard = [sailor.role for sailor in world.living()]
    for role in aboard:
        if role in berths:
            berths.remove(role)
    return berths[: max(0, crew - len(aboard))]


def fit_casks(world: World) -> None:
    """For the crew that she has. What they will not hold is left behind."""
    stores = world.stores
    if any(world.living()):
        stores.water_capacity, stores.food_capacity = outfit(world)
        stores.water_pints = min(stores.water_pints, stores.water_capacity)
        stores.food_pounds = min(stores.food_pounds, stores.food_capacity)


def _cannot_shift(world: World) -> str | None:
    if ship_lost(world):
        return "They have no ship to shift from. Fit out a new one first."
    away = any(boat.lowered for boat in world.ship.boats)
    return other_scene(world) or ("Hoist in the boats first." if away else None)


@book.action("change_hull", "Change her hull", objection=_cannot_shift)
def change_hull(
    table: Table,
    world: World,
    hull: Annotated[str, Arg("Hull", hulls)],
    name: Annotated[Name | None, Arg("Her name (blank to keep it)")] = None,
    sign_on: Annotated[bool, Arg("Sign on hands, up to her usual crew")] = True,
) -> Next:
    """Shift all hands and their stores into a sound ship of any hull, where she lies."""
    check_room(world, hull, sum(1 for _ in world.living()))
    take_hull(world, hull)
    world.ship.name = one_line(name) or world.ship.name
    withdraw(world, "damaged")
    table.tell("hull.changed", hull=world.hull.name.lower(), ship=world.ship.name)
    berths = empty_berths(world, world.hull.crew) if sign_on and world.crew else []
    if count := sign_on_hands(table, world, berths):
        table.tell("crew.generated", count=count)
    fit_casks(world)
    return None
