"""The arithmetic of an exchange, which play and the exact odds both use."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, cached_property
from math import ceil
from typing import NamedTuple

from eightbells import dice
from eightbells.engine.throws import Check
from eightbells.rules.melee.parties import chance_of, check_for, heroes
from eightbells.world.melee import DEEDS, DeedId, Melee
from eightbells.world.state import World

ATTACKERS, DEFENDERS = SIDES = 0, 1
MOST_TURNS_OF_ADVICE = 4


class Footing(NamedTuple):
    """All of one side that an exchange can change."""

    hands: int
    wins: int
    led: bool


Footings = tuple[Footing, Footing]


class Swing(NamedTuple):
    """What one side's deeds have done in an exchange."""

    sway: int = 0
    shielded: int = 0
    fells_leader: bool = False

    def plus(self, other: "Swing") -> "Swing":
        fells = self.fells_leader or other.fells_leader
        return Swing(self.sway + other.sway, self.shielded + other.shielded, fells)


Swings = tuple[Swing, Swing]


class MeleeOdds(NamedTuple):
    """If everyone does their usual deed from here on."""

    attackers_win: float
    attackers_lose_hands: float
    defenders_lose_hands: float


class Scales:
    """Weighs one fight as it stands. Make a new one after any change."""

    def __init__(self, world: World, melee: Melee) -> None:
        self._world, self.figures, self.parties = world, world.pack.melee, melee.parties
        self.heroes = [heroes(world, party) for party in self.parties]
        first, second = (
            Footing(party.hands, party.wins, bool(party.leader) and not party.leader_down)
            for party in self.parties
        )
        self.now: Footings = first, second
        self._prospect = cache(self._look_ahead)

    @cached_property
    def checks(self) -> dict[str, dict[DeedId, Check]]:
        return {
            hero.id: {id: check_for(self._world, hero, self.figures.deeds[id]) for id in DEEDS}
            for side in self.heroes
            for hero in side
        }

    @cached_property
    def chances(self) -> dict[str, dict[DeedId, float]]:
        return {
            hero: {id: chance_of(check) for id, check in checks.items()}
            for hero, checks in self.checks.items()
        }

    def open_deeds(self, side: int, at: Footings) -> list[DeedId]:
        barred = {"leader": not at[1 - side].led, "flag": not self.parties[1 - side].has_flag}
        return [id for id in DEEDS if not barred.get(id)]

    def swing(self, id: DeedId, side: int, at: Footings) -> Swing:
        """Of a deed that succeeds."""
        deed, first = self.figures.deeds[id], not any(each.wins for each in at)
        ready = first and self.parties[1 - side].ready
        sway = deed.sway + deed.sway_per_win * at[side].wins + deed.sway_against_ready * ready
        return Swing(sway, id == "shield", id == "leader")

    def usual_deed(self, hero: str, side: int, at: Footings) -> DeedId:
        """The one that sways this exchange most, on average."""
        chances = self.chances[hero]
        return max(
            self.open_deeds(side, at), key=lambda id: chances[id] * self.swing(id, side, at).sway
        )

    def strength(self, side: int, at: Footings) -> float:
        party = self.parties[side]
        edge = self.figures.ready_percent if party.ready else 100
        return at[side].hands * party.quality * edge / 10_000

    def leader_sway(self, side: int) -> int:
        return round(self.figures.leader_sway * self.parties[side].quality / 100)

    def percent(self, at: Footings, swings: Swings) -> int:
        """The attackers' chance of winning the exchange."""
        first, second = (self.strength(side, at) for side in SIDES)
        sways = [
            swings[side].sway + self.leader_sway(side) * self._still_led(side, at, swings)
            for side in SIDES
        ]
        share = round(100 * first / (first + second)) if first or second else 50
        least = self.figures.least_chance
        return max(least, min(100 - least, share + sways[ATTACKERS] - sways[DEFENDERS]))

    def _still_led(self, side: int, at: Footings, swings: Swings) -> bool:
        return at[side].led and not swings[1 - side].fells_leader

    def after(self, at: Footings, swings: Swings, winner: int) -> Footings:
        first, second = (
            Footing(
                at[side].hands - self._losses(side, at, swings[side], side == winner),
                at[side].wins + (side == winner),
                self._still_led(side, at, swings),
            )
            for side in SIDES
        )
        return first, second

    def _losses(self, side: int, at: Footings, swing: Swing, won: bool) -> int:
        figures, hands = self.figures, at[side].hands
        rate = figures.winner_loses if won else figures.loser_loses
        struck = round(self.strength(1 - side, at) * rate / 100)
        struck = min(max(struck, not won), ceil(hands * figures.most_lost / 100))
        return max(0, min(struck - swing.shielded, hands - len(self.heroes[side])))

    def winner(self, at: Footings) -> int | None:
        """If both sides are spent, the defenders have held."""
        if not at[ATTACKERS].hands or at[DEFENDERS].wins >= self.figures.wins:
            return DEFENDERS
        if not at[DEFENDERS].hands or at[ATTACKERS].wins >= self.figures.wins:
            return ATTACKERS
        return None

    def _swings(self, side: int, at: Footings, chosen: Mapping[str, DeedId]) -> dict[Swing, float]:
        odds = {Swing(): 1.0}
        for hero in self.heroes[side]:
            id = chosen.get(hero.id) or self.usual_deed(hero.id, side, at)
            chance, swing = self.chances[hero.id][id], self.swing(id, side, at)
            before, odds = odds, defaultdict(float)
            for so_far, share in before.items():
                odds[so_far.plus(swing)] += share * chance
                odds[so_far] += share * (1 - chance)
        return odds

    def prospect(self, chosen: Mapping[str, DeedId] | None = None) -> MeleeOdds:
        """`chosen` has deeds for the coming exchange, by sailor, in place of the usual ones."""
        return self._look_ahead(self.now, chosen) if chosen else self._prospect(self.now)

    def worth(self, deeds: Mapping[str, DeedId], hero: str, side: int) -> dict[DeedId, float]:
        """Their side's chance of the fight by each deed, if the others do as in `deeds`."""
        open_deeds = self.open_deeds(side, self.now)
        wins = {id: self.prospect({**deeds, hero: id}).attackers_win for id in open_deeds}
        return wins if side == ATTACKERS else {id: 1 - chance for id, chance in wins.items()}

    def advised(self, deeds: Mapping[str, DeedId], sides: Mapping[str, int]) -> dict[str, DeedId]:
        """The heroes in `sides` take better deeds in turn: by whole points, then by safety."""
        advice = dict(deeds)
        # Heroes on opposite sides could answer one another for ever.
        for _ in range(MOST_TURNS_OF_ADVICE):
            before = dict(advice)
            for hero, side in sides.items():
                merit = {
                    id: (whole_percent(chance), -self._risk(hero, id))
                    for id, chance in self.worth(advice, hero, side).items()
                }
                advice[hero] = max(merit, key=merit.__getitem__)
            if advice == before:
                break
        return advice

    def _risk(self, hero: str, id: DeedId) -> float:
        return (1 - self.chances[hero][id]) * dice.parse(self.figures.deeds[id].wound).maximum

    def _look_ahead(self, at: Footings, chosen: Mapping[str, DeedId] | None = None) -> MeleeOdds:
        if (winner := self.winner(at)) is not None:
            lost = (self.now[side].hands - at[side].hands for side in SIDES)
            return MeleeOdds(float(winner == ATTACKERS), *lost)
        ways: dict[Footings, float] = defaultdict(float)
        theirs = self._swings(DEFENDERS, at, chosen or {})
        for first, share in self._swings(ATTACKERS, at, chosen or {}).items():
            for second, other_share in theirs.items():
                gain = self.percent(at, (first, second)) / 100
                for side, chance in (ATTACKERS, gain), (DEFENDERS, 1 - gain):
                    ways[self.after(at, (first, second), side)] += share * other_share * chance
        ahead = [(self._prospect(way), share) for way, share in ways.items() if share]
        return MeleeOdds(*(sum(each[n] * share for each, share in ahead) for n in range(3)))


def prospect(world: World, melee: Melee) -> MeleeOdds:
    return Scales(world, melee).prospect()


def whole_percent(chance: float) -> int:
    """Never rounded to a certainty."""
    return (
        round(100 * chance) if round(chance, 12) in (0, 1) else max(1, min(99, round(100 * chance)))
    )
