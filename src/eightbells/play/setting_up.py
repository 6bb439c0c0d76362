"""Making a new ship ready for sea: her chart, her people and her goal, by `packs/games.toml`."""

from collections.abc import Sequence
from itertools import chain, repeat
from string import Template

from eightbells.engine.table import Table
from eightbells.errors import Invalid
from eightbells.packs import Tree
from eightbells.rules.core.casks import outfit
from eightbells.rules.core.crew import generate, give_traits, strike_off, taken_names
from eightbells.rules.endings import calls, shores
from eightbells.rules.endings.new_hull import FIRST_BERTHS, empty_berths
from eightbells.rules.voyage.archipelago import survey
from eightbells.rules.voyage.landfalls import with_landfalls
from eightbells.rules.voyage.new_charts import SEEDS
from eightbells.validation import from_plain
from eightbells.world.chart import Grid
from eightbells.world.kinds import Name
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.ship import Goal, PortOfCall
from eightbells.world.spelling import one_line
from eightbells.world.state import World
from eightbells.world.voyage import Weather

COLUMNS, ROWS, LAND_PERCENT = 30, 25, 15
MOST_PLAYERS = 20
LEAST_MILES_TO_THE_GROUND = 100


def names_of(players: Sequence[str] | None) -> list[str] | None:
    if players is None:
        return None
    if isinstance(players, str) or len(players) > MOST_PLAYERS:
        raise Invalid(f"Give a list of up to {MOST_PLAYERS} names.", field="players")
    names = [from_plain(Name, one_line(str(name)), "players") for name in players]
    if len({name.casefold() for name in names}) < len(names):
        raise Invalid("Two of the players' characters have one name.", field="players")
    return names


def lay_archipelago(table: Table, world: World, grid: Grid) -> None:
    """She lies in its home port. Her people know the waters about it, and the other ports."""
    seed = table.draw(SEEDS)
    world.chart, home = survey.generate(world.pack, seed, COLUMNS, ROWS, grid, LAND_PERCENT, False)
    if world.settings.landings:
        world.chart = with_landfalls(world.pack, world.chart, seed)
    world.ship.hex = world.ship.believed = home
    world.weather = Weather(world.region.temperature, world.chart.region_at(home))
    known = (*shores.nearest_first(world, home, "port"), *world.chart.around(home))
    world.reveals.hexes, world.story.visited = list(dict.fromkeys(known)), [home]


def man(table: Table, world: World, berths: list[str], players: list[str], crew: int) -> None:
    """Sign on the players, then hands up to `crew`, and fill her casks. A blank name is made up."""
    taken = taken_names(world.crew.values())
    roles = chain(berths, repeat(COMMON_ROLE))
    joined = [generate(table, world, next(roles), taken, name) for name in players]
    for sailor in joined:
        sailor.player = True
    joined += [generate(table, world, role, taken) for role in empty_berths(world, crew)]
    give_traits(world, joined)
    stores = world.stores
    stores.water_pints, stores.food_pounds = outfit(world)
    stores.water_capacity, stores.food_capacity = stores.water_pints, stores.food_pounds


def thin_out(world: World) -> None:
    """A sample's crew in a hull too small for it keeps the players and the craftsmen."""
    by_need = sorted(world.crew.values(), key=lambda s: (not s.player, s.role not in FIRST_BERTHS))
    for sailor in by_need[world.hull.most_crew or len(by_need) :]:
        strike_off(world, sailor.id)


def give_a_goal(table: Table, world: World, plan: Tree) -> None:
    home = world.ship.hex
    goal = world.goal = Goal(barrels=plan.get("barrels", 0), hex=home)
    if goal.barrels:
        goal.ground = _ground(world, plan["sea"])
        shores.chart_for_players(world, goal.ground)
        places = [goal.ground]
    else:
        places = calls.choose(table, world, plan["calls"])
        goal.calls = [PortOfCall(at, plan["found"]) for at in places]
    word_the_goal(world, plan["goal"], places)


def word_the_goal(world: World, text: str, places: list[str]) -> None:
    world.goal.text = Template(text).substitute(
        ship=world.ship.name,
        barrels=world.goal.barrels,
        places=calls.listed(world, places),
        home=calls.listed(world, [world.ship.hex]),
    )


def _ground(world: World, sea: str) -> str:
    """The nearest open water in that sea that is a passage away."""
    home = world.ship.hex
    return next(
        at
        for at in shores.nearest_first(world, home, "sea")
        if world.chart.region_at(at) == sea
        and shores.miles_between(world, home, at) >= LEAST_MILES_TO_THE_GROUND
        and calls.reachable(world, at)
    )
