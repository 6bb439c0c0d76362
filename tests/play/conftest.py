import pytest

from tests.playing import launch


@pytest.fixture
def campaign(tmp_path):
    """Two players' characters on a blank chart."""
    with launch(tmp_path) as campaign:
        for name in ("Ada", "Ben"):
            campaign.do("add_sailor", name=name, player=True)
        yield campaign


@pytest.fixture
def sample(tmp_path):
    with launch(tmp_path, sample=True) as campaign:
        yield campaign
