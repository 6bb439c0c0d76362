"""Whether a ship that has suffered fights on, runs or strikes."""

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.rules.core.book import book
from eightbells.subjects.battle.rules import grid, guns, helm, intentions
from eightbells.subjects.battle.rules.posts import company
from eightbells.subjects.battle.rules.vessels import damage_of, in_action, sails_herself, strike
from eightbells.world.battle import Vessel
from eightbells.world.state import World


def strain(world: World, vessel: Vessel) -> int:
    figures, (damage, hull) = world.pack.gunnery.nerve, damage_of(world, vessel)
    lost = max(0, vessel.hands_at_start - world.hands(vessel))
    return (
        100 * damage // hull
        + 100 * lost // max(1, vessel.hands_at_start)
        + vessel.rigging * figures.rigging // 100
        + vessel.officers_lost * figures.officer
        + vessel.fire * figures.fire
    )


def chance_of_breaking(world: World, vessel: Vessel) -> int:
    figures = world.pack.gunnery.nerve
    bears = max(figures.bears[vessel.temper], figures.bears["pirate"] * vessel.stout)
    over = strain(world, vessel) + vessel.hailed * figures.hail - bears
    return max(0, min(100, over))


@book.step("stations.nerve", names=("vessel",))
def try_nerve(table: Table, world: World, name: str) -> Next:
    """When she is hailed, or worse off than ever. Players who are at the table keep their own."""
    vessel = in_action(world, name)
    if vessel is None:
        return None
    now = strain(world, vessel)
    due = vessel.hailed or now > vessel.nerve_held_at
    if not (foe := intentions.nearest_foe(world, vessel) if due else None):
        return None
    by_dice = table.unattended or table.has_put("her nerve")
    theirs_to_say = not by_dice and (vessel.own or company(world, vessel))
    chance = 0 if theirs_to_say else chance_of_breaking(world, vessel)
    rolls = [table.chance("her nerve", chance, secret=True)] if chance else []

    hailed, vessel.hailed = vessel.hailed, False
    vessel.nerve_held_at = max(now, vessel.nerve_held_at)
    breaks = any(roll.passed for roll in rolls)
    if rolls:
        kind = "nerve.breaks" if breaks else "nerve.holds"
        table.tell(kind, *rolls, audience=GM, house=True, quiet=not breaks, ship=name)
    if breaks and _cornered(table, world, vessel, foe):
        strike(table, world, vessel)
    elif breaks and vessel.aim != "flee":
        vessel.aim = "flee"
        table.tell("nerve.runs", house=True, ship=name)
    elif hailed and not theirs_to_say:
        table.tell("nerve.defies", house=True, ship=name)
    return None


def _cornered(table: Table, world: World, vessel: Vessel, foe: Vessel) -> bool:
    """Nobody strikes to a ship that is running away, or is out of range."""
    if foe.aim == "flee" and sails_herself(table, foe) and not vessel.grappled:
        return False
    gap, reach = grid.range_between(vessel, foe), guns.longest_range(foe)
    helpless = helm.helpless(world, vessel) is not None
    return helpless or gap <= max(reach, world.pack.gunnery.hail_range)
