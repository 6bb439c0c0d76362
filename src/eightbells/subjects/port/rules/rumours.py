"""Talk on the waterfront, which puts a real place or a doubtful mark on the players' chart."""

from eightbells.engine.asks import Roll
from eightbells.engine.table import Table
from eightbells.rules.endings import shores
from eightbells.rules.voyage import rumours
from eightbells.subjects.port.rules.harbour import harbour
from eightbells.world.lore import Rumour
from eightbells.world.state import World

NEAREST = 3


def hear_rumour(table: Table, world: World, hearer: str, *rolls: Roll) -> bool:
    """False if every named shore is on their chart already, and there is no tale to tell."""
    chart, known = world.chart, set(world.reveals.hexes)
    places = [
        at
        for at, place in chart.places.items()
        if place.name and at not in known and chart.terrain_at(at) in shores.SHORES
    ]
    places.sort(key=lambda at: shores.miles_between(world, world.ship.hex, at))
    at = table.pick(places[:NEAREST]) if places else None
    people, figures = harbour(world).people, world.pack.ports
    teller = table.pick(people).name if people else "a stranger"
    tale = world.settings.effects and (at is None or table.draw(100) <= figures.tales_percent)
    if tale and (spot := rumours.within_reach(table, world)):
        table.tell("port.rumour.tale", *rolls, name=hearer, teller=teller)
        true = table.draw(100) <= figures.true_tales_percent
        finds = rumours.something(table, world) if true else ""
        rumours.mark(table, world, Rumour(spot, f"{teller[:60]}'s tale", finds))
        return True
    if at is None:
        return False
    shores.chart_for_players(world, at)
    kind = "port" if chart.terrain_at(at) == "port" else "shore"
    table.tell(f"port.rumour.{kind}", *rolls, name=hearer, teller=teller, hex=at)
    return True
