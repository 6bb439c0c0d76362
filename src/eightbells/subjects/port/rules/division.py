"""The sheet: what the voyage took, and each hand's cut. Nothing here changes anything."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from eightbells.rules.core import hold
from eightbells.rules.core.foundering import ended, ship_lost
from eightbells.subjects.port.rules import prices
from eightbells.subjects.port.rules.harbour import MONTH_DAYS, harbour, port_name, written
from eightbells.world.clock import Clock
from eightbells.world.coinage import lot
from eightbells.world.pack.port import Charter
from eightbells.world.port import Cut, Pay, Settlement, Taking
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

EARLIER = "Taken earlier in the voyage"


class Sale(NamedTuple):
    good: str
    quantity: int
    coins: int


def charter(world: World) -> Charter:
    return world.pack.ports.pay.charters[world.story.game]


def pay_system(world: World) -> Pay:
    return world.ports.articles.pay or charter(world).pay


def sales(world: World) -> Iterator[Sale]:
    """All that she did not buy. At her goal, the catch fetches its whole worth by the charter."""
    if ship_lost(world):
        return
    port, goods = harbour(world), world.pack.money.goods
    for good, count in hold.manifest(world).items():
        count -= world.accounts.bought.get(good, 0)
        chartered = goods[good].kind == "catch" and port.hex == world.goal.hex
        if count <= 0:
            continue
        if chartered and good not in written(world).sell and prices.cost(world, port, good) is None:
            yield Sale(good, count, count * goods[good].worth)
        elif (coins := prices.proceeds(world, port, good, count)) is not None:
            yield Sale(good, count, coins)


def reward(world: World) -> Taking | None:
    """What those who sent her pay for a voyage that is made."""
    goal, terms = world.goal, charter(world)
    if ended(world) != "made" or world.ports.rewarded == world.ending.voyage:
        return None
    if goal.calls:
        coins, what = terms.a_call * len(goal.calls), "Paid for the places reached"
    else:
        coins, what = 0 if goal.barrels else terms.freight, "Freight"
    return Taking(what, coins) if coins else None


def hands(world: World) -> list[Sailor]:
    """The living, and the dead who have not yet been paid for."""
    last = world.ports.settled
    paid = {*world.ending.mourned, *(cut.sailor for cut in (last.cuts if last else ()) if cut.dead)}
    crew = (each for each in world.crew.values() if each.role != "passenger")
    return [each for each in crew if not (each.dead and each.id in paid)]


def _portions(world: World, crew: list[Sailor], pay: Pay) -> list[float]:
    figures, typed = world.pack.ports.pay, world.ports.articles.portions.get(pay, {})
    before: Counter[str] = Counter()
    found = []
    for sailor in crew:
        terms = figures.roles.get(sailor.role) or figures.grades[sailor.grade]
        lay = terms.lays[min(before[sailor.role], len(terms.lays) - 1)]
        before[sailor.role] += 1
        usual = {"lays": lay, "shares": terms.shares, "wages": terms.wages}[pay]
        found.append(typed.get(sailor.id, usual))
    return found


def _within(claims: list[int], most: int) -> list[int]:
    """Each is cut alike if together they come to more."""
    total = sum(claims)
    return claims if total <= most else [claim * most // total for claim in claims]


def _first_day(world: World) -> int:
    last = world.ports.settled
    return max(Clock(world.ending.began).day, last.day if last else 0)


def _wages(world: World, sailor: Sailor, monthly: Fraction) -> int:
    days = world.clock.day - max(_first_day(world), world.ports.joined.get(sailor.id, 0))
    return monthly * max(0, days) // MONTH_DAYS + _bounty(world, sailor, monthly)


def _bounty(world: World, sailor: Sailor, monthly: Fraction) -> int:
    home = ended(world) == "made" and world.ports.rewarded != world.ending.voyage
    return world.pack.ports.pay.bounty if home and monthly and not sailor.dead else 0


def _cuts(world: World, pay: Pay, net: int) -> Iterator[Cut]:
    figures, articles, crew = world.pack.ports.pay, world.ports.articles, hands(world)
    portions = _portions(world, crew, pay)
    exact = [Fraction(str(portion)) for portion in portions]
    maimed = [not s.dead and articles.maimed.get(s.id, s.major_wound) for s in crew]
    limbs = _within([figures.limb * (each and pay == "shares") for each in maimed], net)
    bonuses = [articles.bonuses.get(sailor.id, 0) for sailor in crew]
    if pay == "wages":
        shares = [_wages(world, *each) for each in zip(crew, exact, strict=True)]
    elif pay == "lays":
        shares = _within([net // lay if lay else 0 for lay in exact], net)
        bonuses = _within(bonuses, net - sum(shares))
    else:
        bonuses = _within(bonuses, net - sum(limbs))
        pool = (net - sum(limbs) - sum(bonuses)) * (100 - figures.ships_percent) // 100
        whole = sum(exact) or 1
        shares = [pool * each // whole for each in exact]
    for at, sailor in enumerate(crew):
        yield Cut(
            sailor=sailor.id,
            name=sailor.name,
            role=sailor.role,
            player=sailor.player,
            dead=sailor.dead,
            maimed=maimed[at],
            portion=portions[at],
            share=shares[at],
            bonus=bonuses[at],
            compensation=limbs[at],
            advance=world.ports.advances.get(sailor.id, 0),
            bounty=_bounty(world, sailor, exact[at]) if pay == "wages" else 0,
        )


def draw_up(world: World) -> Settlement:
    """The sheet as it would be paid now."""
    accounts, goods, pay = world.accounts, world.pack.money.goods, pay_system(world)
    takings = [Taking(EARLIER, accounts.takings)] if accounts.takings else []
    takings += [Taking(lot(goods[good], count), coins) for good, count, coins in sales(world)]
    takings += filter(None, [reward(world)])
    charges = accounts.charges + world.ports.articles.other_charges
    net = max(0, sum(each.coins for each in takings) - charges)
    return Settlement(
        voyage=world.ending.voyage,
        ship=world.ship.name,
        port=port_name(world),
        day=world.clock.day,
        days=max(0, world.clock.day - _first_day(world)),
        pay=pay,
        takings=tuple(takings),
        charges=charges,
        cuts=tuple(_cuts(world, pay, net)),
    )
