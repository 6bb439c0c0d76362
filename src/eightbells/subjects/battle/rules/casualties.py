"""Hands who fall in a battle."""

from eightbells.engine.agenda import Next, Step
from eightbells.engine.asks import Ask
from eightbells.engine.table import Table
from eightbells.engine.throws import Chance
from eightbells.rules.core.book import book, then
from eightbells.rules.core.following import follow_the_world
from eightbells.rules.core.wounds import perish, strike
from eightbells.subjects.battle.rules.posts import company, has_named_hands, posts
from eightbells.subjects.battle.rules.vessels import in_action
from eightbells.world.battle import Vessel
from eightbells.world.sailor import Sailor
from eightbells.world.state import World


@book.step("stations.casualties", names=("vessel",))
def fell(table: Table, world: World, name: str, count: int, cause: str) -> Next:
    """Anyone aboard may be hit. The surgeon's dressings save the first."""
    vessel = in_action(world, name)
    if vessel is None or count <= 0:
        return None
    saved = min(count, vessel.dressings)
    vessel.dressings -= saved
    if saved:
        _tell_the_saved(table, world, vessel, saved)
    named = [sailor for sailor in company(world, vessel) if sailor.able]
    if has_named_hands(world, vessel):
        return _hit(table.pick_some(named, count - saved), cause)
    lost = min(count - saved, vessel.hands)
    unlucky = [sailor for sailor in named if lost and table.draw(vessel.hands) <= lost]
    _lose(table, vessel, lost)
    return _hit(unlucky, cause)


def _tell_the_saved(table: Table, world: World, vessel: Vessel, count: int) -> None:
    surgeons = (post.sailor for post in posts(world, vessel) if post.station == "surgeon")
    if surgeon := next(surgeons, None):
        table.tell("casualty.dressed_by", house=True, name=surgeon.name, count=count)
    else:
        table.tell("casualty.dressed", house=True, ship=vessel.name, count=count)


def _lose(table: Table, vessel: Vessel, count: int) -> None:
    vessel.hands -= count
    vessel.wounded += count
    if count:
        table.tell("casualty.hands", house=True, ship=vessel.name, count=count)


def _hit(sailors: list[Sailor], cause: str) -> list[Step]:
    return [then(hit, sailor.id, cause) for sailor in sailors]


def fell_an_officer(table: Table, world: World, vessel: Vessel, cause: str) -> list[Step]:
    """Her helm feels it, and so does her nerve."""
    vessel.officers_lost, vessel.complication = min(100, vessel.officers_lost + 1), True
    officers = world.able_among([*vessel.posts, vessel.pilot or ""])
    if not officers:
        vessel.hands = max(0, vessel.hands - 1)
    return _hit(table.pick_some(officers, 1), cause)


@book.step("stations.hit")
def hit(table: Table, world: World, sailor_id: str, cause: str) -> Next:
    """A player's character takes a wound. Any other is killed, or carried below at half HP."""
    sailor, figures = world.alive(sailor_id), world.pack.gunnery
    if sailor is None or not sailor.able:
        return None
    if sailor.player:
        blow = table.roll("battle wound", figures.wound)
        return strike(table, world, sailor, blow.total, cause)
    fate = table.ask(Ask("casualty", Chance(figures.killed), facts={"name": sailor.name}))
    sheet = world.sheet(sailor)
    sailor.unconscious, sailor.tended = True, False
    sheet.set_hp(0 if fate.passed else max(1, sheet.hp // 2))
    kind = "casualty.killed" if fate.passed else "casualty.below"
    table.tell(kind, fate, house=True, quiet=fate.passed, name=sailor.name, cause=cause)
    return then(perish, sailor_id, cause) if fate.passed else then(follow_the_world)
