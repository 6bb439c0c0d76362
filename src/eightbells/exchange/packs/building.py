"""From plain data to the pack's dataclasses, going on past each fault.

Pydantic alone would pass over unknown keys, and stop at the first refusal of a `__post_init__`.
"""

import json
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from annotated_types import MinLen
from pydantic import ValidationError

from eightbells import dice
from eightbells.errors import Invalid
from eightbells.exchange.packs.faults import Faults
from eightbells.exchange.packs.paths import Path
from eightbells.exchange.rollable import MOST_ROWS, require_rollable, totals_of
from eightbells.exchange.wording import clipped
from eightbells.validation import adapter
from eightbells.world.kinds import LONGEST_NAME, LONGEST_TEXT
from eightbells.world.tables import RollTable


def build(kind: Any, value: Any, path: Path, faults: Faults, old: Any = None) -> Any:
    """The value as that kind, which is of no use if faults were added. `old` is what it was."""
    bare, *bounds = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    shape, parts = get_origin(bare) or bare, get_args(bare)
    listed = shape is tuple and is_dataclass(parts[0])
    if not (listed or shape is dict or is_dataclass(shape)):
        return _figure(kind, value, path, faults)
    shaped = isinstance(value, list) if listed else isinstance(value, dict)
    if not shaped:
        faults.add(path, f"It should be a {'list of tables' if listed else 'table'}.")
    elif is_dataclass(shape):
        return _record(bare, value, path, faults, old)
    elif len(value) > MOST_ROWS:
        faults.add(path, f"It has {len(value):,} rows. A table has up to {MOST_ROWS:,}.")
    elif not value and any(isinstance(bound, MinLen) for bound in bounds):
        faults.add(path, "It needs at least one row.")
    elif listed:
        return tuple(build(parts[0], each, (*path, at), faults) for at, each in enumerate(value))
    else:
        return _rows(parts[0], parts[1], value, path, faults, old or {})
    return None


def _rows(
    id_kind: Any, kind: Any, rows: dict[str, Any], path: Path, faults: Faults, old: dict[str, Any]
) -> dict[str, Any]:
    for id in rows:
        _figure(id_kind, id, (*path, id), faults)
        if not (0 < len(id) <= LONGEST_NAME and id.isprintable() and id == id.strip()):
            faults.add((*path, id), f"An id is 1 to {LONGEST_NAME} characters, with no padding.")
    return {id: build(kind, row, (*path, id), faults, old.get(id)) for id, row in rows.items()}


@cache
def field_kinds(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(get_origin(kind) or kind, include_extras=True)
    return {
        name: hint[get_args(kind)] if getattr(hint, "__parameters__", ()) else hint
        for name, hint in hints.items()
    }


def _record(kind: Any, given: dict[str, Any], path: Path, faults: Faults, old: Any) -> Any:
    shape, kinds, values, whole = get_origin(kind) or kind, field_kinds(kind), {}, True
    for key in given:
        if key not in kinds:
            faults.unknown((*path, key), "key", key, kinds)
    for each in fields(shape):
        name, before = each.name, len(faults)
        was = getattr(old, name, None)
        if name in given:
            values[name] = build(kinds[name], given[name], (*path, name), faults, was)
        elif each.default is MISSING and each.default_factory is MISSING:
            faults.add((*path, name), "It is needed, but missing.")
        elif each.default is MISSING:
            values[name] = build(kinds[name], {}, (*path, name), faults)
        if len(faults) > before:
            whole, values[name] = False, was if old else each.default
    # With the old values in place of the faulty ones, bad dice can still be found.
    if any(value is MISSING for value in values.values()):
        return None
    while True:
        try:
            return _made(shape, values)
        except Invalid as fault:
            culprit = _bad_dice(values, str(fault))
            if culprit or whole:
                faults.add((*path, culprit[0]) if culprit else path, str(fault))
            if not culprit:
                return None
            whole, values[culprit[0]] = False, culprit[1]


def _made(shape: Any, values: dict[str, Any]) -> Any:
    if shape is not RollTable:
        return shape(**values)
    totals_of(values["dice"])
    table: RollTable[Any] = RollTable(**values)
    require_rollable(table)
    return table


def _bad_dice(values: dict[str, Any], refusal: str) -> tuple[str, str] | None:
    """The field whose dice earn that very refusal, and sound dice to go on with."""
    for name, value in values.items():
        for parse, sound in (dice.parse, "1"), (dice.parse_sanity, "0/1"):
            try:
                if isinstance(value, str) and value != sound:
                    parse(value)
            except Invalid as fault:
                if str(fault) == refusal:
                    return name, sound
    return None


def _figure(kind: Any, value: Any, path: Path, faults: Faults) -> Any:
    """Strictly, so that `true` is never taken for 1."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    items = value if isinstance(value, list) else [value]
    if len(items) > MOST_ROWS or any(len(x) > LONGEST_TEXT for x in items if isinstance(x, str)):
        faults.add(path, f"A text is up to {LONGEST_TEXT:,} characters, a list {MOST_ROWS:,} long.")
        return None
    with suppress(TypeError, ValueError, RecursionError):
        try:
            return adapter(kind).validate_json(json.dumps(value, allow_nan=False), strict=True)
        except ValidationError as error:
            _tell(error, path, faults)
            return None
    faults.add(path, "It should be text or an ordinary number.")
    return None


def _tell(error: ValidationError, path: Path, faults: Faults) -> None:
    """A union has a complaint for each of its members, and they are told as one."""
    wanted: dict[tuple[Path, str], list[str]] = {}
    for fault in error.errors():
        where = (*path, *(part for part in fault["loc"] if isinstance(part, int)))
        given = fault["input"]
        shown = (
            "" if isinstance(given, dict | list | tuple) else json.dumps(given, ensure_ascii=False)
        )
        words = fault["msg"].partition("should ")[2].replace("valid array", "list")
        wanted.setdefault((where, shown), []).append(words or "be given")
    for (where, shown), ways in wanted.items():
        instead = f", not {clipped(shown, 40)}" if shown else ""
        faults.add(where, f"It should {' or '.join(dict.fromkeys(ways))}{instead}.")
