"""An open Play page witnesses and checks by itself, and nothing that is honest raises a failure."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import PHONE, in_both_engines, press
from tests.support.cli import succeeds
from tests.support.proof_page import Witnessing

DROP = {"verdict": "rewrite", "reason": "Sent by mistake", "changes": [{"type": "drop", "receipt": 1}]}


def seats(server):
    return dict(server.game.referee.game.witnessing.seats)


@in_both_engines
def test_it_witnesses_through_reloads_lost_links_restarts_and_rewrites(unseeded, devices, tmp_path):
    red = Witnessing.at(devices, unseeded.link_of("red")).becomes()
    seated = seats(unseeded)
    projector = devices.visit(unseeded.address("?projector=1"))
    red.send("climb")
    unseeded.send("blue", "shove red")
    expect(projector.locator(".feed")).to_contain_text("witnessed by red")
    red.reload()
    red.becomes().says("witnesses the dice for your side", "Throws whose secret is not out yet: 1")
    unseeded.ask("POST", "advance")
    words = unseeded.ask("GET", "root")["words"]
    expect(projector.locator(".root-words")).to_contain_text(words)
    red.says(words, "against the fingerprint on your card", "from their secret: 1", "in the history: 1")
    unseeded.stop()
    red.says("once it is back online")
    unseeded.start()
    red.says("witnesses the dice for your side")
    unseeded.ask("POST", "rulings", DROP)
    unseeded.send("red", "climb")
    unseeded.send("blue", "shove red")
    unseeded.ask("POST", "advance")
    red.says("from their secret: 2", "Draws witnessed: 4. Incomplete: 0.")
    red.becomes()
    report = red.audited(unseeded, tmp_path)
    assert report["ok"] and report["draws"] == {"witnessed": 4, "incomplete": 0, "alone": 0}
    assert seats(unseeded) == seated
    chain = red.page.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith('/chain'))[1]")
    assert chain.split('"')[3] not in (tmp_path / "evidence.json").read_text()


@in_both_engines
def test_one_tab_and_one_teammate_hold_the_seat_and_the_others_step_in(unseeded, devices):
    link = unseeded.link_of("red")
    first = Witnessing.at(devices, link).becomes()
    seated = seats(unseeded)
    teammate = Witnessing.at(devices, link).becomes("standing_by")
    page = first.page.context.new_page()
    page.goto(link)
    second = Witnessing(page).becomes("other_tab")
    first.page.close()
    second.becomes().says("witnesses the dice for your side")
    unseeded.ask("POST", "advance")
    second.page.close()
    teammate.becomes()
    unseeded.ask("POST", "advance")
    teammate.says("Draws witnessed: 2. Incomplete: 0.")
    assert seats(unseeded) != seated


def test_a_teammate_on_stand_by_asks_for_the_seat_only_when_it_falls_vacant(unseeded, devices):
    link = unseeded.link_of("red")
    first = Witnessing.at(devices, link).becomes()
    teammate, asked = Witnessing.at(devices, link).becomes("standing_by"), []
    teammate.page.on("request", lambda request: request.url.count("/witnesses") and asked.append(request))
    teammate.page.wait_for_timeout(6000)  # Longer than the grace that a vacant seat is given.
    unseeded.ask("POST", "advance")
    teammate.says("Draws witnessed: 1.")
    assert asked == []
    first.page.close()
    teammate.becomes()
    assert len(asked) == 1


def test_a_page_that_was_away_says_which_cycles_were_drawn_without_it(unseeded, devices):
    link = unseeded.link_of("red")
    unseeded.ask("POST", "advance")
    red = Witnessing.at(devices, link).becomes()
    unseeded.ask("POST", "advance")
    red.page.goto("about:blank")
    unseeded.ask("POST", "advance")
    red.page.goto(link)
    red.becomes().says("dice were drawn without it in these cycles: 3.")


def test_an_old_card_and_a_seeded_game_are_told_as_such(host, devices):
    red = Witnessing.at(devices, host("knoll").link_of("red")).becomes("seeded")
    red.says("keeps to the first key that it saw", "takes no witness")


def test_signing_out_takes_the_chain_and_the_evidence_away(unseeded, devices):
    red = Witnessing.at(devices, unseeded.link_of("red")).becomes()
    kept = (
        "Object.keys({ ...localStorage, ...sessionStorage }).filter((key) => key.includes('proof/')).length"
    )
    assert red.page.evaluate(kept) > 0
    red.press(red.page.get_by_role("button", name="My card"))
    red.press(red.dialog.get_by_role("button", name="Sign out"))
    red.dialog.last.locator(".primary").click()
    expect(red.page.locator(".door")).to_be_visible()
    assert red.page.evaluate(kept) == 0


def test_receipts_lost_in_a_restore_are_sent_again_or_get_their_rank_back(unseeded, devices, tmp_path):
    red = Witnessing.at(devices, unseeded.link_of("red"), PHONE).becomes()
    succeeds("backup", unseeded.location.game, tmp_path / "backup")
    for count, text in enumerate(("shove blue", "climb"), 1):
        red.send(text)
        red.says(f"in the history: {count}")
    signed_time = unseeded.ask("GET", "transmissions")["transmissions"][1]["time"]
    unseeded.stop()
    (tmp_path / "backup").replace(Path(unseeded.location.game))
    unseeded.start()
    banner = red.page.locator(".proof-alerts")
    expect(banner).to_contain_text("The orders of receipt 2 (Cycle 1) were lost in a restore")
    red.becomes(state="notice").says("restored from a backup")
    desk = devices.visit(unseeded.address("/organize"))
    red.press(banner.get_by_role("button", name="Hand to the desk"))
    expect(desk.locator(".lost-receipt")).to_contain_text("shove blue")
    press(desk, "Record with its rank")
    expect(desk.locator(".lost-receipt")).to_have_count(0)
    red.press(banner.get_by_role("button", name="Send again"))
    expect(banner).to_be_empty()
    sent = unseeded.ask("GET", "transmissions")["transmissions"]
    assert [(it["number"], it["handed_in"]) for it in sent] == [(1002, None), (1001, signed_time), (1, None)]
    red.becomes()
    report = red.audited(unseeded, tmp_path)
    assert report["ok"]
    assert [it["status"] for it in report["standings"]] == ["lost_in_restore", "lost_in_restore", "stands"]


def test_the_desk_offers_to_bring_back_a_dropped_transmission(unseeded, devices):
    unseeded.ask("POST", "rulings", DROP)
    desk = devices.visit(unseeded.address("/desk"))
    press(desk, "Search")
    press(desk, "What if it were brought back?")
    expect(desk.get_by_role("tabpanel")).to_contain_text("Receipt 1 brought back")
    expect(desk.locator(".side-by-side")).to_be_visible()


def test_a_dropped_draw_an_amendment_and_the_end_raise_nothing(unseeded, devices):
    red = Witnessing.at(devices, unseeded.link_of("red")).becomes()
    unseeded.send("blue", "shove red")
    unseeded.ask("POST", "advance")
    unseeded.ask("POST", "rulings", DROP | {"changes": [{"type": "drop", "receipt": 2}]})
    tables = unseeded.ask("GET", "scenario")["tables"] | {"cycles": 2}
    unseeded.ask("POST", "amendments", {"tables": tables, "reason": "Shorter", "since": 0})
    red.reload()
    red.becomes()
    unseeded.send("blue", "shove red")
    unseeded.ask("POST", "advance")
    red.becomes("ended").says("from their secret: 1", "Draws witnessed: 4. Incomplete: 0.")
    red.becomes("ended")
