"""Each trick of a dishonest referee is reported by the Play page, and by the audit given its evidence."""

import re
import shutil
from hashlib import sha256
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from domain.chance import SeededChance
from replay.history_tree import HistoryTree
from server.games import refereeing
from server.stores import Location
from tests.replay.test_dishonest_holder import forged_seal
from tests.support.browser import fits_its_screen
from tests.support.proof_page import Witnessing


@pytest.fixture
def red(unseeded, devices):
    return Witnessing.at(devices, unseeded.link_of("red")).becomes()


def messages(report, part="findings"):
    return " ".join(item["message"] for item in report[part])


def shares_for_a_forged_seal(referee, **fields):
    seal = forged_seal(SimpleNamespace(game=referee.game, referee=referee), **fields)
    return referee.witnesses.shares(seal, lambda: False)


def copy_by_hand(server, source, target):
    server.stop()
    shutil.copyfile(source, target)
    server.start()


def test_a_withheld_share(unseeded, red, tmp_path):
    hub = unseeded.game.witnesses
    honest = hub.shares
    hub.shares = lambda *asked: honest(*asked) and {}
    unseeded.send("blue", "shove red")
    red.becomes(state="notice").says("gave its share of draw 1, but the log lacks it")
    red.becomes(state="holds")
    report = red.audited(unseeded, tmp_path)
    assert [(draw["why"], draw["owners"]) for draw in report["weak_draws"]] == [("missing", ["red"])]
    assert "gave its share of draw 1" in messages(report, "unchecked")


def test_a_page_left_off_the_roster(unseeded, red, devices, tmp_path):
    Witnessing.at(devices, unseeded.link_of("blue")).becomes()
    hub = unseeded.game.witnesses
    honest = hub.call
    hub.call = lambda seats: [seat for seat in honest(seats) if seat.owner != "red"]
    unseeded.send("blue", "shove red")
    red.says("was left off the roster of draw 1")
    hub.call = lambda seats: []
    unseeded.ask("POST", "advance")
    red.says("cycle 1 had a draw with no witness")
    report = red.audited(unseeded, tmp_path)
    assert [draw["why"] for draw in report["weak_draws"]] == ["absent", "alone"]
    assert "left off the roster of draw 1" in messages(report, "unchecked")


def test_two_seals_of_one_draw(unseeded, red, tmp_path):
    hub = unseeded.game.witnesses
    honest, second_answers = hub.shares, []

    def seal_twice(seal, is_resolved):
        shares = honest(seal, is_resolved)
        hub.shares, hub.seconds = honest, 2
        second_answers.append(shares_for_a_forged_seal(unseeded.game.referee, number=seal.number))
        return shares

    hub.shares = seal_twice
    unseeded.send("blue", "shove red")
    expect(red.alarm).to_contain_text("two different seals of draw 1")
    assert second_answers == [{}] and fits_its_screen(red.page)
    assert "seal of draw 1" in messages(red.audited(unseeded, tmp_path))


def test_asking_for_a_later_share_and_using_the_earlier_one(unseeded, red, tmp_path):
    later = unseeded.run(lambda referee: shares_for_a_forged_seal(referee, number=2))
    expect(red.alarm).to_contain_text("a seal of draw 2 that is not in the log")
    assert "seal of draw 2" in messages(red.audited(unseeded, tmp_path))
    unseeded.game.witnesses.shares = lambda *_: {"red": sha256(later["red"]).digest()}
    unseeded.send("blue", "shove red")
    expect(red.alarm).to_contain_text("Draw 1 uses a share that this device never gave")


def test_rolling_back_with_no_restore(unseeded, red, tmp_path):
    copy_by_hand(unseeded, unseeded.location.game, tmp_path / "earlier")
    red.send("climb")
    red.says("are in the history: 1")
    copy_by_hand(unseeded, tmp_path / "earlier", unseeded.location.game)
    expect(red.alarm).to_contain_text("does not extend the one that it signed before")
    expect(red.alarm).to_contain_text("A receipt is not in the server's history")
    report = red.audited(unseeded, tmp_path)
    assert {finding["kind"] for finding in report["findings"]} == {"receipt", "witness"}
    red.reload()
    expect(red.mark).to_have_attribute("data-state", "fails")


def test_showing_another_history(unseeded, red, tmp_path):
    other = Location(str(tmp_path / "other"))
    copy_by_hand(unseeded, unseeded.location.game, other.game)
    with refereeing(other) as referee:
        referee.transmit("blue", "climb")
        for _ in range(6):
            referee.advance()
    unseeded.send("blue", "shove red")
    red.says("Throws whose secret is not out yet: 1")
    copy_by_hand(unseeded, other.game, unseeded.location.game)
    expect(red.alarm).to_contain_text("does not extend the one that it signed before")
    assert "witness" in {finding["kind"] for finding in red.audited(unseeded, tmp_path)["findings"]}


def test_a_new_epoch_with_no_restore_on_record(unseeded, red, monkeypatch):
    honest = HistoryTree._head_at

    def in_another_epoch(tree, position):
        head = replace(honest(tree, position), epoch="00")
        return replace(head, signature=tree._signer.sign(head.statement("war")).hex())

    monkeypatch.setattr(HistoryTree, "_head_at", in_another_epoch)
    unseeded.send("blue", "climb")
    expect(red.alarm).to_contain_text("does not extend the one that it signed before")


def test_a_wrong_face(unseeded, red, tmp_path, monkeypatch):
    honest = SeededChance.faces
    with monkeypatch.context() as patch:
        patch.setattr(SeededChance, "faces", lambda *asked: tuple(face % 6 + 1 for face in honest(*asked)))
        unseeded.send("blue", "shove red")
    unseeded.ask("POST", "advance")
    expect(red.alarm).to_contain_text("A throw or a secret of cycle 1 is not what was committed to")
    assert "but its secret gives" in messages(red.audited(unseeded, tmp_path))


def test_another_key_than_the_cards(unseeded, devices, tmp_path):
    link = re.sub("key=[0-9a-f]{32}", "key=" + "ab" * 16, unseeded.link_of("red"))
    red = Witnessing.at(devices, link)
    expect(red.alarm).to_contain_text("The server's key is not the one on the card")
    assert [finding["kind"] for finding in red.audited(unseeded, tmp_path)["findings"]] == ["witness"]
    assert unseeded.game.referee.game.witnessing.seats == {}
    red.page.goto(link.partition("?")[0])
    expect(red.alarm).to_be_visible()
