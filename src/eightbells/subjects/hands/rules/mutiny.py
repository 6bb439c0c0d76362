"""The top of the ladder: who rises, the fight, and who has the ship after it."""

from math import ceil
from typing import NamedTuple

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core.book import book, then
from eightbells.rules.core.crew import strike_off
from eightbells.rules.core.following import follow_the_world
from eightbells.rules.core.foundering import end_voyage, ship_lost
from eightbells.rules.core.memories import remember
from eightbells.rules.melee import begin, fighting, party_of, prospect
from eightbells.subjects.hands.rules import demands, people
from eightbells.world.melee import Melee, Party
from eightbells.world.sailor import Sailor
from eightbells.world.state import World


class MutinySides(NamedTuple):
    risen: list[Sailor]
    """Their leader first."""
    loyal: list[Sailor]


def sides(world: World) -> MutinySides:
    hands = people.malcontents(world)
    risen = hands[: max(1, ceil(len(hands) * world.pack.hands.trouble.mutineers_percent / 100))]
    ids = {each.id for each in risen}
    return MutinySides(risen, [each for each in world.aboard() if each.id not in ids])


def _parties(world: World, forestalled: bool) -> tuple[Party, Party]:
    """A captain who fights at once has the edge. One who talked first has lost it."""
    risen, loyal = sides(world)
    return (
        party_of(world, "the mutineers", risen, ready=not forestalled, leader=risen[0].name),
        party_of(world, "the loyal hands", loyal, ready=forestalled),
    )


def chance_to_hold(world: World, *, forestalled: bool) -> float:
    return 1 - prospect(world, Melee(*_parties(world, forestalled))).attackers_win


@book.step("hands.rise")
def rise(table: Table, world: World, forestalled: bool) -> Next:
    if fighting(world) or not people.malcontents(world):
        return None
    return begin(world, *_parties(world, forestalled), "a blow in the mutiny", then(aftermath))


@book.step("hands.after_mutiny")
def aftermath(table: Table, world: World) -> Next:
    melee = world.melee
    risen, loyal = (
        [sailor for id in (*party.sailors, *party.fallen) if (sailor := world.alive(id))]
        for party in melee.parties
    )
    if ship_lost(world):
        return None
    remember(world, loyal, "mutiny")
    if melee.winner == "attackers" and risen:
        return seize(table, world, risen)
    remember(world, risen, "mutineer")
    table.tell("hands.put_down", house=True)
    demands.settle(world, world.pack.hands.trouble.days_cowed)
    return None


def seize(table: Table, world: World, risen: list[Sailor]) -> Next:
    """They go with the ship, so that the boats and any new ship are for the others alone."""
    remember(world, risen, "mutineer")
    world.lower_deck.mutineers = [strike_off(world, each.id) for each in risen if not each.player]
    for sailor in world.lower_deck.mutineers:
        table.tell("crew.leaves", quiet=True, name=sailor.name, sailor=sailor.id)
    end_voyage(table, world, "mutiny", demands.worst_cause(world))
    return then(follow_the_world)
