"""On the square map too, campaigns that differ only in secrets look alike to a player."""

import pytest

from tests.playing import launch
from tests.web import secrets
from tests.web.table import MARA, served_copy
from tests.web.test_secrecy import ARGUMENTS, VALUES, assert_alike, twins

__all__ = ["twins"]
LOCAL = ["1405", "1405/0303", "1405/9999", "3106/0606", "3106/1211"]


@pytest.fixture
def table(tmp_path):
    with launch(tmp_path, sample=True, squares=True) as campaign:
        path = campaign.path
    with served_copy(path, tmp_path / "squares.8bells") as served:
        yield served


def local_maps(campaign, twin, random):
    campaign.do("paint", hex="3106/1211", terrain=("land", "sea")[twin], name=f"Kraken {twin}")
    if twin:
        campaign.do("local_map", hex="1405", name="Kraken Shoals", islands=3)


def ashore(campaign):
    campaign.do("reveal", hex="1405")
    campaign.do("sail", to="0602", auto=True)


def in_a_local_map(campaign):
    campaign.do("place_ship", hex="3106")
    campaign.do("sail", to="3106/0606", days=0.2, auto=True)


@pytest.mark.parametrize("state", [ashore, in_a_local_map])
def test_unexplored_squares_and_local_maps_show_on_no_route(twins, state, monkeypatch):
    monkeypatch.setitem(VALUES, "hex", ["", secrets.UNEXPLORED, secrets.EXPLORED, *LOCAL])
    monkeypatch.setitem(ARGUMENTS, "propose_course", [{"sailor": MARA, "to": to} for to in LOCAL])
    kept = [local_maps, secrets.unexplored_terrain, secrets.names_and_texts, secrets.gm_notes]
    assert_alike(*twins(state, kept))
