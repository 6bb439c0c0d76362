"""Putting facts into the pack's phrases."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from string import Template
from zlib import crc32

from eightbells.engine.asks import Fact
from eightbells.packs import built_in
from eightbells.views.seat import Seat
from eightbells.world.clock import DAY, HOUR, MINUTE
from eightbells.world.coinage import money
from eightbells.world.spelling import folded, in_a_row, mid_sentence, typeset_minus
from eightbells.world.state import World

DIRECTION_NAMES = {
    "N": "north",
    "NE": "northeast",
    "E": "east",
    "SE": "southeast",
    "S": "south",
    "SW": "southwest",
    "W": "west",
    "NW": "northwest",
}
ARROWS = {"N": "↑", "NE": "↗", "E": "→", "W": "←", "SE": "↘", "S": "↓", "SW": "↙", "NW": "↖"}
HEX_FACTS = ("hex", "believed")
MOST_NAMES = 6


@cache
def built_in_phrases() -> dict[str, tuple[str, ...]]:
    return {
        f"{section}.{key}": (texts,) if isinstance(texts, str) else tuple(texts)
        for section, phrases in built_in("phrases").items()
        for key, texts in phrases.items()
    }


def _wordings(world: World, key: str, otherwise: str) -> tuple[str, ...]:
    return world.pack.phrases.get(key) or built_in_phrases().get(key) or (otherwise,)


def phrase(
    world: World,
    seat: Seat,
    key: str,
    facts: Mapping[str, Fact],
    *,
    at: int = 0,
    otherwise: str = "",
) -> str:
    """One of a key's wordings, picked by the hour and the facts so that it never changes."""
    texts = _wordings(world, key, otherwise)
    pick = len(texts) > 1 and crc32(f"{at} {sorted(facts.items())}".encode()) % len(texts)
    # A row of a table may bring its own wording.
    text = texts[pick].replace("$template", str(facts.get("template", "$template")))
    template, holes = _template(text)
    words = {}
    for hole in holes:
        name, _, plural = hole.rpartition("_")
        if hole in facts:
            words[hole] = _word(world, seat, hole, facts[hole])
        elif plural in ("s", "es") and name in facts:
            words[hole] = "" if facts[name] == 1 else plural
        elif hole.istitle() and (name := hole.lower()) in facts:
            words[hole] = sentence(_word(world, seat, name, facts[name]))
    return template.safe_substitute(words)


@lru_cache(maxsize=1024)
def _template(text: str) -> tuple[Template, list[str]]:
    template = Template(text)
    return template, template.get_identifiers()


def label(world: World, key: str, otherwise: str) -> str:
    return _wordings(world, key, otherwise)[0]


def _word(world: World, seat: Seat, name: str, fact: Fact) -> str:
    if name in HEX_FACTS:
        return hex_label(world, seat, str(fact))
    if name == "direction":
        return DIRECTION_NAMES.get(str(fact), str(fact))
    if name.rpartition("_")[2] == "coins":
        return money(world, int(fact))
    if name.endswith("_lost") and not fact:
        return "none"
    if name == "seconds":
        return duration(int(fact))
    if name == "scene":
        return scene_name(world, str(fact))
    if name == "ending":
        return label(world, f"word.{fact}", str(fact))
    return fact if isinstance(fact, str) else number(fact)


def scene_name(world: World, scene: str) -> str:
    return label(world, f"effect.scene.{scene}", scene)


def place_name(world: World, seat: Seat, name: str) -> str:
    """Empty if it has none, or none that the seat knows."""
    return world.chart.place(name).name if seat.gm or name in world.reveals.hexes else ""


def hex_label(world: World, seat: Seat, name: str) -> str:
    """With its place's name, for those who know it, as it stands within a sentence."""
    place = mid_sentence(place_name(world, seat, name))
    return f"{place} ({world.chart.called(name)})" if place else world.chart.called(name)


def number(value: float) -> str:
    return typeset_minus(f"{value:,.2f}".rstrip("0").rstrip("."))


def signed(value: int) -> str:
    return typeset_minus(f"{value:+}")


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def counted(count: float, unit: str) -> str:
    return f"{number(count)} {unit}{'' if count == 1 else 's'}"


def listed(names: list[str]) -> str:
    if len(names) > MOST_NAMES:
        names = [*names[: MOST_NAMES - 1], f"{len(names) - MOST_NAMES + 1:,} others"]
    return in_a_row(names)


def duration(seconds: int) -> str:
    parts = []
    for size, unit in (DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "second"):
        whole, seconds = divmod(seconds, size)
        if whole:
            parts.append(counted(whole, unit))
    return " and ".join(parts[:2]) or "no time"


def time_of_day(seconds: int) -> str:
    return f"{seconds % DAY // HOUR:02}:{seconds % HOUR // MINUTE:02}"


def percent(odds: Fraction) -> str:
    """Never rounded to a certainty."""
    whole = round(odds * 100)
    return "<1%" if 0 == whole < odds else ">99%" if odds < 1 and whole == 100 else f"{whole}%"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def mentions(search: str, *texts: str) -> bool:
    """Whether every word of the search is somewhere among them."""
    if not search:
        return True
    whole = folded(" ".join(texts))
    return all(word in whole for word in folded(search).split())
