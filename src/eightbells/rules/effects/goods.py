"""Effects on the stores, the hold, the chest and the hull."""

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core import chest, hold, morale
from eightbells.rules.core.arguments import goods
from eightbells.rules.core.casks import outfit
from eightbells.rules.core.needs import daily_need
from eightbells.rules.damage import ratings
from eightbells.rules.damage.harm import hurt
from eightbells.rules.effects.register import names_nothing, supplies
from eightbells.world.coinage import currency, lot
from eightbells.world.pack.effects import Consequence
from eightbells.world.ship import Cargo
from eightbells.world.state import World

WORST_LOSS = 0.25
"""Of what is aboard. Bad luck may shorten the stores, but never empties them."""


def _change(table: Table, store: str, wanted: float, held: float, room: float) -> int:
    """What is gained or lost in the end, which is told."""
    change = int(min(wanted, max(0, room)) if wanted > 0 else max(wanted, -held * WORST_LOSS))
    way = "more" if change > 0 else "less" if change else "full" if wanted > 0 else "same"
    table.tell(f"effect.{store}.{way}", house=True, count=abs(change))
    return change


@supplies("water")
def water(table: Table, world: World, effect: Consequence, days: int, cause: str) -> Next:
    stores, need = world.stores, daily_need(world, list(world.living())).water
    room = (stores.water_capacity or outfit(world).water) - stores.water_pints
    stores.water_pints += _change(table, "water", days * need, stores.water_pints, room)
    return None


@supplies("food")
def food(table: Table, world: World, effect: Consequence, days: int, cause: str) -> Next:
    stores, need = world.stores, daily_need(world, list(world.living())).food
    room = (stores.food_capacity or outfit(world).food) - stores.food_pounds
    stores.food_pounds += _change(table, "food", days * need, stores.food_pounds, room)
    return None


@supplies("fresh food", switch=morale.keeps_fresh_food)
def fresh_food(table: Table, world: World, effect: Consequence, days: int, cause: str) -> Next:
    stores, wanted = world.stores, days * morale.fresh_food_a_day(world)
    room = morale.room_for_fresh_food(world)
    stores.fresh_pounds += _change(table, "fresh", wanted, stores.fresh_pounds, room)
    return None


@supplies("cargo", whats=goods)
def cargo(table: Table, world: World, effect: Consequence, count: int, cause: str) -> Next:
    """One of the pack's goods or, by its `name`, anything else."""
    if good := world.pack.money.goods.get(effect.what):
        moved = (hold.stow if count > 0 else hold.unload)(world, effect.what, abs(count))
        what = lot(good, moved or abs(count))
    elif name := effect.name.strip():
        moved = _move_item(world, name, count)
        what = name if abs(count) == 1 else f"{name} ({moved or abs(count):,})"
    else:
        names_nothing(table, effect, cause)
        return None
    way = ("more" if moved else "full") if count > 0 else "less" if moved else "same"
    table.tell(f"effect.cargo.{way}", house=True, what=what)
    return None


def _move_item(world: World, name: str, count: int) -> int:
    items = world.stores.cargo
    item = next((each for each in items if each.name.casefold() == name.casefold()), None)
    if item is None:
        items.append(item := Cargo(name, 0))
    had, item.quantity = item.quantity, max(0, min(hold.MOST_OF_A_GOOD, item.quantity + count))
    if not item.quantity:
        items.remove(item)
    return abs(item.quantity - had)


@supplies("coin", switch=lambda world: world.settings.money)
def coin(table: Table, world: World, effect: Consequence, amount: int, cause: str) -> Next:
    coins = abs(amount) * currency(world).coins_in_one
    if amount > 0:
        chest.pay_in(world, coins, cause)
    else:
        coins = min(coins, world.accounts.chest)
        chest.pay_out(world, coins, cause)
    way = "more" if amount > 0 else "less" if coins else "same"
    table.tell(f"effect.coin.{way}", house=True, coins=coins)
    return None


def as_a_clause(world: World, cause: str) -> str:
    """A title, to follow "from". A prepared scene's seldom names what did the harm."""
    article, _, rest = cause.partition(" ")
    prepared = any(scene.title == cause for scene in world.prepared.values())
    plain = article in ("A", "An", "The") and not prepared
    return f"{article.lower()} {rest}" if plain else f"“{cause[:78]}”"


@supplies("damage", harms=True)
def damage(table: Table, world: World, effect: Consequence, points: int, cause: str) -> Next:
    amount = max(1, ratings.to_scale(world, points)) if points > 0 else 0
    cause = as_a_clause(world, cause)
    return hurt(table, world, amount, cause, house=True, breaks=effect.name.strip())


@supplies("repair")
def repair(table: Table, world: World, effect: Consequence, points: int, cause: str) -> Next:
    """Her rating is mended only by her own people's work, as ever."""
    ship = world.ship
    mended = max(
        0, min(ship.damage - max(1, ratings.floor(world)), ratings.to_scale(world, points))
    )
    ship.damage -= mended
    table.tell("effect.repair" if mended else "effect.repair.same", house=True, count=mended)
    return None
