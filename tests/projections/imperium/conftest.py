import pytest

from tests.support.games import Table


@pytest.fixture
def table():
    return Table.new("first-steps")


@pytest.fixture(scope="package")
def weekend():
    """Twelve cycles played by bots. Tests that change it take a copy."""
    return Table.new("weekend", seed=4).simulate(12)
