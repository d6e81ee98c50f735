import pytest

from tests.support.cli import succeeds, wargame


@pytest.mark.parametrize(
    ("machine", "asked", "zone"),
    [
        ("Europe/Paris", [], "Europe/Paris"),
        (":/usr/share/zoneinfo/Europe/Paris", [], "Europe/Paris"),
        ("CET-1CEST", [], "UTC"),
        ("Europe/Paris", ["--time-zone", "america/montreal"], "America/Montreal"),
    ],
)
def test_a_game_is_in_the_machines_time_zone_unless_told(tmp_path, monkeypatch, machine, asked, zone):
    monkeypatch.setenv("TZ", machine)
    assert succeeds("new", tmp_path / "war.db", "first-steps", "--json", *asked).json["time_zone"] == zone


def test_an_unknown_time_zone_creates_nothing(tmp_path):
    ran = wargame("new", tmp_path / "war.db", "first-steps", "--time-zone", "Europe/Pariss")
    assert (ran.status, list(tmp_path.iterdir())) == (2, [])
    assert "Europe/Paris" in ran.err.replace("Pariss", "")
