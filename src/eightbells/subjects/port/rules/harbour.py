"""The port where she lies: what the GM wrote of it, and the rest from the seed."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from math import ceil
from typing import TypeVar

from eightbells.engine.agenda import Step
from eightbells.engine.table import Table
from eightbells.rules.core.book import other_scene
from eightbells.rules.core.chest import no_money
from eightbells.rules.core.foundering import ship_lost
from eightbells.rules.core.needs import daily_need
from eightbells.rules.core.time import spend
from eightbells.rules.shipboard.victualling import restock
from eightbells.world.clock import DAY
from eightbells.world.port import Dealings, PortSize, Townsperson, WrittenPort
from eightbells.world.state import World

T = TypeVar("T")
MONTH_DAYS = 30
SIZES: tuple[PortSize, ...] = "village", "town", "town", "city"
GOODS_OF_NOTE = 2
"""How many goods a port has in plenty, and how many it wants."""


@dataclass(frozen=True, slots=True)
class Harbour:
    hex: str
    name: str
    size: PortSize
    flag: str
    character: str
    people: list[Townsperson]
    has: list[str]
    wants: list[str]


def _here(world: World) -> str:
    """A voyage that is made may be settled at sea, where her true place may be a secret."""
    return world.ship.hex if world.by_a_shore else world.ship.believed


def luck(world: World, *about: object) -> float:
    """From 0 up to 1, and always the same for this campaign, this port and these words."""
    key = repr((world.accounts.salt, _here(world), *about)).encode()
    return int.from_bytes(blake2b(key, digest_size=6).digest()) / 2**48


def pick(world: World, among: Sequence[T], *about: object) -> T:
    return among[int(luck(world, *about) * len(among))]


def month(world: World) -> int:
    return world.clock.day // MONTH_DAYS


def stranger(world: World, *about: object) -> str:
    names = world.pack.names
    given, family = pick(world, names.given, *about), pick(world, names.family, "family", *about)
    return f"{given} {family}"[:70]


def written(world: World) -> WrittenPort:
    return world.ports.written.get(_here(world)) or WrittenPort()


def dealings(world: World) -> Dealings:
    """To read. `dealings_to_change` keeps the record."""
    return world.ports.dealings.get(_here(world)) or Dealings()


def dealings_to_change(world: World) -> Dealings:
    return world.ports.dealings.setdefault(_here(world), Dealings())


def port_name(world: World) -> str:
    """As the players know it, since they read the ledger and the sheet."""
    at = _here(world)
    if at not in world.reveals.hexes:
        return "a strange port"
    called = world.chart.called(at)
    return world.chart.place(at).name or (f"the port in {called}" if world.in_port else called)


def harbour(world: World) -> Harbour:
    figures, goods, own = world.pack.ports, world.pack.money.goods, written(world)
    trade = [id for id, good in goods.items() if good.kind == "trade"]
    trade.sort(key=lambda id: luck(world, "goods", id))
    has = [id for id in trade if id not in (own.wants or ())][:GOODS_OF_NOTE]
    has = has if own.has is None else [id for id in own.has if id in goods]
    wants = [id for id in trade if id not in has][-GOODS_OF_NOTE:]
    free = 100 * luck(world, "free") < figures.free_port_percent
    flag = "" if free else pick(world, figures.words.flags, "flag")
    character = pick(world, figures.words.characters, "character")
    return Harbour(
        hex=_here(world),
        name=port_name(world),
        size=own.size or pick(world, SIZES, "size"),
        flag=flag if own.flag is None else own.flag,
        character=character if own.character is None else own.character,
        people=_people(world) if own.people is None else own.people,
        has=has,
        wants=wants if own.wants is None else [id for id in own.wants if id in goods],
    )


def _people(world: World) -> list[Townsperson]:
    words = world.pack.ports.words
    callings = sorted(words.callings, key=lambda each: luck(world, each))[:2]
    quirks = sorted(words.quirks, key=lambda each: luck(world, each))
    return [
        Townsperson(stranger(world, "person", at), f"{calling}, who {quirk}.")
        for at, (calling, quirk) in enumerate(zip(callings, quirks, strict=False))
    ]


def grudge(world: World, port: Harbour) -> int:
    """The ships of its flag that she has robbed. The port that she sails for asks no questions."""
    if not port.flag or port.hex == world.goal.hex:
        return 0
    flag = port.flag.casefold()
    return sum(count for each, count in world.accounts.robbed.items() if each.casefold() == flag)


def lies_in_port(world: World) -> bool:
    return world.settings.money and world.in_port and not ship_lost(world)


def not_in_port(world: World) -> str | None:
    if objection := no_money(world):
        return objection
    if not lies_in_port(world):
        return "They have no ship." if world.in_port else "She is not in port."
    return other_scene(world)


def unwelcome(world: World) -> str | None:
    """The yard and the hands for hire are closed to a ship that has robbed the port's flag."""
    if objection := not_in_port(world):
        return objection
    port = harbour(world)
    if grudge(world, port):
        return f"Nobody here will work for a ship that has robbed {port.flag}."
    return None


def stay(table: Table, world: World, days: int) -> list[Step]:
    """Let days pass at her moorings, where nobody need go thirsty."""
    stores, need = world.stores, daily_need(world, list(world.living()))
    # Twice the need, since the weather may turn.
    water = max(0, ceil(2 * days * need.water - stores.water_pints))
    food = max(0, ceil(2 * days * need.food - stores.food_pounds))
    if water or food:
        restock(table, world, water, food)
    world.deck.order, world.deck.notices = None, []
    return spend(world, days * DAY)
