"""Taps build on the draft and on the orders that wait."""

from projections.scene import Spot
from tests.support.tapping import Tapper


def parcel(place):
    return Spot("surface/Prima", ord(place[0]) - ord("A") + 0.5, int(place[1:]) - 0.5, place)


def surface(tapper):
    return tapper.plan().scene.boards[0]


def test_a_second_order_starts_where_the_draft_leaves_the_piece(table):
    red = Tapper(table, "RED")
    red.tap("Move", "Mule", parcel("B6"))
    red.tap("Move", "Mule", parcel("C6"))
    assert red.draft == ["1 Mule (B4) -> (B6)", "1 Mule (B6) -> (C6)"]
    red.send()
    assert red.choice("Exploration", "Mule").text == "1 Mule X (C6)"


def test_it_starts_where_the_fuel_runs_out(table):
    table.order("organizer", "CHANGE Mule fuel 4 : a leak")
    red = Tapper(table, "RED")
    red.tap("Move", "Mule", parcel("B8"))
    assert red.choice("Exploration", "Mule").text == "1 Mule X (B6)"


def test_a_support_names_the_place_that_its_target_is_going_to(table):
    red = Tapper(table, "RED")
    red.tap("Move", "Mule", parcel("B6"))
    assert red.choice("Support", "Scout", None, "Mule").text == "1 Scout (B4) - Mule (B6)"


def test_a_fourth_order_is_for_the_next_cycle(table):
    red = Tapper(table, "RED")
    for place in ("B5", "B6", "C6", "C7"):
        red.tap("Move", "Mule", parcel(place))
    assert red.draft[-1] == "2 Mule (C6) -> (C7)"
    assert "Exploration (cycle 2)" in red.labels("Mule")


def test_the_plan_is_drawn_before_and_after_it_is_sent_and_for_its_owner_alone(table):
    red = Tapper(table, "RED")
    red.tap("Move", "Mule", parcel("C5"))
    red.tap("Attack", "Guard", None, "Fang")
    drafted = surface(red)
    assert {piece.id: piece.place for piece in drafted.pieces}["Mule"] == "C5"
    assert {(arrow.kind, arrow.points) for arrow in drafted.arrows} >= {
        ("plan", ((1.5, 3.5), (2.5, 3.5), (2.5, 4.5)))
    }
    red.send()
    assert surface(red) == drafted
    assert Tapper(table, "BLUE").plan().scene is None


def test_a_drills_plan_is_drawn_underground(table):
    red = Tapper(table, "RED")
    red.draft = ["1 Mole -> B -> E"]
    (subsoil,) = (board for board in red.plan().scene.boards if board.id == "subsoil")
    assert [arrow.points for arrow in subsoil.arrows] == [((1.5, 0.5), (2.5, 0.5))]


def test_withdraw_takes_the_one_order(table):
    table.order("RED", "1 Mule (B4) -> (B6)", "1 Mule X (B6)", "1 ENERGY 1", "1 ENERGY 2")
    red = Tapper(table, "RED")
    first, explore, energy, last = red.plan().withdrawals
    red.take(explore)
    red.take(energy)
    red.send()
    assert red.plan().withdrawals == [first, last]


def test_a_withdrawn_patrol_is_no_longer_under_way(table):
    table.order("RED", "1 Mule (B4) <-> (B1)")
    table.advance()
    red = Tapper(table, "RED")
    (patrol,) = red.plan().withdrawals
    assert patrol.label.endswith("(under way)")
    red.take(patrol)
    red.send()
    assert table.presenter.waiting(table.game, "RED", "en") == []


def test_nothing_waits_after_the_end(table):
    table.order("RED", "5 Mule X (B4)")
    table.order("organizer", "END-GAME")
    assert table.presenter.waiting(table.game, "RED", "en") == []


def test_a_deed_is_offered_on_a_parcel_and_deals_with_nothing_chosen(table):
    red = Tapper(table, "RED")
    assert red.choice("Build Claim", "", parcel("B7")).text == "1 Claim (B7) C"
    assert {form.name for form in red.plan().forms} >= {"give", "energy"}


def test_a_round_trip_can_be_made_a_standing_order_and_a_one_way_trip_cannot(table):
    red = Tapper(table, "RED")
    red.tap("There and back", "Mule", parcel("B1"))
    red.tap("Repeat", "Mule")
    red.tap("Move", "Scout", parcel("B1"))
    assert red.draft[0] == "1+ Mule (B4) -> (B1) -> (B4)"
    assert not any(label.startswith("Repeat") for label in red.labels("Scout"))


def test_a_tap_that_gives_nothing_says_why(table):
    red = Tapper(table, "RED")
    assert red.plan("", parcel("E4"), "Fang").why_none.startswith("Fang is not yours")
    assert red.plan("Forge", parcel("C4")).why_none.startswith("Forge neither moves nor attacks")
