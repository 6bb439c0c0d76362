"""A battle that is offered, and the boarding that may follow one."""

from collections.abc import Iterator

from eightbells.rules.core.endurance import Endurance
from eightbells.rules.core.magazine import full_magazine, powder_aboard, shot_aboard
from eightbells.rules.damage.ratings import HEAVY
from eightbells.views.next_step.proposal import Proposal, Urgency, offered, particulars
from eightbells.world.hull import rank
from eightbells.world.state import World

CHASE_DAYS = 1
"""The fighting takes minutes. The time goes in making good the damage."""


def propose(world: World, endurance: Endurance) -> Iterator[Proposal]:
    if any(notice.facts.get("ending") == "alongside" for notice in world.deck.notices):
        yield Proposal(Urgency.PERIL, "Fight on deck", "deck_fight")
    stations, full = world.settings.battle_stations, full_magazine(world)
    if stations and world.in_port and 2 * min(shot_aboard(world), powder_aboard(world)) < full:
        yield Proposal(Urgency.PORT, "Take on shot and powder", "fill_magazine")
    if not offered(world, "battle"):
        return
    label, rating = "Begin a battle", world.ship.rating
    her = _as_described(world)
    # A ship that merely held her course would be raked until she sank.
    fight = her | {"chase": True} if stations else her
    if rank(rating) >= HEAVY:
        why = f"Her damage is {rating.title()} already."
        yield Proposal(Urgency.RECKLESS, label, "battle", fight, why=why)
    elif stations and full and not min(shot_aboard(world), powder_aboard(world)):
        yield Proposal(Urgency.RECKLESS, label, "battle", fight, why="She has nothing to fire.")
    else:
        urgency, what = Urgency.OFFERED, "A chase, with the repairs after it,"
        peaceful = stations and world.story.game != "pirate"
        if stations and _gives_chase(world, her):
            why, running = "The stranger gives chase.", her | {"flee": True}
            first = Urgency.OFFERED if peaceful else Urgency.LATER
            yield Proposal(first, "Run from her", "battle", running, why, CHASE_DAYS, what)
        if peaceful:
            urgency, what = Urgency.LATER, f"She was not sent out to fight. {what}"
        yield Proposal(urgency, label, "battle", fight, days=CHASE_DAYS, what=what)


def _gives_chase(world: World, her: dict[str, object]) -> bool:
    figures = world.pack.tactics
    return figures.hulls[str(her.get("hull", figures.usual_foe))].temper != "merchant"


def _as_described(world: World) -> dict[str, object]:
    told = particulars(world, "battle")
    hull, name = str(told.get("which", "")), str(told.get("name", ""))
    her: dict[str, object] = {"hull": hull} if hull in world.pack.tactics.hulls else {}
    her |= {key: said for key in ("flag", "master") if (said := str(told.get(key, "")).strip())}
    return her | ({"name": name} if name and name.casefold() != world.ship.name.casefold() else {})
