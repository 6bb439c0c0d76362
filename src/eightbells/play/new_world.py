"""The state that a new campaign starts from."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import cast, get_args

from eightbells.engine.live import LiveTable, RequestContext, nobody_asked
from eightbells.errors import Invalid
from eightbells.exchange.adventure import Adventure, shelve
from eightbells.packs import Tree, built_in
from eightbells.play import real_charts, setting_up
from eightbells.rules.core.arguments import errors_on_field
from eightbells.rules.core.chest import open_books
from eightbells.rules.core.crew import generate_crew, new_id
from eightbells.rules.endings.new_hull import check_room, take_hull
from eightbells.subjects import invariants
from eightbells.validation import from_plain, require_plain
from eightbells.world.calendar import Calendar
from eightbells.world.chart import Chart
from eightbells.world.d20_sheet import make_d20
from eightbells.world.kinds import Game, System
from eightbells.world.pack import Pack
from eightbells.world.pack.seacrawl import OPEN_SEA
from eightbells.world.port import Ports
from eightbells.world.sailor import LARGEST_CREW, Sailor
from eightbells.world.settings import Settings
from eightbells.world.ship import Goal, Ship, Stores
from eightbells.world.spelling import one_line
from eightbells.world.state import World
from eightbells.world.voyage import Weather

BLANK_COLUMNS, BLANK_ROWS, BLANK_START = 40, 30, "2015"
REAL_CHARTS = ("spanish-main", "whaling-oceans")
CHARTS = ("archipelago", *REAL_CHARTS)
D20_ONLY = ("system", "class_level", "proficiency", "proficient", "ac", "attacks", "max_hp")
"""What a sample's d20 character leaves behind on a percentile sheet."""


def fit_out(
    *,
    sample: bool,
    seed: int,
    rules: str,
    name: str | None,
    crew: int,
    squares: bool = False,
    game: str | None = None,
    system: str | None = None,
    hull: str | None = None,
    chart: str | None = None,
    players: Sequence[str] | None = None,
    date: str | None = None,
) -> World:
    """With no sample, game or chart, she has only the crew that is asked for, and no goal."""
    require_plain(seed, "seed")
    require_plain(name, "name")
    pack = from_plain(Pack, built_in("figures"), "rules")
    if rules not in pack.presets:
        raise Invalid(f"The rules are {' or '.join(pack.presets)}, not {rules!r}.", field="rules")
    if not 0 <= crew <= LARGEST_CREW:
        raise Invalid(f"A crew is from 0 to {LARGEST_CREW:,} strong.", field="crew")
    game = _one_of(game, get_args(Game), "game")
    chart = _one_of(chart, CHARTS, "chart")
    real = chart if chart in REAL_CHARTS else None
    if real and squares:
        raise Invalid(f"The chart {real} is drawn on hexes.", field="squares")
    plan = built_in("games")[game or "whaler"]
    hull = _one_of(hull, pack.tactics.hulls, "hull") or plan["hull"]
    system = _one_of(system, get_args(System), "system") or plan["system"]
    names = setting_up.names_of(players)

    chosen = {"seed": seed, "preset": rules, "system": system}
    settings = from_plain(Settings, pack.presets[rules] | chosen, "")
    table = LiveTable(RequestContext(seed, 0, nobody_asked), "fitting out")
    voyage = built_in(plan["sample"]) if sample else {}
    if sample and squares and not chart:
        if game not in (None, "whaler"):
            raise Invalid(f"The {game}'s sample is drawn on hexes.", field="squares")
        over = built_in("squares")
        voyage = voyage | over | {key: voyage[key] | over[key] for key in ("ship", "stores")}
        if settings.winds_on_squares:
            voyage["stores"] |= over["stores_for_wind"]
    world = _launch(table, pack, settings, voyage, name, squares)
    world.story.game = cast(Game, game or "whaler")
    if sample:
        _man_the_sample(world, voyage)
    world.stores.water_capacity = world.stores.water_pints
    world.stores.food_capacity = world.stores.food_pounds
    if hull != world.hull_id or hull != plan["hull"]:
        take_hull(world, hull)

    generated = chart or (game and not sample)
    calendar = {"start": plan["date"]} if generated else voyage.get("calendar", {})
    with errors_on_field("date"):
        world.calendar = Calendar(**calendar | ({"start": str(date)} if date else {}))
    if real:
        real_charts.lay(table, world, real, world.calendar.start if date else None)
        world.ports = from_plain(Ports, {"written": built_in(f"charts/{real}")["ports"]}, "ports")
    elif generated:
        setting_up.lay_archipelago(table, world, "square" if squares else "hex")
    if generated and not sample:
        world.ship.instruments = list(plan["instruments"])
        names = [""] * len(plan["berths"]) if names is None else names
        setting_up.man(table, world, plan["berths"], names, crew or world.hull.crew)
    else:
        other_hull = sample and hull != plan["hull"]
        if other_hull:
            setting_up.thin_out(world)
        if names or (sample and (world.ship.kind or generated)):
            setting_up.man(table, world, plan["berths"], names or [], world.hull.crew * other_hull)
        if crew:
            generate_crew(table, world, crew)
    check_room(world, hull, len(world.crew))
    if real:
        real_charts.give_a_goal(table, world, real, plan)
    elif generated:
        setting_up.give_a_goal(table, world, plan)
    if sample and not generated:
        name = "squares" if squares else world.story.game
        shelve(world, from_plain(Adventure, built_in(f"adventures/{name}"), "adventure"))
    open_books(world, plan["chest"])
    invariants.check(world)
    return world


