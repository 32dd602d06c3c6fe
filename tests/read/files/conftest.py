import pytest

from tests.support.files import Miner


@pytest.fixture
def mine(tmp_path):
    return Miner(tmp_path)
