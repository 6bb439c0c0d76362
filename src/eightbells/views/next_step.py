"""The GM's one obvious next step, and whatever stopped the ship."""

from eightbells.engine.asks import Facts
from eightbells.rules.core.book import book, other_scene
from eightbells.rules.core.needs import Share, daily_need
from eightbells.rules.core.time import under_way
from eightbells.rules.damage import boats, ratings
from eightbells.rules.damage.orders import keep_repairing
from eightbells.rules.shipboard.victualling import full_stores
from eightbells.rules.voyage.reckoning import true_heading
from eightbells.rules.voyage.route import plot
from eightbells.rules.voyage.sailing import cannot_sail, make_way
from eightbells.rules.voyage.squares.routes import fastest
from eightbells.rules.voyage.storms import perils, storm_odds
from eightbells.views import damage, voyage, words
from eightbells.views.destinations import where_away
from eightbells.views.seat import GM_SEAT, View, button
from eightbells.world import hexes
from eightbells.world.clock import HOUR
from eightbells.world.hull import rank
from eightbells.world.state import World
from eightbells.world.voyage import Notice


def notices(world: World) -> list[View]:
    return [_notice(world, notice) for notice in reversed(world.deck.notices)]


def _notice(world: World, notice: Notice) -> View:
    facts: Facts = {"ship": world.ship.name} | notice.facts
    if notice.kind == "more mouths":
        facts |= _days_of_stores(world)
    view: View = {
        "kind": notice.kind,
        "title": words.phrase(world, GM_SEAT, f"notice.{notice.kind}", facts),
        "text": words.phrase(world, GM_SEAT, f"advice.{notice.kind}", facts),
        "scene": facts.get("scene") or None,
        "aloud": facts.get("text", ""),
        "secret": "",
        "troubles": damage.troubles(world) if notice.kind == "damaged" else [],
    }
    ship = world.ship
    if notice.kind == "place":
        place = world.chart.place(str(facts["hex"]))
        view |= {"aloud": place.text, "secret": place.note}
    elif notice.kind == "encounter" and facts["awake"]:
        view["text"] += f" On deck: {facts['awake']}."
    elif notice.kind == "storm":
        ahead = hexes.STEP[true_heading(world)]
        if ahead in perils(world) and true_heading(world) != ship.heading:
            view["secret"] = "They are lost and heading into it."
        elif ahead in world.wind.storms:
            view["text"] = "It lies dead ahead."
        elif ahead in perils(world):
            view["text"] = "The wind is bringing it down on the hex ahead."
        view["outcomes"] = [
            {"label": name, "share": float(share), "percent": words.percent(share)}
            for name, share in storm_odds(world).items()
        ]
    elif notice.kind in ("arrived", "casting about") and ship.hex != ship.believed:
        view["secret"] = f"She is truly at {words.hex_label(world, GM_SEAT, ship.hex)}."
    return view


def _days_of_stores(world: World) -> Facts:
    """As they stand now, so that the notice agrees with the figures beside it."""
    stores = voyage.stores(world)
    days = {store: stores[f"{store}_days"] for store in Share._fields}
    return {store: int(left) for store, left in days.items() if left is not None}


def next_steps(world: World) -> list[View]:
    """Buttons, the likeliest first. There are none while another scene has the clock."""
    if other_scene(world):
        return []
    notices, steps, chores = world.deck.notices, _voyage(world), _after_a_hunt(world)
    # Only a port puts it first: the coast may be the one that they were just taken from.
    steps = _landing(world) + steps if world.in_port else steps + _landing(world)
    steps += _full_rations(world)
    if ways_in := _ways_in(world):
        return ways_in + steps + chores
    just_back = any(notice.kind == "hunt over" for notice in notices)
    return chores + steps if just_back or not (notices or under_way(world)) else steps + chores


def _full_rations(world: World) -> list[View]:
    stores, kinds = world.stores, {notice.kind for notice in world.deck.notices}
    water = stores.water_ration < 100 and stores.water_pints
    food = stores.food_ration < 100 and stores.food_pounds
    wanted = (water or food) and kinds & {"thirst", "hunger", "collapse"}
    return [button("Issue full rations", "rations", water=100, food=100)] if wanted else []


def _ways_in(world: World) -> list[View]:
    """The opening of each scene that an encounter or a place offers."""
    offered = {notice.facts.get("scene"): notice.facts for notice in world.deck.notices}
    ways = {
        "hunt": button("Lower the boats", "hunt"),
        "battle": button("Beat to quarters", "battle"),
        "derelict": button("Board her", "derelict"),
        "castaways": button("Go to their aid", "castaways"),
        "cipher": button("Hand over the note", "cipher_interlude"),
        "kid": button("Meet the Kid", "kid", name=world.kid.name, gender=world.kid.gender),
    }
    if any(notice.facts.get("ending") == "alongside" for notice in world.deck.notices):
        offered["fight"], ways["fight"] = {}, button("Fight on deck", "deck_fight")
    id = str(offered.get("relic", {}).get("relic"))
    if id in world.pack.relics and id not in world.relics.carried:
        ways["relic"] = button(f"Give them {world.pack.relics[id].name}", "find_relic", relic=id)
    return [way for scene, way in ways.items() if scene in offered and _legal(world, way["action"])]


