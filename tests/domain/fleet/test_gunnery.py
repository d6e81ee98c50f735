import pytest

from domain.fleet.rules.shooting.gunnery import gunnery_dice

# A row for each firepower from 1 to 20.
TABLE = """
1 1 1 0 0 | 2 1 1 1 0 | 3 2 2 1 1 | 4 3 2 1 1 | 5 4 3 2 1
5 4 3 2 1 | 6 5 4 2 1 | 7 6 4 3 2 | 8 6 5 3 2 | 9 7 5 4 2
10 8 6 4 2 | 11 8 6 4 2 | 12 9 7 5 3 | 13 10 7 5 3 | 14 11 8 5 3
14 11 8 6 3 | 15 12 9 6 3 | 16 13 9 6 4 | 17 13 10 7 4 | 18 14 10 7 4
"""


def test_every_cell_of_the_table():
    cells = [int(cell) for cell in TABLE.replace("|", " ").split()]
    assert [gunnery_dice(firepower, column) for firepower in range(1, 21) for column in "ABCDE"] == cells


@pytest.mark.parametrize(("firepower", "dice"), [(21, 15), (40, 28), (45, 32)])
def test_each_twenty_is_looked_up_by_itself(firepower, dice):
    assert gunnery_dice(firepower, "B") == dice
