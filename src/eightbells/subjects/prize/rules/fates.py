"""Letting a prize go, ransoming her, burning her, or shifting into her."""

from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Illegal
from eightbells.rules.core import hold
from eightbells.rules.core.arguments import AbleSailor, Arg
from eightbells.rules.core.book import book, then
from eightbells.rules.core.foundering import ship_lost
from eightbells.rules.core.rollers import percentile
from eightbells.rules.core.time import under_way, withdraw
from eightbells.rules.damage import ratings
from eightbells.rules.endings.new_hull import fit_casks, take_hull
from eightbells.subjects.prize.rules import holding
from eightbells.subjects.prize.rules.holding import WhichPrize, no_prize
from eightbells.subjects.prize.rules.plunder import stow_the_best
from eightbells.world.lore import SparedShip
from eightbells.world.prize import Disposal, Prize
from eightbells.world.state import World

DISPOSALS: dict[Disposal, str] = {
    "release": "let her go",
    "ransom": "ransom her",
    "send in": "send her in",
    "burn": "burn her",
    "shift into": "shift into her",
}


def _let_go(table: Table, world: World, prize: Prize) -> None:
    holding.bear_a_grudge(world, prize.flag, -(not prize.robbed))
    kind = "prize.let_go" if prize.robbed else "prize.spared"
    table.tell(kind, house=True, ship=prize.name, master=prize.master, flag=prize.flag)
    if world.settings.effects and not prize.robbed:
        world.lore.spared.append(SparedShip(prize.name, prize.master))
    holding.part_with(world, prize, "let go")


@book.action("release_prize", "Let her go", objection=no_prize)
def release_prize(table: Table, world: World, prize: WhichPrize = None) -> Next:
    """If nothing was taken from her, the ports of her flag think the better of us."""
    _let_go(table, world, holding.chosen(world, prize))
    return None


@book.follower
def follow_prizes(table: Table, world: World) -> Next:
    """A prize is left behind when we make sail, or lose our own ship."""
    order = world.deck.order
    sailing = order and under_way(world) and not order.halted
    if world.prizes.alongside and (sailing or ship_lost(world)):
        for prize in list(world.prizes.alongside):
            _let_go(table, world, prize)
    return None


def ransom_of(world: World, prize: Prize) -> int:
    cargo = holding.worth_of(world, holding.manifest(world, prize))
    return (holding.hull_worth(world, prize) + cargo) * world.pack.prizes.ransom_percent // 100


def _nobody_to_treat(world: World) -> str | None:
    return no_prize(world) or (
        None if world.aboard() else "Nobody aboard is fit to treat with her."
    )


@book.action("ransom", "Ransom her", objection=_nobody_to_treat)
def ransom(table: Table, world: World, prize: WhichPrize = None) -> Next:
    """Her master buys her back, for a share of what is left of her."""
    return then(name_the_ransom, holding.chosen(world, prize).name)


@book.step("prize.ransom", names=("prize",))
def name_the_ransom(table: Table, world: World, name: str) -> Next:
    prize, talker = holding.still_held(world, name), holding.best_hand(world, "persuade")
    if prize is None or talker is None:
        return None
    asked, check = ransom_of(world, prize), percentile(world, talker, "persuade")
    roll = table.test("name the ransom", check, ship=name, coins=asked)

    coins = asked if roll.passed else asked // 2
    holding.bank(world, coins, f"Ransom of the {name}")
    holding.rob(world, prize, coins)
    kind = "prize.ransomed" if roll.passed else "prize.ransomed_cheap"
    table.tell(
        kind, roll, house=True, ship=name, name=talker.name, master=prize.master, coins=coins
    )
    holding.part_with(world, prize, "ransomed")
    return None


@book.action("burn_prize", "Burn her", objection=no_prize)
def burn_prize(table: Table, world: World, prize: WhichPrize = None) -> Next:
    """Her people are left their boats. The ports of her flag count it as two ships."""
    her = holding.chosen(world, prize)
    holding.rob(world, her, 0)
    holding.bear_a_grudge(world, her.flag, 1)
    table.tell("prize.burnt", house=True, ship=her.name, flag=her.flag)
    holding.part_with(world, her, "burnt")
    return None


def why_not_shift(world: World, prize: Prize) -> str | None:
    hull, people = holding.hull_of(world, prize), sum(1 for _ in world.living())
    if prize.hull not in world.pack.tactics.hulls:
        return "Her hull is no longer in the rules."
    if any(boat.lowered for boat in world.ship.boats):
        return "Hoist in the boats first."
    if people > (hull.most_crew or people):
        return f"She has room for {hull.most_crew}, and we are {people}."
    if world.crew and people < (hull.least_crew or 0):
        return f"It takes {hull.least_crew} hands to work her, and we are {people}."
    if (tons := hold.tons_stowed(world)) > hull.hold:
        return f"Her hold takes {hull.hold:g} tons, and we carry {tons:g}."
    return None


@book.action("shift_into", "Shift into her", objection=no_prize)
def shift_into(table: Table, world: World, prize: WhichPrize = None) -> Next:
    """She becomes our ship, with her damage and cargo. Her people are left our old one."""
    her, ship, old = holding.chosen(world, prize), world.ship, world.ship.name
    if why := why_not_shift(world, her):
        raise Illegal(why, field="prize")
    take_hull(world, her.hull)
    ship.name, ship.damage = her.name, min(ship.hull - 1, ship.hull * her.damage // her.max_hp)
    ratings.worsen(world, ratings.band(world.pack.damage, ship.damage, ship.hull))
    withdraw(world, "damaged")
    fit_casks(world)
    cargo = stow_the_best(world, her, holding.manifest(world, her))
    holding.bank(world, her.coins + her.hidden_coins, f"Coin from the {her.name}")
    holding.rob(world, her, her.coins + her.hidden_coins + holding.worth_of(world, cargo))
    hull = world.hull.name.lower()
    table.tell("prize.shifted", house=True, ship=her.name, hull=hull, master=her.master, old=old)
    holding.part_with(world, her, "shifted into")
    return None


@book.action("prize_vote", "Vote on her fate", objection=no_prize, players=True)
def prize_vote(
    table: Table,
    world: World,
    sailor: AbleSailor,
    fate: Annotated[Disposal, Arg("Her fate")] = "release",
    prize: WhichPrize = None,
) -> Next:
    """Say what should become of her. The GM sees the votes, and has the last word."""
    her = holding.chosen(world, prize)
    her.votes[sailor] = fate
    name = world.crew[sailor].name
    table.tell("prize.vote", house=True, name=name, ship=her.name, vote=DISPOSALS[fate])
    return None
