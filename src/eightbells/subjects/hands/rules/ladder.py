"""Trouble among the hands. It climbs one rung at a time, and each puts a choice to the captain."""

from math import ceil
from typing import NamedTuple, get_args

from eightbells.engine.agenda import Next
from eightbells.engine.asks import Ask, Facts, Roll
from eightbells.engine.roller import GM, Modifier
from eightbells.engine.table import Table
from eightbells.engine.throws import Check, Choice
from eightbells.rules.core.book import book, other_scene, then
from eightbells.rules.core.chest import pay_out
from eightbells.rules.core.foundering import ship_lost
from eightbells.rules.core.memories import remember
from eightbells.rules.core.morale import move_morale, temper
from eightbells.rules.core.rollers import percentile
from eightbells.rules.melee import fighting
from eightbells.rules.melee.odds import whole_percent
from eightbells.rules.melee.parties import chance_of
from eightbells.subjects.hands.rules import demands, mutiny, people
from eightbells.world.hands import Rung
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

RUNGS: tuple[Rung, ...] = get_args(Rung)
ASKS = *RUNGS, "talk them round", "cow them"
GIVE_WAY, TALK, PAY, PUNISH = "give way", "talk", "pay", "punish"


def next_rung(world: World) -> Rung:
    rung = world.lower_deck.unrest.rung
    return RUNGS[min(RUNGS.index(rung) + 1, len(RUNGS) - 1) if rung else 0]


def cannot_climb(world: World) -> str | None:
    if not people.malcontents(world):
        return "There are no common hands aboard to make trouble."
    if next_rung(world) == "mutiny" and world.in_port:
        return "Nobody mutinies in port, where they can walk ashore."
    if fighting(world) or any(each.ask.name in ASKS for _, each in world.agenda.questions()):
        return "The trouble in hand must be settled first."
    return other_scene(world)


def comes_to_a_head(table: Table, world: World) -> bool:
    """Count a day. While a promise runs, the hands wait."""
    unrest = world.lower_deck.unrest
    if unrest.promised_until:
        return False
    if temper(world) not in ("sullen", "mutinous"):
        if unrest.rung and world.morale.points < world.pack.hands.trouble.dies_away:
            return False
        if unrest.rung:
            table.tell("hands.calm", house=True)
            demands.settle(world)
        unrest.days = min(0, unrest.days + 1)
        return False
    figures = world.pack.hands.trouble.rungs[next_rung(world)]
    unrest.days = min(figures.days, unrest.days + 1)
    ripe = world.morale.points <= figures.morale and unrest.days == figures.days
    return ripe and not cannot_climb(world)


@book.step("hands.climb")
def climb(table: Table, world: World) -> Next:
    if not world.settings.morale or ship_lost(world) or cannot_climb(world):
        return None
    unrest, hands, rung = world.lower_deck.unrest, people.malcontents(world), next_rung(world)
    grievance, spokesman = demands.grievance(world), hands[0]
    unrest.rung, unrest.days, unrest.promised_until = rung, 0, 0
    unrest.spokesman, unrest.reason, unrest.demand = spokesman.id, grievance.says, grievance.demand
    kind, count = f"hands.{rung}", 0
    if rung == "deputation":
        remember(world, [spokesman], "spokesman", demands.IN_WORDS[unrest.demand])
    elif rung == "desertion":
        share = ceil(len(hands) * world.pack.hands.trouble.runners_percent / 100)
        unrest.runners = [each.id for each in hands[: min(share, demands.can_be_spared(world))]]
        count = len(unrest.runners)
        kind += "_talk" * (not count)
    elif rung == "mutiny":
        count = len(mutiny.sides(world).risen)
    name, demand = spokesman.name, demands.IN_WORDS[unrest.demand]
    table.tell(kind, house=True, count=count, name=name, reason=unrest.reason, demand=demand)
    return then(face_them)


class Terms(NamedTuple):
    """What each answer would take."""

    rung: Rung
    leader: Sailor
    spokesman: Sailor
    talk: Check
    punish: Check
    paid: list[Sailor]
    each: int


def terms(world: World) -> Terms | None:
    """None if the trouble, or anyone to have it with, has gone."""
    rung, leader, hands = (
        world.lower_deck.unrest.rung,
        people.leader(world),
        people.malcontents(world),
    )
    if not (world.settings.morale and rung and leader and hands):
        return None
    figures, words = world.pack.hands.trouble.rungs[rung], world.pack.hands.traits.peacemakers
    risen = mutiny.sides(world).risen if rung == "mutiny" else hands[:1]
    helpers = (each for each in world.aboard() if each is not leader and each not in risen)
    helper = next((each for each in helpers if people.has_trait(world, each, words)), None)
    backing = [Modifier(f"backed by {helper.name},", dice=1)] if helper else []
    skill = people.best_talk(world, leader)
    talk = percentile(world, leader, skill, *backing, difficulty=figures.talk)
    punish = percentile(world, leader, "leadership")
    return Terms(rung, leader, hands[0], talk, punish, hands, figures.pay)


