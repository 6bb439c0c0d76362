"""What can be had from a prize before her fate is chosen: goods, coin, stores, papers and hands."""

from math import floor
from typing import Annotated

from annotated_types import Interval

from eightbells.engine.agenda import Next
from eightbells.engine.asks import Roll
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.errors import Illegal, Invalid
from eightbells.rules.core import hold, magazine
from eightbells.rules.core.arguments import Arg
from eightbells.rules.core.book import book, then
from eightbells.rules.core.casks import make_room, outfit
from eightbells.rules.core.crew import generate, give_traits, taken_names
from eightbells.rules.core.needs import daily_need
from eightbells.rules.core.rollers import percentile
from eightbells.rules.endings import calls, shores
from eightbells.subjects.prize.rules import holding
from eightbells.subjects.prize.rules.holding import WhichPrize, no_prize
from eightbells.world.coinage import lot, money
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.prize import Prize
from eightbells.world.sailor import LARGEST_CREW
from eightbells.world.spelling import in_a_row
from eightbells.world.state import World

NEAREST_SHORES = 6
UNPERSUADED = 3
"""After a failed roll, one in this many is still willing."""


def _lots(world: World, cargo: dict[str, int]) -> list[str]:
    return [lot(world.pack.money.goods[id], count) for id, count in cargo.items() if count]


def stow_the_best(world: World, prize: Prize, wanted: dict[str, int]) -> dict[str, int]:
    """The dearest by the ton first. Returns what there was room for."""
    goods, taken = world.pack.money.goods, {}
    for id in sorted(wanted, key=lambda id: goods[id].bulk / goods[id].worth):
        if count := hold.stow(world, id, wanted[id]):
            taken[id] = count
            prize.cargo[id] -= count
    return taken


def worth_plundering(world: World, prize: Prize) -> bool:
    fits = any(hold.room_for(world, id) for id in holding.manifest(world, prize))
    return fits or bool(prize.coins) or not prize.searched


def _goods_aboard_her(world: World) -> dict[str, str]:
    ids = (id for prize in world.prizes.alongside for id in holding.manifest(world, prize))
    return {id: world.pack.money.goods[id].name for id in ids}


@book.action("plunder", "Plunder her", objection=no_prize)
def plunder(
    table: Table,
    world: World,
    prize: WhichPrize = None,
    good: Annotated[str | None, Arg("Only (blank for everything)", _goods_aboard_her)] = None,
    quantity: Annotated[int | None, Interval(ge=1), Arg("How much (blank for all)")] = None,
) -> Next:
    """Take her coin, her stores and as much cargo as fits, and search her. Or take one good."""
    her = holding.chosen(world, prize)
    wanted = holding.manifest(world, her)
    if good:
        if good not in wanted:
            raise Invalid(f"The {her.name} has none of that.", field="good")
        if not hold.room_for(world, good):
            raise Illegal("The hold has no room for it.", field="good")
        wanted = {good: min(wanted[good], quantity or wanted[good])}
    elif quantity:
        raise Invalid("Say which good that is of.", field="good")
    elif not worth_plundering(world, her):
        raise Illegal(f"Nothing is left in the {her.name} that there is room for.")
    taken, coins = stow_the_best(world, her, wanted), 0 if good else her.coins
    her.coins -= coins
    holding.bank(world, coins, f"Coin from the {her.name}")
    holding.rob(world, her, coins + holding.worth_of(world, taken))
    if lots := [*_lots(world, taken), *[money(world, coins)] * bool(coins)]:
        table.tell("prize.plundered", house=True, ship=her.name, goods=in_a_row(lots))
    if left := _lots(world, {id: count - taken.get(id, 0) for id, count in wanted.items()}):
        table.tell("prize.no_room", house=True, goods=in_a_row(left))
    return None if good or her.searched else then(search, her.name)


def _take_her_stores(table: Table, world: World, prize: Prize) -> None:
    stores, ours = world.stores, list(world.living())
    need, days = daily_need(world, ours), world.pack.prizes.stores_days
    our_days = days * prize.hands / max(1, len(ours))
    room = outfit(world)
    pints = min(need.water * our_days, (stores.water_capacity or room.water) - stores.water_pints)
    pounds = min(need.food * our_days, (stores.food_capacity or room.food) - stores.food_pounds)
    pints, pounds = max(0, floor(pints)), max(0, floor(pounds))
    stores.water_pints += pints
    stores.food_pounds += pounds
    if pints or pounds:
        table.tell("prize.stores", house=True, pints=pints, pounds=pounds)
    full = magazine.full_magazine(world)
    hers = holding.hull_of(world, prize).guns * world.pack.gunnery.charges // 2
    shot, powder = full - magazine.shot_aboard(world), full - magazine.powder_aboard(world)
    magazine.stow_charges(world, max(0, min(hers, shot)), max(0, min(hers, powder)))


