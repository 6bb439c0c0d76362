"""Copying the state, cheaply."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from functools import cache, partial
from typing import Any

from eightbells.world.notebook import SHELVES
from eightbells.world.state import World

SHARED = ("pack", "chart", "old_ledger", *SHELVES)
"""Frozen: a change replaces one whole."""
PLAIN = frozenset((type(None), bool, int, float, str))

Maker = Callable[[], Any]


@cache
def field_names(record: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(record))


def copy_of(world: World) -> World:
    """Any action may be taken on it: what it shares is only ever replaced whole."""
    return WorldCopier(world).copy()


class WorldCopier:
    """Works out once which parts of the state can change, and then copies only those."""

    def __init__(self, world: World) -> None:
        names = field_names(World)
        parts = [getattr(world, name) for name in names]
        own = [(at, parts[at]) for at, name in enumerate(names) if name not in SHARED]
        self.copy: Callable[[], World] = _calling(World, parts, _makers(own))


def _maker(value: Any) -> Maker | None:
    """What makes copies of it as it now is. None if it cannot change, and so can be shared."""
    if isinstance(value, list):
        return _filling(value.copy(), _makers(enumerate(value)))
    if isinstance(value, dict):
        return _filling(value.copy(), _makers(value.items()))
    if isinstance(value, tuple):
        makers = _makers(enumerate(value))
        return _calling(lambda *parts: parts, list(value), makers) if makers else None
    if not is_dataclass(value):
        raise TypeError(f"A forecast cannot copy {value!r}.")
    record: Any = type(value)
    parts = [getattr(value, name) for name in field_names(record)]
    makers = _makers(enumerate(parts))
    return (
        _calling(record, parts, makers)
        if makers or not record.__dataclass_params__.frozen
        else None
    )


def _makers(parts: Iterable[tuple[Any, object]]) -> list[tuple[Any, Maker]]:
    return [(at, make) for at, part in parts if type(part) not in PLAIN and (make := _maker(part))]


def _filling(container: list[Any] | dict[Any, Any], makers: list[tuple[Any, Maker]]) -> Maker:
    def fill() -> object:
        copy = container.copy()
        for at, make in makers:
            copy[at] = make()
        return copy

    return fill if makers else container.copy


def _calling(build: Callable[..., Any], parts: list[Any], makers: list[tuple[int, Maker]]) -> Maker:
    def call() -> object:
        for at, make in makers:
            parts[at] = make()
        return build(*parts)

    return call if makers else partial(build, *parts)
