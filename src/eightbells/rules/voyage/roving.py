"""Encounters of the wider sea: which of them may come now, and playing one."""

from dataclasses import replace
from string import Template

from eightbells.engine.agenda import Next
from eightbells.engine.asks import Roll
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.engine.throws import Lookup, Span
from eightbells.rules.core.book import Tick, book, other_scene, then
from eightbells.rules.core.time import each_watch
from eightbells.rules.effects.register import names_nothing, supplies
from eightbells.rules.effects.steps import play
from eightbells.rules.voyage import gams
from eightbells.rules.voyage.effects import offer_scene
from eightbells.rules.voyage.freshness import least_lately, remember
from eightbells.world.clock import DAY
from eightbells.world.lore import Sequel
from eightbells.world.pack.effects import Consequence, Effects
from eightbells.world.pack.encounters import Roving, When
from eightbells.world.state import World

MOST_REMEMBERED, LONGEST_WAIT_DAYS = 120, 3650
MEMORIES: tuple[When, ...] = "whale", "spared", "robbed"
FORGOTTEN_AFTER = 10
"""Encounters before one of the `MEMORIES` may come again."""


def _words(world: World, when: When) -> dict[str, str] | None:
    """What such a text may name, or None if it cannot come now."""
    lore, robbed = world.lore, world.accounts.robbed
    match when:
        case "whale":
            return {"whale": lore.whales[0].name} if lore.whales else None
        case "spared":
            ship = next(iter(lore.spared), None)
            return {"ship": ship.name, "master": ship.master} if ship else None
        case "robbed":
            return {"flag": max(robbed, key=robbed.__getitem__)} if robbed else None
        case "oil":
            return {} if world.stores.barrels else None
        case "day" | "night":
            return {} if world.daylight == (when == "day") else None
    return {}


def pickable(world: World) -> dict[str, str]:
    """The GM may have any at any hour, if there is something for it to remember."""
    rows = world.pack.encounters.rows if world.settings.effects else {}
    return {
        id: row.name
        for id, row in rows.items()
        if row.when not in MEMORIES or _words(world, row.when) is not None
    }


def _may_come(world: World, row: Roving) -> bool:
    return (
        row.when not in ("rumour", "later")
        and (not row.seas or world.chart.region_at(world.ship.hex) in row.seas)
        and (not row.games or world.story.game in row.games)
        and _words(world, row.when) is not None
    )


def at_sea(world: World) -> bool:
    """With all hands aboard, and nothing else in hand."""
    return not (world.ship.sunk or world.in_port or world.journey.party or other_scene(world))


def gives_way(table: Table, world: World, row: str, roll: Roll) -> bool:
    """Whether a sea's own row yields to the wider sea. Real dice yield only for a repeat."""
    share, willing = world.pack.encounters.share, world.region.encounters.rows[row].gives_way
    if not (world.settings.effects and willing and share and at_sea(world)) or roll.how == "picked":
        return False
    return row in world.lore.met or (roll.how != "typed" and table.draw(100) <= share)


@book.step("voyage.wider_sea")
def draw(table: Table, world: World) -> Next:
    """Something remembered, or a gam, or else whatever has gone longest unmet."""
    figures, met = world.pack.encounters, world.lore.met
    rows = {id: row for id, row in figures.rows.items() if _may_come(world, row)}
    recalled = [id for id in rows if rows[id].when in MEMORIES and id not in met[:FORGOTTEN_AFTER]]
    ids = least_lately([id for id in rows if rows[id].when not in MEMORIES], met)
    if recalled and table.draw(100) <= figures.memory_percent:
        ids = recalled
    elif not ids or (world.daylight and table.draw(100) <= figures.gam_percent):
        return then(gams.speak, "")
    spans = (Span(id, rows[id].name, at, at) for at, id in enumerate(ids, 1))
    roll = table.look_up("wider sea", Lookup(f"1d{len(ids)}", tuple(spans)))
    return happen(table, world, roll.outcome, roll)


def happen(table: Table, world: World, id: str, *rolls: Roll) -> Next:
    row = world.pack.encounters.rows[id]
    if words := _words(world, row.when):
        row = _worded(row, words)
    if row.when == "spared":
        del world.lore.spared[:1]
    elif row.when == "whale":
        world.lore.whales[:] = world.lore.whales[1:] + world.lore.whales[:1]
    note_met(world, id)
    table.tell("encounter", *rolls, house=True, text=row.text or row.name)
    if row.note:
        table.tell("note", audience=GM, text=row.note)
    for each in row.effects:
        if each.kind == "scene" and each.what and not other_scene(world):
            offer_scene(table, world, each.what, row.name, row.text)
    return play(row.name, row.effects, row.options, text=row.text, aloud=True)


def note_met(world: World, id: str) -> None:
    remember(world.lore.met, id, MOST_REMEMBERED)


def _worded(row: Roving, words: dict[str, str]) -> Roving:
    def filled(text: str) -> str:
        return Template(text).safe_substitute(words)

    def named(effects: Effects) -> Effects:
        return tuple(
            replace(it, name=filled(it.name), flag=filled(it.flag), master=filled(it.master))
            for it in effects
        )

    options = tuple(
        replace(
            each,
            text=filled(each.text),
            fail_text=filled(each.fail_text),
            effects=named(each.effects),
            fail_effects=named(each.fail_effects),
        )
        for each in row.options
    )
    return replace(row, text=filled(row.text), effects=named(row.effects), options=options)


def names(world: World) -> dict[str, str]:
    return {id: row.name for id, row in world.pack.encounters.rows.items()}


@supplies("sequel", whats=names)
def sequel(table: Table, world: World, effect: Consequence, days: int, cause: str) -> Next:
    if effect.what not in names(world):
        names_nothing(table, effect, cause)
        return None
    days = max(0, min(days, LONGEST_WAIT_DAYS))
    world.lore.sequels.append(Sequel(effect.what, world.clock.seconds + days * DAY))
    table.tell("sequel", audience=GM, house=True, what=names(world)[effect.what], count=days)
    return None


def _due(world: World) -> list[Sequel]:
    return [each for each in world.lore.sequels if each.due <= world.clock.seconds]


@book.tick(Tick.STORY, lambda w: bool(w.lore.sequels and each_watch(w) and _due(w)))
@book.step("voyage.sequel")
def catch_up(table: Table, world: World) -> Next:
    """It waits for daylight and open water."""
    if not (_due(world) and world.daylight and at_sea(world)):
        return None
    world.lore.sequels.remove(due := _due(world)[0])
    return happen(table, world, due.encounter) if due.encounter in names(world) else None
