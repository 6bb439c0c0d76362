"""What a week's duty does when it is well done. Each tells its own line."""

from collections.abc import Callable
from typing import Protocol

from eightbells.dice.d20 import PERCENT_A_POINT
from eightbells.engine.asks import Fact
from eightbells.engine.table import Table
from eightbells.rules.core.morale import keeps_fresh_food, move_morale, stow_fresh_food
from eightbells.rules.core.wounds import mend
from eightbells.rules.voyage.reckoning import explore, fix_position
from eightbells.subjects.duties.rules.roster import study_of
from eightbells.world.duties import StandingDuty
from eightbells.world.sailor import Sailor
from eightbells.world.state import World


class Report(Protocol):
    def __call__(self, how: str = "done", /, **facts: Fact) -> None:
        """Tell the duty's event of that name, with its roll."""


def _navigate(table: Table, world: World, sailor: Sailor, report: Report) -> None:
    report()
    if not world.chart.squared:
        fix_position(table, world, "sights")


def _look_out(table: Table, world: World, sailor: Sailor, report: Report) -> None:
    """Round her last certain place, since anywhere later would betray a lost ship."""
    chart, known = world.chart, len(world.reveals.hexes)
    seen = {next(iter(world.reckoning.believed_leg), world.ship.believed)}
    for _ in range(0 if chart.squared else world.pack.duties.sight_hexes):
        seen |= {near for name in seen for near in chart.around(name)}
    explore(world, [] if chart.squared else sorted(seen))
    charted = len(world.reveals.hexes) - known
    report("charts" if charted else "done", count=charted)


def _fish(table: Table, world: World, sailor: Sailor, report: Report) -> None:
    figures = world.pack.duties
    world.stores.food_pounds += figures.catch_pounds
    stow_fresh_food(world, figures.fresh_pounds)
    how = "fresh" if keeps_fresh_food(world) else "done"
    report(how, pounds=figures.catch_pounds, fresh=figures.fresh_pounds)


def _drill(table: Table, world: World, sailor: Sailor, report: Report) -> None:
    """The green hands first, and of those the least seasoned."""
    hands = (each for each in world.aboard() if not each.player and each.role != "passenger")
    rising = [each for each in hands if each.grade != "veteran" and world.settings.seasoning]
    rising.sort(key=lambda each: (each.grade != "green", each.seasoning))
    drilled = rising[: world.pack.duties.drilled_hands]
    for hand in drilled:
        hand.seasoning += 1
    report("seasons" if drilled else "done", names=", ".join(each.name for each in drilled))


def _tend(table: Table, world: World, sailor: Sailor, report: Report) -> None:
    figures = world.pack.duties
    sick = [s for s in world.living() if (s.hp is not None or s.scurvy > 1) and not s.dying]
    for patient in sick:
        mend(world, patient, figures.tending_heals)
        # Only fresh food cures it.
        patient.scurvy = max(min(1, patient.scurvy), patient.scurvy - figures.scurvy_days)
    report("heals" if sick else "done", names=", ".join(each.name for each in sick))


def _yarn(table: Table, world: World, sailor: Sailor, report: Report) -> None:
    report("cheers" if world.settings.morale else "done")
    move_morale(table, world, "yarn")


def _study(table: Table, world: World, sailor: Sailor, report: Report) -> None:
    figures, sheet, skill = world.pack.duties, world.sheet(sailor), study_of(world, sailor)
    if sheet.percent(skill) >= figures.studied_up_to:
        return report("mastered")
    lessons = world.duties.lessons.setdefault(sailor.id, {})
    if (learned := lessons.pop(skill, 0) + 1) < figures.lessons:
        lessons[skill] = learned
        return report(count=learned, of=figures.lessons)
    if sailor.system == "d20":
        sheet.improve(skill, PERCENT_A_POINT)
        return report("bonus")
    gain = min(PERCENT_A_POINT, figures.studied_up_to - sheet.percent(skill))
    sheet.improve(skill, gain)
    return report("rises", amount=gain)


EFFECTS: dict[StandingDuty, Callable[[Table, World, Sailor, Report], None]] = {
    "navigate": _navigate,
    "lookout": _look_out,
    "fish": _fish,
    "drill": _drill,
    "tend": _tend,
    "yarn": _yarn,
    "study": _study,
}
