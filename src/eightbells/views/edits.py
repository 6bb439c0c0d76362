"""An edit's dotted path and stored values, in the words of the table."""

from eightbells.engine.asks import Facts
from eightbells.views import words
from eightbells.world.clock import Clock
from eightbells.world.sheet import CHARACTERISTICS
from eightbells.world.state import World

NAMES = {
    "clock.seconds": "The time",
    "ship.hex": "Her position",
    "ship.believed": "Her position by the reckoning",
    "ship.hull": "Ship: hull points",
    "stores.water_pints": "Stores: pints of water",
    "stores.food_pounds": "Stores: pounds of food",
    "goal.hex": "Goal: port",
    "goal.ground": "Goal: whaling ground",
    "goal.barrels": "Goal: barrels wanted",
}
INITIALS = {*CHARACTERISTICS, "hp", "ac", "dc"}
FLAGS = {"true": "yes", "false": "no"}


def worded(world: World, facts: Facts) -> Facts:
    path = str(facts["path"])
    values = {side: _value(path, str(facts[side])) for side in ("old", "new")}
    return {**facts, **values, "what": NAMES.get(path) or _name(world, path)}


def _name(world: World, path: str) -> str:
    """Such as "Ship, boat 2: damage". A place in a list goes by number, as the list may change."""
    parts = path.split(".")
    steps: list[str] = []
    if parts[0] == "crew":
        sailor = world.crew.get(parts[1])
        steps, parts = [sailor.name if sailor else parts[1].replace("-", " ").title()], parts[2:]
    for part in parts:
        if steps and part.isdecimal() and len(part) < 4:
            steps[-1] = f"{steps[-1].removesuffix('s')} {int(part) + 1}"
        else:
            steps.append(part.upper() if part in INITIALS else part.replace("_", " "))
    *owners, leaf = steps
    return words.sentence(f"{', '.join(owners)}: {leaf}" if owners else leaf)


def _value(path: str, stored: str) -> str:
    if path == "clock.seconds" and stored.isdecimal():
        return f"day {Clock(int(stored)).day}, {words.time_of_day(int(stored))}"
    return FLAGS.get(stored, stored or "blank")
