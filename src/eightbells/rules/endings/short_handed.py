"""Getting hands for a ship that has too few, and taking back one that was seized."""

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core.book import ON_DECK, Tick, book
from eightbells.rules.core.crew import generate, taken_names
from eightbells.rules.core.foundering import ended, hands_needed, take_back_ending, too_few_hands
from eightbells.rules.core.time import each_dawn, elapse, give_order, notice
from eightbells.world.clock import DAY
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.sailor import LARGEST_CREW
from eightbells.world.state import World
from eightbells.world.voyage import Order

SIGNAL_DAYS = 7


def sign_on_hands(table: Table, world: World, roles: list[str]) -> int:
    """One for each role, as far as the books have room."""
    roles = roles[: LARGEST_CREW - len(world.crew)]
    taken = taken_names(world.crew.values())
    for role in roles:
        generate(table, world, role, taken)
    return len(roles)


def _needs_no_help(world: World) -> str | None:
    if ended(world):
        return "The voyage is over."
    return None if too_few_hands(world) else "She has hands enough."


@book.action("signal_for_help", "Signal for help", scene=ON_DECK, objection=_needs_no_help)
def signal_for_help(table: Table, world: World) -> Next:
    """Lie to for a week, or until a passing ship spares hands to work her."""
    table.tell("signal.made")
    until = world.clock.seconds + SIGNAL_DAYS * DAY
    return give_order(world, Order(keep_signalling.name, until))


@book.step("endings.signal")
def keep_signalling(table: Table, world: World) -> Next:
    order = world.deck.order
    if order is None or _needs_no_help(world):
        world.deck.order = None
        return None
    return elapse(world, order.until - world.clock.seconds)


def _signalling_at_dawn(world: World) -> bool:
    order = world.deck.order
    return order is not None and order.step == keep_signalling.name and each_dawn(world)


@book.tick(Tick.STORY, _signalling_at_dawn)
@book.step("endings.signal_seen")
def signal_seen(table: Table, world: World) -> Next:
    figures = world.pack.endings
    if _needs_no_help(world):
        return None
    sail = table.chance("a sail", figures.sail_percent)
    if sail.passed:
        wanted = max(figures.fewest_hands, hands_needed(world))
        count = sign_on_hands(table, world, [COMMON_ROLE] * wanted)
        table.tell("signal.answered", sail, count=count)
        notice(table, world, "hands lent", count=count)
    return None


def _not_seized(world: World) -> str | None:
    if ended(world) not in ("taken", "mutiny"):
        return "She is not in other hands."
    return "Her people have left her." if world.ending.boats or world.ending.saved_by else None


@book.action("retake", "Take her back", objection=_not_seized)
def retake(table: Table, world: World) -> Next:
    """By a rising, a ransom or a bargain, she is her people's again and the voyage goes on."""
    take_back_ending(world)
    table.tell("ending.retaken", ship=world.ship.name)
    return None
