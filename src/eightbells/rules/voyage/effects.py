"""Effects on the passage: time, her reckoning, the chart, her instruments, and a scene offered."""

from typing import get_args

from eightbells.engine.agenda import Next
from eightbells.engine.asks import Fact, Facts
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.errors import Invalid
from eightbells.rules.core.arguments import instruments
from eightbells.rules.core.book import other_scene
from eightbells.rules.core.endurance import cells_apart
from eightbells.rules.core.time import notice, on_deck, on_duty
from eightbells.rules.effects.register import names_nothing, supplies
from eightbells.rules.voyage.navigation import go_astray
from eightbells.rules.voyage.reckoning import explore, fix_position
from eightbells.world.clock import HOUR
from eightbells.world.kinds import Scene
from eightbells.world.pack.effects import Consequence
from eightbells.world.state import World

LONGEST_DELAY, WIDEST_REVEAL = 24 * 30, 10


@supplies("time")
def delay(table: Table, world: World, effect: Consequence, hours: int, cause: str) -> Next:
    """She makes no way for that long. The clock runs on with her standing order."""
    if seconds := HOUR * max(0, min(hours, LONGEST_DELAY)):
        reckoning = world.reckoning
        reckoning.lying_to_until = max(reckoning.lying_to_until, world.clock.seconds) + seconds
        table.tell("effect.time", house=True, seconds=seconds)
    return None


def _reckoned(world: World) -> bool:
    return not world.chart.squared


@supplies("fix", switch=_reckoned)
def fix(table: Table, world: World, effect: Consequence, amount: int, cause: str) -> Next:
    if world.ship.hex == world.ship.believed:
        table.tell("effect.fix", house=True, hex=world.ship.hex)
    fix_position(table, world, "told")
    return None


@supplies("astray", switch=lambda world: _reckoned(world) and not world.by_a_shore)
def astray(table: Table, world: World, effect: Consequence, amount: int, cause: str) -> Next:
    go_astray(table, world, 1 if table.draw(2) == 1 else -1)
    return None


def nearest_uncharted(world: World) -> str | None:
    """Of the named places."""
    chart, known, here = world.chart, set(world.reveals.hexes), world.ship.hex
    named = [at for at, place in chart.places.items() if place.name and at not in known]
    return min(named, key=lambda at: (cells_apart(here, at, chart.squared), at), default=None)


@supplies("reveal")
def reveal(table: Table, world: World, effect: Consequence, reach: int, cause: str) -> Next:
    """At 1 only the hex itself is charted, and at 2 its neighbours too."""
    try:
        at = world.chart.find(effect.what) if effect.what else nearest_uncharted(world)
    except Invalid:
        names_nothing(table, effect, cause)
        return None
    if at is None:
        table.tell("effect.reveal.same", house=True)
        return None
    names = {at}
    for _ in range(min(reach, WIDEST_REVEAL) - 1):
        names.update(*[world.chart.around(each) for each in names])
    explore(world, sorted(names))
    table.tell("effect.reveal", house=True, hex=at)
    return None


@supplies("instrument", whats=instruments)
def instrument(table: Table, world: World, effect: Consequence, amount: int, cause: str) -> Next:
    name, aboard = instruments(world).get(effect.what), world.ship.instruments
    if name is None:
        names_nothing(table, effect, cause)
    elif (amount > 0) == (effect.what in aboard):
        table.tell(f"effect.instrument.{'full' if amount > 0 else 'same'}", what=name.lower())
    else:
        aboard[:] = (
            [*aboard, effect.what] if amount > 0 else [i for i in aboard if i != effect.what]
        )
        table.tell("instrument.shipped" if amount > 0 else "instrument.lost", instrument=name)
    return None


def offer_scene(
    table: Table, world: World, scene: str, title: str, text: str = "", **particulars: Fact
) -> None:
    """Stop the ship and offer it. The scene's subject reads the particulars from the notice."""
    notice(
        table,
        world,
        "encounter",
        title=title,
        text=text,
        scene=scene,
        group=world.pack.watches.groups[on_duty(world) - 1],
        awake=", ".join(sailor.name for sailor in on_deck(world) if sailor.player),
        **particulars,
    )


def particulars_of(effect: Consequence, count: int) -> Facts:
    relic = effect.which if effect.what == "relic" else ""
    facts: Facts = {"which": effect.which, "name": effect.name, "count": count, "relic": relic}
    if effect.what == "battle":
        facts |= {"flag": effect.flag, "master": effect.master, "temper": effect.temper}
    return facts


@supplies("scene", whats=lambda world: {each: each for each in get_args(Scene)})
def scene(table: Table, world: World, effect: Consequence, count: int, cause: str) -> Next:
    """The offer takes the place of any notice that the same text has raised, with its words."""
    if effect.what not in get_args(Scene):
        names_nothing(table, effect, cause)
    elif not other_scene(world):
        made = [each for each in world.deck.notices if each.facts.get("title") == cause]
        world.deck.notices = [each for each in world.deck.notices if each not in made]
        facts, particulars = made[0].facts if made else {}, particulars_of(effect, count)
        if secret := facts.get("secret"):
            particulars["secret"] = secret
        offer_scene(table, world, effect.what, cause, str(facts.get("text", "")), **particulars)
        table.tell("effect.scene", audience=GM, quiet=True, scene=effect.what)
    return None
