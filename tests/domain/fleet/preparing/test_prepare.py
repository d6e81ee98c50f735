import pytest

from domain.language import UserError
from tests.support.games import Table, scenario_from

DUEL = """
ruleset = "fleet"
name = "Duel"
table = { length = 180, width = 120 }
options = { dice = "table", first = "imperial" }
players = [{ id = "imperial", faction = "imperial", rerolls = 0 }, { id = "chaos", faction = "chaos" }]
ships = [{ id = "vigil", owner = "imperial", profile = "lunar", leadership = 8, at = "60:20", heading = 0, moved = 20 }]

[profiles.lunar]
type = "cruiser"
hits = 8
speed = 20
turn = 45
shields = 2
turrets = 2
points = 180
armour = { front = 6, sides = 5, rear = 5 }
weapons = [{ id = "port-guns", kind = "battery", mount = "port", arcs = ["port"], range = 30, strength = 6 }]
"""  # noqa: E501


def adding(line):
    return DUEL.replace("[profiles.lunar]", f"{line}\n[profiles.lunar]")


def test_the_documented_duel_loads():
    vigil = Table.new(DUEL).board()["pieces"]["vigil"]
    assert (vigil["owner"], vigil["at"], vigil["hits"], vigil["status"]) == ("imperial", "60:20", 8, "active")


def test_names_and_points_are_read_whatever_their_form():
    text = DUEL.replace('owner = "imperial", profile = "lunar"', 'owner = "IMPÉRIAL", profile = "Lunar"')
    text = (
        text.replace('"vigil"', '"Éclair"')
        .replace("60:20", " 60,5 : 20")
        .replace("heading = 0", "heading = -90")
    )
    table = Table.new(text)
    ship = table.board()["pieces"]["Éclair"]
    assert (ship["owner"], ship["at"], ship["heading"]) == ("imperial", "60.5:20", 270)
    assert "Éclair" in table.order("imperial", "show eclair")["lines"][0]["message"]


def test_a_squadron_lines_up_to_starboard():
    line = 'squadrons = [{ id = "s", owner = "chaos", profile = "lunar", count = 2, '
    line += 'at = "50:50", heading = 90 }]'
    pieces = Table.new(adding(line)).board()["pieces"]
    assert (pieces["s.1"]["at"], pieces["s.2"]["at"]) == ("50:50", "50:43")


def test_a_table_named_after_a_faction_is_its_own_and_falls_back_on_the_standard_lines():
    table = Table.new(adding('criticals.imperial = [{ roll = 7, effect = "keel" }]'))
    table.order("organizer", "adjust vigil critical=7 critical=6")
    assert table.board()["pieces"]["vigil"]["criticals"] == ["keel", "engine_room"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (DUEL.replace("60:20", "200:20"), "ships[1].at: 200:20 is off the table"),
        (DUEL.replace("60:20", "C7"), "not a point"),
        (DUEL.replace('"vigil"', '"iron duke"'), "must be one word"),
        (DUEL.replace('"vigil"', '"T1"'), "kept for markers"),
        (DUEL.replace('profile = "lunar"', 'profile = "lunr"'), 'did you mean "lunar"'),
        (DUEL.replace('first = "imperial"', 'first = "orks"'), "options.first"),
        (DUEL.replace('id = "chaos"', 'id = "Imperial"'), "already taken"),
        (DUEL.replace("range = 30, ", ""), "weapons.port-guns: give its range"),
        (DUEL.replace("leadership = 8", "hits = 9"), "has only 8"),
        (DUEL.replace("leadership = 8", "criticals = [7, 11]"), "11 only does damage"),
        (DUEL.replace('dice = "table"', "points_limit = 179"), "costs 180 points"),
        (DUEL.replace('dice = "table"', 'waive = ["FLT-1"]'), "options.waive"),
        (adding('squadrons = [{ id = "VIGIL", ships = ["vigil"] }]'), "already taken"),
        (adding('squadrons = [{ id = "s" }]'), "needs ships"),
        (
            adding('squadrons = [{ id = "a", ships = ["vigil"] }, { id = "b", ships = ["vigil"] }]'),
            'already in "a"',
        ),
        (adding('commanders = [{ ship = "vigil" }, { ship = "vigil" }]'), "already has a commander"),
        (adding('phenomena = [{ id = "p", kind = "planet", at = "9:9" }]'), '"radius"'),
        (adding('phenomena = [{ id = "p", kind = "minefield", at = "9:9", radius = 5 }]'), '"owner"'),
        (adding('ordnance = [{ owner = "chaos", at = "9:9" }]'), '"torpedoes" or "craft"'),
        (adding('catastrophes.ork = [{ up_to = 9, result = "drifting_hulk" }]'), "the last is 12"),
    ],
    ids=lambda value: value if len(value) < 50 else "",
)
def test_a_mistake_is_named_with_its_place(text, says):
    with pytest.raises(UserError) as error:
        scenario_from(text)
    assert says in error.value.phrase.en
    assert error.value.phrase.fr != error.value.phrase.en
