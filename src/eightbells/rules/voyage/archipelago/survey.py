"""Turning raised land into a chart: coasts, ports, names and seas."""

from collections.abc import Iterator, Mapping
from math import sqrt
from string import ascii_lowercase

from eightbells.engine.seeded import seeded_die
from eightbells.rules.voyage.archipelago.islands import raise_land
from eightbells.rules.voyage.archipelago.ocean import Cell, Ocean
from eightbells.world.chart import LETTER, Chart, Grid, Place, Terrain
from eightbells.world.hexes import hex_name
from eightbells.world.pack import Pack

NARROWEST_SEA = 5
"""In rows."""


def generate(
    pack: Pack, seed: int, columns: int, rows: int, grid: Grid, land: int, mainland: bool
) -> tuple[Chart, str]:
    """The chart, and its home port. `land` is a percentage."""
    ocean = Ocean(columns, rows, grid, seeded_die("archipelago", seed))
    raised = raise_land(ocean, land / 100, mainland)
    islands = ocean.bodies(raised)
    terrain = {cell: _terrain(ocean, raised, cell) for island in islands for cell in island}
    ports = _ports(ocean, islands, terrain)
    terrain |= dict.fromkeys(ports, "port")
    seas, legend = _seas(ocean, pack)
    names = _names(ocean, pack, islands, terrain, ports)
    chart = Chart(
        terrain=_lines(ocean, {cell: LETTER[terrain.get(cell, "sea")] for cell in ocean.cells()}),
        seas=_lines(ocean, seas),
        legend=legend,
        places={hex_name(*cell): Place(name) for cell, name in names},
        grid=grid,
    )
    # The middle latitudes are the kindest to start in.
    return chart, hex_name(*min(ports, key=lambda cell: abs(cell[1] - rows * 0.55)))


def _lines(ocean: Ocean, letters: Mapping[Cell, str]) -> tuple[str, ...]:
    columns, rows = range(1, ocean.columns + 1), range(1, ocean.rows + 1)
    return tuple("".join(letters[column, row] for column in columns) for row in rows)


def _terrain(ocean: Ocean, raised: set[Cell], cell: Cell) -> Terrain:
    if raised.isdisjoint(ocean.beside(cell)):
        return "island"
    # On squares, the water beside land is coastal of itself.
    return "land" if ocean.grid == "square" or raised.issuperset(ocean.beside(cell)) else "coast"


def _ports(ocean: Ocean, islands: list[list[Cell]], terrain: dict[Cell, Terrain]) -> list[Cell]:
    """In sheltered water on the larger islands, and far from one another."""
    count = 1 + round(sqrt(ocean.columns * ocean.rows) / 9)
    worth = {}
    for island in islands:
        for cell in island:
            around = [terrain.get(near, "sea") for near in ocean.beside(cell)]
            if "sea" in around:
                sheltered = 1 + ("land" in around) + (around.count("sea") <= 2)
                ashore = 1 if ocean.holds(cell, margin=1) else 0.1
                worth[cell] = sheltered * ashore * min(len(island), 30) ** 0.3
    room = dict.fromkeys(worth, float(ocean.columns + ocean.rows))
    ports: list[Cell] = []
    while len(ports) < count and room:
        ports.append(max(room, key=lambda cell: worth[cell] * room[cell]))
        point = ocean.point(ports[-1])
        apart = {cell: min(far, abs(ocean.point(cell) - point)) for cell, far in room.items()}
        room = {cell: far for cell, far in apart.items() if far > 3}
    return ports


def _names(
    ocean: Ocean,
    pack: Pack,
    islands: list[list[Cell]],
    terrain: dict[Cell, Terrain],
    ports: list[Cell],
) -> Iterator[tuple[Cell, str]]:
    """Ports first, then the largest islands and a few rocks, while there are words and room."""
    names, words = pack.names, list(dict.fromkeys(pack.names.places))
    offshore = [each for each in islands if all(ocean.holds(cell, margin=1) for cell in each)]
    large = [_middle(ocean, each) for each in offshore if len(each) > 3][: len(ports) + 1]
    rocks = [each[0] for each in offshore if terrain[each[0]] == "island"]
    wanted = [(cell, names.ports) for cell in ports] + [(cell, names.islands) for cell in large]
    wanted += [(cell, names.islets) for cell in rocks[:: 1 + len(rocks) // (len(ports) + 1)]]
    lettered: list[complex] = []
    for cell, forms in wanted:
        point = ocean.point(cell)
        if words and all(abs(point - other) > 2 for other in lettered):
            lettered.append(point)
            yield cell, ocean.one_of(forms).replace("*", words.pop(ocean.die(len(words)) - 1))


def _middle(ocean: Ocean, island: list[Cell]) -> Cell:
    middle = sum(map(ocean.point, island)) / len(island)
    return min(island, key=lambda cell: abs(ocean.point(cell) - middle))


def _seas(ocean: Ocean, pack: Pack) -> tuple[dict[Cell, str], dict[str, str]]:
    """Wavering bands, the coldest in the north. A short chart has only the mildest."""
    regions = sorted(pack.regions, key=lambda id: (pack.regions[id].temperature, id))
    count = min(len(regions), max(1, ocean.rows // NARROWEST_SEA), len(ascii_lowercase))
    coldest = (len(regions) - count + 1) // 2
    legend = {ascii_lowercase[band]: regions[coldest + band] for band in range(count)}
    width, seas = ocean.rows / count, {}
    for cell in ocean.cells():
        point = ocean.point(cell)
        latitude = (point.imag - 0.75) / width + 0.5 * ocean.swell(point, 1.7 * width)
        seas[cell] = ascii_lowercase[max(0, min(int(latitude), count - 1))]
    return seas, legend
