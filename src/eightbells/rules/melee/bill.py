"""Who falls in a fight between crews, and the wounds that are felt when it is over."""

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core.book import book, then
from eightbells.rules.core.following import follow_the_world
from eightbells.rules.core.wounds import perish, strike
from eightbells.rules.melee.parties import heroes
from eightbells.world.melee import Party
from eightbells.world.state import World

BLOW = "a blow in the fight"
"""It names no weapon, since each deed has told of its own: a pike, a shot or a burn."""


def fell(table: Table, world: World, party: Party, count: int) -> None:
    """Strangers go first, and then hands by lot."""
    nameless = min(count, party.strangers)
    party.strangers -= nameless
    party.strangers_fallen += nameless
    safe = {hero.id for hero in heroes(world, party)}
    lot = [id for id in party.sailors if id not in safe]
    drawn = table.pick_some(lot, count - nameless)
    party.sailors = [id for id in party.sailors if id not in drawn]
    party.fallen += drawn
    if nameless:
        table.tell("melee.strangers_fall", house=True, party=party.name, count=nameless)
    if names := [world.crew[id].name for id in drawn if id in world.crew]:
        table.tell("melee.hands_fall", house=True, names=", ".join(names))


@book.step("melee.bill")
def butchers_bill(table: Table, world: World) -> Next:
    """One whose blows are already known is not rolled for."""
    melee = world.melee
    fallen = [id for party in melee.parties for id in party.fallen if id not in melee.blows]
    blows = [(id, amount) for id, amounts in melee.blows.items() for amount in amounts]
    return [
        *(then(feel_a_blow, id, amount, BLOW) for id, amount in blows),
        *(then(find_the_fallen, id, melee.cause) for id in fallen),
    ]


@book.step("melee.blow")
def feel_a_blow(table: Table, world: World, sailor_id: str, amount: int, cause: str) -> Next:
    """Once they are down, the rest are not counted."""
    sailor = world.alive(sailor_id)
    return strike(table, world, sailor, amount, cause) if sailor and sailor.able else None


@book.step("melee.fallen")
def find_the_fallen(table: Table, world: World, sailor_id: str, cause: str) -> Next:
    if world.alive(sailor_id) is None:
        return None
    killed = table.chance("killed in the fight", world.pack.melee.killed_percent).passed
    return then(slay, sailor_id, cause) if killed else then(wound_the_fallen, sailor_id)


@book.step("melee.wound")
def wound_the_fallen(table: Table, world: World, sailor_id: str) -> Next:
    """They live, and lie senseless until First Aid or the next watch."""
    rolled = table.roll("fallen wound", world.pack.melee.fallen_wound)
    if sailor := world.alive(sailor_id):
        sheet = world.sheet(sailor)
        amount = max(0, min(rolled.total, sheet.hp - 1))
        sheet.set_hp(sheet.hp - amount)
        sailor.unconscious, sailor.tended = True, False
        table.tell("melee.carried_below", rolled, house=True, name=sailor.name, amount=amount)
    return then(follow_the_world)


@book.step("melee.slay")
def slay(table: Table, world: World, sailor_id: str, cause: str) -> Next:
    if sailor := world.alive(sailor_id):
        world.sheet(sailor).set_hp(0)
        sailor.unconscious = True
    return then(perish, sailor_id, cause)
