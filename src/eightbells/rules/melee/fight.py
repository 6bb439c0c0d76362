"""The course of a fight between two crews: how it is to be played, and its exchanges."""

from collections.abc import Callable
from typing import NamedTuple, cast

from eightbells.engine.agenda import Next, Step
from eightbells.engine.asks import EVERYONE, Ask, Facts, Roll
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.engine.throws import Amount, Choice
from eightbells.rules.core.book import book, then
from eightbells.rules.core.memories import remember
from eightbells.rules.melee.bill import butchers_bill, fell
from eightbells.rules.melee.odds import ATTACKERS, DEFENDERS, SIDES, Scales, Swing, whole_percent
from eightbells.world.melee import DEEDS, DeedId, Melee, Party
from eightbells.world.sailor import Sailor
from eightbells.world.state import World


class Way(NamedTuple):
    """A subject's own way to play a fight. If it names no winner, exchanges follow."""

    suits: Callable[[World], bool]
    step: Step


OTHER_WAYS: dict[str, Way] = {}
"""By the option that the GM picks."""


class Attempt(NamedTuple):
    hero: Sailor
    side: int
    deed: DeedId
    roll: Roll


def begin(world: World, attackers: Party, defenders: Party, cause: str, *after: Step) -> list[Step]:
    """It changes the world, so call it after a step's last ask. It spends no time."""
    world.melee = Melee(attackers, defenders, cause, open=True)
    return [then(size_up), then(go_on), *after]


def fighting(world: World) -> bool:
    return world.melee.open


def _undecided(world: World) -> bool:
    melee = world.melee
    return melee.open and not (melee.winner or melee.called_off or world.ship.sunk)


def _sides(melee: Melee) -> Facts:
    return {
        "attackers": melee.attackers.name,
        "defenders": melee.defenders.name,
        "attacking": melee.attackers.hands,
        "defending": melee.defenders.hands,
    }


def odds_facts(world: World, melee: Melee) -> Facts:
    """For any question that is put before a fight."""
    ahead = Scales(world, melee).prospect()
    return _sides(melee) | {
        "percent": whole_percent(ahead.attackers_win),
        "attackers_lose": round(ahead.attackers_lose_hands),
        "defenders_lose": round(ahead.defenders_lose_hands),
    }


@book.follower
def follow_melee(table: Table, world: World) -> Next:
    """One who is struck down or paid off by some other rule is out of the fight."""
    if fighting(world):
        for party in world.melee.parties:
            party.sailors = [each.id for each in world.able_among(party.sailors)]
    return None


@book.step("melee.size_up")
def size_up(table: Table, world: World) -> Next:
    melee = world.melee
    if not _undecided(world):
        return None
    way, contested = "exchanges", melee.attackers.hands and melee.defenders.hands
    if contested and not (melee.hands_off or table.unattended):
        others = (name for name, other in OTHER_WAYS.items() if other.suits(world))
        ways = Choice((way, "at once", *others, "elsewhere"), way, grave=True)
        way = table.choose("melee", GM, ways, **odds_facts(world, melee)).outcome
    melee.hands_off |= way == "at once"
    table.tell("melee.begins", audience=EVERYONE, house=True, quiet=False, **_sides(melee))
    if way in OTHER_WAYS:
        return OTHER_WAYS[way].step
    return then(hear_the_result) if way == "elsewhere" else None


@book.step("melee.hear_the_result")
def hear_the_result(table: Table, world: World, likely: str = "") -> Next:
    """Of a fight that was played by other rules. Meanwhile the GM may enter who fell."""
    melee = world.melee
    if not _undecided(world) or melee.hands_off:
        return None
    options = Choice(("attackers", "defenders", "exchanges"), likely or "exchanges", grave=True)
    names = {"attackers": melee.attackers.name, "defenders": melee.defenders.name}
    said = table.choose("melee result", GM, options, **names).outcome
    if said != "exchanges":
        melee.win(melee.attackers if said == "attackers" else melee.defenders)
    return None


@book.step("melee.go_on")
def go_on(table: Table, world: World) -> Next:
    melee = world.melee
    if not melee.open:
        return None
    if _undecided(world):
        scales = Scales(world, melee)
        if (side := scales.winner(scales.now)) is None:
            return [then(exchange), then(go_on)]
        melee.win(melee.parties[side])
    melee.open = False
    kind = f"melee.{melee.winner}_win" if melee.winner else "melee.called_off"
    table.tell(
        kind,
        house=True,
        attackers=melee.attackers.name,
        defenders=melee.defenders.name,
        attackers_lost=melee.attackers.lost,
        defenders_lost=melee.defenders.lost,
    )
    for party in melee.parties:
        foe = melee.other(party)
        if foe.strangers or foe.strangers_fallen:
            remember(world, world.able_among((*party.sailors, *party.fallen)), "boarding", foe.name)
    return then(butchers_bill)


