"""Setting a new ship on a chart of real waters, from `packs/charts/`."""

from collections.abc import Iterator
from dataclasses import replace

from eightbells.engine.seeded import seeded_die
from eightbells.engine.table import Table
from eightbells.packs import Tree, built_in
from eightbells.play.setting_up import word_the_goal
from eightbells.rules.endings import shores
from eightbells.rules.voyage.calendar import feel_the_season
from eightbells.rules.voyage.landfalls import with_secrets
from eightbells.rules.voyage.reckoning import explore, in_sight
from eightbells.validation import from_plain
from eightbells.world.calendar import Calendar
from eightbells.world.chart import Chart
from eightbells.world.pack.encounters import WiderSea
from eightbells.world.pack.landfalls import Discovery
from eightbells.world.ship import Goal, PortOfCall
from eightbells.world.state import World
from eightbells.world.voyage import Weather

HOME_WATERS = 3
"""Hexes about her home port that her people know."""


def lay(table: Table, world: World, name: str, date: str | None) -> None:
    """She lies in her game's home port. Her people know the coasts, and every named place."""
    made, regions = built_in(f"charts/{name}"), world.pack.regions
    seas = {
        id: replace(regions[sea["like"]], name=sea["name"], temperature=sea["temperature"])
        for id, sea in made["seas"].items()
    }
    wider = _reaching(world.pack.encounters, {id: it["like"] for id, it in made["seas"].items()})
    world.pack = replace(world.pack, regions=regions | seas, encounters=wider)
    chart = world.chart = from_plain(Chart, made["chart"], "chart")
    if world.settings.landings:
        _hide_secrets(world, made["secrets"])
    world.calendar = Calendar(**made["calendar"] | ({"start": date} if date else {}))
    world.settings.lookout_hexes = made["lookout_hexes"]

    home = chart.find(made["games"][world.story.game]["home"])
    world.ship.hex = world.ship.believed = home
    world.weather = Weather(world.region.temperature, chart.region_at(home))
    feel_the_season(table, world)
    world.reveals.hexes, world.story.visited = in_sight(world, [home], HOME_WATERS), [home]
    explore(world, [*chart.places, *_seaboard(world)])


def _reaching(wider: WiderSea, likes: dict[str, str]) -> WiderSea:
    """An encounter that is kept to a built-in sea also comes in the seas that are like it."""
    rows = {
        id: replace(row, seas=(*row.seas, *(sea for sea in likes if likes[sea] in row.seas)))
        for id, row in wider.rows.items()
    }
    return replace(wider, rows=rows)


def _hide_secrets(world: World, written: Tree) -> None:
    parts = world.pack.landfalls
    secrets = {
        id: from_plain(Discovery, {key: each[key] for key in each if key != "at"}, id)
        for id, each in written.items()
    }
    world.pack = replace(world.pack, landfalls=replace(parts, secrets=parts.secrets | secrets))
    places = {world.chart.find(each["at"]): id for id, each in written.items()}
    die = seeded_die("landfalls", world.settings.seed)
    world.chart = with_secrets(world.pack, world.chart, places, die)


def _seaboard(world: World) -> Iterator[str]:
    """The hexes on both sides of the shoreline, which is drawn only where both are known."""
    chart = world.chart
    for shore in shores.nearest_first(world, world.ship.hex, "land", "coast", "port"):
        if water := [near for near in chart.around(shore) if chart.sailable(near)]:
            yield from (shore, *water)


def give_a_goal(table: Table, world: World, name: str, plan: Tree) -> None:
    """The game's own goal, at places that the chart names for it."""
    chart, voyage = world.chart, built_in(f"charts/{name}")["games"][world.story.game]
    goal = world.goal = Goal(hex=world.ship.hex)
    if "ground" in voyage:
        goal.barrels = voyage.get("barrels", plan["barrels"])
        goal.ground = chart.find(voyage["ground"])
        places = [goal.ground]
    else:
        choices = [chart.find(place) for place in voyage["calls"]]
        places = table.pick_some(choices, plan["calls"])
        goal.calls = [PortOfCall(at, plan["found"]) for at in places]
    word_the_goal(world, voyage.get("goal", plan["goal"]), places)
