"""The prizes as one seat knows them. What her master has hidden is the GM's secret."""

from typing import NotRequired, TypedDict

from eightbells.rules.core import hold
from eightbells.subjects.prize.next_steps import ACTIONS, why_not
from eightbells.subjects.prize.rules import fates, holding, plunder, sending_in
from eightbells.views.seat import Seat
from eightbells.views.words import counted, number
from eightbells.world.clock import Clock
from eightbells.world.coinage import currency, lot, money, written
from eightbells.world.pack.money import Currency
from eightbells.world.prize import Disposal, PastPrize, Prize, SentIn
from eightbells.world.state import World


class ManifestLineView(TypedDict):
    good: str
    name: str
    quantity: int
    lot: str
    tons: str
    worth: str
    fits: bool


class DisposalView(TypedDict):
    fate: Disposal
    action: str
    label: str
    means: str
    barred: bool
    voters: list[str]


class PrizeView(TypedDict):
    name: str
    hull: str
    hull_name: str
    rig: str
    flag: str
    master: str
    hands: int
    quality: str
    damage: int
    max_hp: int
    cargo: dict[str, int]
    manifest: list[ManifestLineView]
    coins: int
    coins_worded: str
    searched: bool
    recruited: bool
    worth_plundering: bool
    fates: list[DisposalView]
    hidden_coins: NotRequired[int]
    papers: NotRequired[bool]


class SentInView(TypedDict):
    name: str
    hands: list[str]
    due_day: int
    price: str
    lost: NotRequired[bool]


class PastPrizeView(TypedDict):
    name: str
    flag: str
    day: int
    fate: str
    robbed: bool
    worth: str


class PrizesView(TypedDict):
    alongside: list[PrizeView]
    sent: list[SentInView]
    past: list[PastPrizeView]
    leads: list[str]
    room: str
    """In our hold."""
    rich: NotRequired[str]


class PrizePart(TypedDict):
    prizes: PrizesView


def _means(world: World, prize: Prize, fate: Disposal) -> str:
    hull = holding.hull_of(world, prize)
    match fate:
        case "release":
            return "Nothing more is gained." if prize.robbed else f"{prize.flag} will hear of it."
        case "ransom":
            return f"{money(world, fates.ransom_of(world, prize))}, or half if the talk fails."
        case "send in":
            price = money(world, sending_in.price_of(world, prize))
            hands = counted(sending_in.crew_needed(world, prize), "hand")
            risk = world.pack.prizes.lost_percent
            return f"{price} in port. It takes {hands}, with a {risk}% risk of losing all."
        case "burn":
            return f"{prize.flag} will resent it twice as much."
        case "shift into":
            guns, tons = counted(hull.guns, "gun"), counted(hull.hold, "ton")
            return f"{guns}, {tons} and {number(hull.mph)} mph."


def _disposal(world: World, prize: Prize, fate: Disposal) -> DisposalView:
    why = why_not(world, prize, fate)
    voters = [
        world.crew[id] for id, vote in prize.votes.items() if vote == fate and id in world.crew
    ]
    return {
        "fate": fate,
        "action": ACTIONS[fate],
        "label": fates.DISPOSALS[fate].capitalize(),
        "means": why or _means(world, prize, fate),
        "barred": why is not None,
        "voters": [each.name for each in voters],
    }


def _line(world: World, id: str, count: int) -> ManifestLineView:
    good = world.pack.money.goods[id]
    return {
        "good": id,
        "name": lot(good, count).partition(" ")[2],
        "quantity": count,
        "lot": lot(good, count),
        "tons": number(good.bulk * count),
        "worth": money(world, good.worth * count),
        "fits": bool(hold.room_for(world, id)),
    }


def _prize(world: World, seat: Seat, prize: Prize) -> PrizeView:
    hull, cargo = holding.hull_of(world, prize), holding.manifest(world, prize)
    view: PrizeView = {
        "name": prize.name,
        "hull": prize.hull,
        "hull_name": hull.name.lower(),
        "rig": hull.rig,
        "flag": prize.flag,
        "master": prize.master,
        "hands": prize.hands,
        "quality": prize.quality,
        "damage": prize.damage,
        "max_hp": prize.max_hp,
        "cargo": cargo,
        "manifest": [_line(world, id, count) for id, count in cargo.items()],
        "coins": prize.coins,
        "coins_worded": money(world, prize.coins),
        "searched": prize.searched,
        "recruited": prize.recruited,
        "worth_plundering": plunder.worth_plundering(world, prize),
        "fates": [_disposal(world, prize, fate) for fate in fates.DISPOSALS],
    }
    if seat.gm:
        view |= {"hidden_coins": prize.hidden_coins, "papers": prize.papers}
    return view


def _sent(world: World, seat: Seat, her: SentIn) -> SentInView:
    view: SentInView = {
        "name": her.name,
        "hands": [sailor.name for sailor in her.crew],
        "due_day": Clock(her.due).day,
        "price": money(world, her.coins),
    }
    return view | {"lost": her.lost} if seat.gm else view


def _past(unit: Currency, her: PastPrize) -> PastPrizeView:
    return {
        "name": her.name,
        "flag": her.flag,
        "day": her.day,
        "fate": her.fate,
        "robbed": her.robbed,
        "worth": written(unit, her.takings),
    }


def prizes(world: World, seat: Seat) -> PrizesView:
    held, unit = world.prizes, currency(world)
    view: PrizesView = {
        "alongside": [_prize(world, seat, each) for each in held.alongside],
        "sent": [_sent(world, seat, each) for each in held.sent],
        "past": [_past(unit, each) for each in held.past],
        "leads": list(held.leads),
        "room": number(hold.room_left(world)) if held.alongside else "",
    }
    return view | {"rich": held.rich} if seat.gm else view
