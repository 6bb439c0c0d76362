"""One cell's text as a number, a yes or no, or words, and back again."""

import re
import unicodedata
from decimal import Decimal

from eightbells.errors import Ambiguous, Invalid
from eightbells.exchange.wording import clipped
from eightbells.world.kinds import LONGEST_TEXT
from eightbells.world.spelling import ascii_minus

GUARD = "'"
"""Keeps a spreadsheet from running a cell, and tells the reader to take it exactly as written."""
NOTHING = frozenset({"", "-", "--", "–", "—", "?", "n/a", "na", "null"})
YES = frozenset(
    {"yes", "y", "x", "true", "t", "1", "1.0", "✓", "✔", "☑", "ja", "oui", "sí", "wahr", "vrai"}
)
NO = frozenset({"no", "n", "false", "f", "0", "0.0", "none", "☐", "nein", "non", "falsch", "faux"})
_SIGNS = "=+-@＝＋－＠"
_BEFORE_A_SIGN = rf"""(?=['" ]*+[{re.escape(_SIGNS)}])"""
_FORMULA = re.compile(f"{GUARD}|{_BEFORE_A_SIGN}")
_INNER_FORMULA = re.compile(rf"(?<=[;\t\r\n]){_BEFORE_A_SIGN}")
"""Where a spreadsheet that splits on semicolons or tabs would start a cell, whatever its quotes."""
_INNER_GUARD = re.compile(rf"(?<=[;\t\r\n]){GUARD}{_BEFORE_A_SIGN}")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|_(?=x00[0-9A-F]{2})")
_SPELLED_CONTROL = re.compile(r"_x(00[0189][0-9A-F]|00[57]F)_")
_CONVERTED = re.compile(r"[$£€]?\.?\d[\d.,:/%e+\- ]*|true|false", re.IGNORECASE)
"""Text that a spreadsheet would turn into a number, a date or a truth value."""
_DECIMAL = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,2})?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([., '’])\d{3}(\1\d{3})*((?!\1)[.,]0+)?")
_WITH_FRACTIONS = re.compile(r"(\d+)%? ?[(/] ?(\d+) ?/ ?(\d+)\)?")
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}( .*)?|\d\d?[-. ]+[^\W\d]{3}\.?|[^\W\d]{3}[-. ]\d\d?"
)


def shown(text: str) -> str:
    return repr(clipped(text, 40))


def tidy(text: str, *, prose: bool = False) -> str:
    text = unicodedata.normalize("NFC", text) if len(text) <= LONGEST_TEXT else text
    return re.sub(r"\r\n?", "\n", text.strip()) if prose else " ".join(text.split())


def _at_risk(text: str, prose: bool) -> bool:
    if _FORMULA.match(text) or _CONVERTED.fullmatch(text):
        return True
    return text != tidy(text, prose=prose)


def _ends_in_space(text: str) -> bool:
    return text.rstrip(GUARD)[-1:].isspace()


def guarded(text: str, *, prose: bool = False, always: bool = False) -> str:
    """A second guard follows any last space, which would else be taken for padding."""
    if always or _at_risk(text, prose):
        return GUARD + text + GUARD * _ends_in_space(text)
    return text


def unguarded(cell: str) -> str:
    return cell[1:-1] if cell.endswith(GUARD) and _ends_in_space(cell) else cell[1:]


def escaped(cell: str) -> str:
    """With a guard before each formula within it, and control characters spelled as in XLSX."""
    return _CONTROL.sub(lambda found: f"_x{ord(found[0]):04X}_", _INNER_FORMULA.sub(GUARD, cell))


def unescaped(cell: str) -> str:
    if GUARD not in cell and "_x" not in cell:
        return cell
    return _INNER_GUARD.sub("", _SPELLED_CONTROL.sub(lambda found: chr(int(found[1], 16)), cell))


def text_of(cell: str, *, prose: bool = False) -> str:
    """An apostrophe that guards nothing, as in 'Tater Jones, belongs to the text."""
    if cell.startswith(GUARD) and _at_risk(unguarded(cell), prose):
        return unguarded(cell)
    return tidy(cell, prose=prose)


def flag(cell: str) -> bool:
    word = cell.casefold()
    if word not in YES and word not in NO:
        raise Invalid(f"{shown(cell)} is neither yes nor no. Write one of them.")
    return word in YES


def is_number(cell: str) -> bool:
    return len(cell) < 40 and bool(_DECIMAL.fullmatch(cell.rstrip("% ")))


def whole_number(cell: str, least: int, most: int) -> int:
    """From `65`, `65%`, `65.0`, `65,0`, `1 200` or `65 (32/13)`."""
    digits = cell.removesuffix("%")
    number = int(digits) if digits.isdecimal() and len(digits) < 20 else _written_number(cell, most)
    if not least <= number <= most:
        raise Invalid(f"{shown(cell)} is out of range. Write a number from {least:,} to {most:,}.")
    return number


def _written_number(cell: str, most: int) -> int:
    if len(cell) > 40:
        raise Invalid(f"{shown(cell)} is not a number. Write one, or leave it blank.")
    text = ascii_minus(tidy(unicodedata.normalize("NFKC", cell)).lstrip(GUARD))
    if parts := _WITH_FRACTIONS.fullmatch(text):
        full, half, fifth = map(int, parts.groups())
        if (half, fifth) == (full // 2, full // 5):
            return full
    bare = text.removesuffix("%").strip()
    decimal = Decimal(bare.replace(",", ".")) if _DECIMAL.fullmatch(bare) else None
    whole = decimal is not None and decimal == int(decimal)
    if groups := _GROUPED.fullmatch(bare):
        thousands = int(bare.removesuffix(groups[3] or "").replace(groups[1], ""))
        if decimal is None:
            return thousands
        if not whole or thousands <= most:
            raise Ambiguous(
                f"{shown(cell)} could be {thousands} or a decimal. "
                "Write a whole number, with no comma or point."
            )
    if decimal is None:
        if _DATE.fullmatch(text):
            raise Ambiguous(
                f"{shown(cell)} is a date, which the spreadsheet may have made of what was typed. "
                "Format the column as text, and type the number again."
            )
        raise Invalid(f"{shown(cell)} is not a number. Write one, or leave it blank.")
    if whole:
        return int(decimal)
    if 0 < decimal < 1 and bare == text:
        percent = round(decimal * 100)
        raise Ambiguous(
            f"{shown(cell)} could be {percent}% or less than 1. Write {percent} if that is meant."
        )
    raise Invalid(f"{shown(cell)} is not a whole number. Round it.")
