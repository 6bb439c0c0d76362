"""The sea she lies in, and the water going back to it from her pumps."""

from eightbells.views.drawing.pen import group, slack
from eightbells.views.drawing.svg import path

WIDTH, HEIGHT = 900, 460
WATERLINE = 388


def draw_sea(level: int) -> str:
    surface = f"M0 {level}" + "q18 7 36 0" * (WIDTH // 36)
    ripples = "".join(
        f"M{(row * 53 + n * 131 + n * n * 7) % (WIDTH - 50)} {y}q8 4 16 0q8 4 16 0q8 4 16 0"
        for row, y in enumerate(range(level + 14, min(level + 70, HEIGHT), 12))
        for n in range(8 - row)
    )
    return (
        path("sea", f"{surface}V{HEIGHT}H0z") + path("surface", surface) + path("ripple", ripples)
    )


def draw_spouts(settled: float) -> str:
    jets = "".join(
        slack(390 + (320 + settled) * 1j, complex(420 + n * 12, WATERLINE), 12 - (36 + n * 5) * 1j)
        for n in range(3)
    )
    return group("spouts", path("jet", jets) + path("spray", jets))


def draw_flotsam(level: int) -> str:
    casks = "".join(
        group(
            "cask",
            path("wood", "M-13-7q13-6 26 0v14q-13 6-26 0z") + path("rope", "M-7-9v18M7-9v18"),
            f"translate({x} {level}) rotate({tilt})",
        )
        for x, tilt in ((180, -14), (236, 10), (720, 18))
    )
    return casks + path("wood", f"M610 {level + 4}l70-9v5l-70 9z")
