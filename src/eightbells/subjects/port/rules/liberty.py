"""All hands ashore for a few days: morale, trouble, deserters and rumours."""

from typing import Annotated

from annotated_types import Interval

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core import chest, crew
from eightbells.rules.core.arguments import Arg, nobody_able
from eightbells.rules.core.book import ON_DECK, book, then
from eightbells.rules.core.following import follow_the_world
from eightbells.rules.core.foundering import hands_needed
from eightbells.rules.core.morale import move_morale, temper
from eightbells.subjects.port.rules.harbour import lies_in_port, not_in_port, port_name, stay
from eightbells.subjects.port.rules.hiring import on_the_articles
from eightbells.subjects.port.rules.rumours import hear_rumour
from eightbells.world.clock import Clock
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

USUAL_DAYS = 2
SULLEN_DAYS = 7
"""A sullen crew is due liberty after this long."""


def liberty_money(world: World, days: int) -> int:
    return world.pack.ports.liberty.a_hand_a_day * days * len(on_the_articles(world))


def days_without_liberty(world: World) -> int:
    return max(0, world.clock.day - max(world.ports.liberty_day, Clock(world.ending.began).day))


def sullen(world: World) -> bool:
    return world.settings.morale and temper(world) in ("sullen", "mutinous")


def is_due(world: World) -> bool:
    due = SULLEN_DAYS if sullen(world) else world.pack.ports.liberty.due_days
    return days_without_liberty(world) >= due


def desertion_percent(world: World) -> int:
    figures = world.pack.ports.liberty
    if not _may_run(world):
        return 0
    return figures.sullen_desert_percent if sullen(world) else figures.desert_percent


def _no_liberty(world: World) -> str | None:
    return not_in_port(world) or nobody_able(world)


@book.action("liberty", "Give liberty", scene=ON_DECK, objection=_no_liberty)
def liberty(
    table: Table,
    world: World,
    days: Annotated[int, Interval(ge=1, le=30), Arg("Days")] = USUAL_DAYS,
) -> Next:
    """The hands go ashore with money from the chest. It cheers them, and most come back."""
    coins = liberty_money(world, days)
    chest.must_afford(world, coins, "days")
    chest.pay_out(world, coins, f"Liberty money at {port_name(world)}")
    table.tell("port.liberty", count=days, coins=coins, port=port_name(world))
    percent = desertion_percent(world)
    return [*stay(table, world, days), then(liberty_ends, days, percent)]


def _may_run(world: World) -> list[Sailor]:
    """Never a player's character, one that the GM has a note on, or one whom she cannot spare."""
    if sum(1 for _ in world.able()) <= hands_needed(world) + 1:
        return []
    return [s for s in world.able() if s.role == COMMON_ROLE and not (s.player or s.note)]


@book.step("port.liberty_ends")
def liberty_ends(table: Table, world: World, days: int, desert_percent: int) -> Next:
    hands, figures = [each for each in world.able() if not each.player], world.pack.ports.liberty
    if not lies_in_port(world):
        return None
    trouble = table.look_up("liberty", figures.trouble.lookup()) if hands else None
    runs = table.chance("desertion on liberty", desert_percent) if _may_run(world) else None
    if trouble:
        row, sailor = figures.trouble.rows[trouble.outcome], table.pick(hands)
        sheet = world.sheet(sailor)
        sheet.set_hp(max(1, sheet.hp - row.hurt))
        table.tell("port.trouble", trouble, template=row.text or row.name, name=sailor.name)
        if row.fine:
            chest.pay_or_owe(world, row.fine, f"{row.name} at {port_name(world)}")
            table.tell("port.fined", coins=row.fine)
    if runs and runs.passed:
        runners = _may_run(world)
        gone = crew.strike_off(world, table.pick(runners).id)
        world.accounts.deserted += 1
        table.tell("port.deserted", runs, name=gone.name, sailor=gone.id)
    hear_rumour(table, world, "the liberty party")
    world.ports.liberty_day = world.clock.day
    move_morale(table, world, "liberty", days / USUAL_DAYS)
    return then(follow_the_world)
