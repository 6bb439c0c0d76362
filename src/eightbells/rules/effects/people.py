"""Effects on the people: wounds, Sanity, morale, and hands gained or lost."""

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core import crew, wounds
from eightbells.rules.core.book import then
from eightbells.rules.core.casks import make_room, outfit
from eightbells.rules.core.following import follow_the_world
from eightbells.rules.core.morale import move_morale_for
from eightbells.rules.core.sanity import shaken
from eightbells.rules.effects.goods import as_a_clause
from eightbells.rules.effects.register import supplies
from eightbells.rules.effects.steps import targets
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.pack.effects import Consequence
from eightbells.world.sailor import LARGEST_CREW
from eightbells.world.state import World


@supplies("wound", harms=True)
def wound(table: Table, world: World, effect: Consequence, points: int, cause: str) -> Next:
    cause = as_a_clause(world, cause)
    return [then(wounds.wound, it.id, points, cause) for it in targets(world, effect)]


@supplies("heal")
def heal(table: Table, world: World, effect: Consequence, points: int, cause: str) -> Next:
    hurt = [each for each in targets(world, effect) if each.hp is not None and not each.dying]
    for sailor in hurt:
        wounds.mend(world, sailor, max(0, points))
        table.tell("heal", house=True, name=sailor.name, hp=world.sheet(sailor).hp)
    if not hurt:
        table.tell("effect.heal.same", house=True, quiet=True)
    return None


@supplies("sanity", harms=True)
def sanity(table: Table, world: World, effect: Consequence, points: int, cause: str) -> Next:
    """The amount is lost only by those who fail their roll."""
    loss = f"0/{max(0, points)}"
    cause = as_a_clause(world, cause)
    return [then(shaken, each.id, loss, cause) for each in targets(world, effect)]


@supplies("morale", switch=lambda world: world.settings.morale)
def morale(table: Table, world: World, effect: Consequence, points: int, cause: str) -> Next:
    if points:
        table.tell(f"effect.morale.{'more' if points > 0 else 'less'}", house=True)
    move_morale_for(table, world, effect.name.strip() or cause, points)
    return None


@supplies("hand", whats=crew.roles)
def hand(table: Table, world: World, effect: Consequence, count: int, cause: str) -> Next:
    role = effect.what if effect.what in world.pack.crew.roles else COMMON_ROLE
    taken, before = crew.taken_names(world.crew.values()), outfit(world)
    for _ in range(min(count, LARGEST_CREW - len(world.crew))):
        sailor = crew.generate(table, world, role, taken, effect.name.strip()[:70])
        crew.give_traits(world, [sailor])
        table.tell("crew.joins", house=True, name=sailor.name, role=role)
    make_room(world, before)
    return None


@supplies("hand lost", harms=True)
def hand_lost(table: Table, world: World, effect: Consequence, count: int, cause: str) -> Next:
    for sailor in targets(world, effect):
        crew.strike_off(world, sailor.id)
        table.tell("crew.leaves", house=True, name=sailor.name, sailor=sailor.id)
    return then(follow_the_world)
