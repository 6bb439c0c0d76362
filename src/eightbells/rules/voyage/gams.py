"""A gam: two ships heave to, and their people visit."""

from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core.arguments import Arg, nobody_able
from eightbells.rules.core.book import book, then
from eightbells.rules.core.foundering import sunk
from eightbells.rules.effects.register import supplies
from eightbells.rules.effects.steps import play
from eightbells.rules.voyage.freshness import least_lately
from eightbells.world.pack.effects import Consequence
from eightbells.world.state import World


def _ships(world: World) -> dict[str, str]:
    return {id: ship.name for id, ship in world.pack.encounters.ships.items()}


@book.step("voyage.gam")
def speak(table: Table, world: World, id: str) -> Next:
    """With no ship named, it is one that has not been spoken lately."""
    figures, spoken = world.pack.encounters, world.lore.gams
    if id not in figures.ships:
        others = [each for each, it in figures.ships.items() if it.name != world.ship.name]
        ids = least_lately(others, sorted(spoken, key=spoken.__getitem__, reverse=True))
        if not ids:
            return None
        id = table.pick(ids)
    ship = figures.ships[id]
    name, master, flag = ship.name, ship.master, ship.flag
    if any(each.casefold() == flag.casefold() for each in world.accounts.robbed):
        table.tell("gam.shunned", house=True, ship=name, flag=flag)
        return None
    if id in spoken:
        table.tell("gam.again", house=True, ship=name, master=master, day=spoken[id])
    else:
        table.tell(
            "gam", house=True, ship=name, master=master, flag=flag, trade=ship.trade, text=ship.text
        )
    spoken[id] = world.clock.day
    title, options = f"A gam with the {ship.name}", (*figures.gam.options, *ship.options)
    return play(
        title, figures.gam.effects, options, text=f"{ship.text} (Master: {master}.)", aloud=True
    )


@supplies("gam", whats=_ships)
def gam_effect(table: Table, world: World, effect: Consequence, amount: int, cause: str) -> Next:
    return then(speak, effect.what)


def _cannot_gam(world: World) -> str | None:
    if not world.settings.effects:
        return "Effects and choices are switched off in the rules."
    return sunk(world) or nobody_able(world) or (None if _ships(world) else "There is no ship.")


@book.action("gam", "Gam", objection=_cannot_gam)
def gam(
    table: Table,
    world: World,
    ship: Annotated[str | None, Arg("With (blank for any)", _ships)] = None,
) -> Next:
    """Speak another ship, for news, letters, trade or a hand."""
    return then(speak, ship or "")
