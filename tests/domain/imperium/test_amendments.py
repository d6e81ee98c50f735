"""What an amendment does to a game of Imperium, and who learns of it."""

import pytest

from domain.language import Declined
from projections.amendments_known import amendments_known
from replay.amending.scenarios import as_a_file, closing_position
from tests.support.amending import adding, amended, setting
from tests.support.games import Table

SCENARIO = """
ruleset = "imperium"
name = "Amended"
bodies = [{ name = "Prima", size = [9, 9], atmosphere = true }]
owners = [{ code = "RED", stock = { wealth = 20, promethium = 9 } }, { code = "BLUE" }]
deposits = [{ at = "E5", resource = "gold", amount = 5, known_to = ["BLUE"] }]
units = [
  { code = "Mule", owner = "RED", type = "transporter", at = "C3", hull = 2, cargo = { gold = 3 } },
  { code = "Hound", owner = "BLUE", type = "troop", at = "E5" },
]
buildings = [{ code = "Pit", owner = "BLUE", type = "mine", resource = "gold", at = "E5" }]
lots = [{ code = "Spare", type = "troop", price = 3, at = "A1" }]
profiles = { transporter = { hull = 4, fuel = 8, hold = 5, speed = 1 } }
"""


@pytest.fixture
def table():
    table = Table.new(SCENARIO)
    table.advance()
    return table


def profile(stat, value):
    return setting("profiles", "transporter", stat, value)


def without_blue(tables):
    for name, key in (("owners", "code"), ("units", "owner"), ("buildings", "owner")):
        tables[name] = [row for row in tables[name] if row[key] != "BLUE"]
    tables["deposits"][0]["known_to"] = []


def test_a_unit_keeps_its_damage_and_spills_the_fuel_that_no_longer_fits(table):
    amended(table, profile("hull", 7), profile("fuel", 5))
    mule = table.game.state.pieces["Mule"]
    assert (mule.hull, mule.fuel) == (7 - 2, 5)
    spilt = table.events("RED")[-1]
    assert (spilt["type"], spilt["amount"], spilt["taker"]) == ("goods.moved", 8 - 5, None)


def test_a_hold_is_not_cut_below_its_load(table):
    amended(table, adding("buildings", {"code": "Port", "type": "poi", "at": "C3", "spaceport": True}))
    table.order("RED", "2 Mule (C3) LOAD 2 promethium")
    table.advance()
    with pytest.raises(Declined, match="Mule holds 5, and would have room for only 4"):
        amended(table, profile("hold", 4))


def test_a_profile_corrected_since_a_cycle_mends_the_order_that_it_had_spoilt(table):
    table.order("RED", "2 Mule (C3) -> (C7)")
    table.advance()
    assert table.game.state.pieces["Mule"].at != "C7"
    done = amended(table, profile("speed", 4), since=2)
    assert table.game.state.pieces["Mule"].at == "C7"
    assert ("RED", ("pieces", "Mule", "at")) in [(found.owner, found.path) for found in done.differences]


def test_a_new_route_can_be_flown(table):
    moon, route = {"name": "Luna", "kind": "moon"}, {"between": ["Prima", "Luna"], "length": 2}
    assert "Luna" not in table.game.state.geography.bodies
    amended(table, adding("bodies", moon), adding("routes", route))
    assert table.game.state.geography.distance("Prima", "Luna") == 2


def test_prices_lots_and_the_wind_change_at_once(table):
    def gold_at_two(tables):
        next(price for price in tables["market"] if price["good"] == "gold").update(price=2, floor=1)

    amended(table, gold_at_two, setting("lots", 0, "price", 9), setting("options", "wind", [0, 3, 1]))
    state = table.game.state
    assert (state.market["gold"].price, state.lots["Spare"].price, state.wind) == (2, 9, 3)


def test_a_code_that_play_has_taken_is_refused(table):
    table.order("organizer", "GRANT troop Extra (A2) RED : a gift")
    with pytest.raises(Declined, match="already called extra"):
        amended(table, adding("units", {"code": "extra", "owner": "RED", "type": "troop", "at": "A1"}))


