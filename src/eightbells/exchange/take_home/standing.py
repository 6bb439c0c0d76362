"""How things stand, in sentences that anyone at the table may hear."""

from math import floor

from eightbells.rules.core.foundering import ended, ship_lost
from eightbells.subjects import SUBJECTS
from eightbells.views import crew, ending, questions, voyage, words
from eightbells.views.seat import SHARED_SCREEN
from eightbells.world.state import World


def where(world: World) -> str:
    ship, clock = voyage.ship(world, SHARED_SCREEN), voyage.clock(world)
    place = words.hex_label(world, SHARED_SCREEN, ship["hex"])
    when = f"It is day {clock['day']:,}, in the {clock['watch']} watch."
    if told := ending.epilogue(world, SHARED_SCREEN):
        return " ".join(filter(None, (when, f"{told['title']}.", told["text"], told["fate"])))
    how = "The" if world.chart.squared else "By our own reckoning the"
    text = f"{when} {how} {ship['name']} is at {place}"
    if (course := voyage.course(world, SHARED_SCREEN)) and course["to"]:
        text += f", bound for {words.hex_label(world, SHARED_SCREEN, course['to'])}"
    elif course and course["heading"]:
        text += f", steering {words.DIRECTION_NAMES[course['heading']]}"
    if ship["party"]:
        text += f", with a party ashore at {words.hex_label(world, SHARED_SCREEN, ship['party'])}"
    return f"{text}."


def ship_and_stores(world: World) -> list[str]:
    ship, stores = voyage.ship(world, SHARED_SCREEN), voyage.stores(world)
    if ship_lost(world):
        return []
    said = [f"She has {ship['rating']} damage."] * (ship["rating"] != "sound")
    if not ship["can_sail"]:
        said.append("She cannot sail.")
    said += [
        f"The {boat['name']} boat is stove in." for boat in ship["boats"] if not boat["seaworthy"]
    ]
    lasting = [
        f"{store} for {words.counted(floor(days), 'day') if days >= 1 else 'less than a day'}"
        if days
        else f"no {store}"
        for store, days in (("water", stores["water_days"]), ("food", stores["food_days"]))
        if days is not None
    ]
    if lasting:
        said.append(f"There is {words.listed(lasting)}.")
    if stores["barrels"] < (wanted := voyage.goal(world)["barrels"]):
        said.append(
            f"She has {stores['barrels']:,} of the {wanted:,} barrels of oil that she wants."
        )
    elif stores["barrels"] and not ended(world):
        said.append(f"She has {words.counted(stores['barrels'], 'barrel')} of oil.")
    return said


def sick_list(world: World) -> list[str]:
    hands = (crew.sailor(world, SHARED_SCREEN, sailor) for sailor in world.living())
    ailing = [hand["name"] for hand in hands if not hand["able"] or hand["hp"] < hand["max_hp"]]
    return [f"On the sick list: {words.listed(ailing)}."] if ailing else []


def waiting(world: World) -> list[str]:
    scenes = (each.scene for each in SUBJECTS if each.scene and each.in_scene(world))
    said = [scene.unfinished for scene in scenes if scene.unfinished]
    said += [text for each in SUBJECTS for text in each.telling.chores(world)]
    if names := questions.waiting_for(world):
        said.append(f"The table waits for {words.listed(names)}.")
    proposals = voyage.proposals(world, SHARED_SCREEN)
    return said + [f"{each['who']} proposes making for {each['label']}." for each in proposals]
