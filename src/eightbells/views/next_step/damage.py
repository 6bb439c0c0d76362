"""Repairs, for harm that will not mend as she sails."""

from collections.abc import Iterator
from math import prod
from statistics import fmean

from eightbells.rules.core.endurance import Endurance
from eightbells.rules.core.time import lie_to
from eightbells.rules.damage import ratings
from eightbells.rules.damage.orders import keep_repairing
from eightbells.views.next_step.proposal import Proposal, Urgency, noticed
from eightbells.world.clock import WATCHES_A_DAY
from eightbells.world.hull import Rating, rank
from eightbells.world.state import World

WORK = "The work"


def propose(world: World, endurance: Endurance) -> Iterator[Proposal]:
    ship, order = world.ship, world.deck.order
    if noticed(world, "no hands") or not any(world.able()):
        return
    crippled = ratings.crippled(world)
    # A ship that is lying to already loses no way by the work.
    lying_to = not world.reckoning.course or (order and order.step == lie_to.name)
    at_sea = Urgency.CHORE if lying_to else Urgency.VOYAGE
    urgency = Urgency.PERIL if crippled else Urgency.PORT if world.in_port else at_sea
    if order and order.halted and order.step == keep_repairing.name:
        days = _days(world, "heavy" if world.repairs.aim == "sail" else "sound")
        urgency = min(urgency, Urgency.CHORE)
        yield Proposal(urgency, "Carry on repairing", "carry_on", days=days, what=WORK)
        return
    if crippled:
        label, days = "Repair until she can sail", _days(world, "heavy")
        yield Proposal(urgency, label, "repair", {"until": "sail"}, days=days, what=WORK)
    elif rank(ship.rating) >= ratings.HEAVY or (ship.jury_rigged and not ratings.floor(world)):
        label = "Heave to and repair" if rank(ship.rating) >= ratings.HEAVY else "Refit her"
        yield Proposal(urgency, label, "repair", days=_days(world, "sound"), what=WORK)
    if ship.wreckage:
        yield Proposal(urgency, "Cut away the wreckage", "cut_away")


def _days(world: World, rating: Rating) -> float:
    """A rough figure: the gangs and the craftsmen work side by side, and the slower decides."""
    ship, figures = world.ship, world.pack.damage
    sheets = [world.sheet(sailor) for sailor in world.able()]
    points = ship.damage - max(ratings.floor(world), ratings.top_of(figures, rating, ship.hull))
    a_watch = sum(fmean(map(s.percent, figures.repair_skill.rows)) for s in sheets) / 100
    steps = rank(ship.rating) - max(rank(rating), ratings.HEAVY - 1)
    best = [max(1, *(s.percent(skill) for s in sheets)) / 100 for skill in figures.specialties]
    a_step = min(best, default=1) if world.settings.repair_successes_carry else prod(best)
    mended = a_watch * ratings.mending_rate(world)
    watches = max(1, points / max(0.01, mended), steps / min(1, a_step))
    return min(figures.longest_repair_days, watches / WATCHES_A_DAY)
