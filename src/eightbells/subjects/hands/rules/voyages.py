"""Starting afresh: with a new voyage, a ship taken back, or a switch turned off."""

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core.book import book
from eightbells.rules.core.crew import take_back
from eightbells.rules.core.morale import keeps_fresh_food
from eightbells.rules.core.time import withdraw
from eightbells.rules.endings.short_handed import sign_on_hands
from eightbells.subjects.hands.rules import demands, seasoning
from eightbells.world.hands import LowerDeck
from eightbells.world.morale import Morale
from eightbells.world.sailor import LARGEST_CREW
from eightbells.world.state import World


@book.follower
def follow_the_voyage(table: Table, world: World) -> Next:
    if world.lower_deck.voyage != world.ending.voyage:
        _begin_again(table, world)
    elif world.lower_deck.mutineers and not world.ending.seized:
        _back_to_duty(table, world)
    _forget_what_is_off(world)
    return None


def _begin_again(table: Table, world: World) -> None:
    """Grievances and sickness are left ashore. Good fortune is remembered."""
    last, morale = world.lower_deck, world.morale
    world.lower_deck = LowerDeck(voyage=world.ending.voyage)
    world.morale = Morale(
        {cause: points for cause, points in morale.causes.items() if points > 0},
        {why: points for why, points in morale.others.items() if points > 0},
    )
    for sailor in world.crew.values():
        sailor.scurvy = 0
    if world.settings.seasoning:
        seasoning.promote(table, world)
    if count := sign_on_hands(table, world, [each.role for each in last.mutineers]):
        table.tell("crew.generated", count=count)


def _back_to_duty(table: Table, world: World) -> None:
    back = world.lower_deck.mutineers[: LARGEST_CREW - len(world.crew)]
    for sailor in back:
        take_back(world, sailor)
    world.lower_deck.mutineers = []
    demands.settle(world, world.pack.hands.trouble.days_cowed)
    table.tell("hands.returned", house=True, count=len(back))


def _forget_what_is_off(world: World) -> None:
    """So that a rule which is switched on starts from what is then aboard."""
    if not world.settings.morale:
        world.morale = Morale()
        demands.settle(world)
    if not world.settings.scurvy:
        world.lower_deck.days_without_fresh = 0
        withdraw(world, "scurvy")
        for sailor in world.crew.values():
            sailor.scurvy = 0
    if not keeps_fresh_food(world):
        world.stores.fresh_pounds = 0
