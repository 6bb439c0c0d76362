"""The compass rose, with the wind's arrow across it."""

from eightbells.views.drawing.svg import line, path, plain, text
from eightbells.views.words import DIRECTION_NAMES
from eightbells.world.hexes import DIRECTIONS, Direction

_ARROW = "M0-45 10-24 2.5-28V22l6 7v13L0 34l-8.5 8V29l6-7V-28L-10-24z"


def describe_wind(wind: Direction | None, wind_name: str) -> str:
    whither = f", blowing to the {DIRECTION_NAMES[wind]}" if wind else ""
    return f"Wind: {wind_name}{whither}"


def _star(bearings: list[complex], length: int) -> str:
    """Each point has a lit side and a shaded side."""
    return "".join(
        path(kind, "".join(line([0j, way * length, way * (7 + side)]) + "z" for way in bearings))
        for kind, side in (("lit", -7j), ("shaded", 7j))
    )


def draw_rose(wind: Direction | None, wind_name: str) -> str:
    """A compass rose whose arrow flies with the wind; a ring takes its place in a calm."""
    points = [complex(1j ** (point / 8)) for point in range(32)]
    if wind:
        turn = 60 * DIRECTIONS.index(wind)
        arrow = f'<path class="wind" transform="rotate({turn})" d="{_ARROW}"/>'
    else:
        arrow = '<circle class="calm" r="13"/>'
    return (
        '<svg class="rose" xmlns="http://www.w3.org/2000/svg" viewBox="-66 -66 132 132" role="img"'
        f' aria-label="{plain(describe_wind(wind, wind_name))}">'
        '<circle class="card" r="64"/><circle class="ring" r="47"/><circle class="ring" r="43"/>'
        + path("ring", "".join(line([43 * way, 47 * way]) for way in points))
        + _star(points[4::8], 30)
        + _star(points[::8], 43)
        + "".join(
            text("cardinal", 55 * way + 4.5j, letter)
            for letter, way in zip("ESWN", points[::8], strict=True)
        )
        + arrow
        + "</svg>"
    )
