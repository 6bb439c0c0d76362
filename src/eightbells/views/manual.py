"""The rules in words, with their switches, and the pack's figures laid out for editing."""

import json
from collections.abc import Iterator
from typing import get_args, get_type_hints

from eightbells.packs import Tree, built_in
from eightbells.views.seat import View
from eightbells.world.settings import Settings
from eightbells.world.state import World


def topics(world: World) -> list[View]:
    found = built_in("manual")["topics"]
    return [
        {
            "id": id,
            "title": topic["title"],
            "source": topic["source"],
            "figures": topic["figures"],
            "rules": [_rule(world, rule) for rule in topic["rules"]],
        }
        for id, topic in sorted(found.items(), key=lambda item: item[1]["order"])
    ]


def _rule(world: World, rule: Tree) -> View:
    view = {"title": rule["title"], "kind": rule["kind"], "text": rule["text"], "switch": None}
    if name := rule.get("switch"):
        options = list(get_args(get_type_hints(Settings)[name]))
        view["switch"] = {"name": name, "value": getattr(world.settings, name), "options": options}
    return view


def sections(pack: Tree) -> dict[str, Tree]:
    """The pack in pieces of about a page."""
    plain = {
        name: part for name, part in pack.items() if name not in ("regions", "phrases", "presets")
    }
    return plain | {f"regions.{id}": region for id, region in pack["regions"].items()}


def figures(tree: Tree, path: str) -> Iterator[View]:
    """A block for a section's own figures, and one for each table within it, dice and all."""
    if grid := _grid(tree, path):
        yield {"path": path, "cells": []} | grid
        return
    nested = {key: value for key, value in tree.items() if isinstance(value, dict) and value}
    cells = [_cell(path, key, value) for key, value in tree.items() if key not in nested]
    if grid := _grid(nested.get("rows", {}), f"{path}.rows"):
        del nested["rows"]
    if cells or grid:
        yield {"path": path, "cells": cells} | grid
    for key, branch in nested.items():
        yield from figures(branch, f"{path}.{key}")


def _grid(rows: Tree, path: str) -> View:
    """Empty unless every row is flat and has the same columns."""
    if not rows or not all(isinstance(row, dict) and row for row in rows.values()):
        return {}
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    if not all(_is_flat(row) and len(row) == len(columns) for row in rows.values()):
        return {}
    return {
        "columns": [name.replace("_", " ") for name in columns],
        "rows": [
            {"id": id, "cells": [_cell(f"{path}.{id}", name, row[name]) for name in columns]}
            for id, row in rows.items()
        ],
    }


def _is_flat(row: Tree) -> bool:
    return not any(isinstance(value, dict) for value in row.values())


def _cell(path: str, key: str, value: object) -> View:
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    return {"label": key.replace("_", " "), "path": f"{path}.{key}", "value": value}
