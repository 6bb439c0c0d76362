"""The week's roll for every duty. Nobody is asked and no notice is raised, so she sails on."""

from eightbells.engine.agenda import Next
from eightbells.engine.asks import EVERYONE, Ask, Fact, Roll
from eightbells.engine.table import Table
from eightbells.rules.core.book import Effect, Tick, book, other_scene
from eightbells.rules.core.time import each_dawn
from eightbells.subjects.duties.rules import roster
from eightbells.subjects.duties.rules.effects import EFFECTS
from eightbells.world.clock import DAY
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

BENEFITS = {
    "navigate": "a fresh reckoning",
    "lookout": "a sharp lookout",
    "fish": "good fishing",
    "drill": "drill",
    "tend": "a ready sick bay",
    "yarn": "a good yarn",
    "study": "study",
}
"""What a roll calls each duty's bonus die."""


def days_to_go(world: World) -> int:
    """0 once they are due, or if the GM has set the clock back to before they were rolled."""
    since = world.clock.day - world.duties.rolled_day
    return max(0, world.pack.duties.days - since) if since >= 0 else 0


def _due(world: World) -> bool:
    """In port, or in the middle of a scene, they wait for the next dawn at sea."""
    if not (world.settings.standing_duties and each_dawn(world)) or days_to_go(world):
        return False
    at_sea = not (world.in_port or world.ship.sunk or world.journey.party or other_scene(world))
    return at_sea and bool(roster.players(world))


@book.tick(Tick.STORY, _due)
@book.step("duties.week")
def roll_the_week(table: Table, world: World) -> Next:
    hands = [] if world.ship.sunk else [sailor for sailor in world.aboard() if sailor.player]
    asks = [
        Ask("duty", roster.check(world, each, roster.duty_of(world, each)), each.id, unasked=True)
        for each in hands
    ]
    rolls = table.together(asks)

    world.duties.rolled_day, world.duties.in_force = world.clock.day, {}
    for sailor, roll in zip(hands, rolls, strict=True):
        _settle(table, world, sailor, roll)
    return None


def _settle(table: Table, world: World, sailor: Sailor, roll: Roll) -> None:
    duty, studied = roster.duty_of(world, sailor), roster.study_of(world, sailor).capitalize()

    def report(how: str = "done", /, **facts: Fact) -> None:
        facts = {"name": sailor.name, **({"skill": studied} if duty == "study" else {}), **facts}
        table.tell(f"duty.{duty}.{how}", roll, audience=EVERYONE, house=True, quiet=False, **facts)

    if not roll.passed:
        return report("failed")
    world.duties.in_force[duty] = world.clock.seconds + world.pack.duties.days * DAY
    return EFFECTS[duty](table, world, sailor, report)


@book.modifier
def well_done(world: World, sailor: Sailor, skill: str) -> list[Effect]:
    if not (world.duties.in_force and world.settings.standing_duties):
        return []
    return [
        Effect(BENEFITS[duty], dice=1)
        for duty, until in world.duties.in_force.items()
        if skill in world.pack.duties.rolls[duty].aids and world.clock.seconds < until
    ]
