"""The formats that can be imported, and telling which one a file is."""

import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from eightbells.errors import Invalid
from eightbells.exchange import roll_tables, textmapper, written_tables
from eightbells.exchange.crew import dholes_house, dnd_beyond, foundry, layout, stat_blocks, tables
from eightbells.exchange.crew.workbooks import is_workbook
from eightbells.exchange.findings import Findings
from eightbells.exchange.packs import reading as packs
from eightbells.exchange.source import Source
from eightbells.exchange.textmapper.terrain import kind_of
from eightbells.exchange.written_tables import five_tools, notes
from eightbells.world.state import World

CAMPAIGN = "campaign"
"""It brings a log as well as a state, so it has no place among the readers."""
ADVENTURE = "adventure"
"""It brings pictures."""


@dataclass(frozen=True, slots=True)
class Reader:
    title: str
    read: Callable[[Source, World, Findings], None]


READERS = {
    "crew": Reader("a crew table", tables.read),
    "dholes-house": Reader("a Dhole's House investigator", dholes_house.read),
    "foundry-actor": Reader("a Foundry character", foundry.read),
    "dnd-beyond": Reader("a D&D Beyond character", dnd_beyond.read),
    "stat-block": Reader("a stat block", stat_blocks.read),
    "foundry-table": Reader("a Foundry roll table", roll_tables.read),
    "text-table": Reader("a roll table in Markdown or plain text", written_tables.read_text),
    "5etools-table": Reader("a 5etools roll table", written_tables.read_5etools),
    "textmapper": Reader("a Text Mapper map", textmapper.read),
    "pack": Reader("a rules pack", packs.read),
}
TITLES = {name: reader.title for name, reader in READERS.items()} | {
    ADVENTURE: "an adventure",
    CAMPAIGN: "a whole campaign",
}
KNOWN = (
    "Bring a crew table, a stat block, a character from Dhole's House, Foundry or D&D Beyond, "
    "a roll table, a Text Mapper map, a rules pack, an adventure or a campaign's JSON."
)
_OTHER_FORMATS = {
    b"SQLite format 3": "a saved campaign or another database. Open it, or export it as JSON",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture. Add it in the notebook, to a handout or as your map",
    b"\xff\xd8\xff": "a picture. Add it in the notebook, to a handout or as your map",
    b"GIF8": "a picture",
    b"\x1f\x8b": "compressed. Unpack it first",
    b"{\\rtf": "rich text. Save it as plain text",
}
_MAP_TOOLS = {
    "Azgaar's Fantasy Map Generator": re.compile(
        r"\A\s*\d{1,2}\.\d[\w.]{0,12}\|[^|\r\n]*+\|\d{4}-\d\d?-\d\d?\|"
    ),
    "Worldographer": re.compile(r"<map\s[^<>]*\bhex(Width|Orientation)="),
}
_JSON = re.compile(r'\s*(\{|\[\s*(\{|\]|\[\s*[\[\]{"\d]|$))')
_JSON_BELOW = re.compile(r'^[ \t]{0,8}\[?\s{0,40}\{\s{0,40}"\w{1,80}"\s{0,8}:', re.M)
_MARKUP = re.compile(r"\s*<[!?a-z]", re.IGNORECASE)
_TOML = re.compile(
    r"""^(\[\[?[\w\-."' ]{1,200}\]\]?[ \t]*(#.*)?\r?$|[\w\-.]{1,200} ?= ?\S)""", re.M
)
_HEX = re.compile(r"-?\d{2,3}\.?-?\d{2,3}(\d\d)?(--?[\d.\-]{4,400})?\s+\S")
_RANGE = re.compile(r"\d{2,3}-(?!0[1-9]\s)\d{2,3}\s")
"""A table's 01-40, though it could be column 1 of row -40."""
_HEADER = re.compile(r"""(^|[,;\t|])[ "']{0,8}name[ "']{0,8}([,;\t|]|\r?$)""", re.I | re.M)


