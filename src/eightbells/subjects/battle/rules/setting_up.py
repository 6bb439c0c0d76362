"""Opening a battle, and the GM's changes to its ships, its land and its wind."""

from itertools import count
from typing import Annotated, Literal, cast

from annotated_types import Interval

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.errors import Illegal, Invalid
from eightbells.rules.core.arguments import Arg, hulls, living, nobody_alive
from eightbells.rules.core.book import book, then
from eightbells.rules.core.foundering import ended, sunk
from eightbells.rules.core.naming import STEM, numbered
from eightbells.rules.core.time import break_off
from eightbells.subjects.battle.rules import grid, guns, helm, intentions, posts, rounds
from eightbells.subjects.battle.rules.vessels import BATTLE, AnyShip, named, no_battle
from eightbells.world.battle import MOST_SHIPS, Aim, Battle, BestPoint, Pose, Side, Temper, Vessel
from eightbells.world.compass import FACINGS, STEP, Facing
from eightbells.world.kinds import Name, Text
from eightbells.world.state import World

MOST_LAND = 5000
X = Annotated[int, Interval(ge=-100_000, le=100_000), Arg("Squares east")]
Y = Annotated[int, Interval(ge=-100_000, le=100_000), Arg("Squares south")]


HerTemper = Annotated[Temper | None, Arg("She is a (blank for her hull's usual)")]
HerFlag = Annotated[Text, Arg("Her flag")]


def _launch(
    table: Table, world: World, hull_id: str, name: str | None, side: Side, pose: Pose
) -> Vessel:
    """Into the nearest open water."""
    battle, figures = world.battle, world.pack.tactics
    hull, taken = figures.hulls[hull_id], {vessel.name.casefold() for vessel in battle.vessels}
    if len(battle.vessels) >= MOST_SHIPS:
        raise Illegal(f"A battle has at most {MOST_SHIPS} ships.")
    if name is None:
        stem = table.pick(world.pack.names.ships)[:STEM]
        name = numbered(stem, lambda each: each.casefold() in taken)
    if not name.strip() or name.casefold() in taken or name in ("land", "shoal"):
        raise Invalid(f"{name!r} is taken in this battle. Give another name.", field="name")
    vessel = Vessel(
        name, hull_id, side, pose, hull.length, hull.mph, hull.ac, hull.hp, hull.threshold
    )
    vessel.best_point, vessel.shallow, vessel.oars = hull.best_point, hull.shallow, hull.oars
    vessel.pilot_bonus = figures.pilot_bonus
    vessel.hands = vessel.hands_at_start = hull.crew
    vessel.temper, vessel.quality = hull.temper, hull.quality
    guns.mount(world, vessel)
    dx, dy = STEP[grid.turned(pose.facing, 2)]
    abeam = (Pose(pose.x + 2 * n * dx, pose.y + 2 * n * dy, pose.facing) for n in count())
    vessel.pose = next(each for each in abeam if _in_the_way(world, vessel, each) is None)
    battle.vessels.append(vessel)
    return vessel


def _in_the_way(world: World, vessel: Vessel, pose: Pose) -> str | None:
    blocked = grid.obstacles(world.battle, vessel)
    return next((blocked[at] for at in grid.squares(pose, vessel.length) if at in blocked), None)


def _first(world: World) -> Pose:
    return world.battle.vessels[0].pose if world.battle.vessels else Pose(0, 0, "N")


def _off(world: World, bearing: Facing, aim: Aim) -> Pose:
    """At the opening range from the first ship, heading for her or away."""
    (dx, dy), gap = STEP[bearing], world.pack.tactics.opening_range
    first = _first(world)
    return Pose(
        first.x + dx * gap,
        first.y + dy * gap,
        bearing if aim == "flee" else grid.turned(bearing, 4),
    )


def _true_to_herself(world: World, hull: str, temper: Temper | None, aim: Aim) -> Aim:
    """With guns about, a merchant picks no fight."""
    merchant = (temper or world.pack.tactics.hulls[hull].temper) == "merchant"
    return "flee" if world.settings.battle_stations and merchant and aim == "pursue" else aim


def _arm_some_merchants(table: Table, world: World, vessel: Vessel) -> None:
    """So that no chase is a certainty. Only the GM is told."""
    chance = world.pack.gunnery.well_armed
    if vessel.temper == "merchant" and any(guns.mounted(vessel)) and table.draw(100) <= chance:
        vessel.stout, vessel.quality = True, "veteran"
        for side in guns.BROADSIDES:
            vessel.batteries[side].guns = min(999, 2 * vessel.batteries[side].guns)
        table.tell("battle.well_armed", audience=GM, house=True, ship=vessel.name)


