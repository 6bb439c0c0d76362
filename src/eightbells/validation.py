"""Checking plain data against the dataclasses, with errors that say where."""

import json
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from eightbells.errors import Invalid

T = TypeVar("T")


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_plain(value: object) -> Any:
    return adapter(cast(Any, type(value))).dump_python(value, mode="json")


def require_plain(value: object, name: str) -> None:
    """Refuse what a campaign file cannot hold, before anything tries to print or save it."""
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise Invalid(f"{name} holds characters that are not text.", field=name) from None
    except (RecursionError, TypeError, ValueError):
        raise Invalid(f"{name} should be text or an ordinary number.", field=name) from None


def from_plain(kind: type[T], data: object, where: str) -> T:
    try:
        return cast(T, adapter(cast(Any, kind)).validate_python(data))
    except ValidationError as error:
        raise Invalid(faults(error, where)) from None


def faults(error: ValidationError, where: str) -> str:
    found = []
    for fault in error.errors():
        path = ".".join(str(part) for part in (where, *fault["loc"]) if part not in ("", "[key]"))
        given = fault["input"]
        shown = "" if isinstance(given, dict | list) else f", not {str(given)[:40]!r}"
        wanted = fault["msg"].replace("Input should", "should").replace("String should", "should")
        found.append(f"{path} {wanted[0].lower()}{wanted[1:].split(', unable')[0]}{shown}.")
    return " ".join(found)
