"""Named broken parts and fallen masts: breaking them, and seeing them mended."""

from typing import Annotated, cast

from eightbells.engine.agenda import Next
from eightbells.engine.asks import Roll
from eightbells.engine.table import Table
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import Arg
from eightbells.rules.core.book import book
from eightbells.rules.core.foundering import sunk
from eightbells.rules.core.time import notice
from eightbells.rules.damage import ratings
from eightbells.world.hull import (
    FALLS,
    MASTS,
    MASTS_OF,
    Fall,
    Mast,
    Part,
    Rating,
    Where,
    Wreck,
    rank,
)
from eightbells.world.kinds import Name
from eightbells.world.state import World

WORST_FALL: dict[str, Fall] = {"severe": "topmast", "critical": "gone"}


@book.step("damage.parts")
def break_parts(table: Table, world: World, rating: str) -> Next:
    ship, figures = world.ship, world.pack.damage
    parts = figures.parts.get(cast(Rating, rating))
    if ship.sunk or parts is None:
        return None
    names = {part.name for part in ship.broken}
    spent = [
        id
        for id, row in parts.rows.items()
        if row.name in names or (row.rudder and ship.rudder_lost)
    ]
    rolls: list[Roll] = []
    for _ in range(min(figures.parts_broken, len(parts.rows) - len(spent))):
        rolls.append(table.look_up("broken part", parts.lookup(without=spent)))
        spent.append(rolls[-1].outcome)
    for roll in rolls:
        row = parts.rows[roll.outcome]
        if row.rudder:
            lose_rudder(table, world)
        else:
            ship.broken.append(Part(row.name, cast(Rating, rating), row.where))
        table.tell("part.broken", roll, part=row.name)
    return None


def name_a_part(table: Table, world: World, name: str, where: Where = "hull") -> None:
    ship = world.ship
    ship.broken = [part for part in ship.broken if part.name != name]
    ship.broken.append(Part(name, ratings.worse(ship.rating, "light"), where))
    table.tell("part.broken", part=name)


def lose_rudder(table: Table, world: World) -> None:
    world.ship.rudder_lost = True
    ratings.worsen(world, "severe")
    notice(table, world, "damaged")


@book.step("damage.mast")
def fell_mast(table: Table, world: World, rating: str) -> Next:
    """Rolled once, for the band that she has worsened into. One already down is rolled again."""
    ship, figures = world.ship, world.pack.damage
    chance = figures.bands[rating].mast_falls
    worst = WORST_FALL.get(rating, "topgallant")
    hers = {mast: ship.masts.of(mast) for mast in MASTS_OF[world.hull.rig]}
    spared = [mast for mast in MASTS if hers.get(mast) != "standing"]
    if len(spared) == len(MASTS):
        spared = [mast for mast in MASTS if not (mast in hers and _can_fall(hers[mast], worst))]
    if ship.sunk or not chance or len(spared) == len(MASTS):
        return None
    rolls = [table.chance("mast falls", chance)] if chance < 100 else []
    if rolls and not rolls[0].passed:
        table.tell("mast.stands", *rolls, quiet=True)
        return None
    rolls.append(table.look_up("which mast", figures.mast.lookup(without=spared)))
    mast, fall = cast(Mast, rolls[-1].outcome), worst
    if worst == "topmast" and ship.masts.of(mast) == "standing":
        rolls.append(table.look_up("how much mast", figures.mast_height.lookup()))
        fall = cast(Fall, rolls[-1].outcome)
    bring_down(table, world, mast, fall, *rolls)
    return None


def _can_fall(now: Fall, fall: Fall) -> bool:
    """A jury mast has nothing to lose but itself."""
    return fall == "gone" if now == "jury" else FALLS.index(now) < FALLS.index(fall)


def bring_down(table: Table, world: World, mast: Mast, fall: Fall, *rolls: Roll) -> None:
    """A topgallant falls clear, a topmast hangs in the rigging, and a whole mast drags."""
    ship = world.ship
    ship.masts.set(mast, fall)
    ship.wreckage = [wreck for wreck in ship.wreckage if wreck.mast != mast]
    if fall in ("topmast", "gone"):
        ship.wreckage.append(Wreck(mast, world.pack.damage.cuts, dragging=fall == "gone"))
        notice(table, world, "damaged")
    table.tell(f"mast.{fall}", *rolls, mast=mast)


def mend_worst(table: Table, world: World) -> None:
    """What a Specialized Repair puts right: the rudder first, then a mast."""
    ship = world.ship
    if ship.rudder_lost:
        ship.rudder_lost = False
        table.tell("rudder.shipped")
    elif down := _cleared(world):
        _send_up(table, world, down[0])


def _cleared(world: World) -> list[Mast]:
    """No mast goes up again until its wreck has been cut away."""
    fouled = {wreck.mast for wreck in world.ship.wreckage}
    return [mast for mast in world.ship.masts.down() if mast not in fouled]


def _send_up(table: Table, world: World, mast: Mast) -> None:
    jury = world.ship.masts.of(mast) == "gone" and ratings.floor(world) > 0
    bring_down(table, world, mast, "jury" if jury else "standing")


def clear_mended(table: Table, world: World) -> None:
    """Whatever belongs to a worse rating than she now has is mended along with it."""
    ship = world.ship
    ship.broken = [part for part in ship.broken if rank(part.rating) <= rank(ship.rating)]
    if rank(ship.rating) < ratings.HEAVY:
        for mast in _cleared(world):
            _send_up(table, world, mast)
        for mast in MASTS:
            if ship.masts.of(mast) == "jury" and not ship.jury_rigged:
                bring_down(table, world, mast, "standing")


def _broken(world: World) -> dict[str, str]:
    rudder = {"rudder": "The lost rudder"} if world.ship.rudder_lost else {}
    return rudder | {part.name: part.name for part in world.ship.broken}


@book.action("break_part", "Break a part", objection=sunk)
def break_part(
    table: Table,
    world: World,
    name: Annotated[Name, Arg("What is broken")],
    where: Annotated[Where, Arg("Where")] = "hull",
) -> Next:
    """Name a broken part. It is mended when her rating next improves."""
    name_a_part(table, world, name, where)
    return None


@book.action("lose_rudder", "Carry away the rudder", objection=sunk)
def carry_away_rudder(table: Table, world: World) -> Next:
    """Whatever her damage, she is at least Severe until a Specialized Repair ships another."""
    lose_rudder(table, world)
    table.tell("rudder.lost")
    return None


@book.action(
    "mend_part", "Mend a part", objection=lambda w: None if _broken(w) else "Nothing is broken."
)
def mend_part(table: Table, world: World, part: Annotated[str, Arg("Part", _broken)]) -> Next:
    """Strike a part off the list. Her damage and rating stay as they are."""
    ship = world.ship
    if part == "rudder" and ship.rudder_lost:
        ship.rudder_lost = False
        table.tell("rudder.shipped")
    else:
        ship.broken = [each for each in ship.broken if each.name != part]
        table.tell("part.mended", part=part)
    return None


@book.action("mast", "Fell or restore a mast", objection=sunk)
def set_mast(
    table: Table,
    world: World,
    mast: Annotated[Mast, Arg("Mast")],
    fall: Annotated[Fall, Arg("What is down")] = "gone",
) -> Next:
    """Say how much of a mast is down. A topmast or a whole mast leaves wreckage to cut away."""
    if mast not in MASTS_OF[world.hull.rig]:
        raise Illegal(f"Rigged as a {world.hull.rig}, she has no {mast} mast.", field="mast")
    bring_down(table, world, mast, fall)
    return None