def _deed_facts(
    world: World, scales: Scales, deeds: dict[str, DeedId], hero: Sailor, side: int
) -> Facts:
    melee, now = world.melee, scales.now
    facts: Facts = {
        "count": melee.exchange + 1,
        "won": now[side].wins,
        "lost": now[1 - side].wins,
        "wins": scales.figures.wins,
        "ours": now[side].hands,
        "theirs": now[1 - side].hands,
        "hp": world.sheet(hero).hp,
        "hurt": sum(melee.blows.get(hero.id, ())),
        "leader": melee.parties[1 - side].leader,
    }
    for id, carried in scales.worth(deeds, hero.id, side).items():
        facts[f"{id}_chance"] = whole_percent(scales.chances[hero.id][id])
        facts[f"{id}_odds"] = whole_percent(carried)
        facts[f"{id}_wound"] = scales.figures.deeds[id].wound
    return facts


def _attempts(table: Table, world: World, scales: Scales) -> list[Attempt]:
    """All choose at once, and then all roll at once."""
    unasked = world.melee.hands_off
    heroes = [(hero, side) for side in SIDES for hero in scales.heroes[side]]
    deeds = {hero.id: scales.usual_deed(hero.id, side, scales.now) for hero, side in heroes}
    # Deeds that were rolled with nobody asked are not chosen afresh when a roll is overruled.
    settled = not table.has_put("deed") and any(table.has_put(f"deed {id}") for id in DEEDS)
    asked = [it for it in heroes if table.attends(it[0].id) and not (unasked or settled)]
    deeds = scales.advised(deeds, {hero.id: side for hero, side in asked})
    choices = [
        Ask(
            "deed",
            Choice(tuple(scales.open_deeds(side, scales.now)), deeds[hero.id]),
            hero.id,
            facts=_deed_facts(world, scales, deeds, hero, side),
        )
        for hero, side in asked
    ]
    deeds |= {each.ask.actor: cast(DeedId, each.outcome) for each in table.together(choices)}
    rolls = table.together(
        [
            Ask(
                f"deed {deeds[hero.id]}",
                scales.checks[hero.id][deeds[hero.id]],
                hero.id,
                facts={"leader": world.melee.parties[1 - side].leader},
                unasked=unasked,
            )
            for hero, side in heroes
        ]
    )
    return [
        Attempt(hero, side, deeds[hero.id], roll)
        for (hero, side), roll in zip(heroes, rolls, strict=True)
    ]


def _shielded(attempts: list[Attempt], blows: dict[str, Roll]) -> dict[str, Sailor]:
    """Each shield turns the heaviest blow left on its side. By sailor, who turned theirs."""
    turned: dict[str, Sailor] = {}
    for shield in (each for each in attempts if each.deed == "shield" and each.roll.passed):
        struck = [
            each.hero.id
            for each in attempts
            if each.side == shield.side and each.hero.id in blows.keys() - turned.keys()
        ]
        if struck:
            turned[max(struck, key=lambda id: blows[id].total)] = shield.hero
    return turned


@book.step("melee.exchange")
def exchange(table: Table, world: World) -> Next:
    melee, scales = world.melee, Scales(world, world.melee)
    if not _undecided(world) or scales.winner(scales.now) is not None:
        return None
    attempts = _attempts(table, world, scales)
    wounds = [
        Ask("deed wound", Amount(scales.figures.deeds[each.deed].wound), subject=each.hero.id)
        for each in attempts
        if not each.roll.passed
    ]
    blows = {roll.ask.subject: roll for roll in table.together(wounds)}
    sums = [Swing(), Swing()]
    for each in (each for each in attempts if each.roll.passed):
        sums[each.side] = sums[each.side].plus(scales.swing(each.deed, each.side, scales.now))
    swings = sums[ATTACKERS], sums[DEFENDERS]
    percent = scales.percent(scales.now, swings)
    clash = table.chance("exchange", percent)

    melee.exchange += 1
    _tell_deeds(table, melee, attempts, blows)
    side = ATTACKERS if clash.passed else DEFENDERS
    after = scales.after(scales.now, swings, side)
    winners, losers = melee.parties[side], melee.parties[1 - side]
    table.tell(
        "melee.gains" if side == ATTACKERS else "melee.holds",
        clash,
        house=True,
        count=melee.exchange,
        winners=winners.name,
        losers=losers.name,
        percent=percent if clash.passed else 100 - percent,
        won=after[side].wins,
        lost=after[1 - side].wins,
    )
    for party, footing in zip(melee.parties, after, strict=True):
        party.wins, party.leader_down = footing.wins, bool(party.leader) and not footing.led
        fell(table, world, party, party.hands - footing.hands)
    return None


def _tell_deeds(
    table: Table, melee: Melee, attempts: list[Attempt], blows: dict[str, Roll]
) -> None:
    turned, felled = _shielded(attempts, blows), set()
    for hero, side, deed, roll in attempts:
        leader = melee.parties[1 - side].leader
        if roll.passed:
            second = deed == "leader" and side in felled
            felled |= {side} if deed == "leader" else set()
            kind = "deed.leader.helps" if second else f"deed.{deed}.done"
            table.tell(kind, roll, house=True, name=hero.name, leader=leader)
        elif shield := turned.get(hero.id):
            table.tell("deed.turned", roll, house=True, name=hero.name, other=shield.name)
        else:
            blow = blows[hero.id]
            amount = max(0, min(999, blow.total))
            melee.blows.setdefault(hero.id, []).append(amount)
            kind = f"deed.{deed}.fails"
            table.tell(kind, roll, blow, house=True, name=hero.name, leader=leader, amount=amount)
