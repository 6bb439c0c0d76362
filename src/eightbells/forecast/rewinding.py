"""Putting a state back as it was, so that run after run can be played on one copy."""

from collections.abc import Callable
from functools import partial
from typing import Any

from eightbells.forecast.copying import PLAIN, SHARED, field_names
from eightbells.world.state import World


class Rewinder:
    """Refills each record, list and dict in place, which is quicker than making them anew."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._records: list[Callable[[], None]] = []
        self._empty: list[list[Any] | dict[Any, Any]] = []
        self._lists: list[tuple[list[Any], list[Any]]] = []
        self._dicts: list[tuple[dict[Any, Any], dict[Any, Any]]] = []
        self._note_record(world, SHARED)

    def rewound(self) -> World:
        """The same object every time, as it was when it was given."""
        for refill in self._records:
            refill()
        for filled in filter(None, self._empty):
            filled.clear()
        for items, were in self._lists:
            items[:] = were
        for entries, had in self._dicts:
            entries.clear()
            entries.update(had)
        return self._world

    def _note_record(self, record: Any, shared: tuple[str, ...] = ()) -> None:
        kind: Any = type(record)
        parts = {name: getattr(record, name) for name in field_names(kind)}
        if not record.__dataclass_params__.frozen:
            self._records.append(partial(kind.__init__, record, *parts.values()))
        for name, part in parts.items():
            if type(part) not in PLAIN and name not in shared:
                self._note(part)

    def _note(self, value: Any) -> None:
        if not isinstance(value, list | dict | tuple):
            self._note_record(value)
            return
        if not isinstance(value, tuple) and not value:
            self._empty.append(value)
        elif isinstance(value, list):
            self._lists.append((value, value.copy()))
        elif isinstance(value, dict):
            self._dicts.append((value, value.copy()))
        for part in value.values() if isinstance(value, dict) else value:
            if type(part) not in PLAIN:
                self._note(part)
