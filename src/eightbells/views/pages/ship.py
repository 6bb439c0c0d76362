"""For the Ship screen and the damage gauges."""

from collections.abc import Iterator

from eightbells.views.damage import DamageView, HullView
from eightbells.views.hulls import ParticularsView
from eightbells.views.repairs import GangView
from eightbells.views.words import counted
from eightbells.world.hull import RATINGS

RATING_CHOICES = [(rating, rating.capitalize()) for rating in RATINGS]
MENDERS = (
    ("off duty", "Hands off duty", "Light and Moderate damage only"),
    ("gangs", "The gangs", "Any damage that she can sail with"),
    ("nobody", "Nobody", "She must heave to for repairs"),
)
HOUSE_RULES = {
    "wreckage_batters": "Wreckage batters the hull each round",
    "pump_rolls": "Pump crews roll, and failures let in water",
    "stove_boats_leak": "A stove (holed) boat goes on filling",
}


def verdict(ship: HullView) -> str:
    if not ship["can_sail"]:
        return "She has sunk" if ship["sunk"] else "She cannot sail"
    if ship["penalty_dice"]:
        return "She can sail, but labours"
    return "She can sail" if ship["hurt"] or ship["damage"] else "Tight and sound"


def particulars(hull: ParticularsView) -> Iterator[tuple[str, str]]:
    least, most = hull["least_crew"], hull["most_crew"]
    yield "Crew", f"{least} to {most}" if most else f"{least} or more"
    yield "AC", str(hull["ac"])
    yield "Threshold", str(hull["threshold"])
    yield "Best point", hull["best_point"].capitalize()
    yield "Hold", counted(hull["hold"], "ton")
    yield "Gun ports", str(hull["guns"])
    yield "Worth", hull["worth"]


def gauge_label(vessel: DamageView) -> str:
    floor = f", with a floor of {vessel['floor']}" if vessel["floor"] else ""
    return f"{vessel['damage']} damage of {vessel['hull']}, rated {vessel['rating']}{floor}"


def gauge_width(vessel: DamageView, points: int) -> str:
    return f"{round(min(100 * points / vessel['hull'], 100), 2)}%"


def gauge_bands(vessel: DamageView) -> Iterator[tuple[str, str, str, str]]:
    """Each rating that has any damage to itself, with that range, and its band's x and width."""
    start = 0
    for rating, top in vessel["bands"].items():
        if top > start:
            x, width = gauge_width(vessel, start), gauge_width(vessel, top - start)
            yield rating, f"{start + 1}–{top}", x, width
        start = top


def fallen_masts(ship: HullView) -> Iterator[tuple[str, str]]:
    """Each mast that is not standing, with its state in words."""
    masts = (mast for mast, fall in ship["masts"].items() if fall != "standing")
    return zip(masts, ship["fallen"], strict=True)


def patched(boat: DamageView) -> str:
    floor = f": no lower than {boat['floor']} until she is hoisted in" if boat["floor"] else ""
    return f"Has been stove{floor}"


def gang_form(gang: GangView) -> dict[str, str]:
    hands, leader = ",".join(hand["id"] for hand in gang["hands"]), gang["leader"]
    return {"name": gang["name"], "hands": hands, "leader": leader["id"] if leader else ""}
