"""Separated text as rows of cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from eightbells.errors import Invalid

MOST_COLUMNS = 2000
MOST_CELLS = 5_000_000
MOST_LINES = 1_100_000
"""A spreadsheet may save every one of its empty rows."""
ALIGNED = "  "
"""Columns lined up with spaces, as pasted from a text."""
SEPARATORS = ("\t", ";", ",", "|", ALIGNED)
_END = "\0"
"""No text holds it, so it shows whether the last quotation was closed."""


@dataclass(slots=True)
class Row:
    number: int
    """As a spreadsheet would show it."""
    cells: list[str]
    """Without padding."""


def letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def filled(records: Iterable[list[str]]) -> Iterator[Row]:
    for number, cells in enumerate(records, 1):
        if "".join(cells).strip():
            yield Row(number, [cell.strip() for cell in cells])


def opening(text: str, separator: str) -> Iterator[Row]:
    """Enough rows to find the headings in, read leniently."""
    try:
        yield from filled(_records(text[:120_000], separator))
    except csv.Error:
        return


def rows(text: str, separator: str, name: str) -> Iterator[Row]:
    lines = max(text.count("\n"), text.count("\r"))
    if lines > MOST_LINES or text.count(separator) > MOST_CELLS:
        raise Invalid(f"{name} has too many rows or columns for a crew table.")
    if separator != ALIGNED and '"' in text and not _well_quoted(text, separator):
        text = _with_nicknames_quoted(text, separator)
    last = 0
    try:
        for row in filled(_records(f"{text}\n{_END}", separator)):
            last = row.number
            if row.cells == [_END]:
                return
            if row.cells[-1].endswith(_END):
                break
            yield row
    except csv.Error:
        last += 1
    raise Invalid(
        f"Row {last} has a quotation mark that is never closed, or a cell that is far too long. "
        f"{name} may be cut short. Mend the row, or save it again."
    )


def _records(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    if separator == ALIGNED:
        return (re.split(" {2,}", line.strip()) for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _well_quoted(text: str, separator: str) -> bool:
    try:
        return all(True for _ in _records(text, separator, strict=True))
    except csv.Error:
        return False


def _with_nicknames_quoted(text: str, separator: str) -> str:
    """A cell typed as `"Red" Jack` would lose its quotation marks."""
    ends = rf"{re.escape(separator)}\r\n"
    nickname = rf'(?<![^{ends}]) {{0,8}}"[^"{ends}]{{1,80}}" {{0,8}}[^"\s{ends}][^"{ends}]{{0,200}}'
    return re.sub(
        rf"{nickname}(?![^{ends}])",
        lambda cell: '"' + cell[0].strip().replace('"', '""') + '"',
        text,
    )
