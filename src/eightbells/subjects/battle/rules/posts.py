"""Who stands where in a battle."""

from collections.abc import Container
from math import inf
from operator import attrgetter
from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import Arg, LivingSailor, nobody_alive
from eightbells.rules.core.book import book
from eightbells.rules.core.rollers import best_at
from eightbells.rules.core.whereabouts import anyone_away, away
from eightbells.subjects.battle.rules import guns, helm
from eightbells.subjects.battle.rules.vessels import SailingShip, named, no_battle
from eightbells.world.battle import StationOrder, Vessel
from eightbells.world.kinds import Station
from eightbells.world.sailor import Sailor, able_of
from eightbells.world.state import World

SKILLS: dict[Station, str] = {
    "captain": "leadership",
    "gunner": "gunnery",
    "bosun": "seamanship",
    "surgeon": "first aid",
    "tops": "spot hidden",
}
"""What the best hand for each station is best at, in the order that their orders are listed."""
PLACES: dict[Station, int] = {"helm": 1, "captain": 1, "gunner": 2, "bosun": 1, "surgeon": 1}
"""The tops take any number."""
FOR_PLAYERS: tuple[Station, ...] = "gunner", "captain", "bosun", "tops", "surgeon"
_LISTED = {station: place for place, station in enumerate(SKILLS)}
_PLACE = attrgetter("place")
_BY_TRADE: dict[str, Station] = {station: station for station in SKILLS}


class Post:
    __slots__ = "key", "place", "sailor", "station"

    def __init__(self, station: Station, sailor: Sailor | None = None) -> None:
        self.station, self.sailor, self.place = station, sailor, _LISTED[station]
        self.key = sailor.id if sailor else f"her {station}"
        """No sailor's id has a space."""


_STRANGERS = Post("captain"), Post("gunner"), Post("bosun"), Post("tops")
"""Those that a ship's unnamed hands fill."""


def gunnery(world: World, sailor: Sailor) -> int:
    """Their grade's bonus, unless their sheet has a better one for Gunnery."""
    return max(world.pack.gunnery.training[sailor.grade], world.sheet(sailor).bonus("gunnery"))


def company(world: World, vessel: Vessel, among: list[Sailor] | None = None) -> list[Sailor]:
    """Her named people, fit or not. Sifting a few of the crew is quicker than listing them all."""
    if not vessel.own:
        ids = dict.fromkeys([*vessel.company, vessel.pilot] if vessel.pilot else vessel.company)
        return [it for id in ids if (it := world.alive(id)) and (among is None or it in among)]
    lent: list[str | None] = []
    for other in world.battle.vessels:
        if other is not vessel:
            lent += [*other.company, other.pilot]
    sailors = world.crew.values() if among is None else among
    hers = [each for each in sailors if not each.dead and each.id not in lent]
    return [each for each in hers if not away(world, each)] if anyone_away(world) else hers


def has_named_hands(world: World, vessel: Vessel) -> bool:
    return vessel.own and bool(world.crew)


def posts(world: World, vessel: Vessel, keys: Container[str] | None = None) -> list[Post]:
    """All but the helm, or those of them that have these keys."""
    found = []
    for id, station in vessel.posts.items():
        if (keys is None or id in keys) and (sailor := world.crew.get(id)) and sailor.able:
            found.append(Post(station, sailor))
    if vessel.hands and not has_named_hands(world, vessel):
        taken = vessel.posts.values()
        for post in _STRANGERS:
            wanted = (keys is None or post.key in keys) and post.station not in taken
            if wanted and (post.station != "gunner" or guns.any_battery(vessel)):
                found.append(post)
    if vessel.posts and len(found) > 1:
        found.sort(key=_PLACE)
    return found


def place_of(world: World, sailor: Sailor) -> tuple[Vessel, Station] | None:
    for vessel in world.battle.sailing() if world.battle.open else ():
        if sailor.id == vessel.pilot:
            return vessel, "helm"
        if sailor.id in vessel.posts:
            return vessel, vessel.posts[sailor.id]
    return None


def any_unposted(world: World, vessel: Vessel) -> bool:
    """Whether a muster might post someone. A follower has seen to whoever must leave a post."""
    if not (vessel.own or vessel.company):
        return False
    for each in world.crew.values():
        if (
            (each.player or each.station)
            and each.id not in vessel.posts
            and each.id != vessel.pilot
        ):
            return True
    return len({*vessel.posts.values(), *["gunner"] * (not guns.any_battery(vessel))}) < len(SKILLS)