def test_a_comet_is_added_only_for_a_cycle_to_come(table):
    comet = {"name": "Halley", "track": ["Prima", "Luna"], "cycle": 2}
    chart = adding("bodies", {"name": "Luna"}), adding("routes", {"between": ["Prima", "Luna"], "length": 3})
    with pytest.raises(Declined, match="cycle 3 or later"):
        amended(table, *chart, adding("comets", comet))
    amended(table, *chart, adding("comets", comet | {"cycle": 3}))
    table.advance()
    assert list(table.game.state.comets) == ["Halley"]


def test_an_owner_taken_out_of_the_scenario_retires_and_its_pieces_stay(table):
    assert amended(table, without_blue).retired == ["BLUE"]
    assert table.board()["pieces"]["Hound"]["owner"] == "BLUE"
    assert "no longer in the game" in table.check("BLUE", "anything")["lines"][0]["message"]
    with pytest.raises(Declined, match="already has something called blue"):
        amended(table, adding("owners", {"code": "blue"}))
    table.advance()
    sequel = Table.new(as_a_file(closing_position(table.history, 2)))
    assert (sequel.game.playing, list(sequel.game.state.pieces)) == (["RED"], ["Mule"])


def test_an_owner_taken_out_of_the_set_up_has_its_orders_refused(table):
    table.order("BLUE", "2 Hound (E5) -> (E6)")
    table.advance()
    (broken,) = amended(table, without_blue, since=0).broken
    assert (broken.owner, table.game.playing) == ("BLUE", ["RED"])
    assert table.audit().findings == []


def test_a_change_that_needs_a_later_amendment_cannot_go_before_it(table):
    amended(table, adding("owners", {"code": "GREEN"}))
    unit = adding("units", {"code": "G1", "owner": "GREEN", "type": "troop", "at": "A1"})
    with pytest.raises(Declined, match=r"cannot hold before amendment 1.*GREEN"):
        amended(table, unit, since=1)


def test_since_the_set_up_corrects_a_latecomer_where_it_came_in(table):
    amended(table, adding("owners", {"code": "GREEN", "stock": {"wealth": 50}}))
    amended(table, setting("owners", 2, "stock", "wealth", 5), since=0)
    assert table.board()["owners"]["GREEN"]["stock"]["wealth"] == 5
    assert "GREEN" not in table.board(cycle=1)["owners"]


@pytest.mark.parametrize("since", [None, 0, 1])
def test_each_viewer_is_told_its_own_part(table, since):
    spy = {"code": "Wraith", "owner": "BLUE", "type": "troop", "at": "H1", "upgrades": {"infiltration": 1}}
    amended(
        table,
        adding("owners", {"code": "GREEN", "stock": {"wealth": 868686}}),
        adding("units", spy),
        adding("deposits", {"at": "H2", "resource": "gold", "amount": 737373}),
        setting("options", "wind", [0, 0, 4]),
        profile("speed", 3),
        since=since,
    )
    public = {("owners", "GREEN"), ("profiles", "transporter", "speed")}
    secret = {("units", "Wraith"), ("deposits", "H2 gold"), ("options", "wind")}
    expected = {
        "public": public,
        "RED": public,
        "BLUE": public | {("units", "Wraith")},
        "organizer": public | secret,
    }
    for viewer, paths in expected.items():
        (known,) = amendments_known(table.view(viewer))
        assert {change.path for change in known.changes} == paths
        assert ("868686" in str(table.events(viewer))) == (viewer == "organizer")
    assert "868686" in str(amendments_known(table.view("GREEN")))


def test_changes_are_worded_in_both_languages(table):
    edits = profile("speed", 3), adding("units", {"code": "Z", "owner": "RED", "type": "troop", "at": "A2"})
    done = amended(table, *edits, lang="fr")
    assert [(change.table, change.item, change.key, change.message) for change in done.changes] == [
        ("units", "Z", None, "Unités, Z : ajout (code Z, propriétaire RED, type troupe, position A2)"),
        ("profiles", "transporter", "speed", "Profils, transporteur, vitesse : 1 → 3"),
    ]
    assert "Profiles, transporter, speed: 1 → 3" in str(table.events("public"))