def _facts(world: World, offer: Terms) -> Facts:
    """The complaint, and the odds or the price of each answer."""
    figures, unrest = world.pack.hands.trouble, world.lower_deck.unrest
    facts: Facts = {
        "name": offer.spokesman.name,
        "reason": unrest.reason,
        "demand": demands.IN_WORDS[unrest.demand],
        "leader": offer.leader.name,
        "talk": whole_percent(float(chance_of(offer.talk))),
        "punish": whole_percent(float(chance_of(offer.punish))),
        "coins": offer.each * len(offer.paid),
        "bought": figures.days_bought,
        "cowed": figures.days_cowed,
        "count": len(unrest.runners),
    }
    if offer.rung == "mutiny":
        risen, loyal = mutiny.sides(world)
        facts |= {"count": len(risen), "loyal": len(loyal)}
        facts["hold"] = whole_percent(mutiny.chance_to_hold(world, forestalled=True))
        facts["hold_late"] = whole_percent(mutiny.chance_to_hold(world, forestalled=False))
    return facts


def _choice(table: Table, world: World, offer: Terms) -> Choice:
    """Played automatically, the captain only talks: no order or coin of the GM's is touched."""
    can_pay = world.settings.money and 0 < offer.each * len(offer.paid) <= world.accounts.chest
    careful = {"grumbling": TALK, "mutiny": PAY if can_pay else TALK}.get(offer.rung, GIVE_WAY)
    options = GIVE_WAY, TALK, *[PAY] * can_pay, PUNISH
    return Choice(options, TALK if table.unattended else careful, grave=True)


@book.step("hands.face_them")
def face_them(table: Table, world: World) -> Next:
    offer = terms(world)
    if offer is None or ship_lost(world):
        return None
    leader, rising = offer.leader, offer.rung == "mutiny"
    facts = _facts(world, offer)
    actor = leader.id if leader.player else GM
    answer = table.choose(offer.rung, actor, _choice(table, world, offer), **facts)
    if answer.outcome == GIVE_WAY:
        if rising:
            table.tell("hands.yielded", answer, house=True, leader=leader.name)
            return mutiny.seize(table, world, mutiny.sides(world).risen)
        demands.give_way(table, world, answer)
    elif answer.outcome == PAY:
        _pay(table, world, offer, answer)
    elif answer.outcome == TALK:
        roll = table.test("talk them round", offer.talk)
        kind = "hands.talked" if roll.passed else "hands.unmoved"
        table.tell(kind, answer, roll, house=True, leader=leader.name)
        if roll.passed:
            _buy_time(world, world.pack.hands.trouble.days_bought)
            move_morale(table, world, "words")
        elif rising:
            return then(mutiny.rise, False)
    elif rising:
        table.tell("hands.to_arms", answer, house=True, leader=leader.name)
        return then(mutiny.rise, True)
    else:
        _punish(table, world, offer, answer)
    return then(demands.make_port) if world.in_port else None


def _buy_time(world: World, days: int) -> None:
    unrest = world.lower_deck.unrest
    unrest.days, unrest.runners = -days, []
    if unrest.rung == "mutiny":  # It may come again.
        unrest.rung = "desertion"


def _pay(table: Table, world: World, offer: Terms, answer: Roll) -> None:
    whole = offer.each * len(offer.paid)
    pay_out(world, whole, "Paid to quiet the hands")
    for sailor in offer.paid:
        sailor.reales += offer.each
    table.tell("hands.paid", answer, house=True, coins=whole)
    _buy_time(world, world.pack.hands.trouble.days_bought)
    move_morale(table, world, "pay")


def _punish(table: Table, world: World, offer: Terms, answer: Roll) -> None:
    figures, name = world.pack.hands.trouble, offer.spokesman.name
    roll = table.ask(Ask("cow them", offer.punish, offer.leader.id, facts={"name": name}))
    kind = "hands.cowed" if roll.passed else "hands.defiant"
    table.tell(kind, answer, roll, house=True, leader=offer.leader.name, name=name)
    remember(world, [offer.spokesman], "flogged", offer.leader.name)
    if roll.passed:
        _buy_time(world, figures.days_cowed)
    else:
        world.lower_deck.unrest.days = figures.rungs[next_rung(world)].days // 2
    move_morale(table, world, "punishment")