def _already_fighting(world: World) -> str | None:
    if world.battle.open:
        return "A battle is already being fought."
    taken = f"{world.ship.name} has been taken." if ended(world) == "taken" else None
    return sunk(world) or taken or (nobody_alive(world) if world.crew else None)


@book.action("battle", "Begin a battle", scene=BATTLE, objection=_already_fighting)
def battle(
    table: Table,
    world: World,
    hull: Annotated[str | None, Arg("The stranger's hull", hulls)] = None,
    aim: Annotated[Aim, Arg("She means to")] = "pursue",
    name: Annotated[Name | None, Arg("Her name (blank for one of ours)")] = None,
    roll_wind: Annotated[bool, Arg("Roll the wind, instead of using the voyage's")] = False,
    temper: HerTemper = None,
    flag: HerFlag = "",
    chase: Annotated[bool, Arg("We chase her, where no order is given")] = False,
    flee: Annotated[bool, Arg("We run from her, where no order is given")] = False,
    master: Annotated[Name | None, Arg("Her master (blank for any)")] = None,
) -> Next:
    """Open a battle between our ship and a stranger. Both can then be moved, and others added."""
    if chase and flee:
        raise Invalid("We cannot both chase her and run from her.", field="flee")
    ship, figures, wind = world.ship, world.pack.tactics, world.wind
    world.battle = Battle(
        open=True, wind=wind.direction, calm=wind.force == "none" and not roll_wind
    )
    hull = hull or figures.usual_foe
    aim = _true_to_herself(world, hull, temper, aim)
    ours = _launch(table, world, world.hull_id, ship.name, "ours", Pose(0, 0, world.heading))
    ours.mph = ship.mph or ours.mph
    pilot = helm.best_free_pilot(world)
    ours.own, ours.sails_herself, ours.pilot = True, False, pilot.id if pilot else None
    ours.aim, ours.pilot_bonus = "flee" if aim == "pursue" else "pursue", 0
    ours.hands = ours.hands_at_start = world.hands(ours)
    # A pursuer comes up from somewhere astern; any other is sighted ahead.
    bearing = grid.turned(world.heading, table.draw(3) - 2 + 4 * (aim == "pursue"))
    foe = _launch(table, world, hull, name, "theirs", _off(world, bearing, aim))
    foe.aim, foe.temper, foe.flag, foe.master = aim, temper or foe.temper, flag, master
    if world.settings.battle_stations:
        ours.temper = "pirate"
        guns.mount(world, ours)
        posts.muster(world, ours)
        ours.aim = intentions.answer_to(world, ours, foe)
    if chase or flee:
        ours.aim, ours.in_chase = "pursue" if chase else "flee", True
    break_off(world)
    table.tell(
        "battle.opens", other=foe.name, hull=hulls(world)[foe.hull].lower(), direction=bearing
    )
    if world.settings.battle_stations and temper is None:
        _arm_some_merchants(table, world, foe)
    return [*[then(roll_the_wind)] * roll_wind, then(rounds.set_up), then(rounds.begin_round)]


@book.step("tactics.wind")
def roll_the_wind(table: Table, world: World) -> Next:
    roll = table.look_up("battle wind", world.pack.tactics.wind_table.lookup())
    world.battle.wind, world.battle.calm = cast(Facing, roll.outcome), False
    table.tell("battle.wind", roll, direction=roll.outcome)
    return None


@book.action("battle_wind", "Change the battle's wind", objection=no_battle)
def battle_wind(
    table: Table,
    world: World,
    direction: Annotated[Facing | None, Arg("Blowing to (blank to roll)")] = None,
    calm: Annotated[bool, Arg("A calm")] = False,
) -> Next:
    """Pick one of eight directions, or roll a d8."""
    if direction is None and not calm:
        return then(roll_the_wind)
    world.battle.wind, world.battle.calm = direction or world.battle.wind, calm
    table.tell("wind.none" if calm else "battle.wind", direction=world.battle.wind)
    return None


