"""The clock, the ship, the sky and the stores."""

from eightbells.rules.core.needs import daily_issue, daily_need
from eightbells.rules.core.time import under_way
from eightbells.rules.shipboard.provisions import days_left
from eightbells.rules.voyage.navigation import navigator
from eightbells.rules.voyage.reckoning import true_heading
from eightbells.rules.voyage.sailing import speed
from eightbells.rules.voyage.squares.routes import mph
from eightbells.views import chart, damage, words
from eightbells.views.seat import Seat, View
from eightbells.world import hexes
from eightbells.world.state import World


def clock(world: World) -> View:
    now = world.clock
    return {
        "seconds": now.seconds,
        "day": now.day,
        "time": words.time_of_day(now.seconds),
        "watch": now.watch,
        "bells": now.bells,
        "daylight": world.daylight,
    }


def ship(world: World, seat: Seat) -> View:
    ship, course = world.ship, world.reckoning.course
    celestial, reckoner = navigator(world, "celestial"), navigator(world, "ship")
    view = {
        "name": ship.name,
        "hex": ship.hex if seat.gm else ship.believed,
        "heading": world.heading,
        "party": world.journey.party,
        "mph": mph(world),
        "under_way": under_way(world),
        "pace": speed(world, ship.heading, bool(course and course.oars)),
        "speed": ship.speed,
        "oars": ship.oars,
        "progress": ship.progress,
        "hull": ship.hull,
        "damage": ship.damage,
        "rating": ship.rating,
        "sunk": ship.sunk,
        "instruments": list(ship.instruments),
        "watch_groups": ship.watch_groups,
        "celestial_navigator": ship.celestial_navigator,
        "ship_navigator": ship.ship_navigator,
        "navigators": {
            "celestial": celestial.name if celestial else None,
            "ship": reckoner.name if reckoner else None,
        },
    }
    view |= damage.hull(world)
    if seat.gm:
        view |= {"believed": ship.believed, "lost": ship.lost, "veer": ship.veer}
        view |= {"true_heading": world.heading if world.chart.squared else true_heading(world)}
    return view


def course(world: World, seat: Seat) -> View | None:
    course = world.reckoning.course
    if course is None:
        return None
    return {
        "heading": None if course.to else course.heading or world.heading,
        "to": course.to,
        "oars": course.oars,
        "route": list(chart.route(world, seat)),
    }


def proposals(world: World, seat: Seat) -> list[View]:
    return [
        {
            "sailor": id,
            "who": world.crew[id].name,
            "to": to,
            "label": words.hex_label(world, seat, to),
        }
        for id, to in world.deck.proposals.items()
    ]


def weather(world: World) -> View:
    sky = world.sky
    return {
        "kind": world.weather.kind,
        "name": sky.name,
        "text": sky.text,
        "temperature": world.weather.temperature,
        "celestial": sky.celestial,
        "ship": sky.ship,
        "speed": sky.speed,
    }


def wind(world: World) -> View:
    wind = world.wind
    return {
        "force": wind.force,
        "name": world.pack.seacrawl.forces[wind.force].name,
        "direction": wind.direction,
        "arrow": words.ARROWS[wind.direction],
        "storms_sighted": [way for storm in wind.storms if (way := hexes.bearing(storm))],
    }


def stores(world: World) -> View:
    stores, issue = world.stores, daily_issue(world)
    need = daily_need(world, list(world.living()))
    water_days, food_days = (
        None if days is None else round(days, 2) for days in days_left(world, issue)
    )
    return {
        "water_pints": _tidy(stores.water_pints),
        "food_pounds": _tidy(stores.food_pounds),
        "barrels": stores.barrels,
        "blubber": stores.blubber,
        "water_days": water_days,
        "food_days": food_days,
        "water_ration": stores.water_ration,
        "food_ration": stores.food_ration,
        "water_need": _tidy(need.water),
        "food_need": _tidy(need.food),
        "water_issue": _tidy(issue.water),
        "food_issue": _tidy(issue.food),
        "water_capacity": _tidy(stores.water_capacity),
        "food_capacity": _tidy(stores.food_capacity),
        "cargo": [
            {"name": item.name, "quantity": item.quantity, "lashed": item.lashed}
            for item in stores.cargo
        ],
    }


def _tidy(amount: float) -> float:
    amount = round(amount, 4)
    return int(amount) if amount == int(amount) else amount


def goal(world: World) -> View:
    goal = world.goal
    return {"text": goal.text, "barrels": goal.barrels, "hex": goal.hex, "ground": goal.ground}
