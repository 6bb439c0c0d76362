"""Encounter rolls: each watch, each hex, or both."""

from eightbells.engine.agenda import Next
from eightbells.engine.asks import Roll
from eightbells.engine.table import Table
from eightbells.rules.core.book import Tick, book, then
from eightbells.rules.core.time import ON_DECK, each_duty, notice, on_deck, on_duty
from eightbells.rules.core.windfalls import windfall
from eightbells.world.pack.seacrawl import Encounter
from eightbells.world.state import World


@book.tick(Tick.ENCOUNTER, each_duty)
@book.step("voyage.watch_encounter")
def watch_encounter(table: Table, world: World) -> Next:
    """Six rolls a day: the two dog watches share one."""
    deck, watch = world.deck, world.clock.watch
    if watch == "last dog":
        due, deck.last_dog_encounter = deck.last_dog_encounter, False
        return then(meet) if due else None
    if world.settings.encounter_rolls == "hex" or world.ship.sunk or not _comes(table, world):
        return None
    late = world.pack.watches.last_dog_percent
    if watch == "first dog" and table.chance("last dog watch", late, secret=True).passed:
        deck.last_dog_encounter = True
        return None
    return then(meet)


@book.step("voyage.hex_encounter")
def check(table: Table, world: World) -> Next:
    return then(meet) if not world.ship.sunk and _comes(table, world) else None


def _comes(table: Table, world: World) -> bool:
    return table.chance("encounter", world.pack.watches.encounter_in_six, 6, secret=True).passed


@book.step("voyage.encounter")
def meet(table: Table, world: World) -> Next:
    encounters = world.region.encounters
    spent = [id for id, row in encounters.rows.items() if row.once in world.story.spent]
    if len(spent) < len(encounters.rows):
        roll = table.look_up("encounter table", encounters.lookup(without=spent))
        happen(table, world, encounters.rows[roll.outcome], roll)
    return None


def happen(table: Table, world: World, encounter: Encounter, *rolls: Roll) -> None:
    """Most are colour. A scene is offered, unless another is being played."""
    table.tell("encounter", *rolls, text=encounter.text or encounter.name)
    windfall(table, world, encounter.water_pints, encounter.food_pounds)
    busy = any(each.scene and each.name != ON_DECK for each in world.agenda.activities)
    if encounter.scene is None or busy:
        return
    if encounter.once and encounter.once not in world.story.spent:
        world.story.spent.append(encounter.once)
    notice(
        table,
        world,
        "encounter",
        title=encounter.name,
        text=encounter.text,
        scene=encounter.scene,
        relic=encounter.relic,
        group=world.pack.watches.groups[on_duty(world) - 1],
        awake=", ".join(sailor.name for sailor in on_deck(world) if sailor.player),
    )
