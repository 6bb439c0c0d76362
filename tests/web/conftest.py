import pytest

from eightbells import Campaign
from tests.web.table import served_copy


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The sample voyage, to be copied and never changed."""
    path = tmp_path_factory.mktemp("sample") / "sample.8bells"
    Campaign.create(path, sample=True, seed=1).close()
    return path


@pytest.fixture
def table(sample, tmp_path):
    with served_copy(sample, tmp_path / "table.8bells") as table:
        yield table
