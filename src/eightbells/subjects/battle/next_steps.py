"""A battle that is offered, and the boarding that may follow one."""

from collections.abc import Iterator

from eightbells.rules.core.endurance import Endurance
from eightbells.rules.core.magazine import full_magazine, powder_aboard, shot_aboard
from eightbells.rules.damage.ratings import HEAVY, crippled
from eightbells.views.next_step.foes import TOO_STRONG, too_strong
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
    if offered(world, "battle"):
        yield from _fight_or_run(world, _as_described(world))


def _fight_or_run(world: World, her: dict[str, object]) -> Iterator[Proposal]:
    figures, stations = world.pack.tactics, world.settings.battle_stations
    hull = figures.hulls[str(her.get("hull", figures.usual_foe))]
    label, what = "Begin a battle", "A chase, with the repairs after it,"
    # With guns about, a ship that merely held her course would be raked until she sank.
    fight = her | {"chase": True} if stations else her
    peaceful = stations and world.story.game != "pirate"
    daunted = _unfit_to_fight(world)
    if stations and not (daunted or peaceful) and too_strong(world, hull):
        daunted = TOO_STRONG
    if stations and her.get("temper", hull.temper) != "merchant" and not crippled(world):
        urgency = Urgency.OFFERED if peaceful or daunted else Urgency.LATER
        why, running = "The stranger gives chase.", her | {"flee": True}
        yield Proposal(urgency, "Run from her", "battle", running, why, CHASE_DAYS, what)
    if daunted:
        yield Proposal(Urgency.RECKLESS, label, "battle", fight, daunted)
    elif peaceful:
        what = f"She was not sent out to fight. {what}"
        yield Proposal(Urgency.LATER, label, "battle", fight, days=CHASE_DAYS, what=what)
    else:
        yield Proposal(Urgency.OFFERED, label, "battle", fight, days=CHASE_DAYS, what=what)


def _unfit_to_fight(world: World) -> str:
    if rank(world.ship.rating) >= HEAVY:
        return f"Her damage is {world.ship.rating.title()} already."
    armed = world.settings.battle_stations and full_magazine(world)
    empty = armed and not min(shot_aboard(world), powder_aboard(world))
    return "She has nothing to fire." if empty else ""


def _as_described(world: World) -> dict[str, object]:
    told = particulars(world, "battle")
    hull, name = str(told.get("which", "")), str(told.get("name", ""))
    her: dict[str, object] = {"hull": hull} if hull in world.pack.tactics.hulls else {}
    for key in "flag", "master", "temper":
        if said := str(told.get(key, "")).strip():
            her[key] = said
    return her | ({"name": name} if name and name.casefold() != world.ship.name.casefold() else {})
