import pytest

from tests.rules.below.mess import Mess


@pytest.fixture
def mess():
    return Mess()