def detect(source: Source) -> str:
    """By what is in it, since a pasted file has no name and a saved one may have any."""
    if source.is_campaign:
        return CAMPAIGN
    if source.is_adventure:
        return ADVENTURE
    if is_workbook(source):
        return "crew"
    _refuse_drawn_map(source, _unpacked_start(source))
    for start, what in _OTHER_FORMATS.items():
        if source.data.startswith(start):
            raise Invalid(f"{source.name} is {what}. {KNOWN}")
    head = source.text[:200_000].replace("\r", "\n")
    if not head.strip():
        raise Invalid(f"{source.name} is empty. {KNOWN}")
    # These come first, since the texts in them may look like anything.
    if head.startswith(textmapper.SIGNATURE):
        return "textmapper"
    if packs.recognises(head):
        return "pack"
    _refuse_drawn_map(source, head)
    if _JSON.match(head):
        return _by_keys(source)
    if _MARKUP.match(head):
        raise Invalid(f"{source.name} is a web page or XML. {KNOWN}")
    return _by_lines(source, source.with_line_feeds()[:200_000])


def _unpacked_start(source: Source) -> str:
    """Both map tools save with gzip."""
    if source.data.startswith(b"\x1f\x8b"):
        with suppress(zlib.error, Invalid):
            return Source(zlib.decompressobj(wbits=31).decompress(source.data, 600)).text
    return ""


def _refuse_drawn_map(source: Source, start: str) -> None:
    for tool, signature in _MAP_TOOLS.items():
        if signature.search(start[:600]):
            raise Invalid(
                f"{source.name} is a map from {tool}, which cannot be read here. Export it as a "
                "picture, and lay that under the chart."
            )


def _has_a_name_heading(text: str) -> bool:
    return "name" in layout.known_headings(text) or bool(_HEADER.search(text))


def _by_lines(source: Source, head: str) -> str:
    below = None if source.fenced_json else _JSON_BELOW.search(head[:5000])
    # A crew's notes may hold JSON, but its headings then come first.
    if below and not _has_a_name_heading(head[: below.start()]):
        raise Invalid(f"{source.name} looks like JSON with other text before it. Remove that.")
    crew = layout.known_headings(head)
    named = _has_a_name_heading(head) and layout.heads_rows(head)
    # A crew has notes, which may hold anything, and a roll table may have a Name column.
    if named and len(crew) > 2 and not notes.opens_with_dice(head):
        return "crew"
    if not named and stat_blocks.recognises(head):
        return "stat-block"
    if not named and _is_map(head):
        return "textmapper"
    lines = (line.strip() for line in head.split("\n"))
    opening = next((line for line in lines if line[:1] not in ("", "#")), "")
    assigns = _TOML.match(opening) and re.search(r"""(?m)^[\w.-]+ ?= ?["'[]""", head)
    if not named and (assigns or source.name.lower().endswith(".toml")):
        return "pack"
    if notes.has_table(head):
        return "text-table"
    if source.fenced_json:
        return _by_keys(source)
    if named:
        return "crew"
    if _TOML.match(opening):
        return "pack"
    if layout.is_ruled(head):
        return "crew"
    raise Invalid(
        f"{source.name} is text, but not of a kind that we know. {KNOWN} "
        "A list of sailors needs Name above it, and a list to roll on needs its die, like d6."
    )


def _is_map(head: str) -> bool:
    """A year or a time of day also starts a line with four digits."""
    lines = [line.strip() for line in head.split("\n")]
    spaces = [line for line in lines if _HEX.match(line) and not _RANGE.match(line)]
    rests = [re.sub(r'["“#].*', "", line).split()[1:] for line in spaces]
    terse = [
        words
        for words in rests
        if len(words) <= 6 and all(re.fullmatch(r"[\w=-]+", word) for word in words)
    ]
    known = sum(any(kind_of(word.lower()) for word in words) for words in terse)
    named = any(line.startswith(("0101", "0000", "include ")) for line in lines)
    return 2 * len(terse) > len(spaces) and (2 * known >= len(spaces) or named)


def _by_keys(source: Source) -> str:
    root = source.json
    first = root[0] if isinstance(root, list) and root else root
    keys = set(first) if isinstance(first, dict) else set()
    if "eightbells" in keys:
        return CAMPAIGN
    if "Investigator" in keys:
        return "dholes-house"
    if dnd_beyond.unwrapped(first):
        return "dnd-beyond"
    if "results" in keys:
        return "foundry-table"
    if keys >= {"name", "system"} or keys >= {"name", "data"} or keys >= {"type", "system"}:
        return "foundry-actor"
    if five_tools.tables_in(root):
        return "5etools-table"
    raise Invalid(f"{source.name} is JSON, but not of a kind that we know. {KNOWN}")
