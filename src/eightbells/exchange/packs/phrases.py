"""Which phrases a pack may word, and the facts that each may use."""

from collections.abc import Iterable, Iterator
from functools import cache
from string import Template
from typing import Any

from eightbells.exchange.packs.building import build
from eightbells.exchange.packs.faults import Faults
from eightbells.exchange.packs.paths import Path
from eightbells.views.words import built_in_phrases

# The sections of one family word the same thing, and so are given the same facts.
_FAMILIES = {"ask": ("ask", "detail", "lesson"), "notice": ("notice", "advice")}
_DEEPEST = 8


@cache
def _built_in_facts() -> dict[str, frozenset[str]]:
    known: dict[str, frozenset[str]] = {}
    for id, texts in built_in_phrases().items():
        section, _, name = id.partition(".")
        facts = {_stem(fact) for text in texts for fact in Template(text).get_identifiers()}
        facts |= {"ship"} if section == "notice" else set()
        family = next((each for each in _FAMILIES.values() if section in each), (section,))
        for member in family:
            known[f"{member}.{name}"] = known.get(f"{member}.{name}", frozenset()) | facts
    return known


def _stem(fact: str) -> str:
    return fact.lower().removesuffix("_s").removesuffix("_es")


def known_facts(skies: Iterable[str], attacks: Iterable[str]) -> dict[str, frozenset[str]]:
    """By phrase. A pack's own skies and whales' attacks may have phrases too."""
    known = dict(_built_in_facts())
    for sky in skies:
        known.setdefault(f"event.weather.{sky}", frozenset({"sky"}))
    for attack in attacks:
        for stage in ("prepares", "hits", "misses"):
            known.setdefault(f"event.{stage}.{attack}", known["event.hits.other"])
    return known


def checked(
    given: Any, known: dict[str, frozenset[str]], faults: Faults
) -> dict[str, tuple[str, ...]]:
    """By id, whether an id is one quoted key or is spread over tables."""
    phrases = {}
    if not isinstance(given, dict):
        faults.add(("phrases",), "It should be a table.")
        return {}
    for path, value in _flattened(given, ("phrases",)):
        id = ".".join(map(str, path[1:]))
        if id not in known:
            faults.unknown(path, "phrase", id, known)
            continue
        texts = build(tuple[str, ...], [value] if isinstance(value, str) else value, path, faults)
        if texts == ():
            faults.add(path, "It needs at least one wording.")
        forms = {fact + plural for fact in known[id] for plural in ("", "_s", "_es")}
        forms |= {fact.title() for fact in known[id]}
        used = {fact for text in texts or () for fact in Template(text).get_identifiers()}
        for fact in sorted(used - forms):
            faults.unknown(path, "fact", f"${fact}", [f"${each}" for each in sorted(known[id])])
        phrases[id] = texts or ()
    return phrases


def _flattened(tree: dict[str, Any], path: Path) -> Iterator[tuple[Path, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict) and len(path) < _DEEPEST:
            yield from _flattened(value, (*path, key))
        else:
            yield (*path, key), value
