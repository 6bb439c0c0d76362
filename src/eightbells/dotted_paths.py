"""Finding a value by its path in a record, and reading what was typed for it."""

import json
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from eightbells.errors import Invalid
from eightbells.validation import from_plain, require_plain, to_plain
from eightbells.world.spelling import ascii_minus, bare_number

BRIEF, LEAD_IN = 80, 20
OPEN_ENDED = frozenset(
    {"characteristics", "scores", "skills", "bonuses", "sixths", "gear", "phrases"}
    | {"proficient", "advantage"}
)
"""Tables in which a new key may be set, and from which an empty value removes one."""


def edited(record: Any, where: str, parts: list[str], value: object) -> tuple[Any, object, object]:
    """A checked copy of the record with one value changed, the old value, and the new."""
    data = to_plain(record)
    holder, key, open_ended = locate(data, where, parts)
    old = holder.get(key) if isinstance(holder, dict) else holder[key]
    refusals = []
    for reading in readings(value, old):
        holder[key] = reading
        if reading is None and open_ended:
            del holder[key]
        try:
            require_plain(reading, "value")
            return from_plain(type(record), data, where), old, reading
        except Invalid as refusal:
            refusals.append(refusal)
    raise Invalid(str(refusals[0]), field="value")


def locate(data: Any, where: str, parts: list[str]) -> tuple[Any, Any, bool]:
    if where.startswith("crew.") and parts == ["id"]:
        raise Invalid("A sailor's id never changes. Set the name instead.", field="path")
    if not parts:
        raise Invalid(f"Name a value of {where} to change, like {_some(data)}.", field="path")
    holder, parent = None, ""
    key: int | str = ""
    for depth, part in enumerate(parts):
        holder = data
        # The rules' own list of skills holds records, and is walked like any other.
        if parent in OPEN_ENDED and isinstance(holder, dict) and where != "rules.crew.skills":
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
    if isinstance(holder, dict) and holder:
        return ", ".join(key for key in holder if key != "id")[:400]
    return "nothing further"


def readings(value: object, old: object) -> list[object]:
    """What typed text may stand for, likeliest first."""
    if isinstance(value, bool) and isinstance(old, int | float) and not isinstance(old, bool):
        raise Invalid(f"That should be a number, not {str(value).lower()}.", field="value")
    if not isinstance(value, str):
        return [value]
    if not value.strip():
        return [None, ""]
    readings: list[object] = []
    with suppress(ValueError, RecursionError):
        parsed = json.loads(ascii_minus(bare_number(value)).removeprefix("+"))
        if (
            not isinstance(parsed, bool)
            or not isinstance(old, int | float)
            or isinstance(old, bool)
        ):
            readings.append(parsed)
    literal = isinstance(old, str) and value.strip() != "null"
    return [value, *readings] if literal else [*readings, value]


def contrasted(old: object, new: object) -> list[str]:
    """Both in brief, for the log. Long ones start just before the place where they differ."""
    texts = [_written(old), _written(new)]
    alike = next((at for at, (a, b) in enumerate(zip_longest(*texts)) if a != b), 0)
    if alike > BRIEF - LEAD_IN:
        texts = [f"…{text[alike - LEAD_IN :]}" for text in texts]
    return [text if len(text) <= BRIEF else f"{text[: BRIEF - 1]}…" for text in texts]


def _written(value: object) -> str:
    text = "blank" if value is None else value if isinstance(value, str) else json.dumps(value)
    return text.removesuffix(".0") if isinstance(value, float) else text
