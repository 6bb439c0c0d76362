"""The GM's hand on the chart: moving the ship, painting hexes, showing and hiding them."""

from dataclasses import replace
from typing import Annotated, Literal

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import Arg, Hex
from eightbells.rules.core.book import book
from eightbells.rules.voyage.reckoning import arrive, close_leg, fix_position
from eightbells.world.chart import Terrain
from eightbells.world.kinds import Text
from eightbells.world.state import World


def _regions(world: World) -> dict[str, str]:
    return {id: region.name for id, region in world.pack.regions.items()}


def _instruments(world: World) -> dict[str, str]:
    return {id: each.name for id, each in world.pack.seacrawl.instruments.items()}


@book.action("place_ship", "Move the ship here")
def place_ship(table: Table, world: World, hex: Hex) -> Next:
    """Put her in a hex, knowing where she is. No time passes."""
    ship = world.ship
    if not world.chart.sailable(hex):
        raise Illegal(f"{world.chart.grid.title()} {hex} is land.", field="hex")
    close_leg(table, world)
    ship.hex = ship.believed = hex
    ship.progress = 0
    world.journey.party, world.journey.legs, world.journey.spent = None, [], 0
    world.wind.storms, world.reckoning.replay = [], None
    table.tell("placed", hex=hex)
    fix_position(table, world, "sights" if world.chart.terrain_at(hex) == "sea" else "landfall")
    arrive(table, world)
    return None


@book.action("paint", "Paint and describe")
def paint(
    table: Table,
    world: World,
    hex: Hex,
    terrain: Annotated[Terrain | None, Arg("Terrain")] = None,
    region: Annotated[str | None, Arg("Sea", _regions)] = None,
    name: Annotated[Text | None, Arg("Name")] = None,
    text: Annotated[Text | None, Arg("Text to read aloud", kind="text")] = None,
    note: Annotated[Text | None, Arg("GM's note", kind="text")] = None,
) -> Next:
    """Change a hex. What is not given stays as it was."""
    chart = world.chart
    old = chart.place(hex)
    place = replace(
        old,
        name=old.name if name is None else name,
        text=old.text if text is None else text,
        note=old.note if note is None else note,
    )
    terrain, region = terrain or chart.terrain_at(hex), region or chart.region_at(hex)
    world.chart = chart.painted(hex, terrain, region, place)
    world.journey.legs = []
    table.tell("painted", audience=GM, quiet=True, hex=hex)
    return None


@book.action("reveal", "Show or hide on the chart")
def reveal(
    table: Table,
    world: World,
    hex: Hex,
    what: Annotated[Literal["hex", "text", "note"], Arg("What")] = "hex",
    shown: Annotated[bool, Arg("Shown to the players")] = True,
) -> Next:
    """Show the players a hex, its text or its note, or take it back."""
    reveals = world.reveals
    known = {"hex": reveals.hexes, "text": reveals.texts, "note": reveals.notes}[what]
    known[:] = [name for name in known if name != hex] + [hex] * shown
    if shown and hex not in reveals.hexes:
        reveals.hexes.append(hex)
    return None


@book.action("instrument", "Ship or lose an instrument")
def instrument(
    table: Table,
    world: World,
    name: Annotated[str, Arg("Instrument", _instruments)],
    aboard: Annotated[bool, Arg("Aboard")] = True,
) -> Next:
    """Change what the navigators have to work with."""
    ship = world.ship
    ship.instruments = [other for other in ship.instruments if other != name] + [name] * aboard
    kind = "instrument.shipped" if aboard else "instrument.lost"
    table.tell(kind, instrument=_instruments(world)[name].lower())
    return None