def muster(world: World, vessel: Vessel) -> None:
    """Chosen stations come first, then the players, and the best hands fill what is left."""
    were, own = vessel.posts, vessel.own
    if not (own or vessel.company or were):
        return
    roll = _Muster(world, vessel)
    # Most of a crew are wanted only when a station falls empty.
    known = [each for each in world.crew.values() if each.player or each.station or each.id in were]
    known = roll.free(company(world, vessel, known if own else None))
    for sailor in known:
        if sailor.station:
            roll.post(sailor, sailor.station)
    players = []
    for sailor in known:
        if (sailor.player or not own) and sailor.id not in roll.filled:
            roll.post(sailor, were.get(sailor.id) or _BY_TRADE.get(sailor.role))
            players += [sailor] * (sailor.id not in roll.filled)
    if players:
        roll.fill(FOR_PLAYERS, players)
        for sailor in roll.free(players):
            roll.post(sailor, "gunner" if roll.held["gunner"] == 1 else "tops")
    for sailor in known:
        if sailor.id not in roll.filled and sailor.id in were and not roll.held[were[sailor.id]]:
            roll.post(sailor, were[sailor.id])
    roll.fill(("captain", "surgeon", "bosun", "gunner", "tops"))

    vessel.posts = filled = roll.filled
    for id in were if vessel.orders else ():
        if were[id] != filled.get(id) and id in vessel.orders and not vessel.orders[id].spent:
            del vessel.orders[id]


class _Muster:
    def __init__(self, world: World, vessel: Vessel) -> None:
        self._world, self._vessel = world, vessel
        self.held = dict.fromkeys(SKILLS, 0)
        self.filled: dict[str, Station] = {}

    def free(self, among: list[Sailor]) -> list[Sailor]:
        pilot = self._vessel.pilot
        return [it for it in able_of(among) if it.id != pilot and it.id not in self.filled]

    def post(self, sailor: Sailor | None, station: Station | None) -> None:
        """If there is room."""
        if sailor and station in SKILLS and self.held[station] < PLACES.get(station, inf):
            self.filled[sailor.id] = station
            self.held[station] += 1

    def fill(self, stations: tuple[Station, ...], among: list[Sailor] | None = None) -> None:
        """Each that is empty takes the best of these, or of her whole company."""
        world, vessel = self._world, self._vessel
        for station in stations:
            if not self.held[station] and (station != "gunner" or guns.any_battery(vessel)):
                self.post(
                    _best(world, station, self.free(among or company(world, vessel))), station
                )


def _best(world: World, station: Station, among: list[Sailor]) -> Sailor | None:
    if station == "gunner":
        return max(among, key=lambda sailor: gunnery(world, sailor), default=None)
    return best_at(world, SKILLS[station], among)


def no_stations(world: World) -> str | None:
    off = "Guns and stations are switched off. Turn them on among the house rules."
    return None if world.settings.battle_stations else off


def _cannot_move(world: World) -> str | None:
    revealed = world.battle.open and world.battle.phase in ("moving", "acting")
    wait = "The orders have been revealed. Wait for the next round." if revealed else None
    return no_stations(world) or nobody_alive(world) or wait


@book.action("station", "Take a station", objection=_cannot_move, players=True)
def take_station(
    table: Table,
    world: World,
    sailor: LivingSailor,
    station: Annotated[Station | None, Arg("Station (blank for wherever they are of use)")] = None,
) -> Next:
    """It is kept from battle to battle. After round 1, changing is their order for the round."""
    mover = world.crew[sailor]
    vessel, was = place_of(world, mover) or (None, mover.station)
    if world.battle.open and not mover.able:
        raise Illegal(f"{mover.name} is in no state to take a station.", field="sailor")
    shipmates = company(world, vessel) if vessel else list(world.living())
    there = [
        each for each in shipmates if station and each.station == station and each is not mover
    ]
    if station in PLACES and len(there) >= PLACES[station]:
        there[-1].station = was if was != station else None
    mover.station = station
    if world.battle.open:
        _go_to_it(world, mover, was)
    table.tell(
        "post.taken" if station else "post.left", house=True, name=mover.name, station=station or ""
    )
    return None


def _go_to_it(world: World, mover: Sailor, was: Station | None) -> None:
    vessel = next((each for each in world.battle.sailing() if mover in company(world, each)), None)
    if vessel is None:
        return
    if not vessel.own:
        vessel.company = [each.id for each in company(world, vessel)]
    if mover.station == "helm":
        vessel.pilot, vessel.sails_herself = mover.id, False
    elif mover.station and vessel.pilot == mover.id:
        heir = helm.best_free_pilot(world) if vessel.own else None
        vessel.pilot = heir.id if heir and heir is not mover else None
    muster(world, vessel)
    if mover.id in vessel.posts and vessel.posts[mover.id] != was and world.battle.round > 1:
        vessel.orders[mover.id] = StationOrder("change station", spent=True)


@book.action(
    "send_aboard",
    "Send a sailor to another ship",
    objection=lambda world: no_battle(world) or _cannot_move(world),
)
def send_aboard(table: Table, world: World, sailor: LivingSailor, ship: SailingShip) -> Next:
    """They take a station in her until the battle ends, and know what her people know."""
    vessel = named(world, ship)
    for each in world.battle.vessels:
        if each is not vessel:
            each.pilot = None if each.pilot == sailor else each.pilot
        each.company = [id for id in each.company if id != sailor]
    if not vessel.own:
        vessel.company.append(sailor)
    table.tell("post.aboard", house=True, name=world.crew[sailor].name, ship=ship)
    return None
