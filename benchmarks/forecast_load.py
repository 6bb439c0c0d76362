"""Whether a forecast slows the table: an action's round trip with one running, and with none."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import httpx

from benchmarks.measuring import Row, timed

TURNS, SECONDS_A_TURN = 4, 2.0
LONGEST = {"study": "whale"}
"""Eight trials side by side."""


@contextmanager
def _served(path: Path) -> Iterator[httpx.Client]:
    """The GM's client of a server on loopback."""
    flags = "--port", "0", "--no-browser", "--json"
    command = sys.executable, "-m", "eightbells", "serve", str(path), *flags
    apart = {"EIGHTBELLS_ADDRESS": "127.0.0.1", "EIGHTBELLS_HOME": str(path.parent / "home")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | apart) as server:
        try:
            assert server.stdout
            announced = json.loads(server.stdout.readline())
            token = {"Authorization": f"Bearer {announced['gm_token']}"}
            with httpx.Client(base_url=announced["api_url"], headers=token, trust_env=False) as gm:
                yield gm
        finally:
            server.terminate()


def _rolls(gm: httpx.Client) -> list[float]:
    seconds, end = [], time.perf_counter() + SECONDS_A_TURN
    while (began := time.perf_counter()) < end:
        gm.post("/actions/roll", json={"expression": "2d6"}).raise_for_status()
        seconds.append(time.perf_counter() - began)
    return seconds


def round_trip(path: Path) -> Iterator[Row]:
    quiet: list[float] = []
    busy: list[float] = []
    with _served(Path(shutil.copy(path, path.with_stem("served")))) as gm:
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
