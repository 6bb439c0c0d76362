"""Text Mapper puts a label into its SVG as it stands, so a label is XML text."""

import re

_NAMED = {"&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos"}
_BY_NAME = {name: letter for letter, name in _NAMED.items()}
# Curly quotes would end the label, and a percent sign would reach a format string.
_SPECIAL = re.compile('[&<>"“”%]')
_ENTITY = re.compile(r"&(?:(amp|lt|gt|quot|apos)|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));")


def visible(name: str) -> str:
    """As much of a name as one line can show."""
    return " ".join("".join(each if each.isprintable() else " " for each in name).split())


def escape(label: str) -> str:
    return _SPECIAL.sub(lambda found: f"&{_NAMED.get(found[0], f'#{ord(found[0])}')};", label)


def unescape(label: str) -> str:
    return _ENTITY.sub(_letter, label)


def _letter(found: re.Match[str]) -> str:
    if found[1]:
        return _BY_NAME[found[1]]
    code = int(found[2]) if found[2] else int(found[3], 16)
    return chr(code) if code <= 0x10FFFF and chr(code).isprintable() else found[0]
