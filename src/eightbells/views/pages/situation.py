"""For what is always in sight: the status bar, and the GM's next step."""

from collections.abc import Iterator

from eightbells.almanac import in_words
from eightbells.views.damage import HullView, TroubleView
from eightbells.views.log import LineView
from eightbells.views.next_step.ranking import NextStepView
from eightbells.views.pages.ship import verdict
from eightbells.views.pages.stores import days
from eightbells.views.voyage import ClockView
from eightbells.views.whole import BaseView
from eightbells.views.words import DIRECTION_NAMES, counted, sentence, time_of_day
from eightbells.world.clock import DAY, MINUTE
from eightbells.world.spelling import mid_sentence

OPPOSITES = str.maketrans("NSEW", "SNWE")


def readings(view: BaseView) -> Iterator[tuple[str, str, str]]:
    """The id, label and text of each part of the status bar."""
    clock, ship, stores, weather = view["clock"], view["ship"], view["stores"], view["weather"]
    watch = f"{sentence(clock['watch'])} watch"
    if clock["date"]:
        yield (
            "clock",
            f"Day {clock['day']} · {watch}",
            f"{in_words(clock['date'])} · {clock['time']}",
        )
    else:
        yield "clock", watch, f"Day {clock['day']} · {clock['time']}"
    wind = view["wind"]
    if wind["force"] == "none":
        yield "wind", "Wind", wind["name"]
    else:
        yield (
            "wind",
            f"Wind: {wind['name'].lower()}",
            f"{wind['arrow']} {blowing(wind['direction'])}",
        )
    yield "weather", "Weather", f"{weather['name']}, {weather['temperature']}°F"
    yield "hull", *_hull(ship)
    yield "stores", "Water · food", f"{days(stores['water_days'])} · {days(stores['food_days'])}"
    if calls := view["goal"]["calls"]:
        yield "calls", "Places reached", f"{sum(call['made'] for call in calls)} of {len(calls)}"
    if wanted := view["goal"]["barrels"]:
        yield "oil", "Barrels of oil", f"{stores['barrels']} of {wanted}"
    elif stores["barrels"]:
        yield "oil", "Barrels of oil", str(stores["barrels"])


def sky(clock: ClockView) -> str:
    """The sun and the moon, as far as the calendar knows them."""
    sun = f"Sunrise {clock['sunrise']}, sunset {clock['sunset']}. " if clock["sunrise"] else ""
    return f"{sun}The moon is {clock['moon']}." if clock["moon"] else ""


def blowing(to: str) -> str:
    """Both ends are named: sailors call a wind by where it comes from, and the rules do not."""
    return f"From {to.translate(OPPOSITES)} to {to}"


def _hull(ship: HullView) -> tuple[str, str]:
    if ship["sunk"]:
        return "Hull", "Sunk"
    if ship["rating"] == "sound" and not ship["damage"]:
        return "Hull", "Undamaged"
    label = "Hull" if ship["rating"] == "sound" else f"{sentence(ship['rating'])} damage"
    return label, f"{max(0, ship['hull'] - ship['damage'])} of {ship['hull']} HP left"


def bells(clock: ClockView) -> str:
    struck = counted(clock["bells"], "bell")
    return f"Last struck: {struck}. It is one for each half hour, and eight end a watch."


def day_field(now: int) -> dict[str, int]:
    """The attributes with which sending.js turns a day's number into seconds, at the same hour."""
    return {"data-unit": DAY, "data-zero": now % DAY - DAY}


def time_choices(now: int) -> list[tuple[int, str]]:
    """Every half hour of today, and the present moment."""
    midnight = now - now % DAY
    times = {now, *range(midnight, midnight + DAY, 30 * MINUTE)}
    return [(time, time_of_day(time)) for time in sorted(times)]


def roll_urls(view: BaseView) -> list[str]:
    """Where to post in order to roll each open question."""
    rolls = (each for each in view["questions"] if each["kind"] != "choice")
    return [f"/api/questions/{each['id']}/answer" for each in rolls]


def headline(view: BaseView) -> str:
    course = view["course"]
    if epilogue := view["epilogue"]:
        return epilogue["title"]
    if not view["ship"]["can_sail"]:
        return verdict(view["ship"])
    if not course:
        return "Where to?"
    if to := course["to"]:
        place, grid = view["chart"]["places"].get(to), view["chart"]["grid"]
        name = mid_sentence(place["name"]) if place and place["name"] else f"{grid} {to}"
        return f"Bound for {name}"
    return f"Steering {DIRECTION_NAMES[str(course['heading'])]}"


def bearing(view: BaseView) -> str:
    """Where the crew takes her to be, and what she is doing."""
    ship = view["ship"]
    at = ship.get("believed", ship["hex"])
    place = view["chart"]["places"].get(at)
    if view["chart"]["grid"] == "square":
        where = f"The ship is in square {at}"
    elif place and place["name"] and not (ship["under_way"] or ship["sunk"]):
        return f"She lies at {mid_sentence(place['name'])}, by the crew's reckoning"
    else:
        where = f"The crew reckons that she is in hex {at}"
    doing = f"steering {DIRECTION_NAMES[ship['heading']]}" if ship["under_way"] else "stopped"
    party = f", with a party ashore in square {ship['party']}" if ship["party"] else ""
    return f"{where}, {'sunk' if ship['sunk'] else doing}{party}"


def latest_for_me(lines: list[LineView], today: int) -> LineView | None:
    """The first whisper or handout of today, among lines that run from the latest back."""
    kinds = "whisper.from_gm", "handout.given", "handout.public"
    return next((line for line in lines if line["kind"] in kinds and line["day"] == today), None)


def storms(view: BaseView) -> list[str]:
    return [DIRECTION_NAMES[way] for way in view["wind"]["storms_sighted"]]


def untold_troubles(view: BaseView) -> list[TroubleView]:
    """Why she cannot sail, unless a notice already says so."""
    ship, told = view["ship"], any(notice["troubles"] for notice in view["notices"])
    return [] if ship["can_sail"] or ship["sunk"] or told else ship["troubles"]


def barrels_short(view: BaseView) -> int:
    """How many more she needs, if she lies where the voyage ends."""
    there = not view["ending"] and view["ship"]["hex"] == view["goal"]["hex"]
    if view["goal"]["new"] and view["goal"]["ground"] and not view["stores"]["barrels"]:
        return 0  # She is setting out from the port that she will come home to.
    return max(0, view["goal"]["barrels"] - view["stores"]["barrels"]) if there else 0


def explained_steps(view: BaseView) -> Iterator[NextStepView]:
    """The next steps whose reasons neither a notice nor an earlier step has given."""
    said = {"", *(notice["text"] for notice in view["notices"])}
    for step in view["next"]:
        if step["why"] not in said:
            said.add(step["why"])
            yield step


def quiet_week(view: BaseView) -> dict[str, object] | None:
    """The arguments that sail for a week at most, if sailing is the next step."""
    step = view["next"][0] if view["next"] else None
    if step is None or step["action"] != "sail" or step["reckless"]:
        return None
    return {**step["arguments"], "days": 7}


def storm_on_route(view: BaseView) -> bool:
    offered = any("through_storms" in step["arguments"] for step in view["next"])
    return bool(offered and view["course"] and view["course"]["to"])
