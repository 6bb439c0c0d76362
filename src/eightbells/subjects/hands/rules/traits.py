"""The small things that a hand's trait brings about."""

from eightbells.engine.table import Table
from eightbells.rules.core.book import other_scene
from eightbells.rules.core.morale import fresh_food_a_day, move_morale_for, stow_fresh_food
from eightbells.subjects.hands.rules.people import has_trait
from eightbells.world.state import World


def now_and_then(table: Table, world: World) -> None:
    """Each comes at most once in a voyage, and never puts a deed on a player's character."""
    figures, spent = world.pack.hands.traits, world.lower_deck.incidents
    if other_scene(world) or table.draw(100) > figures.daily_percent:
        return
    spokesman = world.lower_deck.unrest.spokesman
    hands = [each for each in world.aboard() if not each.player and each.id != spokesman]
    possible = [
        (id, sailor)
        for id, incident in figures.incidents.items()
        for sailor in hands
        if id not in spent and has_trait(world, sailor, incident.words)
    ]
    if not possible:
        return
    id, sailor = table.pick(possible)
    incident = figures.incidents[id]
    spent.append(id)
    table.tell("hands.incident", house=True, text=incident.text.replace("$name", sailor.name))
    stow_fresh_food(world, incident.fresh_days * fresh_food_a_day(world))
    move_morale_for(table, world, incident.name, incident.morale)
