"""Prints the tables of docs/performance.md, or with `danger` those of docs/forecasts.md."""

import platform
import sys
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import danger, dice_speed, forecast_load, forecast_speed, scene_speed
from eightbells import Campaign
from eightbells.forecast.running import cores


def speed(folder: Path) -> None:
    path = folder / "sample.8bells"
    Campaign.create(path, sample=True, seed=1).close()
    machine = f"{platform.system()} {platform.machine()}, {cores()} cores"
    print(f"Python {platform.python_version()}, {machine}\n")
    print("| Work | Ours | Peer | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
    rows = chain(
        dice_speed.rolling(),
        dice_speed.starting(),
        dice_speed.odds(),
        forecast_speed.dice_rate(path),
        scene_speed.run_rates(folder),
        forecast_speed.scaling(path),
        forecast_speed.memory(path),
        forecast_load.round_trip(path),
    )
    for row in rows:
        print(row, flush=True)


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["danger"]):
        sys.exit("Usage: scripts/benchmark [danger]")
    with TemporaryDirectory() as name:
        if sys.argv[1:]:
            for line in danger.report(Path(name)):
                print(line, flush=True)
        else:
            speed(Path(name))
