"""Bands, ratings and floors, and what they do to her handling."""

from typing import cast

from eightbells.rules.core.book import Effect, book
from eightbells.world.hull import RATINGS, Boat, BoatRating, Rating, rank
from eightbells.world.pack.damage import BOAT_RATINGS, Damage
from eightbells.world.sailor import Sailor
from eightbells.world.ship import Ship
from eightbells.world.state import World

HEAVY, SEVERE = rank("heavy"), rank("severe")


def _scaled(figures: Damage, points: int, hull: int) -> int:
    return points * hull // figures.bands["critical"].up_to


def _size(world: World) -> float:
    """Her hull as a multiple of the one that the figures are written for."""
    written = world.pack.damage.bands["critical"].up_to
    return world.ship.hull / written if world.settings.damage_scales else 1


def _whole(points: float) -> int:
    return max(1, round(points)) if points > 0 else 0


def to_scale(world: World, points: int) -> int:
    """What the sea does to her, for a figure in the rules."""
    return _whole(points * _size(world))


def mending_rate(world: World) -> float:
    """Hit points for one success. It gives any hull's usual crew the same work after a storm."""
    figures = world.pack.damage
    hands = figures.usual_crew / world.hull.crew if world.settings.damage_scales else 1
    return figures.mended * _size(world) * hands


def mended_by(world: World, successes: int) -> int:
    return _whole(successes * mending_rate(world))


def top_of(figures: Damage, rating: Rating, hull: int) -> int:
    """The most damage that is still in that band."""
    return 0 if rating == "sound" else _scaled(figures, figures.bands[rating].up_to, hull)


def band(figures: Damage, damage: int, hull: int) -> Rating:
    for each in RATINGS:
        if damage <= top_of(figures, each, hull):
            return each
    return "critical"


def worse(first: Rating, second: Rating) -> Rating:
    return max(first, second, key=rank)


def worsen(world: World, rating: Rating) -> None:
    ship = world.ship
    if rank(rating) > rank(ship.rating):
        ship.rating = rating
        ship.jury_rigged |= rating == "critical"
        # The step that the craftsmen were working toward is no longer the next one.
        world.repairs.passed = {}


def least(figures: Damage, ship: Ship) -> Rating:
    """The best rating that her damage and her rudder allow."""
    by_damage = band(figures, ship.damage, ship.hull)
    return worse(by_damage, "severe") if ship.rudder_lost else by_damage


def follow_edit(world: World, was: Ship) -> None:
    """Her rating follows typed damage, unless it was being held apart from it."""
    ship, figures = world.ship, world.pack.damage
    before, now = least(figures, was), least(figures, ship)
    if ship.rating != was.rating or now == before:
        return
    if rank(was.rating) >= rank(before):
        worsen(world, now)
    if was.rating == before:
        ship.rating = now
        ship.jury_rigged &= ship.damage >= jury_floor(world)


def penalty_dice(figures: Damage, rating: Rating) -> int:
    return 0 if rating == "sound" else figures.bands[rating].penalty_dice


def jury_floor(world: World) -> int:
    return _scaled(world.pack.damage, world.pack.damage.jury_floor, world.ship.hull)


def floor(world: World) -> int:
    """The least damage that the crew can bring her to where she lies."""
    return jury_floor(world) if world.ship.jury_rigged and not world.in_port else 0


def dragging(world: World) -> bool:
    return any(wreck.dragging for wreck in world.ship.wreckage)


def leaking(world: World) -> bool:
    return rank(world.ship.rating) >= SEVERE and not world.ship.sunk


def crippled(world: World) -> str | None:
    """Why her damage stops her, if it does."""
    ship = world.ship
    if ship.wreckage and dragging(world):
        return "A fallen mast is dragging alongside, and she will not steer. Cut it away first."
    if ship.rudder_lost:
        return "She has no rudder. It takes a Specialized Repair to ship another."
    if rank(ship.rating) >= SEVERE:
        return f"Her damage is {ship.rating.title()}. Repair her to Heavy or better first."
    return None


def boat_hull(world: World) -> int:
    return world.pack.whaleboats.bands["stove"].up_to


def boat_rating(world: World, boat: Boat | None) -> BoatRating:
    """A boat's rating follows her hit points. One that an edit has removed counts as sunk."""
    if boat is None:
        return "sunk"
    if not 0 < boat.damage < boat_hull(world):
        return "sunk" if boat.damage else "sound"
    bands = world.pack.whaleboats.bands
    return cast(BoatRating, next(name for name in BOAT_RATINGS if boat.damage <= bands[name].up_to))


def seaworthy(world: World, boat: Boat) -> bool:
    return boat.damage <= world.pack.whaleboats.bands["heavy"].up_to


def boat_floor(world: World, boat: Boat) -> int:
    stove = boat.patched or not seaworthy(world, boat)
    return world.pack.whaleboats.floor if stove and boat.lowered else 0


@book.modifier
def handling(world: World, sailor: Sailor, skill: str) -> list[Effect]:
    """The ship's damage hinders those aboard her; a boat's, whoever steers her."""
    figures = world.pack.damage
    if skill not in figures.hindered:
        return []
    for vessel in world.battle.vessels if world.battle.open else ():
        if vessel.pilot == sailor.id and not vessel.own:
            return []
    boat = world.ship.boat(sailor.boat)
    if boat is None or not boat.lowered:
        dice = penalty_dice(figures, world.ship.rating)
        return [Effect(f"{world.ship.rating} damage", dice=-dice)] if dice else []
    rating = boat_rating(world, boat)
    hurt = world.pack.whaleboats.bands.get(rating)
    if skill != "pilot" or hurt is None or not hurt.penalty_dice:
        return []
    return [Effect(f"the boat's {rating} damage", dice=-hurt.penalty_dice)]
