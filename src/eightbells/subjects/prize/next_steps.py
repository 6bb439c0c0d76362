"""What a careful pirate does: cruise, chase what he can take, plunder her and ransom her."""

from collections import Counter
from collections.abc import Iterator

from eightbells.rules.core import magazine
from eightbells.rules.core.endurance import Endurance
from eightbells.rules.core.foundering import too_few_hands
from eightbells.rules.damage import ratings
from eightbells.rules.endings.calls import reachable
from eightbells.subjects.prize.rules import cruising, fates, plunder, sending_in
from eightbells.views import reasons
from eightbells.views.next_step.foes import TOO_STRONG, too_strong
from eightbells.views.next_step.proposal import Proposal, Urgency, noticed
from eightbells.views.words import counted
from eightbells.world.coinage import money
from eightbells.world.hull import rank
from eightbells.world.prize import Disposal, Prize
from eightbells.world.state import World

CRUISE_DAYS, CHASE_DAYS = 2, 1
ACTIONS: dict[Disposal, str] = {
    "release": "release_prize",
    "ransom": "ransom",
    "send in": "send_in",
    "burn": "burn_prize",
    "shift into": "shift_into",
}


def propose(world: World, endurance: Endurance) -> Iterator[Proposal]:
    if world.prizes.alongside:
        yield from _with_a_prize(world, endurance, world.prizes.alongside[0])
    elif world.settings.prizes:
        yield from _chase(world)
        yield from _cruise(world, endurance)


def why_not(world: World, prize: Prize, fate: Disposal) -> str | None:
    if fate == "send in":
        return sending_in.why_not_send(world, prize)
    return fates.why_not_shift(world, prize) if fate == "shift into" else None


def _with_a_prize(world: World, endurance: Endurance, prize: Prize) -> Iterator[Proposal]:
    """A vote comes first. Without one, only a pirate robs her."""
    votes = Counter(fate for fate in prize.votes.values() if not why_not(world, prize, fate))
    pirate = world.story.game == "pirate"
    fate: Disposal = votes.most_common(1)[0][0] if votes else "ransom" if pirate else "release"
    her = {"prize": prize.name}
    plunders = plunder.worth_plundering(world, prize)
    if plunders and (pirate or fate != "release"):
        yield Proposal(Urgency.PERIL, "Plunder her", "plunder", her)
    wanted = min(plunder.berths_to_fill(world), plunder.room_for_hands(world))
    if wanted and not prize.recruited and world.aboard() and not endurance.short:
        why = f"There {'is a berth' if wanted == 1 else f'are {wanted} berths'} to fill."
        yield Proposal(Urgency.PERIL, "Recruit from her", "recruit", her, why)
    why = "The vote is for it." if votes else ""
    if fate == "ransom":
        why = f"{why} It may fetch {money(world, fates.ransom_of(world, prize))}.".strip()
    yield Proposal(Urgency.PERIL, fates.DISPOSALS[fate].capitalize(), ACTIONS[fate], her, why)
    yield Proposal(Urgency.PERIL, "Let her go", "release_prize", her)


def _unfit_to_fight(world: World) -> str | None:
    if rank(world.ship.rating) >= ratings.HEAVY:
        return f"Her damage is {world.ship.rating.title()} already."
    if not min(
        magazine.guns_carried(world), magazine.shot_aboard(world), magazine.powder_aboard(world)
    ):
        return "She has nothing to fire."
    return ratings.crippled(world) or too_few_hands(world)


def _chase(world: World) -> Iterator[Proposal]:
    for facts in (each.facts for each in world.deck.notices if each.kind == cruising.SAIL):
        hull = world.pack.tactics.hulls.get(str(facts["id"]))
        if hull is None or str(facts["name"]).casefold() == world.ship.name.casefold():
            continue
        why = _unfit_to_fight(world)
        if too_strong(world, hull):
            why = TOO_STRONG
        elif hull.temper != "merchant":
            why = why or "She will fight, and has little in her."
        given = {"hull": facts["id"], "name": facts["name"], "flag": facts["flag"], "chase": True}
        if why:
            yield Proposal(Urgency.RECKLESS, "Give chase", "battle", given, why)
        else:
            what = "A chase, with the repairs after it,"
            yield Proposal(Urgency.OFFERED, "Give chase", "battle", given, "", CHASE_DAYS, what)


def _cruise(world: World, endurance: Endurance) -> Iterator[Proposal]:
    if world.story.game != "pirate" or _unfit_to_fight(world) or noticed(world, "storm"):
        return
    wanted = cruising.still_wanted(world)
    if wanted and endurance.can_spare(CRUISE_DAYS + CHASE_DAYS):
        why = f"The hands look for {counted(wanted, 'prize')} yet, before they go home."
        # She keeps a lookout on passage too, so a course that has been laid is sailed first.
        course = world.reckoning.course
        urgency = Urgency.LATER if course and course.to else Urgency.VOYAGE
        yield Proposal(urgency, "Cruise for prizes", "cruise", {"days": CRUISE_DAYS}, why)
    for at in world.prizes.leads[-1:]:
        if world.chart.holds(at) and at != world.ship.believed and reachable(world, at):
            label, why = f"Sail for {reasons.place(world, at)}", "Her papers put a rich ship there."
            why += " They are wrong." * (at in world.prizes.false_leads)
            yield Proposal(Urgency.LATER, label, "sail", {"to": at}, why)