def _one_of(given: str | None, known: Collection[str], field: str) -> str | None:
    if not given:
        return None
    wanted = str(given).strip().lower().replace(" ", "_").replace("-", "_")
    id = next((each for each in known if each.replace("-", "_") == wanted), None)
    if id is None:
        raise Invalid(
            f"There is no {field} {str(given)[:60]!r}. Choose from {', '.join(known)}.", field=field
        )
    return id


def _launch(
    table: LiveTable, pack: Pack, settings: Settings, voyage: Tree, name: str | None, squares: bool
) -> World:
    if voyage:
        chart = from_plain(Chart, voyage["chart"], "chart")
    else:
        chart = Chart.blank(BLANK_COLUMNS, BLANK_ROWS, OPEN_SEA)
        chart = replace(chart, grid="square" if squares else "hex")
    ship = {
        "name": table.pick(pack.names.ships),
        "hex": BLANK_START,
        "speed": pack.seacrawl.speed,
        "oars": pack.seacrawl.oars,
        "boats": [{"name": name} for name in pack.whaleboats.names],
        **voyage.get("ship", {}),
    }
    ship |= {"believed": ship["hex"], "name": one_line(name) or ship["name"]}
    region = chart.region_at(ship["hex"])
    weather = Weather(pack.regions[region].temperature, region)
    world = World(pack, settings, chart, from_plain(Ship, ship, "ship"), weather)
    world.reveals.hexes = [ship["hex"]]
    return world


def _man_the_sample(world: World, voyage: Tree) -> None:
    world.goal = from_plain(Goal, voyage["goal"], "goal")
    world.ports = from_plain(Ports, {"written": voyage.get("ports", {})}, "ports")
    world.stores = from_plain(Stores, voyage["stores"], "stores")
    world.reveals.hexes = list(voyage["explored"])
    d20 = world.settings.system == "d20"
    for written in voyage["crew"]:
        hand = {key: value for key, value in written.items() if d20 or key not in D20_ONLY}
        sailor = from_plain(Sailor, hand | {"id": new_id(world, hand["name"])}, hand["name"])
        if d20 and sailor.system != "d20":
            make_d20(world.pack.crew, sailor)
        world.crew[sailor.id] = sailor
    ids = {sailor.name: sailor.id for sailor in world.crew.values()}
    world.ship.celestial_navigator = ids[voyage["navigators"]["celestial"]]
    world.ship.ship_navigator = ids[voyage["navigators"]["ship"]]
