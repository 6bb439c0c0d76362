"""The four things that can be forecast: how each is begun, when it is over, and what is counted."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from eightbells.forecast.tally import Result
from eightbells.rules.damage import ratings, repairs
from eightbells.world.clock import DAY, HOUR, WATCH
from eightbells.world.state import World

BOTTOMLESS = 100_000_000


@dataclass(slots=True)
class Run:
    """One run's state at its end, beside the state that every run began from."""

    world: World
    start: World
    told: Counter[str]
    boats_stove: int
    marked_at: int | None
    """When the kind's `mark` first held."""

    @property
    def seconds(self) -> int:
        return self.world.clock.seconds - self.start.clock.seconds

    @property
    def deaths(self) -> int:
        return self.told["death"]


def _hunt(run: Run) -> Result:
    whales = run.world.hunt.whales
    taken = [whale for whale in whales if whale.phase == "dead"]
    stove, sunk = run.boats_stove, run.told["boat.sunk"]
    happened = {"a whale escapes": len(taken) < len(whales), "a boat is stove": stove > 0}
    happened |= {"a boat is sunk": sunk > 0, "someone dies": run.deaths > 0}
    measures = {
        "barrels": sum(whale.barrels for whale in taken),
        "hours": round(2 * run.seconds / HOUR) / 2,
        "boats stove": stove,
        "deaths": run.deaths,
    }
    return Result("kill" if taken else "escape", happened, measures)


def _provision(world: World) -> None:
    """A run is never let go short, so that what it drew is what it would have needed."""
    world.stores.water_pints = world.stores.food_pounds = BOTTOMLESS


def _voyage(run: Run) -> Result:
    ship, stores, held = run.world.ship, run.world.stores, run.start.stores
    pints, pounds = BOTTOMLESS - stores.water_pints, BOTTOMLESS - stores.food_pounds
    ended = run.told["arrived"] + run.told["arrived.goal"] + run.told["arrived.afoot"]
    outcome = "at sea" if not ended else "arrived" if ship.hex == ship.believed else "astray"
    # A landfall can put her off her reckoning and right again within one step.
    lost = run.marked_at is not None or run.told["found.landfall"] > 0
    happened = {
        "gets lost": lost,
        "a storm strikes": bool(run.told["storm.ridden"] + run.told["storm.capsizes"]),
        "sinks": ship.sunk,
        "water runs out": pints > held.water_pints + 1e-3,
        "food runs out": pounds > held.food_pounds + 1e-3,
    }
    measures: dict[str, float] = {}
    if not ship.sunk:
        measures = {
            "pints of water": ceil(pints / 10 - 1e-4) * 10,
            "pounds of food": ceil(pounds - 1e-3),
        }
    if outcome == "arrived":
        measures["days"] = round(2 * run.seconds / DAY) / 2
    return Result("sunk" if ship.sunk else outcome, happened, measures)


def _repair(run: Run) -> Result:
    world, measures = run.world, {}
    done = repairs.finished(world) and not world.ship.sunk
    if run.marked_at is not None:
        measures["watches until she sails"] = (
            run.marked_at - run.start.clock.seconds + WATCH // 2
        ) // WATCH
    if done:
        measures["watches until done"] = (run.seconds + WATCH // 2) // WATCH
        outcome = "jury-rigged" if world.ship.damage else "whole"
    else:
        outcome = "sunk" if world.ship.sunk else "unfinished"
    return Result(outcome, {"someone dies": run.deaths > 0}, dict(measures))


def _battle(run: Run) -> Result:
    world, battle = run.world, run.world.battle
    outcome = "caught" if battle.ending == "alongside" else battle.ending
    measures = {"rounds": battle.round, "our damage": world.ship.damage}
    own = next((vessel for vessel in battle.vessels if vessel.own), None)
    foes = {vessel.status for vessel in battle.vessels if vessel.side == "theirs"}
    chasing = own is not None and own.aim == "pursue"
    happened = {
        "we get away": outcome == "escaped" and not chasing,
        "a foe gets away": outcome == "escaped" and chasing,
        "we strike": own is not None and own.status == "struck",
        "a foe strikes": "struck" in foes,
        "we sink": world.ship.sunk,
        "a foe sinks": "sunk" in foes,
    }
    return Result(outcome, happened, dict(measures))


@dataclass(frozen=True, slots=True)
class Kind:
    outcomes: tuple[str, ...]
    """Exactly one befalls each run. The first is the one that options are compared by."""
    judge: Callable[[Run], Result]
    over: Callable[[World], bool] = lambda world: False
    mark: Callable[[World], bool] | None = None
    prepare: Callable[[World], None] = lambda world: None


KINDS = {
    "hunt": Kind(("kill", "escape"), _hunt, over=lambda world: not world.hunt.open),
    "voyage": Kind(
        ("arrived", "astray", "at sea", "sunk"),
        _voyage,
        mark=lambda world: world.ship.hex != world.ship.believed,
        prepare=_provision,
    ),
    "repair": Kind(
        ("whole", "jury-rigged", "unfinished", "sunk"),
        _repair,
        mark=lambda world: not ratings.crippled(world),
    ),
    "battle": Kind(("caught", "escaped", "struck", "sunk", "broken off"), _battle),
}