def _where_papers_point(table: Table, world: World) -> str | None:
    here = world.ship.hex
    near = shores.nearest_first(world, here, "island") or shores.nearest_first(world, here, "coast")
    fresh = [at for at in near if at != here and at not in world.prizes.leads][:NEAREST_SHORES]
    at = table.pick(fresh) if fresh else None
    return at if at and calls.reachable(world, at) else None


@book.step("prize.search", names=("prize",))
def search(table: Table, world: World, name: str) -> Next:
    prize, searcher = holding.still_held(world, name), holding.best_hand(world, "spot hidden")
    if prize is None or prize.searched:
        return None
    rolls: list[Roll] = []
    if searcher:
        check = percentile(world, searcher, "spot hidden")
        rolls.append(table.test("search the prize", check, ship=name))

    prize.searched, who = True, searcher.name if searcher else "The boarding party"
    _take_her_stores(table, world, prize)
    sharp = all(roll.passed for roll in rolls)
    coins = prize.hidden_coins if sharp else 0
    lead = _where_papers_point(table, world) if sharp and prize.papers else None
    if coins:
        prize.hidden_coins = 0
        holding.bank(world, coins, f"Hidden in the {name}")
        holding.rob(world, prize, coins)
        table.tell("prize.found", *rolls, house=True, name=who, coins=coins)
    if lead:
        prize.papers = False
        world.prizes.leads.append(lead)
        shores.chart_for_players(world, lead)
        table.tell("prize.papers", *rolls * (not coins), house=True, name=who, hex=lead)
        if table.draw(100) <= world.pack.prizes.false_papers_percent:
            world.prizes.false_leads.append(lead)
            table.tell("prize.papers_false", audience=GM, house=True, hex=lead)
    if not (coins or lead):
        table.tell("prize.nothing", *rolls, house=True, name=who)
    return None


def berths_to_fill(world: World) -> int:
    away = sum(len(each.crew) for each in world.prizes.sent)
    return max(0, world.hull.crew - sum(1 for _ in world.living()) - away)


def room_for_hands(world: World) -> int:
    most = (world.hull.most_crew or LARGEST_CREW) - sum(1 for _ in world.living())
    return max(0, min(most, LARGEST_CREW - len(world.crew)))


def willing(world: World, prize: Prize) -> int:
    lading = world.pack.prizes.ladings[holding.hull_of(world, prize).temper]
    return prize.hands * lading.volunteers // 100


@book.action("recruit", "Recruit from her", objection=no_prize)
def recruit(
    table: Table,
    world: World,
    prize: WhichPrize = None,
    count: Annotated[int | None, Interval(ge=1), Arg("At most (blank for empty berths)")] = None,
) -> Next:
    """Read our articles to her people. They are asked only once."""
    her = holding.chosen(world, prize)
    if her.recruited:
        raise Illegal(f"The {her.name}'s people have given their answer.")
    if not room_for_hands(world):
        raise Illegal(f"The {world.ship.name} has no room for more hands.")
    if holding.best_hand(world, "persuade") is None:
        raise Illegal("Nobody aboard is fit to speak to them.")
    if not (count or berths_to_fill(world)):
        raise Invalid("She has her usual crew. Say how many more you would take.", field="count")
    return then(talk_them_over, her.name, min(count or berths_to_fill(world), LARGEST_CREW))


@book.step("prize.recruit", names=("prize",))
def talk_them_over(table: Table, world: World, name: str, most: int) -> Next:
    prize, talker = holding.still_held(world, name), holding.best_hand(world, "persuade")
    if prize is None or prize.recruited or talker is None:
        return None
    ready, check = willing(world, prize), percentile(world, talker, "persuade")
    roll = table.test("talk them over", check, ship=name, count=ready, fewer=ready // UNPERSUADED)

    count = min(most, room_for_hands(world), ready if roll.passed else ready // UNPERSUADED)
    away = (sailor for each in world.prizes.sent for sailor in each.crew)
    before, taken = outfit(world), taken_names((*world.crew.values(), *away))
    joined = [generate(table, world, COMMON_ROLE, taken) for _ in range(count)]
    give_traits(world, joined)
    make_room(world, before)
    prize.recruited, prize.hands = True, prize.hands - count
    if joined:
        names = ", ".join(sailor.name for sailor in joined)
        table.tell("prize.recruits", roll, house=True, name=talker.name, names=names)
    else:
        table.tell("prize.no_recruits", roll, house=True, name=talker.name)
    return None
