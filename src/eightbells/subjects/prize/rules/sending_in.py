"""Sending a prize into port with some of our hands, and hearing what became of her."""

from math import ceil
from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import Arg
from eightbells.rules.core.book import book, then
from eightbells.rules.core.crew import strike_off, take_back
from eightbells.rules.core.following import follow_the_world
from eightbells.rules.core.foundering import hands_needed, ship_lost
from eightbells.rules.endings import shores
from eightbells.subjects.prize.rules import holding
from eightbells.subjects.prize.rules.holding import WhichPrize, no_prize
from eightbells.world.clock import DAY
from eightbells.world.pack.crew import COMMON_ROLE
from eightbells.world.prize import Prize, SentIn
from eightbells.world.sailor import LARGEST_CREW, Sailor
from eightbells.world.state import World

MOST_COINS = 1_000_000_000


def price_of(world: World, prize: Prize) -> int:
    figures, cargo = world.pack.prizes, holding.worth_of(world, holding.manifest(world, prize))
    sale = holding.hull_worth(world, prize) * figures.sale_percent
    return min(MOST_COINS, (sale + cargo * figures.cargo_sale_percent) // 100 + prize.coins)


def crew_needed(world: World, prize: Prize) -> int:
    return holding.hull_of(world, prize).least_crew or world.pack.endings.fewest_hands or 1


def _can_be_spared(world: World) -> list[Sailor]:
    """Common hands first. The navigators, and whoever holds a relic, are kept."""
    ship, holders = world.ship, (relic.holder for relic in world.relics.carried.values())
    kept = {ship.celestial_navigator, ship.ship_navigator, world.kid.sailor, *holders}
    free = (each for each in world.aboard() if not each.player and each.id not in kept)
    return sorted(free, key=lambda each: (each.role != COMMON_ROLE, each.boat is not None))


def _spare_hands(world: World) -> dict[str, str]:
    return {sailor.id: sailor.name for sailor in _can_be_spared(world)}


def why_not_send(world: World, prize: Prize, going: int = 0) -> str | None:
    needed = crew_needed(world, prize)
    spare = min(len(_can_be_spared(world)), len(world.aboard()) - hands_needed(world))
    if 0 < going < needed:
        return f"It takes {needed} hands to work her."
    if spare < max(needed, going):
        return f"That takes {max(needed, going)} hands, and we can spare {max(0, spare)}."
    if shores.nearest(world, world.ship.hex, "port") is None:
        return "The chart has no port to send her to."
    return None


def _days_to_port(world: World, prize: Prize, port: str) -> int:
    speed = holding.hull_of(world, prize).hexes_sailed or world.pack.seacrawl.speed
    miles = shores.miles_between(world, world.ship.hex, port)
    return ceil(miles / max(1, speed * world.pack.seacrawl.hex_miles))


@book.action("send_in", "Send her in", objection=no_prize)
def send_in(
    table: Table,
    world: World,
    prize: WhichPrize = None,
    hands: Annotated[list[str] | None, Arg("Crew (none for any)", _spare_hands, "many")] = None,
) -> Next:
    """A prize crew takes her into port to be sold. It pays best, unless she is lost on the way."""
    her, going = holding.chosen(world, prize), list(dict.fromkeys(hands or ()))
    if why := why_not_send(world, her, len(going)):
        raise Illegal(why, field="hands")
    going = going or list(_spare_hands(world))[: crew_needed(world, her)]
    return then(part_company, her.name, *going)


@book.step("prize.send_in", names=("prize",))
def part_company(table: Table, world: World, name: str, *going: str) -> Next:
    prize, port = holding.still_held(world, name), shores.nearest(world, world.ship.hex, "port")
    if prize is None or port is None or not world.able_among(going):
        return None
    lost = table.chance("prize lost", world.pack.prizes.lost_percent, secret=True).passed

    crew = [strike_off(world, sailor.id) for sailor in world.able_among(going)]
    due = world.clock.seconds + _days_to_port(world, prize, port) * DAY
    world.prizes.sent.append(SentIn(name, crew, due, price_of(world, prize), lost))
    holding.rob(world, prize, 0)
    table.tell("prize.sent", house=True, ship=name, names=_names(crew))
    holding.part_with(world, prize, "sent in")
    return then(follow_the_world)


def _names(crew: list[Sailor]) -> str:
    return ", ".join(sailor.name for sailor in crew)


@book.on_arrival
def hear_of_prizes(table: Table, world: World) -> None:
    prizes = world.prizes
    if not (prizes.sent and world.in_port) or ship_lost(world):
        return
    for her in [each for each in prizes.sent if each.due <= world.clock.seconds]:
        prizes.sent = [each for each in prizes.sent if each is not her]
        pending = (each for each in prizes.past if (each.name, each.fate) == (her.name, "sent in"))
        if past := next(pending, None):
            past.fate = "lost" if her.lost else "sold"
            past.takings = min(MOST_COINS, past.takings + her.coins * (not her.lost))
        if her.lost:
            table.tell("prize.lost", house=True, ship=her.name, names=_names(her.crew))
            continue
        for sailor in her.crew[: LARGEST_CREW - len(world.crew)]:
            sailor.hp = None
            take_back(world, sailor)
        holding.bank(world, her.coins, f"Sale of the {her.name}")
        table.tell("prize.sold", house=True, ship=her.name, coins=her.coins)


@book.follower
def follow_prizes_sent(table: Table, world: World) -> Next:
    """Word may also come while she lies in port."""
    hear_of_prizes(table, world)
    return None
