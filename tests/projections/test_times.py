from datetime import datetime

import pytest

from projections.times import local_time


@pytest.mark.parametrize(
    ("utc", "english", "french"),
    [
        ("2027-05-01T12:58:03Z", "14:58:03 CEST on Sat 1 May 2027", "sam. 1er mai 2027 à 14:58:03 CEST"),
        ("2027-10-31T00:30:00Z", "02:30:00 CEST on Sun 31 Oct 2027", "dim. 31 oct. 2027 à 02:30:00 CEST"),
        ("2027-10-31T01:30:00Z", "02:30:00 CET on Sun 31 Oct 2027", "dim. 31 oct. 2027 à 02:30:00 CET"),
    ],
)
def test_a_time_is_told_in_the_games_zone_and_the_readers_language(utc, english, french):
    time = int(datetime.fromisoformat(utc).timestamp()) * 1000
    assert [local_time(time, "Europe/Paris", lang) for lang in ("en", "fr")] == [english, french]
