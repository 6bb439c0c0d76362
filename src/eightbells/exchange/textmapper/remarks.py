"""What Text Mapper has no words for. It travels in comments: `# eightbells KIND {JSON}`."""

import json
from dataclasses import dataclass, field
from typing import Literal

from eightbells.errors import Invalid
from eightbells.validation import from_plain, require_plain
from eightbells.world.chart import Place
from eightbells.world.kinds import Name, Positive

MARK = "# eightbells "
END = f"{MARK}end"


@dataclass(frozen=True, slots=True)
class Heading:
    grid: Literal["hex", "square"] = "hex"
    legend: dict[str, str] = field(default_factory=dict)
    names: dict[str, Name] = field(default_factory=dict)
    """Of the legend's regions, for a campaign that knows them by other ids."""


@dataclass(frozen=True, slots=True)
class SeaRow:
    row: Positive
    letters: str


@dataclass(frozen=True, slots=True)
class PlaceAt(Place):
    at: Name = "0101"


@dataclass(frozen=True, slots=True)
class LocalMapAt:
    at: Name
    name: Name
    terrain: tuple[str, ...]


def remark(kind: str, **facts: object) -> str:
    return f"{MARK}{kind} {json.dumps(facts, ensure_ascii=False)}"


@dataclass(slots=True)
class Remarks:
    heading: Heading | None = None
    seas: dict[int, str] = field(default_factory=dict)
    places: dict[str, PlaceAt] = field(default_factory=dict)
    local_maps: dict[str, LocalMapAt] = field(default_factory=dict)
    ended: bool = False

    def add(self, line: str) -> None:
        kind, _, rest = line.removeprefix(MARK).partition(" ")
        if kind == "end":
            self.ended = True
        elif kind == "chart":
            self.heading = from_plain(Heading, _facts(rest), "")
        elif kind == "seas":
            seas = from_plain(SeaRow, _facts(rest), "")
            self.seas[seas.row] = seas.letters
        elif kind == "place":
            place = from_plain(PlaceAt, _facts(rest), "")
            self.places[place.at] = place
        elif kind == "local":
            local = from_plain(LocalMapAt, _facts(rest), "")
            self.local_maps[local.at] = local


def _facts(text: str) -> object:
    try:
        facts = json.loads(text)
    except (ValueError, RecursionError):
        raise Invalid("it is not whole JSON.") from None
    require_plain(facts, "it")
    return facts
