"""An ended voyage, and the ways to go on from it."""

from typing import NotRequired, TypedDict

from eightbells.engine.asks import Facts
from eightbells.rules.core.book import book
from eightbells.rules.core.chest import paid_off
from eightbells.rules.core.foundering import ended, hands_needed, too_few_hands
from eightbells.rules.core.luck import anything_ticked
from eightbells.rules.core.needs import daily_issue
from eightbells.rules.endings.open_boats import adrift, crew_too_small
from eightbells.rules.endings.short_handed import SIGNAL_DAYS
from eightbells.rules.shipboard.provisions import days_left
from eightbells.views import reasons, words
from eightbells.views.seat import ButtonView, Seat, button
from eightbells.world.clock import DAY, Clock
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

WHY = {
    "take_to_boats": "A passage to the nearest shore, with what water and food the boats hold.",
    "pick_up": "A passing ship lands them all at the nearest port.",
    "retake": "By a rising, a ransom or a bargain. The voyage goes on.",
    "new_ship": "The same goal, from the nearest port, with new hands for the dead.",
    "settle": "Sell what she has taken, and pay every hand.",
    "develop": "Each skill that was used well on this voyage may improve.",
    "new_voyage": "A new goal, with full casks and new hands for the dead.",
    "signal_for_help": "She lies to, and a passing ship may spare some hands.",
}


class WayOnView(ButtonView):
    why: str


def ways_on(world: World) -> list[WayOnView]:
    """Next steps for a voyage that has ended or has too few hands, the careful one first."""
    kind = ended(world)
    if kind is None:
        ways = _short_handed(world)
    elif kind == "made":
        ways = [button("Begin a new voyage", "new_voyage")]
        if world.settings.money and not paid_off(world):
            ways.insert(0, button("Settle up", "settle"))
        elif world.settings.money and anything_ticked(world):
            ways.insert(0, button("Development rolls", "develop"))
    else:
        ways = [
            button("Go on in the boats" if adrift(world) else "Take to the boats", "take_to_boats"),
            button("Be picked up", "pick_up"),
            button("Take her back", "retake"),
            button("Fit out a new ship", "new_ship"),
            button("Begin a new voyage", "new_voyage"),
        ]
    return [
        {**way, "why": WHY.get(way["action"]) or too_few_hands(world) or ""}
        for way in ways
        if not book.actions[way["action"]].objects(world)
    ]


def _short_handed(world: World) -> list[ButtonView]:
    stores, wait = world.stores, button("Pass a watch", "wait", alert=True)
    signal = button("Signal for help", "signal_for_help")
    ways = []
    if stores.water_ration < 100 or stores.food_ration < 100:
        ways.append(button("Issue full rations", "rations", water=100, food=100))
    if world.in_port and not (stores.water_pints and stores.food_pounds):
        ways.append(button("Restock", "restock"))
    if not crew_too_small(world):
        return [*ways, wait, signal]
    if world.in_port:
        dead = sum(sailor.dead for sailor in world.crew.values())
        count = max(dead, hands_needed(world) - (len(world.crew) - dead))
        return [
            *ways,
            button(f"Sign on {words.counted(count, 'hand')}", "generate_crew", count=count),
            wait,
        ]
    boats = button("Abandon her, and take to the boats", "take_to_boats")
    # She signals only while enough would be left afterwards for a passage in the boats.
    lasts = (
        days is None or days > 2 * SIGNAL_DAYS for days in days_left(world, daily_issue(world))
    )
    return [*ways, *([signal, boats] if all(lasts) else [boats, signal]), wait]


class MusteredHandView(TypedDict):
    id: str
    name: str
    role: str
    player: bool


class OpenBoatsView(TypedDict):
    boats: int
    rafts: int
    days: int
    run: int
    shore: NotRequired[str]
    to_go: NotRequired[int]


class EpilogueView(TypedDict):
    title: str
    text: str
    fate: str
    voyage: int
    day: int
    days: int
    barrels: int
    living: list[MusteredHandView]
    dead: list[MusteredHandView]
    boats: OpenBoatsView | None
    ways: list[WayOnView]


def epilogue(world: World, seat: Seat) -> EpilogueView | None:
    """What happened and who lived. None while the voyage goes on."""
    kind, ending = ended(world), world.ending
    if kind is None:
        return None
    # An ending may hold before it has been told, as in a campaign saved by an earlier version.
    told = ending.kind == kind
    at = ending.at if told else world.clock.seconds
    barrels = ending.barrels if told else world.stores.barrels
    cause = ending.cause if told else ""
    where = world.journey.party or (world.ship.hex if seat.gm else world.ship.believed)
    facts: Facts = {"ship": world.ship.name, "hex": where, "cause": cause, "count": barrels}
    key = kind.replace(" ", "_")
    if kind == "all hands lost" and (world.ship.sunk or ending.seized):
        variant = "_with_her"
    else:
        variant = "_by" if cause else "_with_oil" if kind == "made" and barrels else ""
    if kind == "made" and (calls := world.goal.calls):
        facts["places"] = words.listed([reasons.place(world, call.hex) for call in calls])
        variant += "_after_calls"
    crew = [
        sailor
        for sailor in world.crew.values()
        if sailor.id not in ending.mourned or not sailor.dead
    ]
    crew.sort(key=lambda sailor: not sailor.player)
    return {
        "title": words.phrase(world, seat, f"epilogue.{key}", facts),
        "text": words.phrase(world, seat, f"epilogue.{key}_text{variant}", facts),
        "fate": _fate(world, seat),
        "voyage": ending.voyage,
        "day": Clock(at).day,
        "days": max(0, at - ending.began) // DAY + 1,
        "barrels": barrels,
        "living": [_hand(sailor) for sailor in crew if not sailor.dead],
        "dead": [_hand(sailor) for sailor in crew if sailor.dead],
        "boats": _boats(world, seat),
        "ways": ways_on(world) if seat.gm else [],
    }


def _hand(sailor: Sailor) -> MusteredHandView:
    return {"id": sailor.id, "name": sailor.name, "role": sailor.role, "player": sailor.player}


def _fate(world: World, seat: Seat) -> str:
    """What has become of those who outlived the ship."""
    ending, count = world.ending, len(list(world.living()))
    if ended(world) == "made" or not count:
        return ""
    facts: Facts = {"count": count}
    if ending.ashore and world.chart.holds(ending.ashore):
        facts["hex"], fate = ending.ashore, str(ending.saved_by)
    else:
        fate = "safe" if ending.saved_by else "adrift" if ending.boats else "waiting"
    return words.phrase(world, seat, f"epilogue.{fate}", facts)


def _boats(world: World, seat: Seat) -> OpenBoatsView | None:
    """Only the GM knows how far the land is, since her people may have been lost."""
    boats = adrift(world)
    if boats is None:
        return None
    view = OpenBoatsView(boats=boats.boats, rafts=boats.rafts, days=boats.days, run=boats.run)
    if seat.gm and boats.bound_for:
        shore = words.hex_label(world, seat, boats.bound_for)
        view |= {"shore": shore, "to_go": max(0, boats.miles - boats.run)}
    return view
