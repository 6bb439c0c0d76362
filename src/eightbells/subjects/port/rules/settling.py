"""Paying off: the sheet is paid, and the books are ruled off for the next voyage."""

from math import ceil

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core import chest, hold
from eightbells.rules.core.book import Tick, book, other_scene
from eightbells.rules.core.foundering import ended, ship_lost
from eightbells.rules.core.morale import move_morale
from eightbells.subjects.port.rules import division
from eightbells.subjects.port.rules.harbour import not_in_port
from eightbells.subjects.port.rules.market import land
from eightbells.world.coinage import lot
from eightbells.world.port import Articles, Cut, PastVoyage, Settlement
from eightbells.world.state import World

SILVER = "silver"
MOST_PAST_VOYAGES = 200


def cannot_settle(world: World) -> str | None:
    """A voyage that is made may be settled on any shore."""
    if world.settings.money and ended(world) == "made":
        return other_scene(world)
    return not_in_port(world)


def anything_to_settle(sheet: Settlement) -> bool:
    return bool(sheet.takings or any(cut.earned for cut in sheet.cuts))


@book.action("settle", "Settle up", objection=cannot_settle)
def settle(table: Table, world: World) -> Next:
    """Sell the oil, bone and plunder, take off the charges, and pay every hand by the sheet."""
    if not _pay_off(table, world):
        table.tell("settle.nothing")
    world.accounts.paid_off_at = world.ship.hex
    return None


@book.voyage_closer
def close_the_books(table: Table, world: World) -> None:
    if not world.settings.money:
        return
    if ended(world) in ("taken", "mutiny"):
        _lose_the_chest(table, world)
    _pay_off(table, world)
    ports = world.ports
    ports.lifted, ports.on_show, ports.ashore = False, False, {}


def _lose_the_chest(table: Table, world: World) -> None:
    """Whoever has the ship has her chest. From one that sinks, it is saved."""
    accounts, ship = world.accounts, world.ship.name
    if (coins := accounts.chest) > 0:
        chest.move_capital(world, -coins, f"Lost with the {ship}")
        accounts.takings = max(0, accounts.takings - coins)
        table.tell("settle.seized", coins=coins, ship=ship)


def _pay_off(table: Table, world: World) -> bool:
    """With nothing to divide, charges and advances stand over to the next sheet."""
    sheet, ports, accounts = division.draw_up(world), world.ports, world.accounts
    if not anything_to_settle(sheet):
        return False
    for sale in list(division.sales(world)):
        land(table, world, *sale)
    if reward := division.reward(world):
        chest.pay_in(world, reward.coins, reward.what)
        table.tell("settle.reward", coins=reward.coins)
    chest.pay_or_owe(world, ports.articles.other_charges, "Other charges")
    _tell(table, sheet)
    _pay_the_hands(table, world, sheet)
    if repaid := min(accounts.owed, accounts.chest):
        chest.move_capital(world, -repaid, "Repaid to the owners")
        accounts.owed -= repaid
    accounts.takings = accounts.charges = 0
    if ended(world) == "made":
        ports.rewarded = world.ending.voyage
    ports.settled, ports.advances, ports.joined = sheet, {}, {}
    # A hand's lay, shares or wage holds for the next voyage. The rest was for this one.
    ports.articles = Articles(ports.articles.pay, ports.articles.portions)
    earned = sum(cut.earned for cut in sheet.cuts)
    past = PastVoyage(sheet.voyage, sheet.port, sheet.days, sheet.gross, earned)
    ports.past = [*ports.past, past][-MOST_PAST_VOYAGES:]
    if paid := [cut.paid for cut in sheet.cuts if not cut.dead]:
        usual = world.pack.ports.pay.usual_advance
        move_morale(table, world, "pay", min(2, sum(paid) / len(paid) / usual))
    return True


def _tell(table: Table, sheet: Settlement) -> None:
    table.tell(
        f"settle.{sheet.pay}" if any(cut.earned for cut in sheet.cuts) else "settle.broken",
        gross_coins=sheet.gross,
        charges_coins=sheet.charges,
        coins=sum(cut.earned for cut in sheet.cuts),
    )


def _pay_the_hands(table: Table, world: World, sheet: Settlement) -> None:
    if (short := sum(cut.paid for cut in sheet.cuts) - world.accounts.chest) > 0:
        chest.move_capital(world, short, "Drawn on the owners, to pay the hands")
        world.accounts.owed += short
        table.tell("money.owed", coins=short)
    living = [cut for cut in sheet.cuts if not cut.dead]
    for cut in living:
        world.crew[cut.sailor].reales += cut.paid
        if cut.compensation:
            table.tell("settle.maimed", name=cut.name, coins=cut.compensation)
        if cut.player and cut.paid:
            chest.move_capital(world, -cut.paid, f"Paid off {cut.name}")
            table.tell("settle.cut", name=cut.name, coins=cut.paid)
    others = [cut for cut in living if not cut.player]
    chest.move_capital(world, -_paid(others), "Paid off the hands")
    if dead := [cut for cut in sheet.cuts if cut.dead and cut.paid]:
        whose = dead[0].name if len(dead) == 1 else f"the {len(dead):,} who died"
        chest.move_capital(world, -_paid(dead), f"Sent to the kin of {whose}")
        table.tell("settle.kin", names=whose, coins=_paid(dead))


def _paid(cuts: list[Cut]) -> int:
    return sum(cut.paid for cut in cuts)


def _treasure_found(world: World) -> bool:
    goal = world.goal
    if not (world.settings.money and goal.calls) or goal.outstanding or world.ports.lifted:
        return False
    there = bool(division.charter(world).silver) and SILVER in world.pack.money.goods
    return there and not ship_lost(world)


def _make_room(table: Table, world: World, bars: int) -> None:
    """What is worth least for its bulk goes over the side first, and no more than must."""
    goods = world.pack.money.goods
    silver = goods[SILVER]
    bulky = [good for good in hold.manifest(world) if goods[good].bulk]
    for good in sorted(bulky, key=lambda good: goods[good].worth / goods[good].bulk):
        tons = hold.tons_stowed(world) + bars * silver.bulk - world.hull.hold
        it = goods[good]
        if tons <= 0 or it.worth * silver.bulk >= silver.worth * it.bulk:
            return
        count = hold.unload(world, good, ceil(round(tons / it.bulk, 6)))
        table.tell("port.jettisoned", lot=lot(it, count))


def _left_port(world: World) -> bool:
    shown = world.ports.on_show and not world.in_port
    return shown or world.accounts.paid_off_at not in (None, world.ship.hex)


@book.follower
def follow_the_books(table: Table, world: World) -> Next:
    chest.open_books(world)
    if _left_port(world):
        world.accounts.paid_off_at, world.ports.on_show = None, False
    if _treasure_found(world):
        world.ports.lifted = True
        _make_room(table, world, found := division.charter(world).silver)
        bars = hold.stow(world, SILVER, found)
        kind = "port.treasure" if bars else "port.treasure_left"
        table.tell(kind, lot=lot(world.pack.money.goods[SILVER], bars))
    return None


@book.cue(_treasure_found)
@book.tick(Tick.STORY, lambda world: _treasure_found(world) or _left_port(world))
@book.step("port.books")
def keep_the_books(table: Table, world: World) -> Next:
    """No follower runs while she is under way."""
    return follow_the_books(table, world)