@book.action("add_ship", "Add a ship", objection=no_battle)
def add_ship(
    table: Table,
    world: World,
    hull: Annotated[str, Arg("Hull", hulls)],
    name: Annotated[Name | None, Arg("Name (blank for one of ours)")] = None,
    side: Annotated[Side, Arg("Side")] = "theirs",
    aim: Annotated[Aim, Arg("She means to")] = "pursue",
    mph: Annotated[
        float | None, Interval(ge=0, le=30), Arg("Speed in mph (blank for the hull's)")
    ] = None,
    ac: Annotated[int | None, Interval(ge=0, le=999), Arg("AC")] = None,
    hp: Annotated[int | None, Interval(ge=1, le=100_000), Arg("Hit points")] = None,
    threshold: Annotated[int | None, Interval(ge=0, le=999), Arg("Damage threshold")] = None,
    best_point: Annotated[BestPoint | None, Arg("Best point of sail")] = None,
    temper: HerTemper = None,
    flag: HerFlag = "",
) -> Next:
    """Bring another ship into the battle, from a hull as it stands or with figures of your own."""
    aim = _true_to_herself(world, hull, temper, aim)
    pose = _first(world) if side == "ours" else _off(world, FACINGS[table.draw(8) - 1], aim)
    vessel = _launch(table, world, hull, name, side, pose)
    vessel.aim, vessel.temper, vessel.flag = aim, temper or vessel.temper, flag
    vessel.max_hp = hp or vessel.max_hp
    vessel.best_point = best_point or vessel.best_point
    vessel.mph = vessel.mph if mph is None else mph
    vessel.ac = vessel.ac if ac is None else ac
    vessel.threshold = vessel.threshold if threshold is None else threshold
    table.tell("battle.joins", ship=vessel.name, hull=hulls(world)[hull].lower())
    return None


@book.action("remove_ship", "Remove a ship", objection=no_battle)
def remove_ship(table: Table, world: World, ship: AnyShip) -> Next:
    """Take her off the table."""
    world.battle.vessels.remove(named(world, ship))
    table.tell("battle.leaves", ship=ship)
    return None


@book.action("place_vessel", "Place a ship", objection=no_battle)
def place_vessel(
    table: Table,
    world: World,
    ship: AnyShip,
    x: X,
    y: Y,
    facing: Annotated[Facing | None, Arg("Facing")] = None,
) -> Next:
    """Put her bow in a square."""
    vessel = named(world, ship)
    if vessel.status == "sunk":
        raise Illegal(f"{ship} has sunk, and cannot be moved.", field="ship")
    pose = Pose(x, y, facing or vessel.pose.facing)
    if what := _in_the_way(world, vessel, pose):
        raise Illegal(f"She cannot lie there: {what} is in the way.", field="x")
    vessel.pose, vessel.wake = pose, []
    return None


@book.action("ground", "Draw land or shoals", objection=no_battle)
def ground(
    table: Table,
    world: World,
    x: X,
    y: Y,
    kind: Annotated[Literal["land", "shoal", "water"], Arg("Kind")] = "land",
    width: Annotated[int, Interval(ge=1, le=60), Arg("Squares across")] = 1,
    height: Annotated[int, Interval(ge=1, le=60), Arg("Squares down")] = 1,
) -> Next:
    """Paint a block of squares. Those that a ship lies in stay water."""
    battle = world.battle
    block = {(x + across, y + down) for across in range(width) for down in range(height)}
    if kind != "water":
        block -= {
            at for vessel in battle.vessels for at in grid.squares(vessel.pose, vessel.length)
        }
    battle.land = sorted({*battle.land} | block if kind == "land" else {*battle.land} - block)
    battle.shoals = sorted(
        {*battle.shoals} | block if kind == "shoal" else {*battle.shoals} - block
    )
    if len(battle.land) + len(battle.shoals) > MOST_LAND:
        raise Illegal(f"A battle has at most {MOST_LAND:,} squares of land and shoal.")
    return None


@book.action("helm", "Who has the helm", objection=no_battle)
def give_helm(
    table: Table,
    world: World,
    ship: AnyShip,
    pilot: Annotated[str | None, Arg("Pilot (blank for the GM)", living)] = None,
    aim: Annotated[Aim | None, Arg("Or she sails herself, to")] = None,
) -> Next:
    """Give a ship to a sailor, whose player plots her orders; to the GM; or to her own captain."""
    vessel = named(world, ship)
    other = next(
        (v for v in world.battle.vessels if pilot and v.pilot == pilot and v is not vessel), None
    )
    if other and pilot:
        raise Illegal(
            f"{world.crew[pilot].name} already has the helm of {other.name}.", field="pilot"
        )
    if pilot and (why := helm.unfit_to_steer(world, world.crew[pilot], vessel)):
        raise Illegal(why, field="pilot")
    keeps_her_pilot = aim is not None and vessel.own and pilot is None
    vessel.pilot = vessel.pilot if keeps_her_pilot else pilot
    vessel.aim, vessel.sails_herself, vessel.plot = aim or vessel.aim, aim is not None, None
    return None


def _already_ending(world: World) -> str | None:
    return no_battle(world) or ("The battle is ending." if world.battle.ending else None)


@book.action("end_battle", "End the battle", objection=_already_ending)
def end_battle(
    table: Table,
    world: World,
    how: Annotated[Literal["broken off", "alongside", "escaped"], Arg("How")] = "broken off",
) -> Next:
    """Stop here. Our damage stays with us."""
    world.battle.ending = how
    return None