def _legal(world: World, action: str) -> bool:
    return not book.actions[action].objects(world)


def _after_a_hunt(world: World) -> list[View]:
    steps = [button("Try out the blubber", "try_out")]
    if world.hunt.hands and not world.hunt.open and not world.ship.sunk:
        damaged, afloat = boats.damaged(world), boats.afloat(world)
        for boat in (boat for boat in world.ship.boats if world.hunt.boat(boat.name)):
            name = boat.name
            if name in damaged and boats.menders(world, boat):
                steps.append(button(f"Mend the {name} boat", "repair_boat", boat=name))
            elif name in damaged and boat.lowered:
                steps.append(
                    button(f"Hoist in the {name} boat", "lower_boat", boat=name, lowered=False)
                )
            elif name not in afloat:
                steps.append(button(f"Replace the {name} boat", "new_boat", name=name))
        # Last, or a sunk boat's crew would be shared out before she was replaced.
        steps.append(button("Fill the empty seats", "fill_seats"))
    return [step for step in steps if _legal(world, step["action"])]


def _voyage(world: World) -> list[View]:
    kinds = {notice.kind for notice in world.deck.notices}
    order, course = world.deck.order, world.reckoning.course
    steps = []
    if order and order.halted and order.step != make_way.name:
        mending = order.step == keep_repairing.name
        steps.append(button("Carry on repairing" if mending else "Carry on", "carry_on"))
    if course and course.to and world.journey.on_foot and _can_walk(world, course.to):
        return [*steps, button("Walk on", "walk", to=course.to), *_repairs(world)]
    if world.journey.party and not course and _can_walk(world, world.ship.hex):
        steps.append(button("Walk back to the ship", "walk", to=world.ship.hex))
    if cannot_sail(world):
        return steps + _repairs(world) or [button("Pass a watch", "wait", alert=True)]
    if course:
        if "wind serves" in kinds:
            steps.append(button("Make sail", "sail", oars=False))
        onward = "Row on" if course.oars else "Wait for a wind" if "no way" in kinds else "Sail on"
        in_the_way = "storm" in kinds and _storm_on_the_route(world)
        if in_the_way:
            onward = "Go round it" if _way_round(world) else "Wait, then sail on"
        steps.append(button(onward, "sail"))
        if in_the_way or course.sheltering:
            steps.append(button("Hold our course", "sail", through_storms=True))
        if "no way" in kinds:
            steps.append(button("Out oars", "sail", oars=True))
    else:
        steps += where_away(world)
    steps += _repairs(world)
    if "storm" in kinds:
        hours = (world.next_sea_day - world.clock.seconds) / HOUR
        steps.append(button("Heave to until it passes", "wait", hours=hours))
    if world.in_port and _room_for_a_days_stores(world):
        steps.insert(0, button("Restock", "restock"))
    return steps or [button("Pass a watch", "wait", alert=True)]


def _landing(world: World) -> list[View]:
    landing = world.by_a_shore and _legal(world, "land_passengers")
    return [button("Land the passengers", "land_passengers")] if landing else []


def _can_walk(world: World, to: str) -> bool:
    return _legal(world, "walk") and bool(fastest(world, to, on_foot=True))


def _storm_on_the_route(world: World) -> bool:
    course, here = world.reckoning.course, hexes.axial(world.ship.believed)
    route = course.route if course and course.to else []
    stormy = {hexes.plus(here, offset) for offset in perils(world)}
    return any(hexes.axial(hex) in stormy for hex in route)


def _way_round(world: World) -> bool:
    ship, course, stormy = world.ship, world.reckoning.course, perils(world)
    assert course and course.to
    route = plot(world.chart, ship.believed, course.to, ship.heading, stormy)
    here = hexes.axial(ship.believed)
    return bool(route and hexes.minus(hexes.axial(route[0]), here) not in stormy)


def _repairs(world: World) -> list[View]:
    """For harm that will not mend as she sails, unless the work is in hand or has stuck."""
    ship, order = world.ship, world.deck.order
    in_hand = order and order.halted and order.step == keep_repairing.name
    stuck = any(notice.kind == "no hands" for notice in world.deck.notices)
    if ship.sunk or in_hand or stuck or not any(world.able()):
        return []
    steps = []
    if ratings.crippled(world):
        steps.append(button("Repair until she can sail", "repair", until="sail"))
    elif rank(ship.rating) >= ratings.HEAVY:
        steps.append(button("Heave to and repair", "repair"))
    elif ship.jury_rigged and not ratings.floor(world):
        steps.append(button("Refit her", "repair"))
    if ship.wreckage:
        steps.append(button("Cut away the wreckage", "cut_away"))
    return steps


def _room_for_a_days_stores(world: World) -> bool:
    full, day = full_stores(world), daily_need(world, list(world.living()))
    stores = world.stores
    return full.water - stores.water_pints > day.water or full.food - stores.food_pounds > day.food
