"""Names and numbers as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from eightbells.dice.typed import plain

_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"}
_UNMARKED = str.maketrans(_LETTERS | dict.fromkeys("'’‘ʼʻ`´′", ""))
_ACCENTS = re.compile("[\u0300-\u036f]")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?")
MINUS = "−"


def typeset_minus(text: str) -> str:
    return text.replace("-", MINUS)


def ascii_minus(text: str) -> str:
    return text.replace(MINUS, "-")


def one_line(text: str | None) -> str:
    """Without spare spaces or line breaks."""
    return " ".join((text or "").split())


def mid_sentence(place: str) -> str:
    return f"the {place[4:]}" if place.startswith("The ") else place


def in_a_row(parts: Sequence[str], last: str = "and") -> str:
    """Such as "rum, tar and salt"."""
    return f" {last} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def folded(name: str) -> str:
    """For comparing: without case, accents, apostrophes or spare spaces."""
    letters = unicodedata.normalize("NFD", name.casefold().translate(_UNMARKED))
    return " ".join(plain(_ACCENTS.sub("", letters)).translate(_UNMARKED).split())


def bare_number(text: str) -> str:
    """A number as we print it, like −1,200 or 45%, as Python reads it. Other text is unchanged."""
    number = plain(text).strip().removesuffix("%").rstrip()
    if _GROUPED.fullmatch(number):
        return number.replace(",", "")
    return number if re.fullmatch(r"[+-]?[0-9.]+", number) else text
