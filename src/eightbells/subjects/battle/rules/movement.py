"""Carrying out one ship's order."""

from eightbells.engine.agenda import Next
from eightbells.engine.asks import EVERYONE, Ask, Facts, Roll
from eightbells.engine.table import Table
from eightbells.engine.throws import D20, Choice
from eightbells.rules.core.book import book, then
from eightbells.subjects.battle.rules import (
    carrying_out,
    duelling,
    fighting,
    grid,
    helm,
    intentions,
    mishaps,
)
from eightbells.subjects.battle.rules.vessels import in_action, sails_herself
from eightbells.world.battle import Pace, Plot, Vessel
from eightbells.world.state import World


@book.step("tactics.await_order", names=("vessel",))
def await_order(table: Table, world: World, name: str) -> Next:
    """With open orders, each pilot decides in turn, having seen the slower ships move."""
    vessel = in_action(world, name)
    if vessel is None or vessel.grappled:
        return None
    if vessel.plot is None and sails_herself(table, vessel):
        foe = intentions.nearest_foe(world, vessel)
        moved = foe is not None and foe.initiative < vessel.initiative
        vessel.plot = duelling.plan(world, vessel, foe_has_moved=moved)
    elif vessel.plot is None:
        hold = Choice(("hold",), "hold", grave=True)
        table.choose("open order", helm.chooser(world, vessel), hold, ship=name)
    return None


@book.step("tactics.her_turn", names=("vessel",))
def her_turn(table: Table, world: World, name: str) -> Next:
    world.battle.moving = name
    return [then(await_order, name), then(move, name)]


def _check(table: Table, vessel: Vessel, check: D20) -> Roll:
    return table.ask(Ask("helm", check, check.roller.id, facts={"ship": vessel.name}))


def _by_order(
    table: Table, world: World, vessel: Vessel, plot: Plot, present: Pace
) -> tuple[Plot, list[Roll]]:
    needed = helm.dc(world, vessel, plot, present)
    if needed is None:
        return plot, []
    roll = _check(table, vessel, helm.pilot_check(world, vessel, needed))
    return plot if roll.passed else helm.botched(world, vessel, plot, present), [roll]


def _by_check(table: Table, world: World, vessel: Vessel, plot: Plot) -> tuple[Plot, list[Roll]]:
    """With `pace_by_check` the check alone sets the pace, wind or no wind."""
    figures, needed = world.pack.tactics, helm.dc(world, vessel, plot)
    rolled_for = helm.rolls_for_pace(world, vessel, plot)
    slow, moderate, fast = sorted(figures.pace_by_check)
    rolls = []
    if rolled_for:
        check = helm.pilot_check(world, vessel, needed or slow + 1)
        facts: Facts = {"ship": vessel.name, "slow": slow, "moderate": moderate, "fast": fast}
        rolls.append(table.ask(Ask("pace check", check, check.roller.id, facts=facts)))
    elif needed:
        rolls.append(_check(table, vessel, helm.pilot_check(world, vessel, needed)))
    total = rolls[0].total if rolls else 0
    pace = helm.checked_pace(world, vessel, plot, total)
    turn = helm.EASED.get(plot.turn, plot.turn) if needed and not rolls[0].passed else plot.turn
    vessel.holds_pace = rolled_for and total > figures.holds_over
    return Plot(pace, turn, plot.after), rolls


@book.step("tactics.move", names=("vessel",))
def move(table: Table, world: World, name: str) -> Next:
    """A ship with no order, or with one that an edit has made illegal, holds her course."""
    vessel = in_action(world, name)
    if vessel is None or vessel.grappled:
        return None
    order, present = vessel.plot, helm.present_pace(world, vessel)
    if order is None or helm.objection(world, vessel, order, present):
        order = Plot(present)
    if by_check := world.settings.pace_by_check:
        done, rolls = _by_check(table, world, vessel, order)
    else:
        done, rolls = _by_order(table, world, vessel, order, present)
    run = helm.run_of(world, vessel, done, grid.obstacles(world.battle, vessel))

    was, start = vessel.pace, vessel.pose
    vessel.pose, vessel.pace, vessel.plot = run.end(start), done.pace, None
    vessel.carry, vessel.long_diagonal, vessel.complication = run.carry, run.long_diagonal, False
    world.battle.moving = ""
    steps = mishaps.after_roll(world, vessel, "helm", rolls[0]) if rolls else []
    if table.remembered:
        vessel.wake = run.poses(start)
        capped = present != was and not helm.helpless(world, vessel)
        if rolls and not by_check and not rolls[0].passed:
            table.tell("helm.botched", rolls.pop(), ship=name)
        quiet = world.battle.running_on
        _tell_the_run(table, vessel, run, rolls, house=by_check or capped, quiet=quiet)
    if not (run.squares or run.stopped_by):
        return steps
    if world.settings.battle_stations:
        return steps + carrying_out.when_due(table, vessel, carrying_out.ON_TOUCHING)
    return then(fighting.lay_alongside, name)


def _tell_the_run(
    table: Table, vessel: Vessel, run: grid.Sailed, rolls: list[Roll], *, house: bool, quiet: bool
) -> None:
    name, facing = vessel.name, vessel.pose.facing
    turned = run.track[0].facing != facing
    kind = "move.turns" if turned else "move.holds" if run.squares else "move.lies"
    facts: Facts = {"ship": name, "count": run.squares, "pace": vessel.pace, "direction": facing}
    table.tell(kind, *rolls, audience=EVERYONE, house=house, quiet=quiet, **facts)
    if run.stopped_by:
        what = run.stopped_by if run.stopped_by in ("land", "shoal") else "ship"
        table.tell(f"contact.{what}", ship=name, other=run.stopped_by)
