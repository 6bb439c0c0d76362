"""The state as keyed JSON records, so that a request writes only what it changed."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import Any, get_args, get_type_hints

from pydantic import ValidationError

from eightbells.engine.runner import PastLimit
from eightbells.errors import FileTrouble, Invalid
from eightbells.store.corruption import Damaged
from eightbells.store.older_packs import read_pack
from eightbells.validation import adapter, faults, from_json
from eightbells.world.notebook import SHELVES
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

Rows = dict[str, str]
Changes = dict[str, tuple[str | None, str | None]]
"""Each changed record, before and after. None where it does not exist."""
Shelves = dict[str, dict[str, object]]

_FIELDS = get_type_hints(World)
KINDS = {name: kind for name, kind in _FIELDS.items() if name not in ("crew", *SHELVES)}
PAGES = {name: get_args(_FIELDS[name])[1] for name in SHELVES}
"""Each page of the notebook is a record, so that a request saves only those that it changed."""
_PAGE = re.compile(rf"({'|'.join(SHELVES)})/([1-9][0-9]{{0,8}})")
IMMUTABLE = ("pack", "chart", "old_ledger")


class Records:
    """Keeps whatever is large or grows with the campaign beside its JSON.

    So none of it is converted again until it changes.
    """

    def __init__(self) -> None:
        self._known: dict[str, tuple[object, str]] = {}
        self._shelves: Shelves = {name: {} for name in SHELVES}
        self._pages: Rows = {}

    def copy(self) -> "Records":
        other = copy(self)
        other._known = dict(self._known)
        return other

    def encode(self, world: World) -> Rows:
        rows = self._page_rows(world).copy()
        for name, kind in KINDS.items():
            rows[name] = self._text(name, kind, getattr(world, name))
        rows["crew"] = json.dumps(list(world.crew))
        dump = adapter(Sailor).serializer.to_json
        for id, sailor in world.crew.items():
            rows[f"crew/{id}"] = dump(sailor).decode()
        return rows

    def _page_rows(self, world: World) -> Rows:
        shelves = {name: getattr(world, name) for name in SHELVES}
        if shelves != self._shelves:
            self._pages = {
                f"{name}/{number}": self._page_text(name, number, page)
                for name, shelf in shelves.items()
                for number, page in shelf.items()
            }
            self._shelves = _in_order(shelves)
        return self._pages

    def _page_text(self, shelf: str, number: str, page: object) -> str:
        unchanged = self._shelves[shelf].get(number) is page
        text = self._pages.get(f"{shelf}/{number}") if unchanged else None
        return text or adapter(PAGES[shelf]).serializer.to_json(page).decode()

    def _text(self, key: str, kind: Any, value: object) -> str:
        known, text = self._known.get(key, (None, ""))
        if known is not value:
            text = adapter(kind).serializer.to_json(value).decode()
            self._remember(key, value, text)
        return text

    def decode(self, rows: Rows) -> World:
        """Runs no rules. A record that a later version added takes its default."""
        pages = rows.copy()
        for key in *KINDS, "crew", *(key for key in rows if key[:5] == "crew/"):
            pages.pop(key, None)
        with _as_damage():
            if pages != self._pages:
                self._shelves, self._pages = _read_shelves(pages), pages
            values: dict[str, Any] = {name: dict(shelf) for name, shelf in self._shelves.items()}
            for name in KINDS.keys() & rows.keys():
                values[name] = self._value(name, KINDS[name], rows[name])
            values["crew"] = {
                id: adapter(Sailor).validate_json(rows[f"crew/{id}"])
                for id in json.loads(rows["crew"])
            }
            return World(**values)

    def decode_changes(self, world: World, rows: Rows, changes: Changes) -> World:
        """`decode`, for a `world` that was in step with the rows until they were changed."""
        sailors = {key for key in changes if key.startswith("crew/")}
        parts = changes.keys() - sailors
        if not parts <= KINDS.keys() or any(None in sides for sides in changes.values()):
            return self.decode(rows)
        with _as_damage():
            values: dict[str, Any] = {key: self._value(key, KINDS[key], rows[key]) for key in parts}
            read = adapter(Sailor).validate_json
            crew = {key.removeprefix("crew/"): read(rows[key]) for key in sailors}
            return replace(world, crew=world.crew | crew, **values)

    def _value(self, name: str, kind: Any, text: str) -> object:
        known, known_text = self._known.get(name, (None, None))
        if text == known_text:
            return known
        value = read_pack(json.loads(text)) if name == "pack" else from_json(kind, text, name)
        self._remember(name, value, text)
        return value

    def _remember(self, name: str, value: object, text: str) -> None:
        if name in IMMUTABLE:
            self._known[name] = value, text


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (Invalid, AttributeError, LookupError, TypeError, ValueError) as error:
        raise Damaged(f"The campaign is damaged ({str(error)[:200]}).") from error


def _read_shelves(pages: Rows) -> Shelves:
    """Each shelf is read in one call, which is four times as quick as a call for each page."""
    members: dict[str, list[str]] = {name: [] for name in SHELVES}
    # Of two numbers, the shorter is the lower.
    for key in sorted(sorted(pages), key=len):
        if not (page := _PAGE.fullmatch(key)):
            # Playing on would delete it.
            raise FileTrouble(
                f"The campaign was saved by a newer Eight Bells (it holds {key[:40]!r}). "
                "Upgrade to open it."
            )
        members[page[1]].append(f'"{page[2]}":{pages[key]}')
    return {
        name: from_json(_FIELDS[name], "{" + ",".join(each) + "}", name)
        for name, each in members.items()
    }


def _in_order(shelves: Shelves) -> Shelves:
    return {name: {n: shelf[n] for n in sorted(shelf, key=int)} for name, shelf in shelves.items()}


def check_readable(changes: Changes) -> None:
    """A rule may carry a number past its bounds, and the file would then never open again."""
    for key, (_, text) in changes.items():
        if text is not None and key != "crew":
            try:
                kind = KINDS.get(key) or PAGES.get(key.partition("/")[0], Sailor)
                adapter(kind).validate_json(text)
            except ValidationError as error:
                found = faults(error, key.replace("/", "."))
                raise PastLimit(f"That would pass a limit: {found} Edit it first.") from None


def difference(before: Rows, after: Rows, among: Iterable[str] | None = None) -> Changes:
    """`among` are the only records that can differ, for a caller who knows."""
    if among is None:
        among = {key for key, _ in before.items() ^ after.items()}
    both = ((key, before.get(key), after.get(key)) for key in sorted(among))
    return {key: (was, now) for key, was, now in both if was != now}


def patched(rows: Rows, changes: Changes, *, forward: bool) -> Rows:
    result = dict(rows)
    for key, sides in changes.items():
        if (text := sides[forward]) is None:
            result.pop(key, None)
        else:
            result[key] = text
    return result
