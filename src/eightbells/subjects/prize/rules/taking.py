"""Taking possession of a ship that has struck, and making up what is in her."""

from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core.arguments import Arg, hulls
from eightbells.rules.core.book import book, other_scene
from eightbells.rules.core.foundering import ship_lost
from eightbells.rules.core.morale import move_morale
from eightbells.rules.core.naming import STEM, numbered
from eightbells.rules.core.time import break_off, notice, withdraw
from eightbells.subjects.prize.rules.holding import NOTICE, hull_of, still_held, switched_off
from eightbells.world.battle import MOST_SHIPS, Temper
from eightbells.world.kinds import Name, Text
from eightbells.world.prize import Prize
from eightbells.world.spelling import one_line
from eightbells.world.state import World

KINDS_OF_GOODS = 3
MOST_OF_ANYTHING = 1_000_000


def a_flag(table: Table, world: World) -> str:
    return table.pick(world.pack.ports.words.flags)


def a_name(table: Table, world: World) -> str:
    """Not ours, nor that of a prize or a recent sail, while the pack has another."""
    prizes, names = world.prizes, world.pack.names.ships
    known = {world.ship.name, *prizes.sighted, *(each.name for each in prizes.past)}
    known |= {each.name for each in prizes.alongside}
    name = table.pick([each for each in names if each not in known] or names)[:STEM]
    return numbered(name, lambda each: each.casefold() == world.ship.name.casefold())


def _a_master(table: Table, world: World) -> str:
    names = world.pack.names
    return f"{table.pick(names.given)} {table.pick(names.family)}"[:STEM]


def _about(table: Table, average: float) -> int:
    return min(MOST_OF_ANYTHING, round(average * (49 + table.draw(101)) / 100))


def _lade(table: Table, world: World, prize: Prize, temper: Temper) -> None:
    figures, goods = world.pack.prizes, world.pack.money.goods
    lading, hold = figures.ladings[temper], hull_of(world, prize).hold
    tons = hold * (figures.rich_times if prize.name == world.prizes.rich else 1)
    kind = "plunder" if temper == "pirate" else "trade"
    wares = [id for id, good in goods.items() if good.kind == kind]
    kinds = min(KINDS_OF_GOODS, len(wares))
    for id in table.pick_some(wares, kinds):
        count = _about(table, tons * lading.cargo / kinds / goods[id].worth)
        if goods[id].bulk:
            count = int(min(count, hold / kinds / goods[id].bulk))
        if count:
            prize.cargo[id] = count
    coins = _about(table, tons * lading.coin)
    prize.hidden_coins = coins * figures.hidden_percent // 100
    prize.coins = coins - prize.hidden_coins
    prize.papers = table.draw(100) <= figures.papers_percent


def _take(table: Table, world: World, prize: Prize, temper: Temper) -> None:
    _lade(table, world, prize, temper)
    if prize.name == world.prizes.rich:
        world.prizes.rich = ""
    prize.name = numbered(prize.name, lambda each: still_held(world, each))
    world.prizes.alongside.append(prize)
    table.tell(
        "prize.taken",
        house=True,
        ship=prize.name,
        hull=hull_of(world, prize).name.lower(),
        flag=prize.flag,
        master=prize.master,
        count=prize.hands,
    )
    move_morale(table, world, "prize")
    withdraw(world, "battle over")
    notice(table, world, NOTICE, name=prize.name)


@book.step("prize.take_possession")
def take_possession(table: Table, world: World) -> Next:
    """It follows the end of a battle."""
    own = world.battle.own
    if own is None or own.status in ("struck", "sunk") or _cannot_hold(world):
        return None
    for foe in (each for each in world.battle.vessels if each.struck and each.side != own.side):
        flag, master = foe.flag or a_flag(table, world), foe.master or _a_master(table, world)
        prize = Prize(foe.name, foe.hull, flag, master, foe.hands, foe.quality, foe.max_hp)
        prize.damage = min(foe.damage, foe.max_hp - 1)
        _take(table, world, prize, foe.temper)
    return None


def _cannot_hold(world: World) -> str | None:
    if ship_lost(world):
        return "They have no ship to take her with."
    full = len(world.prizes.alongside) >= MOST_SHIPS
    return switched_off(world) or ("Dispose of some prizes first." if full else None)


def _cannot_take(world: World) -> str | None:
    return _cannot_hold(world) or other_scene(world)


@book.action("prize", "Take a prize", objection=_cannot_take)
def take_a_prize(
    table: Table,
    world: World,
    hull: Annotated[str | None, Arg("Her hull (blank for any)", hulls)] = None,
    name: Annotated[Name | None, Arg("Her name (blank for any)")] = None,
    flag: Annotated[Text, Arg("Her flag (blank for any)")] = "",
) -> Next:
    """A ship strikes with no battle, or after one that was played by other rules."""
    id = hull or a_hull(table, world)
    figures, name = world.pack.tactics.hulls[id], one_line(name)
    name, flag = name or a_name(table, world), flag.strip() or a_flag(table, world)
    prize = Prize(
        name, id, flag, _a_master(table, world), figures.crew, figures.quality, figures.hp
    )
    break_off(world)
    _take(table, world, prize, figures.temper)
    return None


def a_hull(table: Table, world: World, *, merchant: bool = False) -> str:
    """Of those that are met at sea."""
    tactics = world.pack.tactics
    met = [id for id in world.pack.prizes.cruising.sails if id in tactics.hulls]
    wanted = [id for id in met if not merchant or tactics.hulls[id].temper == "merchant"]
    return table.pick(wanted or [tactics.usual_foe])
