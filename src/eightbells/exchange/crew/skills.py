"""Skills across the spellings of rulebooks, character builders and people."""

import re
import unicodedata
from collections.abc import Iterable

_SPELLINGS = {
    "blacksmith": "blacksmithing, smithing, smith, blacksmithy",
    "brawl": "brawling, fighting, unarmed, fist punch",
    "carpentry": "carpenter, woodworking, woodwork",
    "climb": "climbing",
    "harpoon": "harpooning, harpoons",
    "lance": "lancing, whaling lance",
    "leadership": "command",
    "listen": "listening",
    "mechanical repair": "mech repair, mech rep, mechanical repairs, mechanic",
    "navigation": "navigate, nav",
    "operate heavy machinery": "operate heavy machine, op hv machine, op hvy machine, "
    "op heavy machinery, heavy machinery, operate hv machine",
    "persuade": "persuasion",
    "pilot": "piloting",
    "spot hidden": "spot",
    "swim": "swimming",
    "tinkering": "tinker",
    "whalecraft": "whaling",
}
_AFLOAT = frozenset(
    [
        "boat",
        "boats",
        "ship",
        "ships",
        "whaleboat",
        "sail",
        "sailboat",
        "sailing",
        "vessel",
        "sea",
        "seas",
        "ocean",
        "marine",
    ]
)
_NARROWED = {"pilot": _AFLOAT, "navigation": _AFLOAT, "survival": _AFLOAT}
"""With a speciality, each of these is ours only if it is at sea."""
_FAMILIES = frozenset(
    {"fighting", "artcraft", "artandcraft", "craft", "art", "throw", "lore", "science", "misc"}
    | {"knowledge", "profession", "other", "custom"}
)
_ASHORE = frozenset(
    [
        "accounting",
        "animalhandling",
        "anthropology",
        "appraise",
        "archaeology",
        "artillery",
        "charm",
        "creditrating",
        "cthulhumythos",
        "demolitions",
        "disguise",
        "diving",
        "driveauto",
        "electricalrepair",
        "fasttalk",
        "firearms",
        "history",
        "intimidate",
        "jump",
        "language",
        "law",
        "libraryuse",
        "locksmith",
        "medicine",
        "naturalworld",
        "occult",
        "psychoanalysis",
        "psychology",
        "ride",
        "sleightofhand",
        "stealth",
        "throw",
        "track",
    ]
)
_BASE = re.compile(r"\(\s?\d{1,2}\s?%?\s?\)$")


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", text[:200]).casefold()
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", plain))


def fold(text: str) -> str:
    return "".join(words(text))


def by_spelling(known: Iterable[str], spellings: dict[str, str]) -> dict[str, str]:
    """Each known name under its folded self, and under its other spellings."""
    names = list(known)
    others = {
        fold(other): name for name in names for other in spellings.get(name, "").split(",") if other
    }
    return others | {fold(name) or name: name for name in names}


def own_name(written: str) -> str:
    """As a skill that the rules do not use is kept on a sheet."""
    return " ".join(written.split()).lower()[:80].strip()


def _parts(written: str) -> tuple[str, str]:
    """`Pilot (Boat)`, `Pilot: Boat` and `Pilot - Boat` are all a family and a speciality."""
    family, *rest = re.split(r"[(\[:,]| [-–—] ", written, maxsplit=1)
    return fold(family), "".join(rest)


def is_well_known(written: str) -> bool:
    """A skill of the usual character sheet, though no rule of ours calls for it."""
    family, speciality = _parts(written[:200])
    return family in _ASHORE or (bool(speciality) and family in (*_FAMILIES, *_NARROWED))


class Skills:
    def __init__(self, known: Iterable[str]) -> None:
        self._spelled = by_spelling(known, _SPELLINGS)

    def find(self, written: str) -> str | None:
        written = _BASE.sub("", written[:200].strip())
        if found := self._spelled.get(fold(written)):
            return found
        family, speciality = _parts(written)
        if family in _FAMILIES:
            return self._spelled.get(fold(speciality))
        if not speciality:
            family, _, speciality = " ".join(words(written)).partition(" ")
        found = self._spelled.get(family)
        return found if _NARROWED.get(found or "", frozenset()) & {*words(speciality)} else None
