"""A round: plot, reveal, move from the lowest initiative, act from the highest."""

from eightbells.engine.agenda import Next
from eightbells.engine.asks import Ask, Roll
from eightbells.engine.roller import GM, Roller
from eightbells.engine.table import Table
from eightbells.engine.throws import D20, Amount, Choice
from eightbells.rules.core.book import book, then
from eightbells.rules.core.rollers import d20
from eightbells.rules.core.time import notice, spend
from eightbells.rules.tactics import captains, fighting, grid, helm, movement
from eightbells.rules.tactics.vessels import sails_herself
from eightbells.world.battle import Ending, Vessel
from eightbells.world.state import World

GO_ON = Choice(("on",), "on", grave=True, beat=True)


def in_order(world: World) -> list[Vessel]:
    """The lowest initiative first."""
    return sorted(world.battle.sailing(), key=lambda vessel: vessel.initiative)


def closest_range(world: World) -> int | None:
    battle = world.battle
    pairs = (
        (ship, foe) for ship in battle.sailing() if ship.side == "ours" for foe in battle.foes(ship)
    )
    return min((grid.range_between(*pair) for pair in pairs), default=None)


def _muster(table: Table, world: World) -> None:
    for vessel in world.battle.vessels:
        sunk = world.ship.sunk if vessel.own else vessel.damage >= vessel.max_hp
        if sunk and vessel.status != "sunk":
            vessel.status, vessel.pace = "sunk", "stopped"
            table.tell("ship.goes_down", quiet=vessel.own, ship=vessel.name)


def _ending(world: World) -> Ending:
    battle, figures = world.battle, world.pack.tactics
    gap = closest_range(world)
    if battle.ending:
        return battle.ending
    if gap is None:
        fates = {vessel.status for vessel in battle.vessels}
        endings: tuple[Ending, ...] = "alongside", "struck", "sunk"
        return next((each for each in endings if each in fates), "broken off")
    dull = battle.round - battle.quiet_since >= figures.quiet_rounds
    return "escaped" if battle.round and (gap > figures.escape_range or dull) else ""


@book.step("tactics.set_up")
def set_up(table: Table, world: World) -> Next:
    if not world.battle.ending:
        table.choose("beat set-up", GM, GO_ON)
    return None


@book.step("tactics.round")
def begin_round(table: Table, world: World) -> Next:
    battle = world.battle
    _muster(table, world)
    gap = closest_range(world)
    if gap is not None and (battle.closest is None or gap < battle.closest):
        battle.closest, battle.quiet_since = gap, battle.round
    if ending := _ending(world):
        battle.open, battle.ending = False, ending
        table.tell(f"battle.{ending.replace(' ', '_')}", count=battle.round)
        notice(table, world, "battle over", ending=ending)
        return None
    battle.round, battle.phase = battle.round + 1, "plotting"
    for vessel in battle.vessels:
        vessel.plot = None
    return [
        then(roll_initiative),
        then(reveal),
        then(take_actions),
        then(end_round),
        then(begin_round),
    ]


@book.step("tactics.initiative")
def roll_initiative(table: Table, world: World) -> Next:
    """Once for each ship. Ties go to the higher bonus, and then to a roll-off."""
    vessels = world.battle.sailing()
    new = [vessel for vessel in vessels if not vessel.initiative]
    checks = []
    for vessel in new:
        pilot = helm.pilot_of(world, vessel)
        own = Roller(GM, vessel.name, "initiative", vessel.initiative_bonus)
        checks.append(d20(world, pilot, "initiative", 0) if pilot else D20(own, 0))
    asks = [
        Ask(
            "initiative",
            Amount(f"1d20{check.roller.total:+}"),
            check.roller.id,
            vessel.name,
            facts={"ship": vessel.name},
        )
        for vessel, check in zip(new, checks, strict=True)
    ]
    rolled: dict[str, list[Roll]] = {
        v.name: [roll] for v, roll in zip(new, table.together(asks), strict=True)
    }
    ranks = {vessel.name: list(vessel.initiative) for vessel in vessels}
    for vessel, check in zip(new, checks, strict=True):
        ranks[vessel.name] = [rolled[vessel.name][0].total, check.roller.total]
    while tied := [name for name, rank in ranks.items() if list(ranks.values()).count(rank) > 1]:
        offs = table.together(
            [Ask("initiative roll-off", Amount("1d20"), subject=name) for name in tied]
        )
        for name, roll in zip(tied, offs, strict=True):
            ranks[name].append(roll.total)
            rolled.get(name, []).append(roll)

    for vessel in vessels:
        vessel.initiative = ranks[vessel.name]
    for vessel in sorted(new, key=lambda each: each.initiative, reverse=True):
        table.tell("initiative", *rolled[vessel.name], ship=vessel.name, total=vessel.initiative[0])
    return None


@book.step("tactics.reveal")
def reveal(table: Table, world: World) -> Next:
    """Self-sailing ships plot here, before anything has moved."""
    battle = world.battle
    if battle.ending or closest_range(world) is None:
        return None
    watched = all(sails_herself(table, vessel) for vessel in battle.sailing())
    if watched or not world.settings.open_orders:
        table.choose("beat reveal", GM, GO_ON, count=battle.round)
    battle.phase = "moving"
    for vessel in battle.vessels:
        vessel.wake = []
    table.tell("battle.round", count=battle.round)
    if world.settings.open_orders:
        return [then(movement.her_turn, vessel.name) for vessel in in_order(world)]
    plans = [
        (vessel, captains.plan(world, vessel))
        for vessel in battle.sailing()
        if vessel.plot is None and sails_herself(table, vessel)
    ]
    for vessel, plan in plans:
        vessel.plot = plan
    return [then(movement.move, vessel.name) for vessel in in_order(world)]


@book.step("tactics.actions")
def take_actions(table: Table, world: World) -> Next:
    world.battle.phase = "acting"
    turns = (
        [then(fighting.act, vessel.name), then(count_losses)]
        for vessel in reversed(in_order(world))
    )
    return [step for turn in turns for step in turn]


@book.step("tactics.losses")
def count_losses(table: Table, world: World) -> Next:
    _muster(table, world)
    return None


@book.step("tactics.end_round")
def end_round(table: Table, world: World) -> Next:
    fought = any(vessel.wake for vessel in world.battle.vessels)
    return spend(world, world.pack.tactics.round_seconds, world.aboard()) if fought else None
