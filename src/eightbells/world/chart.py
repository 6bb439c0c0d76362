"""The chart: an immutable value, replaced whole when it is edited."""

from dataclasses import dataclass, field, replace
from typing import Literal

from eightbells.errors import Invalid
from eightbells.world import hexes
from eightbells.world.hexes import Axial, Direction
from eightbells.world.kinds import Scene, Text

Terrain = Literal["sea", "coast", "island", "port", "land"]
TERRAIN: dict[str, Terrain] = {".": "sea", "c": "coast", "i": "island", "p": "port", "#": "land"}
LETTER = {terrain: letter for letter, terrain in TERRAIN.items()}
LARGEST = 200


@dataclass(frozen=True, slots=True)
class Place:
    name: Text = ""
    text: Text = ""
    """Read aloud on first arrival."""
    note: Text = ""
    """For the GM."""
    scene: Scene | None = None


@dataclass(frozen=True, slots=True)
class Chart:
    terrain: tuple[str, ...]
    """A string a row, a letter a column."""
    seas: tuple[str, ...]
    """The same shape, holding each hex's letter in `legend`."""
    legend: dict[str, str]
    places: dict[str, Place] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not (0 < self.rows <= LARGEST and 0 < self.columns <= LARGEST):
            raise Invalid(f"A chart has from 1 to {LARGEST} columns and rows.")
        grids = (self.terrain, TERRAIN.keys(), "terrain"), (self.seas, self.legend.keys(), "seas")
        for grid, letters, name in grids:
            if len(grid) != self.rows or any(len(row) != self.columns for row in grid):
                raise Invalid(f"The chart's {name} must be {self.rows} rows of {self.columns}.")
            if strange := set("".join(grid)) - letters:
                raise Invalid(f"The chart's {name} has {min(strange)!r}. Use {' '.join(letters)}.")
        for name in self.places:
            if self.find(name) != name:
                raise Invalid(f"Write hex {name} as {self.find(name)}.")

    @staticmethod
    def blank(columns: int, rows: int, region: str) -> "Chart":
        return Chart(("." * columns,) * rows, ("o" * columns,) * rows, {"o": region})

    @property
    def rows(self) -> int:
        return len(self.terrain)

    @property
    def columns(self) -> int:
        return len(self.terrain[0])

    def find(self, text: str, *, by_name: bool = True) -> str:
        """The hex that a number or a place's name stands for."""
        wanted = text.strip().casefold()
        if by_name and wanted and not wanted.isdigit():
            for name, place in self.places.items():
                if place.name.casefold() == wanted:
                    return name
        found = self.at(hexes.axial(wanted.zfill(4) if len(wanted) == 3 else text.strip()))
        if found is None:
            corner = hexes.hex_name(self.columns, self.rows)
            raise Invalid(f"Hex {text} is off the chart, which runs from 0101 to {corner}.")
        return found

    def at(self, place: Axial) -> str | None:
        """The hex there, or None beyond the chart's edge."""
        column, row = hexes.from_axial(place)
        inside = 0 < column <= self.columns and 0 < row <= self.rows
        return hexes.hex_name(column, row) if inside else None

    def next_to(self, name: str, direction: Direction) -> str | None:
        return self.at(hexes.plus(hexes.axial(name), hexes.STEP[direction]))

    def around(self, name: str) -> list[str]:
        return [near for way in hexes.DIRECTIONS if (near := self.next_to(name, way))]

    def terrain_at(self, name: str) -> Terrain:
        column, row = hexes.column_and_row(name)
        return TERRAIN[self.terrain[row - 1][column - 1]]

    def region_at(self, name: str) -> str:
        column, row = hexes.column_and_row(name)
        return self.legend[self.seas[row - 1][column - 1]]

    def sailable(self, name: str | None) -> bool:
        return name is not None and self.terrain_at(name) != "land"

    def place(self, name: str) -> Place:
        return self.places.get(name) or Place()

    def painted(self, name: str, terrain: Terrain, region: str, place: Place) -> "Chart":
        legend = dict(self.legend)
        letter = next((letter for letter, known in legend.items() if known == region), None)
        if letter is None:
            letter = chr(max(map(ord, "`" + "".join(legend))) + 1)
            legend[letter] = region
        places = {other: kept for other, kept in self.places.items() if other != name}
        return replace(
            self,
            terrain=_with_letter(self.terrain, name, LETTER[terrain]),
            seas=_with_letter(self.seas, name, letter),
            legend=legend,
            places=places if place == Place() else places | {name: place},
        )


def _with_letter(grid: tuple[str, ...], name: str, letter: str) -> tuple[str, ...]:
    column, row = hexes.column_and_row(name)
    line = grid[row - 1]
    return (*grid[: row - 1], line[: column - 1] + letter + line[column:], *grid[row:])
