"""The rules pack's entries: one more, one fewer, or the way back to the built-in."""

import re
from copy import deepcopy
from itertools import count
from typing import Annotated, Any

from annotated_types import Len

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.errors import Invalid
from eightbells.packs import Tree
from eightbells.play.editing.pack_draft import blank, dotted, draft, find
from eightbells.rules import book
from eightbells.rules.core.arguments import Arg
from eightbells.subjects import SUBJECTS
from eightbells.subjects.subject import EntryChange
from eightbells.views.pack_tree import built_in_pack, free_ids
from eightbells.world.kinds import Name
from eightbells.world.matching import match
from eightbells.world.pack.shapes import Path, Shape, is_fixed, shape_at, value_at
from eightbells.world.pack.tree import add_row, has, is_table, numbering_of, put, renumber
from eightbells.world.spelling import one_line
from eightbells.world.state import World

PackPath = Annotated[str, Len(1, 300), Arg("Path, like rules.tactics.hulls")]


@book.action("add_entry", "Add to the rules")
def add_entry(
    table: Table,
    world: World,
    path: PackPath,
    name: Annotated[Name, Arg("Name")],
    copy: Annotated[str, Len(0, 300), Arg("A copy of (blank for a plain one)")] = "",
) -> Next:
    """Add a sea, a hull, a whale, a table's row or any other entry. A full table's dice grow."""
    with draft(table, world, "name") as tree:
        where, shape = find(tree, path)
        if shape.kind == "table":
            where, shape = (*where, "rows"), shape.parts["rows"]
        entries, item = _collection(tree, where, shape)
        if not (name := one_line(name)):
            raise Invalid("Give it a name.")
        if isinstance(entries, list):
            id = str(len(entries))
            entries.append(_new_item(entries, item, name))
        else:
            id = _new_id(tree, where, item, name)
            entry = _new_entry(entries, item, name, copy)
            if is_table(where[:-1]):
                add_row(value_at(tree, where[:-1]), id, entry)
            else:
                entries[id] = entry
        _tell_subjects(tree, EntryChange((*where, id), "added", name))
    table.tell("entry.added", audience=GM, path=dotted((*where, id)))
    return None


def _tell_subjects(tree: Tree, change: EntryChange) -> None:
    for subject in SUBJECTS:
        subject.edits.after_entry(tree, change)


def _collection(tree: Tree, path: Path, shape: Shape) -> tuple[Any, Shape]:
    item = shape.item
    if item is None or path == ("phrases",) or (shape.kind == "list" and item.kind != "record"):
        raise Invalid(f"{dotted(path)} has no entries to add or remove. Set it.", field="path")
    if is_fixed(path):
        raise Invalid(
            f"The rules name every entry of {dotted(path)}, so none can be added or removed. "
            "Change its figures instead.",
            field="path",
        )
    _require(tree, path)
    return value_at(tree, path), item


def _require(tree: Tree, path: Path) -> None:
    if not has(tree, path):
        raise Invalid(f"{dotted(path)} has been removed. Restore it first.", field="path")


def _new_id(tree: Tree, path: Path, item: Shape, name: str) -> str:
    """What has no name of its own is known by its id, which therefore keeps its spaces."""
    entries = value_at(tree, path)
    if (free := free_ids(tree, path)) is not None:
        return match(name, {id: id for id in free}, "further entry", "name")
    if "name" not in item.parts:
        id = " ".join(name.lower().replace(".", " ").split())
        if not id or id in entries:
            raise Invalid(f"There is already {name!r} in {dotted(path)}. Give another name.")
        return id
    stem = "_".join(re.findall(r"\w+", name.lower().replace("'", ""))) or "entry"
    ids = (f"{stem}_{n}" if n > 1 else stem for n in count(1))
    return next(id for id in ids if id not in entries and not has(built_in_pack(), (*path, id)))


def _new_item(items: list[Any], item: Shape, name: str) -> Any:
    """An effect is asked for by its kind, and an option by its name. A band copies the last."""
    if kinds := item.parts.get("kind"):
        return {"kind": match(name, {str(it): str(it) for it in kinds.options}, "effect", "name")}
    return blank(item, name, None) if "name" in item.parts or not items else deepcopy(items[-1])


def _new_entry(entries: Tree, item: Shape, name: str, copy: str) -> Any:
    if not copy:
        return blank(item, name, next(iter(entries.values()), None))
    names = {id: value_at(entry, ("name",), id) for id, entry in entries.items()}
    entry = deepcopy(entries[match(copy, names, "entry", "copy")])
    return entry | {"name": name} if "name" in item.parts else entry


@book.action("remove_entry", "Remove from the rules")
def remove_entry(table: Table, world: World, path: PackPath) -> Next:
    """Remove an entry that is not in use. A row's totals are then rolled again."""
    with draft(table, world, "path") as tree:
        where, _ = find(tree, path)
        holder, id = shape_at(where[:-1]), where[-1]
        assert holder is not None
        entries, _ = _collection(tree, where[:-1], holder)
        _require(tree, where)
        del entries[int(id) if isinstance(entries, list) else id]
        _tell_subjects(tree, EntryChange(where, "removed"))
    table.tell("entry.removed", audience=GM, path=dotted(where))
    return None


@book.action("restore_entry", "Restore a built-in rule")
def restore_entry(table: Table, world: World, path: PackPath) -> Next:
    """Put a figure, an entry or a whole section back as it is in the built-in rules."""
    original = built_in_pack()
    with draft(table, world, "path") as tree:
        where, _ = find(tree, path)
        if where[0] == "phrases" and len(where) == 2:
            del tree["phrases"][where[1]]
        elif not has(original, where):
            raise Invalid(f"{dotted(where)} is your own, and has no built-in value.")
        else:
            while not has(tree, where[:-1]) or _is_lost_from_list(tree, where):
                where = where[:-1]
            was_there = has(tree, where)
            put(tree, where, deepcopy(value_at(original, where)))
            _tell_subjects(tree, EntryChange(where, "reset" if was_there else "restored"))
    table.tell("entry.restored", audience=GM, path=dotted(where))
    return None


def _is_lost_from_list(tree: Tree, path: Path) -> bool:
    return isinstance(value_at(tree, path[:-1]), list) and not has(tree, path)


@book.action("spread_table", "Spread a table's rows")
def spread_table(
    table: Table,
    world: World,
    path: PackPath,
    over: Annotated[str, Len(0, 200), Arg("Over the dice (blank for its own)")] = "",
) -> Next:
    """Renumber a table so that it has no gaps, and its rows are as nearly equal as can be."""
    with draft(table, world, "over") as tree:
        where, shape = find(tree, path)
        if shape.kind != "table":
            raise Invalid(f"{dotted(where)} is not a table to roll on.", field="path")
        _require(tree, where)
        rolled = value_at(tree, where)
        renumber(rolled, numbering_of(rolled).spread(over.strip() or rolled["dice"]))
    table.tell("entry.spread", audience=GM, path=dotted(where), dice=rolled["dice"])
    return None
