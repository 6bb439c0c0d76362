"""A campaign of each format, paused in mid-hunt. These files are never made again."""

import json
import shutil
from pathlib import Path

import pytest

from eightbells import Campaign
from eightbells.store.database import FORMAT
from tests.playing import at

SAVED = Path(__file__).parent / "saved"


@pytest.fixture(params=range(1, FORMAT + 1))
def saved(request, tmp_path):
    path = SAVED / f"format-{request.param}.8bells"
    with Campaign.open(shutil.copy(path, tmp_path)) as campaign:
        yield campaign, json.loads(path.with_suffix(".json").read_text("utf-8"))


def test_it_opens_whole(saved):
    campaign, expected = saved
    assert {path: at(campaign, path) for path in expected["values"]} == expected["values"]
    assert len(campaign.log(limit=1000, quiet=True)) == expected["log_lines"]


def test_its_hunt_plays_on_to_the_end(saved):
    campaign, _ = saved
    assert campaign.answer(auto=True)["questions"] == []
    assert not at(campaign, "hunt.open")


def test_its_history_can_still_be_undone(saved):
    campaign, _ = saved
    while campaign.history()["undo"]:
        campaign.undo()
    assert (at(campaign, "clock.seconds"), at(campaign, "ship.hex")) == (14400, "0402")
