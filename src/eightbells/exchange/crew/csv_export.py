"""The crew as CSV, which `tables` reads back to the same sailors."""

import csv
import io
from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from eightbells.exchange.crew.cells import GUARD, NOTHING, escaped, guarded
from eightbells.exchange.crew.columns import (
    HEADINGS,
    NO_COLUMN,
    PREFIXES,
    PROSE,
    Headings,
    label,
    place,
)
from eightbells.exchange.crew.d20_columns import HIGHEST_SCORE
from eightbells.exchange.crew.skills import fold
from eightbells.exchange.crew.values import NOWHERE, roles_by_spelling
from eightbells.packs import built_in
from eightbells.store.file import CampaignFile
from eightbells.subjects import whole
from eightbells.views.seat import Seat
from eightbells.world.sailor import NamedAttack, Sailor
from eightbells.world.state import World

_BLANK = Sailor("", "")
_ALWAYS = ("name", "role", "grade", "player", "watch")
_SEEN = (
    *_ALWAYS,
    "boat",
    "seat",
    "hp",
    "max_hp",
    "luck",
    "sanity",
    "characteristics",
    "skills",
    "reales",
    "cursed_reales",
    "gear",
    "about",
    "nonlethal",
)
_SEEN_OF_D20 = ("system", "class_level", "ac", "proficiency", "scores", "bonuses", "advantage")
_D20_HEADINGS = {"scores.pow": "Score: WIS", "scores.app": "Score: CHA"}


def write(file: CampaignFile, world: World, seat: Seat) -> str:
    sailors = list(world.crew.values())
    sheets = [_stored(each) if seat.gm else _seen(world, seat, each) for each in sailors]
    filled = {*_ALWAYS, *(path for sheet in sheets for path in sheet)}
    paths = sorted(filled | {"system"} if _pass_for_d20(sheets) else filled, key=place)
    spelling = _Spelling(world)
    own_terms = _D20_HEADINGS if "system" in paths else {}
    lines = [csv_line(own_terms.get(path) or spelling.heading(path) for path in paths)]
    for sailor, sheet in zip(sailors, sheets, strict=True):
        if "reales" in paths:
            sheet.setdefault("reales", sailor.reales)
        if "system" in paths:
            sheet.setdefault("system", sailor.system)
        if ("boat" in sheet) != ("seat" in sheet):
            sheet = {"boat": None, "seat": None} | sheet
        if seat.gm and sheet.get("hp", -1) >= world.sheet(sailor).max_hp:
            # Read plainly, it would mean unhurt.
            sheet["hp"] = f"{GUARD}{sailor.hp}"
        lines.append(csv_line(spelling.cell(at, sheet[at]) if at in sheet else "" for at in paths))
    return "".join(lines)


def csv_line(cells: Iterable[str]) -> str:
    """Some spreadsheets split on semicolons and tabs as well as commas, unless they are quoted."""
    row, text = [escaped(cell) for cell in cells], io.StringIO()
    splits = any(";" in cell or "\t" in cell for cell in row)
    csv.writer(text, quoting=csv.QUOTE_ALL if splits else csv.QUOTE_MINIMAL).writerow(row)
    return text.getvalue()


def _pass_for_d20(sheets: list[dict[str, Any]]) -> bool:
    """Percentages so low that the reader, without a System column, could take them for scores."""
    numbers = [sheet[at] for sheet in sheets for at in sheet if at.startswith("characteristics.")]
    return bool(numbers) and max(numbers) <= HIGHEST_SCORE


def _by_path(values: dict[str, Any]) -> dict[str, Any]:
    """Without what a new sailor has anyway."""
    paths: dict[str, Any] = {}
    for name, value in values.items():
        if isinstance(value, dict):
            paths |= {f"{name}.{key}": each for key, each in value.items()}
        elif name in _ALWAYS or value != getattr(_BLANK, name):
            paths[name] = value
    return paths


def _stored(sailor: Sailor) -> dict[str, Any]:
    names = (each.name for each in fields(Sailor) if each.name not in NO_COLUMN)
    return _by_path({name: getattr(sailor, name) for name in names})


def _seen(world: World, seat: Seat, sailor: Sailor) -> dict[str, Any]:
    view = whole.sailor(world, seat, sailor)
    conditions = (condition.replace(" ", "_") for condition in view["conditions"])
    seen = (*_SEEN, *_SEEN_OF_D20) if sailor.system == "d20" else _SEEN
    return _by_path(
        {name: value for name, value in view.items() if name in seen}
        | {"attacks": sailor.attacks if "attacks" in view else {}}
        | {condition: True for condition in conditions if condition in HEADINGS}
    )


class _Spelling:
    """The plainest words that read back the same, under these rules and the built-in ones."""

    def __init__(self, world: World) -> None:
        core, pack = built_in("figures"), world.pack
        self._readers = [
            Headings(pack.crew.skills, pack.incendiaries.wares),
            Headings(core["crew"]["skills"], core["incendiaries"]["wares"]),
        ]
        self._roles = [roles_by_spelling(each) for each in (pack.crew.roles, core["crew"]["roles"])]
        self._boats = {boat.name for boat in world.ship.boats}

    def heading(self, path: str) -> str:
        table, _, key = path.partition(".")
        if path in HEADINGS:
            return HEADINGS[path]
        for heading in label(path), f"{PREFIXES[table]}: {key.capitalize()}":
            if heading == guarded(heading) and all(r.path(heading) == path for r in self._readers):
                return heading
        return f"{PREFIXES[table]}: {GUARD}{key}{GUARD}"

    def cell(self, path: str, value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value is None or (path == "watch" and not value):
            return "none"
        if isinstance(value, list | NamedAttack):
            return guarded("; ".join(value) if isinstance(value, list) else str(value))
        if not isinstance(value, str) or path == "hp":
            return str(value)
        return guarded(value, prose=path in PROSE, always=self._misread(path, value))

    def _misread(self, path: str, text: str) -> bool:
        if path not in ("role", "boat"):
            return False
        if text.casefold() in NOTHING:
            return True
        if path == "role":
            return any(roles.get(fold(text), text) != text for roles in self._roles)
        return text not in self._boats or fold(text) in NOWHERE
