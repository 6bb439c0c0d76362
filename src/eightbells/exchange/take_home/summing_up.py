"""The voyage in figures, and the muster roll."""

from dataclasses import dataclass

from eightbells.exchange.take_home import kinds
from eightbells.exchange.take_home.folding import day_of
from eightbells.exchange.take_home.story import StoryLine
from eightbells.store.file import CampaignFile
from eightbells.views import crew, log, voyage, words
from eightbells.views.seat import Seat
from eightbells.world.state import World


@dataclass(frozen=True, slots=True)
class MusterRow:
    name: str
    role: str
    fate: str
    dead: bool
    player: bool = False


def muster(file: CampaignFile, world: World, seat: Seat) -> list[MusterRow]:
    """Players' characters, then the other hands, then those who were struck from the books."""
    # By id, which outlasts a change of name. A line that has no id goes by the name.
    deaths: dict[str, str] = {}
    gone = []
    # From the log itself, since the story leaves out those who were struck off quietly.
    found = file.logbook.of_kinds(("death", "crew.leaves"))
    for line in reversed([line for line in found if log.may_read(world, seat, line)]):
        facts, day = line.event.facts, day_of(line)
        name = str(facts.get("name", ""))
        who = str(facts.get("sailor", name))
        if line.event.kind == "death":
            deaths[who] = f"Killed by {facts['cause']}, day {day:,}"
        else:
            death = deaths.pop(who, "") or deaths.pop(name, "")
            gone.append(MusterRow(name, "", death or f"Left the ship, day {day:,}", bool(death)))
    aboard = []
    for hand in (crew.sailor(world, seat, sailor) for sailor in world.crew.values()):
        if hand["dead"]:
            fate = deaths.get(hand["id"]) or deaths.get(hand["name"], "Dead")
        elif outlived := _outlived_her(world):
            fate = outlived
        else:
            hurt = ["hurt"] * (hand["hp"] < hand["max_hp"])
            fate = words.sentence(", ".join(hand["conditions"] or hurt)) or "Fit for duty"
        aboard.append(MusterRow(hand["name"], hand["role"], fate, hand["dead"], hand["player"]))
    return sorted(aboard, key=lambda hand: not hand.player) + gone


def _outlived_her(world: World) -> str:
    ending = world.ending
    if ending.saved_by:
        return "Came ashore in the boats" if ending.saved_by == "landfall" else "Picked up at sea"
    if ending.boats:
        return "In the boats"
    return "Aboard when she sank" if world.ship.sunk else "A prisoner" if ending.seized else ""


def figures(world: World, story: list[StoryLine], hands: list[MusterRow]) -> list[tuple[str, str]]:
    """Each number with its caption. Some are left out when they are 0."""

    def count(*wanted: str) -> int:
        return sum(entry.kind in wanted for entry in story)

    miles = 0 if world.chart.squared else count(*kinds.RUN) * world.hex_miles
    landed = sum(int(entry.facts["count"]) for entry in story if entry.kind in kinds.OIL_LANDED)
    barrels = landed + voyage.stores(world)["barrels"]
    totals = [total for each in reversed(kinds.TELLINGS) for total in each.totals]
    whaler = world.story.game == "whaler"
    rows = (
        (world.clock.day, "day out", "days out", True),
        (miles, "mile reckoned", "miles reckoned", False),
        (count("storm.ridden", "storm.capsizes"), "storm", "storms", False),
        *((count(each.kind), each.one, each.many, each.even_if_zero and whaler) for each in totals),
        (barrels, "barrel stowed", "barrels stowed", whaler),
        (sum(hand.dead for hand in hands), "life lost", "lives lost", True),
    )
    return [
        (words.number(value), one if value == 1 else many)
        for value, one, many, always in rows
        if value or always
    ]
