"""What a rewrite leaves behind stays readable and true, however many follow."""

import pytest
from msgspec.structs import replace

from domain.commands import Admit, Drop, Replace, RulingMade, SetDie
from domain.language import NotFound
from domain.viewer import THE_ORGANIZER, Viewer
from projections.plain_text import as_text
from replay.explain import Question, explain
from replay.history import RecordedHistory
from replay.signing import Signer, signed
from server.writing.requests import SetClock
from server.writing.rulings import rule
from tests.replay.test_complaints import SCENARIO as QUARRELS
from tests.support.answers import as_json, what_if
from tests.support.games import Table
from tests.support.played import entries_of_kind, server_throws
from tests.support.small_games import hill


def told(table, viewer="organizer", lang="en", **question):
    return as_text(explain(table.history, table.view(viewer, lang), Question(**question)), width=10_000)


def rewrite(table, *changes, **details):
    return as_json(rule(table.referee, "rewrite", "misread", changes=changes, **details))


def test_rebuilding_without_snapshots_reads_each_event_once_whatever_the_rewrites():
    table = hill(cycles=50)
    for _ in range(12):
        rewrite(table, Drop(table.send("red", "climb")["receipt"]["number"]))
        table.advance()
    history, applied = RecordedHistory(table.log, lambda _: table.presenter, use_snapshots=False), []
    evolve = history.evolve
    history.evolve = lambda game, entry: (applied.append(entry.position), evolve(game, entry))
    history.reload()
    assert applied == list(range(1, table.game.position + 1))
    assert history.game == table.game


def test_a_throw_that_one_rewrite_shortened_falls_whole_again_in_the_next():
    table = Table.new("ash-plains").simulate(1)
    receipt = table.order("red", "roll 20d6 saves")["receipt"]["number"]
    fell = server_throws(table)[-1].event
    rewrite(table, Replace(receipt, "roll 1d6 saves"))
    assert server_throws(table)[-1].event.values == fell.values[:1]
    assert what_if(table.history, [SetDie(fell.key, (6,))], THE_ORGANIZER, "en")["throws"][0]["values"] == [6]
    assert rewrite(table, Replace(receipt, "roll 20d6 saves"))["throws"] == []
    assert server_throws(table)[-1].event.values == fell.values
    assert table.audit().ok


def test_admitting_does_not_go_back_past_a_turn_that_the_players_closed():
    table = Table.new("ash-plains").simulate(1)
    table.advance()
    table.simulate(1)
    late = table.send("red", "status")["receipt"]["number"]
    assert what_if(table.history, [Admit(late)], THE_ORGANIZER, "en")["since"] == table.game.cycle


def test_a_throw_that_was_left_behind_is_explained_with_its_own_cycles_secret():
    table = hill()
    table.order("red", "climb")
    table.advance()
    table.order("blue", "shove red")
    (throw,) = server_throws(table)
    table.advance()
    rewrite(table, Drop(1), Drop(2))
    text, chance = told(table, event=throw.id), table.referee.chance
    assert text.startswith("(Replaced by a rewrite.)")
    assert chance.commitment(2).hex() in text
    assert chance.secret(2).hex() in text
    assert "The odds" in text


@pytest.mark.parametrize(("lang", "dropped"), [("en", "has dropped it"), ("fr", "l'a retirée")])
def test_a_dropped_receipt_is_explained_to_its_sender_alone(lang, dropped):
    table = hill()
    table.order("red", "climb # at last")
    rewrite(table, Drop(1))
    text = told(table, "red", lang, receipt=1)
    assert dropped in text.splitlines()[0]
    assert "climb # at last" in text
    with pytest.raises(NotFound, match="there is no receipt 1"):
        told(table, "blue", receipt=1)
    with pytest.raises(NotFound, match="has dropped receipt 1"):
        rewrite(table, Drop(1))


def test_a_corrected_receipt_shows_the_text_as_typed_and_its_replacement():
    table = hill()
    table.send("red", "clmb")
    rewrite(table, Replace(1, "climbb"))
    rewrite(table, Replace(1, "grimper"))
    blocks = explain(table.history, table.view("red"), Question(receipt=1)).blocks
    assert [block.text for block in blocks[2:6]] == [
        "The text as typed",
        "clmb",
        "The text that a ruling put in its place",
        "grimper",
    ]


def test_a_ruling_says_what_it_changed_and_its_note_is_the_organizers():
    table = hill()
    table.order("red", "climb")
    slip = str(rewrite(table, Drop(1), note="seen cheating")["document"])
    assert "receipt 1 is dropped" in slip
    assert "cheating" not in slip
    (ruling,) = entries_of_kind(table, RulingMade)
    table.advance(cycles=4)
    assert "Private note: seen cheating" in told(table, event=ruling.id)
    assert "cheating" not in told(table, "red", event=ruling.id)


def test_a_line_refused_either_way_is_neither_broken_nor_mended_by_a_change_of_cycle():
    table = hill()
    table.advance()
    table.send("red", "climb\nfly")
    outcome = what_if(table.history, [Admit(1)], THE_ORGANIZER, "en")
    assert (outcome["since"], outcome["broken"], outcome["mended"]) == (1, [], [])


def test_a_what_if_does_not_show_a_player_who_forged_their_order():
    table = Table.new(QUARRELS)
    table.order("RED", "1 Hare (H4) -> (H3)")
    table.advance()
    table.order("organizer", 'FORGE RED BY BLUE "2 Hare (H3) -> (H2)" : a bribed clerk')
    table.advance()
    assert "clerk" in str(what_if(table.history, [Drop(1)], THE_ORGANIZER, "en")["broken"])
    assert "clerk" not in str(what_if(table.history, [Drop(1)], Viewer(("RED",)), "en"))


def test_a_rewrite_that_ends_the_game_sooner_leaves_its_clock_stopped():
    table = Table.new(QUARRELS)
    table.order("organizer", "NEWS Peace talks begin.")
    table.referee.submit(SetClock("running", table.clock.now() + 60_000))
    table.advance()
    rewrite(table, Replace(1, table.presenter.frame(["END-GAME"])))
    assert (table.game.ended, table.game.clock, table.game.deadline) == (True, "stopped", None)
    assert table.audit().ok


def test_a_statement_of_an_ended_game_counts_what_was_adjusted_after_the_end():
    table = Table.new("six-crowns")
    table.order("organizer", "start", "end")
    held = table.board()["owners"]["Borée"]["stock"].get("wood", 0)
    table.order("organizer", "adjust goods Borée +7 wood because miscounted")
    assert f"= closing {held + 7}." in told(table, good="wood", owner="Borée")
    assert "The game had already ended." in told(table, receipt=2).splitlines()[0]


def test_a_receipt_that_a_player_signed_is_not_called_genuine():
    table = hill()
    own_key, real = Signer(bytes(32)), table.referee.transmit("red", "climb").receipt
    made_up = signed(replace(real, number=99, public_key=own_key.public_key.hex()), own_key)
    (finding,) = table.audit([made_up]).findings
    assert "signed by another key" in finding.message.en
