"""Who sits where in the boats."""

from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Invalid
from eightbells.rules.core.arguments import Arg, LivingSailor, nobody_alive
from eightbells.rules.core.book import book
from eightbells.rules.core.crew import SEATS
from eightbells.rules.damage.boats import afloat
from eightbells.world.sailor import Sailor, Seat
from eightbells.world.state import World

WANTED = {"mate": "lance", "harpooneer": "harpoon"}


def _boats_are_down(world: World) -> str | None:
    return "The boats are down. Change seats when they are back." if world.hunt.open else None


@book.action("seat", "Seat a sailor", objection=lambda w: nobody_alive(w) or _boats_are_down(w))
def seat(
    table: Table,
    world: World,
    sailor: LivingSailor,
    boat: Annotated[str | None, Arg("Boat (blank to stay aboard)", afloat)] = None,
    place: Annotated[Seat | None, Arg("Seat")] = None,
) -> Next:
    """Put a sailor in a seat. Whoever had it takes the sailor's old one."""
    if (boat is None) != (place is None):
        raise Invalid("Give both a boat and a seat, or neither.", field="place")
    mover = world.crew[sailor]
    for holder in world.living():
        if boat and (holder.boat, holder.seat) == (boat, place):
            holder.boat, holder.seat = mover.boat, mover.seat
    mover.boat, mover.seat = boat, place
    return None


def empty_seats(world: World) -> list[tuple[str, Seat]]:
    taken = {(sailor.boat, sailor.seat) for sailor in world.living()}
    return [(boat, seat) for boat in afloat(world) for seat in SEATS if (boat, seat) not in taken]


def spare_hands(world: World) -> list[Sailor]:
    """Those with no seat in a boat that floats. Idlers go only if nobody else can."""
    boats = afloat(world)
    spare = [sailor for sailor in world.able() if sailor.boat not in boats or not sailor.seat]
    seamen = [s for s in spare if world.sheet(s).role.stands_watch and s.role != "sailing master"]
    anyone_seated = any(sailor.boat in boats and sailor.seat for sailor in world.able())
    return seamen if anyone_seated or len(seamen) >= len(SEATS) else spare


def fill(table: Table, world: World) -> None:
    """One boat is filled before the next is begun."""
    empty, filled = empty_seats(world), 0
    spare = spare_hands(world) if empty else []
    for boat, place in empty[: len(spare)]:
        skill = WANTED.get(place, "str")
        best = max(spare, key=lambda sailor: world.sheet(sailor).percent(skill))
        spare.remove(best)
        best.boat, best.seat = boat, place
        filled += 1
    if filled:
        table.tell("seats.filled", count=filled)


def _none_to_fill(world: World) -> str | None:
    if not empty_seats(world):
        return "Every seat is filled."
    return _boats_are_down(world) or (None if spare_hands(world) else "No hand can be spared.")


@book.action("fill_seats", "Fill the empty seats", objection=_none_to_fill)
def fill_seats(table: Table, world: World) -> Next:
    """Seat the best of the spare hands."""
    fill(table, world)
    return None
