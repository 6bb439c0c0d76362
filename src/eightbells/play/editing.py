"""The GM's `set`: any stored value, by its dotted path in the GM's view."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

from annotated_types import Interval, Len

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.errors import Invalid
from eightbells.play import battle_edits, below_edits
from eightbells.play.hunt_edits import follow_edit
from eightbells.play.naming import match
from eightbells.rules import book
from eightbells.rules.core.arguments import Arg, whole_crew
from eightbells.store.validation import from_plain, require_plain, to_plain
from eightbells.world.state import World

RECORDS = {
    name: name
    for name in (
        "clock",
        "ship",
        "weather",
        "wind",
        "stores",
        "goal",
        "settings",
        "chart",
        "hunt",
        "battle",
        "passage",
        "deck_fight",
        "kid",
        "relics",
    )
} | {"rules": "pack"}
FOLLOW_UPS: dict[str, Callable[[World, Any], None]] = {
    "battle": battle_edits.follow_battle,
    "passage": below_edits.follow_passage,
    "deck_fight": below_edits.follow_deck_fight,
    "kid": below_edits.follow_kid,
}
"""Given the record as it was, each refuses an edit or carries it further."""
DERIVED = (
    "seat",
    "course",
    "proposals",
    "questions",
    "waiting_for",
    "notices",
    "next",
    "watch_bill",
    "repairs",
    "ciphers",
    "reales_a_piece",
    "boat_crews",
)
OPEN_ENDED = frozenset(
    {"characteristics", "scores", "skills", "bonuses", "sixths", "gear", "phrases"}
)
"""Tables in which a new key may be set, and from which an empty value removes one."""


@book.action("set", "Edit a value")
def set_value(
    table: Table,
    world: World,
    path: Annotated[str, Len(1, 300), Arg("Path, like stores.water_pints")],
    value: Annotated[Any, Arg("Value")],
) -> Next:
    """Change just the value at a dotted path of the GM's view. Only the GM's log shows it."""
    root, *parts = re.sub(r"\[(\d+)\]", r".\1", path.strip()).split(".")
    if root in DERIVED:
        raise Invalid(
            f"{root} is not a stored value; it follows from orders and other values. "
            f"You can set values in {', '.join(RECORDS)} and crew.",
            field="path",
        )
    roots = {name: name for name in (*RECORDS, "crew", "wares")}
    shown = [match(root, roots, "part of the view", "path"), *parts]
    root, *parts = below_edits.home_of(world, battle_edits.home_of(world, shown))
    if root == "crew":
        id, parts = _sailor(world, parts)
        where = f"crew.{id}"
        world.crew[id], old, new = _edited(world.crew[id], where, parts, value)
    else:
        where = root
        hunt, boats = world.hunt, [boat.name for boat in world.ship.boats]
        was = getattr(world, RECORDS[root])
        record, old, new = _edited(was, root, parts, value)
        setattr(world, RECORDS[root], record)
        follow_edit(world, hunt, boats)
        if root in FOLLOW_UPS:
            FOLLOW_UPS[root](world, was)
    table.tell(
        "edit", audience=GM, path=".".join((where, *parts)), old=_brief(old), new=_brief(new)
    )
    return None


@book.action("show_line", "Show or hide a log line")
def show_line(
    table: Table,
    world: World,
    line: Annotated[int, Interval(ge=1, le=10**12), Arg("Line")],
    shown: Annotated[bool, Arg("Shown to the players")] = True,
) -> Next:
    """Show the players a line of the log, or take it back."""
    world.reveals.lines[str(line)] = shown
    return None


def _sailor(world: World, parts: list[str]) -> tuple[str, list[str]]:
    """A sailor goes by place in the list, id or name, and a name may hold dots."""
    if not parts:
        raise Invalid("Name the sailor too, like crew.0.skills.swim.", field="path")
    ids = list(world.crew)
    if parts[0].isdecimal() and int(parts[0]) < len(ids):
        return ids[int(parts[0])], parts[1:]
    names = {sailor.name.casefold(): id for id, sailor in world.crew.items()}
    for length in range(len(parts) - 1, 1, -1):
        if id := names.get(".".join(parts[:length]).casefold()):
            return id, parts[length:]
    return match(parts[0], whole_crew(world), "sailor", "path"), parts[1:]


def _edited(record: Any, where: str, parts: list[str], value: object) -> tuple[Any, object, object]:
    """A checked copy of the record with one value changed, the old value, and the new."""
    data = to_plain(record)
    holder, key, open_ended = _locate(data, where, parts)
    old = holder.get(key) if isinstance(holder, dict) else holder[key]
    refusals = []
    for reading in _readings(value, old):
        holder[key] = reading
        if reading is None and open_ended:
            del holder[key]
        try:
            require_plain(reading, "value")
            return from_plain(type(record), data, where), old, reading
        except Invalid as refusal:
            refusals.append(refusal)
    raise Invalid(str(refusals[0]), field="value")


def _locate(data: Any, where: str, parts: list[str]) -> tuple[Any, Any, bool]:
    if where.startswith("crew.") and parts == ["id"]:
        raise Invalid("A sailor's id never changes. Set the name instead.", field="path")
    if not parts:
        raise Invalid(f"Name a value of {where} to change, like {_some(data)}.", field="path")
    holder, parent = None, ""
    key: int | str = ""
    for depth, part in enumerate(parts):
        holder = data
        if parent in OPEN_ENDED and isinstance(holder, dict):
            return holder, ".".join(parts[depth:]).lower(), True
        if isinstance(holder, list) and part.isdecimal() and int(part) < len(holder):
            data = holder[key := int(part)]
        elif isinstance(holder, dict) and part in holder:
            data = holder[key := part]
        else:
            raise Invalid(
                f"{where}.{part} is not a stored value; it may be worked out from others. "
                f"In {where} you can set {_some(holder)}.",
                field="path",
            )
        where, parent = f"{where}.{part}", part
    return holder, key, False


def _some(holder: object) -> str:
    if isinstance(holder, list) and holder:
        return f"0 to {len(holder) - 1}"
    if isinstance(holder, dict):
        return ", ".join(key for key in holder if key != "id")[:400]
    return "nothing further"


def _readings(value: object, old: object) -> list[object]:
    """What typed text may stand for, likeliest first."""
    if isinstance(value, bool) and isinstance(old, int | float) and not isinstance(old, bool):
        raise Invalid(f"That should be a number, not {str(value).lower()}.", field="value")
    if not isinstance(value, str):
        return [value]
    readings: list[object] = [None] if not value.strip() else []
    with suppress(ValueError, RecursionError):
        parsed = json.loads(value.strip().removesuffix("%").replace("−", "-"))
        if (
            not isinstance(parsed, bool)
            or not isinstance(old, int | float)
            or isinstance(old, bool)
        ):
            readings.append(parsed)
    literal = isinstance(old, str) and value.strip() not in ("", "null")
    return [value, *readings] if literal else [*readings, value]


def _brief(value: object) -> str:
    text = "blank" if value is None else value if isinstance(value, str) else json.dumps(value)
    text = text.removesuffix(".0") if isinstance(value, float) else text
    return text if len(text) <= 80 else f"{text[:79]}…"
