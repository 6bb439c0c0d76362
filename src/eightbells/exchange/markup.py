"""Foundry's rich text."""

import html
import re

from eightbells.world.kinds import LONGEST_TEXT

_UNSEEN = re.compile(r"<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S)
_BREAK = re.compile(r"</?(?:p|br|div|li|tr|td|th|h[1-6]|hr|section|blockquote)\b[^<>]*+>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.I)
_LINK = re.compile(r"@\w{1,30}\[([^\[\]]*+)\](?:\{([^{}]*+)\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w++\s*+)?([^\[\]]*+)\]\](?:\{([^{}]*+)\})?")
_NOT_TEXT = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


def plain(value: object) -> str:
    """Foundry's HTML, links and inline rolls, as words."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    text = _TAG.sub("", _BREAK.sub(" ", _UNSEEN.sub("", str(value))))
    # Enough to show that it is too long, whatever its entities shrink to.
    text = " ".join(text.split())[: 10 * LONGEST_TEXT]
    text = _LINK.sub(lambda link: link[2] or link[1].rpartition(".")[2], text)
    text = _INLINE_ROLL.sub(lambda roll: roll[2] or roll[1], text)
    text = html.unescape(re.sub(r"&#(?=\d{8})", "&amp;#", text))
    return " ".join(_NOT_TEXT.sub(" ", text).split())
