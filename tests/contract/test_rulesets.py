"""What must hold for every registered ruleset."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
import pytest

from domain.chance import SeededChance
from domain.commands import Replace
from domain.common import DiceRolled, GoodsMoved, LineRefused
from domain.event import PUBLIC
from domain.evolve import CORE
from domain.language import LANGUAGES
from domain.viewer import THE_ORGANIZER
from projections.ledger import postings
from projections.presenter import Pointing
from projections.report import owner_report
from projections.rulebook import house_rules
from projections.scene import Spot
from replay.audit import audit
from replay.explain import Question, explain
from replay.history import RecordedHistory
from replay.snapshots import copy_of
from server.cli.commands.board import board_text
from server.registry import BUILT_IN, find_presenter
from server.writing.rulings import rule
from tests.support.answers import steps_json, what_if
from tests.support.cases import CaseRun, read_cases
from tests.support.forgery import forged
from tests.support.games import Table
from tests.support.played import RULESETS, in_mid_game, played_out, server_throws, transmissions

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


def owners_of(table):
    return [owner.code for owner in table.game.owners]


def cases_of(ruleset):
    return [
        case for path in sorted(ROOT.glob(f"tests/domain/{ruleset}/**/*.cases")) for case in read_cases(path)
    ]


def test_replay_equals_live(ruleset):
    table = in_mid_game(ruleset)
    assert table.rebuilt() == table.game == RecordedHistory(table.log, find_presenter).game
    assert copy_of(table.history.ruleset, table.game) == table.game
    assert {cycle: table.board(cycle=cycle) for cycle in table.live_boards} == table.live_boards


def test_the_audit_passes_and_finds_a_forged_die(ruleset):
    table = played_out(ruleset)
    assert table.audit().findings == []
    throw = server_throws(table)[0]
    other_faces = tuple(face % throw.event.sides + 1 for face in throw.event.values)
    first = audit(forged(table, throw.position, values=other_faces), find_presenter).findings[0]
    assert first.position == throw.position


def test_the_board_has_the_contracts_keys(ruleset):
    table = played_out(ruleset)
    for viewer in ("organizer", "public", *owners_of(table)):
        board = json.loads(json.dumps(table.board(viewer), allow_nan=False))
        assert set(board["owners"]) == set(owners_of(table))
        for piece in board["pieces"].values():
            assert {"owner", "type", "at"} <= set(piece)
            assert piece["status"] in ("active", "wreck", "destroyed")
        assert ("result" in board) == table.game.ended


def test_a_viewer_gets_nothing_of_a_hidden_event(ruleset):
    table = in_mid_game(ruleset)
    for viewer in ("public", *owners_of(table)[:2]):
        hidden = {entry.id for entry in table.entries() if not {viewer, "*"} & set(entry.event.audience)}
        events = table.events(viewer)
        assert hidden
        assert not hidden & set(re.findall(r"\b[0-9a-f]{10}\b", json.dumps(events)))
        assert not any({"position", "nonce", "audience"} & set(event) for event in events)
        assert {event["sender"] for event in events if event["type"] == "transmission.received"} <= {viewer}
        assert table.view(viewer).seq == len(events)


def test_a_rivals_stock_and_text_stay_hidden(ruleset):
    table = in_mid_game(ruleset).copy()
    owner, rival = owners_of(table)[:2]
    table.send(owner, table.presenter.frame(["xyzzy telltale"]))
    assert "telltale" in json.dumps(table.events(owner))
    for viewer in ("public", rival, f"{owner},{rival}"):
        view = table.view(viewer)
        assert not table.board(viewer)["owners"][owner].get("stock")
        shown = [table.board(viewer), table.events(viewer), view.scene(), board_text(view, table.game)]
        assert b"telltale" not in msgspec.json.encode(shown)


def test_check_shows_no_die_and_depends_on_none(ruleset):
    table = in_mid_game(ruleset)
    thrown_at = [throw.position for throw in server_throws(table)]
    sent = transmissions(table)
    before_a_throw = {
        max((entry for entry in sent if entry.position < at), key=lambda e: e.position).position
        for at in thrown_at[:40]
    }
    for position in sorted(before_a_throw)[:6]:
        transmission = table.history.entry(position).event
        past = table.as_it_was(position - 1)
        stored = list(past.log.records)
        answer = past.check(transmission.sender, transmission.text)
        assert answer["receipt"] is None
        assert past.log.records == stored
        assert past.game == past.rebuilt()
        past.referee.chance = SeededChance(b"other dice")
        past.game.digest = past.game.commitment = b"another digest"
        assert past.check(transmission.sender, transmission.text) == answer
        told = {effect["message"] for effect in answer["effects"]}
        assert not told & {table.view().narrate(throw.event) for throw in server_throws(table)}


def test_a_scene_fits_its_boards(ruleset):
    table = in_mid_game(ruleset)
    for viewer in ("organizer", "public", owners_of(table)[0]):
        for lang in LANGUAGES:
            scene = table.view(viewer, lang).scene()
            assert msgspec.convert(msgspec.to_builtins(scene), type(scene)) == scene
            pieces = [(board, piece) for board in scene.boards for piece in board.pieces]
            assert len({(board.id, piece.id) for board, piece in pieces}) == len(pieces) > 0
            for board, piece in pieces:
                assert 0 <= piece.x <= board.width
                assert 0 <= piece.y <= board.height
                assert piece.owner in ("", *owners_of(table))


def test_every_kind_of_event_is_narrated_in_both_languages(ruleset):
    presenter = find_presenter(ruleset)
    unseen = set(presenter.ruleset.evolvers.by_type) - set(CORE.by_type)
    tables = [played_out(ruleset)]
    cases = iter(cases_of(ruleset))
    while unseen and tables:
        table = tables.pop()
        for entry in table.entries():
            if type(entry.event) in unseen:
                unseen.remove(type(entry.event))
                english, french = (table.view(lang=lang).narrate(entry.event) for lang in LANGUAGES)
                assert english != french
                assert not re.search(r"[{}]|\bNone\b", english + french)
                assert entry.event.rule in {rule.id for rule in presenter.rules()}
        if case := next(cases, None):
            tables.append(CaseRun(case).play() or table)
    assert not unseen, "no case and no bot brings these about"


def test_codes_have_words(ruleset):
    table = played_out(ruleset)
    codes = set()
    for entry in table.entries():
        if isinstance(entry.event, GoodsMoved):
            codes |= {entry.event.good, entry.event.why}
        elif isinstance(entry.event, DiceRolled) and entry.event.source == "server":
            codes.add(entry.event.purpose)
    assert not {code for code in codes if "_" in table.presenter.word(code, "fr")}
    assert any(table.presenter.word(code, "fr") != code for code in codes)


def test_the_ledger_adds_up_to_what_owners_hold(ruleset):
    table = played_out(ruleset)
    totals = Counter()
    for entry in table.history.entries(kinds=[GoodsMoved]):
        for posting in postings(entry.event):
            totals[posting.holder.owner, posting.good] += posting.amount
    ledger = {key: total for key, total in totals.items() if total and key[0]}
    assert ledger == {
        key: held for key, held in table.presenter.holdings(table.game).items() if held and key[0]
    }


def test_each_rule_has_its_text_and_a_case(ruleset):
    rules = find_presenter(ruleset).rules()
    assert len({rule.id for rule in rules}) == len(rules)
    assert all(rule.text.en and rule.text.fr != rule.text.en for rule in rules)
    manual = ROOT / "docs" / f"{ruleset}.md"
    listed = (
        manual.read_text("utf-8").partition("## Rules with nothing to compute")[2] if manual.exists() else ""
    )
    excused = {
        rule
        for row in re.findall(r"^\|(.*?)\|\s*\w", listed.partition("\n## ")[0], re.M)
        for rule in re.findall(r"\w+-\w+", row)
    }
    with_a_case = {rule_id for case in cases_of(ruleset) for rule_id in case.rules}
    assert {rule.id for rule in rules} - excused - with_a_case == set()
    assert with_a_case <= {rule.id for rule in rules}


def test_any_text_gets_an_answer(ruleset):
    table = in_mid_game(ruleset)
    random = Random(1)
    sent = transmissions(table)
    words = [word for entry in sent for word in entry.event.text.split()]
    noise = [
        "",
        "-1",
        "0",
        "9" * 5000,
        "1e999",
        "nan",
        "²",
        "٣",
        "\0",
        "\ud800",
        "{0}",
        "%s",
        "(",
        ",",
        ":",
        "=",
        "+",
        ">",
    ]
    for entry in random.choices(sent, k=25):
        past = table.as_it_was(entry.position - 1)
        for sender in (entry.event.sender, "organizer"):
            lines = []
            for _ in range(12):
                parts = random.choice(entry.event.text.strip().splitlines()).split() or [""]
                parts[random.randrange(len(parts))] = random.choice(random.choice((words, noise)))
                lines.append(" ".join(parts))
            answer = past.send(sender, past.presenter.frame(lines), lang=random.choice(LANGUAGES))
            assert answer["lines"]
            assert all(line["message"] for line in answer["lines"])
            assert all(
                line["reason"] and line["rule"] for line in answer["lines"] if line["status"] == "refused"
            )
        assert past.game == RecordedHistory(past.log, find_presenter).game


def test_a_refused_line_changes_nothing(ruleset):
    table = in_mid_game(ruleset).copy()
    before = copy_of(table.history.ruleset, table.game).state
    sent = table.referee.transmit(owners_of(table)[0], table.presenter.frame(["1 nonsense (Z9)"]))
    assert [type(entry.event) for entry in sent.entries[1:]] == [LineRefused]
    assert table.game.state == before


def test_a_what_if_that_changes_nothing_has_no_differences(ruleset):
    table = played_out(ruleset)
    first = transmissions(table)[0].event
    outcome = what_if(table.history, [Replace(first.number, first.text)], THE_ORGANIZER, "en")
    assert (outcome["differences"], outcome["broken"], outcome["mended"], outcome["throws"]) == (
        [],
        [],
        [],
        [],
    )
    assert outcome["throws_kept"] >= len(server_throws(table))
    assert outcome["board"] == table.board()


def test_a_rewrite_gives_the_what_ifs_board_and_play_goes_on(ruleset):
    table = in_mid_game(ruleset).copy()
    sent = [entry.event for entry in transmissions(table) if entry.event.sender != "organizer"]
    outcomes = (
        (change, what_if(table.history, change, THE_ORGANIZER, "fr"))
        for change in ([Replace(it.number, "")] for it in sent[::-5])
    )
    changes, outcome = next(pair for pair in outcomes if pair[1]["differences"] and pair[1]["throws_kept"])
    rule(table.referee, "rewrite", "misread", changes=changes)
    assert table.board() == outcome["board"]
    table.simulate(1)
    assert table.audit().findings == []
    assert table.rebuilt() == table.game


def test_everything_can_be_explained(ruleset):
    table = in_mid_game(ruleset)
    one_of_each = {type(entry.event): entry for entry in table.entries()}
    for lang in LANGUAGES:
        for entry in one_of_each.values():
            view = table.view("public" if entry.event.audience == PUBLIC else "organizer", lang)
            assert explain(table.history, view, Question(event=entry.id)).title == view.narrate(entry.event)
        view = table.view(lang=lang)
        for piece in list(table.board()["pieces"])[:5]:
            assert explain(table.history, view, Question(piece=piece)).title
        assert (
            str(table.game.receipts)
            in explain(table.history, view, Question(receipt=table.game.receipts)).title
        )
        assert owner_report(table.history, owners_of(table)[0], None, lang).blocks
        assert house_rules(table.history, lang).blocks


def test_odds_are_a_distribution_that_holds_the_result(ruleset):
    table = played_out(ruleset)
    for entry in table.entries()[:6000]:
        if odds := table.presenter.odds(entry.event):
            assert sum(odds.chances.values()) == 1
            assert odds.chances[odds.result] > 0


def test_steps_lead_from_one_board_to_the_next(ruleset):
    table = in_mid_game(ruleset)
    view, cycle = table.view(), table.game.closed
    count = len(steps_json(view, cycle)["steps"])
    last = steps_json(view, cycle, count)["steps"][-1]
    assert count > 1
    after, closed = last["after"]["board"]["pieces"], table.board(cycle=cycle)["pieces"]
    assert {code: piece["at"] for code, piece in after.items()} == {
        code: piece["at"] for code, piece in closed.items()
    }


def test_suggestions_can_be_asked_for_anything_pointed_at(ruleset):
    table = in_mid_game(ruleset)
    presenter, game, owner = table.presenter, table.game, owners_of(table)[0]
    board = table.view(owner).scene().boards[0]
    ids = ["", "nobody", *(piece.id for piece in board.pieces[:: len(board.pieces) // 6 + 1])]
    spots = [None, Spot(board.id, board.width / 2, board.height / 2), Spot("nowhere", -1e9, 1e9, "??")]
    for sender in (owner, "organizer"):
        suggestions = presenter.keys(game, sender, "fr")
        for pointing in (Pointing(piece, spot, target) for piece in ids for spot in spots for target in ids):
            suggestions += presenter.compose(game, sender, pointing, "fr")
        assert all(suggestion.label and suggestion.text for suggestion in suggestions)
    assert game == table.rebuilt()


def test_each_bundled_scenario_loads(ruleset):
    for name in find_presenter(ruleset).scenarios:
        assert Table.new(name).game.ruleset == ruleset


def test_nothing_outside_its_folders_names_it(ruleset):
    sources = [
        path
        for package in ("domain", "projections", "replay", "server")
        for path in (ROOT / package).rglob("*")
        if path.suffix in (".py", ".js", ".html", ".css", ".json")
        and not {"vendor", *BUILT_IN} & set(path.parts[len(ROOT.parts) :])
    ]
    naming = {path.name for path in sources if re.search(rf"\b{ruleset}\b", path.read_text("utf-8"), re.I)}
    assert naming == ({"registry.py"} if ruleset in BUILT_IN else set())
