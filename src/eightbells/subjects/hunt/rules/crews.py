"""A boat's crew: who fills which place, Boat Strength and Heart."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from eightbells.engine.asks import Ask, Roll
from eightbells.engine.roller import GM, Modifier, Roller
from eightbells.engine.table import Table
from eightbells.engine.throws import Check, Percentile, unmodified
from eightbells.rules.core.crew import SEATS
from eightbells.rules.core.rollers import on_behalf, percentile
from eightbells.rules.core.spells import foe_modifiers
from eightbells.rules.damage.ratings import seaworthy
from eightbells.world.hunt import HuntBoat, Whale
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

ROWERS = len(SEATS) - 1
_PLAYER = attrgetter("player")
_ORDER = {seat: at for at, seat in enumerate(SEATS)}
_EMPTY: list[Sailor | None] = [None] * len(SEATS)


def seated(world: World, boat: str) -> list[Sailor]:
    """The living who belong to her, from the mate aft to the after oar."""
    places = _EMPTY.copy()
    for sailor in world.crew.values():
        if sailor.boat == boat and sailor.seat and not sailor.dead:
            places[_ORDER[sailor.seat]] = sailor
    return list(filter(None, places))


def in_boat(world: World, boat: str) -> list[Sailor]:
    return [sailor for sailor in seated(world, boat) if sailor.id not in world.hunt.overboard]


def men(world: World, boat: str, first: int = len(SEATS)) -> list[Sailor]:
    """Those who can work, or the `first` few of them.

    When the mate or the harpooneer is down, the next man steps up.
    """
    places, water, sought = _EMPTY.copy(), world.hunt.overboard, first
    for each in world.crew.values():
        # `Sailor.able` is spelt out here and in `has_hands`: they are a forecast's busiest loops.
        if each.boat == boat and each.seat and not (each.dead or each.dying or each.unconscious):
            if each.id in water:
                continue
            at = _ORDER[each.seat]
            sought -= at < first and places[at] is None
            places[at] = each
            if not sought:
                return places[:first]  # type: ignore[return-value]  # None of these is empty.
    return list(filter(None, places))[:first]


def manned(world: World, boat: str) -> bool:
    """She floats, and has two to work her."""
    hull = world.ship.boat(boat)
    return (
        hull is not None
        and (not hull.damage or seaworthy(world, hull))
        and has_hands(world, boat, 2, world.hunt.overboard)
    )


def has_hands(world: World, boat: str, count: int, away: Container[str]) -> bool:
    """That many can work, leaving out those `away`."""
    for each in world.crew.values():
        if each.boat == boat and each.seat and not (each.dead or each.dying or each.unconscious):
            count -= each.id not in away
            if not count:
                return True
    return False


def mate(world: World, boat: HuntBoat) -> Sailor:
    return men(world, boat.name, 1)[0]


def mate_and_harpooneer(world: World, boat: HuntBoat) -> tuple[Sailor, Sailor]:
    crew = men(world, boat.name, 2)
    return crew[0], crew[1]


def harpooneer(world: World, boat: HuntBoat) -> Sailor:
    return men(world, boat.name, 2)[1]


def steersman(world: World, boat: HuntBoat) -> Sailor:
    """The mate, until he and the harpooneer have changed places."""
    crew = men(world, boat.name, 2)
    return crew[1] if boat.switched and len(crew) > 1 else crew[0]


def rowers(world: World, boat: str, crew: list[Sailor] | None = None) -> list[Sailor]:
    """`crew` is her `men`, for a caller who has them already."""
    crew = crew or men(world, boat)
    pulling = [each for each in crew[1:] if not (each.raving_until and world.raving(each))]
    down = world.hunt.boat(boat) if world.hunt.open else None
    return pulling[: max(0, ROWERS - down.oars_lost)] if down and down.oars_lost else pulling


def strength(world: World, boat: str, crew: list[Sailor] | None = None) -> int:
    """Always divided by five, so an empty seat hurts."""
    total = 0
    for sailor in rowers(world, boat, crew):
        total += world.sheet(sailor).characteristic("str")
    return total // ROWERS


def pace(world: World, boat: HuntBoat) -> float:
    """Feet a round. Each missing man adds a round to every five."""
    missing = ROWERS - len(rowers(world, boat.name))
    stroke = world.pack.oars.stroke_feet * ("stroke" in boat.earned)
    return world.pack.whaling.feet_a_round * 5 / (5 + missing) + stroke


def lost(world: World) -> list[str]:
    """The names of those who went down in the boats and have died."""
    hands = (world.crew[id] for id in world.hunt.hands if id in world.crew)
    return [sailor.name for sailor in hands if sailor.dead]


def played(world: World, boat: str) -> bool:
    return any(map(_PLAYER, seated(world, boat)))


def pull(world: World, boat: str, *modifiers: Modifier, crew: list[Sailor] | None = None) -> Check:
    """A Boat Strength roll, which the mate makes."""
    crew = crew or men(world, boat)
    return on_behalf(world, crew[0], "boat strength", strength(world, boat, crew), *modifiers)


def whale_roll(world: World, whale: Whale, what: str, value: int, *more: Modifier) -> Percentile:
    from_96 = world.settings.fumble_from_96
    if modifiers := (*more, *foe_modifiers(world, whale.name, percentile=True)):
        return Percentile(Roller(GM, whale.name, what, value, modifiers), "regular", from_96)
    return unmodified(GM, whale.name, what, value, "regular", from_96)


@lru_cache(maxsize=8)
def _heart(points: int) -> Modifier:
    return Modifier("Heart", points)


@dataclass(slots=True)
class Heart:
    """A mate's Power and Leadership rolls, and the crew that they put heart into."""

    boat: str
    crew: list[Sailor]
    rolls: list[Roll]
    successes: int
    points: int

    def pull(self, world: World, *more: Modifier) -> Check:
        if self.points:
            more = _heart(self.points), *more
        return pull(world, self.boat, *more, crew=self.crew)

    def tell(self, table: Table) -> None:
        if table.remembered:
            mate = self.crew[0].name
            table.tell(f"heart.{self.successes}", *self.rolls, name=mate, boat=self.boat)


def hearts(put: Callable[[list[Ask]], list[Roll]], world: World, boats: list[str]) -> list[Heart]:
    """For one test. `put` asks them all at once."""
    found, asks = [], []
    for boat in boats:
        crew = men(world, boat)
        found.append(Heart(boat, crew, [], 0, 0))
        for skill in "pow", "leadership":
            asks.append(Ask("heart", percentile(world, crew[0], skill), crew[0].id, skill))
    rolls = put(asks)
    for heart in found:
        heart.rolls, rolls = rolls[:2], rolls[2:]
        heart.successes = heart.rolls[0].passed + heart.rolls[1].passed
        heart.points = world.pack.whaling.heart * heart.successes
    return found
