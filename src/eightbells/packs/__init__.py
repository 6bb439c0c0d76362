"""The built-in TOML: figures and tables, the log's phrases, the rules in words, the sample."""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

Tree = dict[str, Any]


@cache
def built_in(name: str) -> Tree:
    """One file, or a folder's files merged. The result is shared: do not change it."""
    return _read(files(__name__) / name)


def _read(place: Traversable) -> Tree:
    if place.is_file():
        return tomllib.loads(place.read_text("utf-8")) if place.name.endswith(".toml") else {}
    tree: Tree = {}
    for child in sorted(place.iterdir(), key=lambda child: child.name):
        tree = merged(tree, _read(child))
    return tree


def merged(base: Tree, changes: Tree) -> Tree:
    """Tables are extended by id, at any depth; any other value is replaced."""
    tree = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        tree[key] = merged(base[key], value) if both else value
    return tree
