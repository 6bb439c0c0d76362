"""The one place where proposals are weighed against the stores and one another."""

from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from eightbells.rules.core.book import book, other_scene
from eightbells.rules.core.endurance import Endurance
from eightbells.rules.core.foundering import ship_lost
from eightbells.views import reasons
from eightbells.views.next_step import adventure, damage, ending, rumours, stores, voyage
from eightbells.views.next_step.proposal import Proposal, Proposer, Urgency
from eightbells.views.seat import ButtonView, button
from eightbells.world.state import World

PASS_A_WATCH = Proposal(Urgency.VOYAGE, "Pass a watch", "wait", {"alert": True})


class NextStepView(ButtonView):
    why: str
    reckless: bool


def ranked(world: World, more: Iterable[Proposer]) -> list[Proposal]:
    """Empty only while another scene has the clock, and such a scene is always asking.

    `more` are the subjects' proposers. Of equally urgent proposals, the earlier comes first.
    """
    if other_scene(world):
        return []
    endurance = Endurance(world)
    # A ship that is lost has no stores to fill or course to steer.
    base = stores.propose, voyage.propose, damage.propose, rumours.propose
    afloat = (adventure.propose, *more, *base)
    proposers = (ending.propose, *(() if ship_lost(world) else afloat))
    proposals = [
        _weighed(each, endurance)
        for propose in proposers
        for each in propose(world, endurance)
        if not (book.actions[each.action].objects(world) or _already_there(world, each))
    ]
    if all(each.urgency == Urgency.RECKLESS for each in proposals):
        why = reasons.stores(endurance) if endurance.short else ""
        proposals.append(replace(PASS_A_WATCH, why=why))
    kept: list[Proposal] = []
    for each in sorted(proposals, key=attrgetter("urgency")):
        if not any(_same(each, other) for other in kept):
            kept.append(each)
    return kept


def _already_there(world: World, proposal: Proposal) -> bool:
    """A course is laid from where the shore party stands, if there is one."""
    party = world.journey.party
    return party is not None and proposal.arguments.get("to") == party


def _weighed(proposal: Proposal, endurance: Endurance) -> Proposal:
    if proposal.days is None:
        return proposal
    cost = reasons.cost(proposal.what, proposal.days)
    if proposal.urgency <= Urgency.STORES or endurance.can_spare(proposal.days):
        return replace(proposal, why=f"{proposal.why} {cost}".strip())
    why = f"{cost} {reasons.stores(endurance)}".strip()
    return replace(proposal, urgency=Urgency.RECKLESS, why=why)


def _same(first: Proposal, second: Proposal) -> bool:
    same_order = (first.action, first.arguments) == (second.action, second.arguments)
    return same_order or first.label == second.label


def next_steps(world: World, more: Iterable[Proposer]) -> list[NextStepView]:
    return [
        {
            **button(each.label, each.action, **each.arguments),
            "why": each.why,
            "reckless": each.urgency == Urgency.RECKLESS,
        }
        for each in ranked(world, more)
    ]
