"""Dotted paths, as TOML spells them, and the lines on which they stand."""

import json
import re

Path = tuple[str | int, ...]
"""A number is a place in a list."""

_PART = r"""(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_KEY = rf"{_PART}(?:[ \t]*+\.[ \t]*+{_PART})*+"
_HEADER = re.compile(rf"\s*+(\[\[?)\s*+({_KEY})\s*+\]")
_ASSIGNMENT = re.compile(rf"\s*+({_KEY})\s*+=")
TOO_DEEP = re.compile(rf"(?:^|[{{,])[ \t\[]{{0,40}}+(?:{_PART}[ \t]*+\.[ \t]*+){{20}}", re.M)
"""The TOML parser's time grows with the square of a key's length."""


def dotted(path: Path) -> str:
    return ".".join(
        part if re.fullmatch(r"[A-Za-z0-9_-]+", part) else json.dumps(part, ensure_ascii=False)
        for part in map(str, path)
    )


def split(text: str) -> tuple[str, ...]:
    """Empty if it is not a dotted path."""
    if not re.fullmatch(_KEY, text.strip()):
        return ()
    try:
        return tuple(
            json.loads(part, strict=False) if part[0] == '"' else part.strip("'")
            for part in re.findall(_PART, text)
        )
    except ValueError:
        return ()


def line_numbers(text: str) -> dict[Path, int]:
    """Where each table and key is first written. The parser does not say."""
    found: dict[Path, int] = {}
    table: Path = ()
    lists: dict[Path, int] = {}
    in_string = False
    for number, line in enumerate(text.split("\n"), 1):
        path: Path = ()
        if not in_string and (header := _HEADER.match(line)):
            table = split(header[2])
            if header[1] == "[[":
                lists[table] = lists.get(table, -1) + 1
                table = (*table, lists[table])
            path = table
        elif not in_string and (assignment := _ASSIGNMENT.match(line)):
            path = table + split(assignment[1])
        for length in range(1, len(path) + 1):
            found.setdefault(path[:length], number)
        in_string ^= (line.count('"""') + line.count("'''")) % 2 == 1
    return found
