"""The GM's one obvious next step, and whatever stopped the ship."""

from eightbells.engine.asks import Facts
from eightbells.rules.shipboard.provisions import daily_need
from eightbells.rules.shipboard.victualling import full_stores
from eightbells.rules.voyage.reckoning import true_heading
from eightbells.rules.voyage.sailing import cannot_sail, make_way
from eightbells.rules.voyage.storms import storm_odds
from eightbells.views import words
from eightbells.views.seat import GM_SEAT, View
from eightbells.world import hexes
from eightbells.world.state import World
from eightbells.world.voyage import Notice


def button(label: str, action: str, **arguments: object) -> View:
    return {"label": label, "action": action, "arguments": arguments}


def notices(world: World) -> list[View]:
    return [_notice(world, notice) for notice in reversed(world.deck.notices)]


def _notice(world: World, notice: Notice) -> View:
    facts: Facts = {"ship": world.ship.name} | notice.facts
    view: View = {
        "kind": notice.kind,
        "title": words.phrase(world, GM_SEAT, f"notice.{notice.kind}", facts),
        "text": words.phrase(world, GM_SEAT, f"advice.{notice.kind}", facts),
        "scene": facts.get("scene") or None,
        "aloud": facts.get("text", ""),
        "secret": "",
    }
    ship = world.ship
    if notice.kind == "place":
        place = world.chart.place(str(facts["hex"]))
        view |= {"aloud": place.text, "secret": place.note}
    elif notice.kind == "encounter" and facts["awake"]:
        view["text"] += f" On deck: {facts['awake']}."
    elif notice.kind == "storm":
        ahead = hexes.STEP[true_heading(world)] in world.wind.storms
        if ahead and true_heading(world) != ship.heading:
            view["secret"] = "They are lost and heading into it."
        elif ahead:
            view["text"] = "It lies dead ahead."
        view["outcomes"] = [
            {"label": name, "share": float(share), "percent": words.percent(share)}
            for name, share in storm_odds(world).items()
        ]
    elif notice.kind in ("arrived", "casting about") and ship.hex != ship.believed:
        view["secret"] = f"She is truly at {words.hex_label(world, GM_SEAT, ship.hex)}."
    return view


def next_steps(world: World) -> list[View]:
    """Buttons, the likeliest first."""
    kinds = {notice.kind for notice in world.deck.notices}
    order, course, goal = world.deck.order, world.reckoning.course, world.goal.hex
    steps = []
    if order and order.halted and order.step != make_way.name:
        steps.append(button("Carry on", "carry_on"))
    if cannot_sail(world):
        return steps or [button("Pass a watch", "wait", alert=True)]
    if course:
        if "wind serves" in kinds:
            steps.append(button("Make sail", "sail", oars=False))
        onward = "Row on" if course.oars else "Wait for a wind" if "no way" in kinds else "Sail on"
        steps.append(button("Go round it" if "storm" in kinds and course.to else onward, "sail"))
        if "storm" in kinds and course.to:
            steps.append(button("Hold our course", "sail", through_storms=True))
        if "no way" in kinds:
            steps.append(button("Out oars", "sail", oars=True))
    elif goal and goal != world.ship.believed:
        name = world.chart.place(goal).name or goal
        steps.append(button(f"Sail for {name}", "sail", to=goal))
    if "storm" in kinds:
        hours = (world.next_sea_day - world.clock.seconds) / 3600
        steps.append(button("Heave to until it passes", "wait", hours=hours))
    if world.chart.terrain_at(world.ship.hex) == "port" and _room_for_a_days_stores(world):
        steps.insert(0, button("Restock", "restock"))
    return steps or [button("Pass a watch", "wait", alert=True)]


def _room_for_a_days_stores(world: World) -> bool:
    full, day = full_stores(world), daily_need(world, list(world.living()))
    stores = world.stores
    return full.water - stores.water_pints > day.water or full.food - stores.food_pounds > day.food
