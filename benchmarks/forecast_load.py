"""Whether a forecast slows the table: an action's round trip with one running, and with none."""

import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import httpx

from benchmarks.measuring import Row, timed
from benchmarks.serving import served

TURNS, SECONDS_A_TURN = 4, 2.0
LONGEST = {"study": "whale"}
"""Eight trials side by side."""


def _rolls(gm: httpx.Client) -> list[float]:
    seconds, end = [], time.perf_counter() + SECONDS_A_TURN
    while (began := time.perf_counter()) < end:
        gm.post("/actions/roll", json={"expression": "2d6"}).raise_for_status()
        seconds.append(time.perf_counter() - began)
    return seconds


def round_trip(path: Path) -> Iterator[Row]:
    quiet: list[float] = []
    busy: list[float] = []
    with served(Path(shutil.copy(path, path.with_stem("served")))) as (gm, _):
        for _ in range(TURNS):
            quiet += _rolls(gm)
            gm.post("/forecast", json=LONGEST).raise_for_status()
            busy += _rolls(gm)
            if not gm.get("/forecast").json()["running"]:
                raise RuntimeError("The forecast ended before the timing did.")
            gm.post("/forecast/stop").raise_for_status()
            time.sleep(2)  # Its process finishes the batches that it has, and leaves.
    work = "A roll over HTTP while a forecast runs, median"
    yield timed(work, "no forecast", (median(busy), median(quiet)), 0.9)
