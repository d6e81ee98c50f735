"""What taps add to a draft of nations, and what a nation is asked and told."""

import json

import msgspec

from projections.report import owner_report
from projections.scene import Spot
from tests.domain.nations.support import ford
from tests.support.tapping import Tapper


def zone(name):
    return Spot("map", 0, 0, name)


def test_the_raise_chip_is_a_whole_line_and_a_second_tap_shares_its_coupon():
    table = ford()
    table.order(
        "organizer", *(f"adjust goods north +4 {good} because a gift" for good in ("slaves", "metal"))
    )
    north, coupons = Tapper(table, "north"), table.game.state.usable_coupons("north", "action")
    troops = table.game.state.troops("north")
    for _ in range(2):
        north.tap("Raise 1 soldier", "north@keep")
    [line] = north.draft
    assert line.startswith("raise keep 2 soldiers pay ")
    north.send()
    assert table.game.state.troops("north") == troops + 2
    assert table.game.state.usable_coupons("north", "action") == coupons - 1


def test_a_second_march_starts_where_the_first_ends():
    table = ford()
    table.order("organizer", "adjust feud north south off because a wedding")
    north = Tapper(table, "north")
    north.tap("March 1 troop", "north@keep", zone("ford"))
    [board] = north.plan().scene.boards
    spots = {piece.id: (piece.x, piece.y) for piece in board.pieces}
    assert [(it.kind, it.points) for it in board.arrows] == [
        ("plan", (spots["north@keep"], spots["north@ford"]))
    ]
    onward = north.choice("March 1 troop", "north@ford", zone("hill"))
    assert (onward.text, onward.replaces) == ("march ford > hill 1", 0)
    joined = north.choice("March 1 troop", "north@keep", zone("ford"))
    assert (joined.text, joined.replaces) == ("march keep > ford 2", 1)


def test_a_far_zone_gives_its_reason():
    plan = Tapper(ford(), "north").plan("north@keep", zone("hill"))
    assert plan.suggestions == []
    assert plan.why_none.startswith("hill does not border keep")


def test_a_levy_that_cannot_be_paid_gives_its_reason():
    plan = Tapper(ford(), "south").plan(spot=zone("hill"))
    assert [choice.form for choice in plan.suggestions] == ["raise"]
    assert "2 slaves" in plan.why_none


def test_an_offer_is_built_in_a_form():
    plan = Tapper(ford(), "north").plan("south@ford")
    [offer] = [choice for choice in plan.suggestions if choice.form == "offer"]
    assert offer.values == {"nation": "south"}
    [form] = [form for form in plan.forms if form.name == "offer"]
    assert form.parts[0].text == "offer"


def test_the_receiver_accepts_or_declines_and_the_giver_withdraws_one_deal():
    table = ford(goods="cards")
    number = table.order("north", "offer south 1 metal for 1 stone", "offer south 2 metal for 1 stone")
    first = str(number["receipt"]["number"])
    south, north = Tapper(table, "south").plan(), Tapper(table, "north")
    assert south.withdrawals == []
    assert south.prompt.question == "north offers you 1 metal for 1 stone."
    assert [answer.text for answer in south.prompt.answers] == [f"accept {first}", f"cancel {first}"]
    assert f"accept {first}-2" in [choice.text for choice in south.suggestions]
    north.take(north.plan().withdrawals[0])
    assert [each.text for each in north.plan().withdrawals] == [f"cancel {first}-2"]
    north.send()
    assert list(table.game.state.offers) == [f"{first}-2"]


def test_an_offer_that_cannot_be_paid_says_what_is_missing():
    table = ford()
    table.order("north", "offer south 1 metal for 2 steel")
    prompt = Tapper(table, "south").plan().prompt
    assert prompt.question.endswith("You lack 2 steel.")
    assert [answer.label for answer in prompt.answers] == ["Decline the offer of north"]


def test_a_tied_round_is_told():
    table = ford()
    table.order("north", "march keep > ford 3 + hero", "attack ford south", faces=(4, 6))
    effects = table.order("organizer", "dice ford 2 3 / 4")["effects"]
    assert [effect for effect in effects if "a tie" in effect["message"]]


def test_the_report_of_a_closed_cycle_shows_the_situation_at_its_close():
    table = ford()
    table.order("organizer", "tick")
    table.order("organizer", "adjust goods north +77 steel because a find")
    past, latest = (
        json.dumps(msgspec.to_builtins(owner_report(table.history, "north", cycle, "en")))
        for cycle in (1, None)
    )
    assert "at the close" in past
    assert "77 steel" not in past
    assert "Situation now" in latest
    assert "77 steel" in latest
