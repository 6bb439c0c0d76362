"""Encounter rolls: each watch, each hex, or both."""

from eightbells.engine.agenda import Next
from eightbells.engine.asks import Roll
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.rules.core.book import Tick, book, other_scene, then
from eightbells.rules.core.time import each_duty, heeded, under_way
from eightbells.rules.effects.steps import play
from eightbells.rules.voyage import roving
from eightbells.rules.voyage.effects import offer_scene
from eightbells.rules.voyage.freshness import remember, roll_afresh
from eightbells.world.state import World


@book.tick(Tick.ENCOUNTER, each_duty)
@book.step("voyage.watch_encounter")
def watch_encounter(table: Table, world: World) -> Next:
    """Six rolls a day: the two dog watches share one."""
    if not _matters(table, world):
        return None
    deck, watch = world.deck, world.clock.watch
    if watch == "last dog":
        due, deck.last_dog_encounter = deck.last_dog_encounter, False
        return then(meet) if due and not world.ship.sunk else None
    if world.settings.money and world.in_port and not under_way(world):
        return None
    if world.settings.encounter_rolls == "hex" or world.ship.sunk or not _comes(table, world):
        return None
    late = world.pack.watches.last_dog_percent
    if watch == "first dog" and table.chance("last dog watch", late, secret=True).passed:
        deck.last_dog_encounter = True
        return None
    return then(meet)


@book.step("voyage.hex_encounter")
def check(table: Table, world: World) -> Next:
    comes = _matters(table, world) and not world.ship.sunk and _comes(table, world)
    return then(meet) if comes else None


def _matters(table: Table, world: World) -> bool:
    """Without effects an encounter is a text and an offer, and a forecast has no use for either."""
    return table.remembered or world.settings.effects or heeded(table, world)


def _comes(table: Table, world: World) -> bool:
    return table.chance("encounter", world.pack.watches.encounter_in_six, 6, secret=True).passed


@book.step("voyage.encounter")
def meet(table: Table, world: World) -> Next:
    """A choice, an offer and what comes only once are kept back while another scene is played."""
    region, story, busy = world.region, world.story, other_scene(world)
    encounters, once = region.encounters, region.only_once
    spent = [id for id, used in once.items() if busy or used in story.spent]
    if busy and world.settings.effects:
        rows = encounters.rows
        spent += [id for id in rows if (rows[id].options or rows[id].scene) and id not in spent]
    if len(spent) < len(encounters.rows):
        rolls = roll_afresh(table, "encounter table", encounters, story.encounters, spent, once)
        if roving.gives_way(table, world, rolls[-1].outcome, rolls[-1]):
            # Or it would stay fresh, and draw off the repeats of the rows that never give way.
            remember(story.encounters, rolls[-1].outcome, world.pack.seacrawl.fresh_encounters)
            return then(roving.draw)
        return happen(table, world, rolls[-1].outcome, *rolls)
    return None


def happen(table: Table, world: World, row: str, *rolls: Roll) -> Next:
    """Most are colour. A scene is offered, unless another is being played."""
    encounter = world.region.encounters.rows[row]
    remember(world.story.encounters, row, world.pack.seacrawl.fresh_encounters)
    table.tell("encounter", *rolls, text=encounter.text or encounter.name)
    if encounter.note:
        table.tell("note", audience=GM, text=encounter.note)
    if encounter.scene and not other_scene(world):
        if encounter.once and encounter.once not in world.story.spent:
            world.story.spent.append(encounter.once)
        title, text = encounter.name, encounter.text
        offer_scene(table, world, encounter.scene, title, text, relic=encounter.relic)
    if not world.settings.effects:
        return None
    roving.note_met(world, row)
    return play(
        encounter.name, encounter.effects, encounter.options, text=encounter.text, aloud=True
    )
