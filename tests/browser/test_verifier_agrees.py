"""The browser's checks, against published vectors and against `wargame audit`."""

import json
import lzma
from base64 import b64encode
from contextlib import closing
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from domain.commands import Command, Drop, Reinstate, Replace, SetDie
from domain.common import CheckpointSigned, DiceRolled
from domain.evolve import CORE
from replay.audit import audit
from replay.evidence import Seal, read_evidence
from replay.history_tree import HistoryTree, root_in_words
from replay.log import MemoryLog
from replay.merkle import MerkleTree
from server.registry import find_presenter
from server.stores import Location, open_log
from server.stores.archive import archive_bytes
from server.writing.rulings import rule
from tests.contract.record_games import RECORDED
from tests.replay.test_dishonest_holder import forged_seal
from tests.replay.test_draws import backup_of
from tests.replay.test_merkle import FIRST_OF_EIGHT, LEAVES, ROOTS
from tests.replay.test_tampering import TAMPERINGS, Forger, receipts_of, short_game
from tests.support.amending import amended, late_faction, setting
from tests.support.draw_forgeries import draw_forgeries, witnessed_game
from tests.support.forgery import altered, forged, rechained
from tests.support.games import Table
from tests.support.played import RULESETS, server_throws, transmissions
from tests.support.serving import hill
from tests.support.witnesses import Room

COVERED = {"chain", "signature", "dice", "draw", "receipt", "witness"}
VERIFY = """async (files) => {
    const { verify } = await import("/static/proof/verifier/verify.js");
    const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    return JSON.stringify(verify(files.map((file, index) => ({ name: `${index}`, content: bytes(file) }))));
}"""


@pytest.fixture
def page(devices, server):
    return devices.visit(f"{server.url}/")


def verdict_on(page, *contents):
    return json.loads(page.evaluate(VERIFY, [b64encode(content).decode() for content in contents]))


def compared(page, log, *kept):
    """The verifier's verdict on an archive and some files, once it has been held against the audit's."""
    contents = list(map(msgspec.json.encode, kept))
    files = [read_evidence("file", content) for content in contents]
    audited = audit(MemoryLog(list(log.read(1, log.last_position()))), find_presenter, files=files)
    verdict = verdict_on(page, b"".join(archive_bytes(log)), *contents)
    found = sorted((finding["position"], finding["kind"]) for finding in verdict["findings"])
    assert audited.tampering or not found
    # Where the rules cannot be followed, the audit stops, and the verifier reads on.
    if all(finding.kind != "record" for finding in audited.findings):
        expected = sorted((at, kind) for at, kind, _ in audited.findings if kind in COVERED)
        assert [finding for finding in found if finding[1] in COVERED] == expected
        record, unchecked = verdict["record"], {item["what"]: item["count"] for item in verdict["unchecked"]}
        assert (record["events"], record["commands"]) == (audited.events, audited.commands)
        assert {name: count for name, count in record["draws"].items() if count} == audited.draws
        assert [it["position"] for it in record["weakDraws"]] == [it.position for it in audited.weak_draws]
        assert [it["position"] for it in record["rewrites"]] == [it.position for it in audited.rewrites]
        assert [it["what"] for it in verdict["standings"]] == [it.status for it in audited.standings]
        for what, count, _ in audited.unchecked:
            assert what in ("decisions", "evidence") or unchecked[what] == count
    return verdict


def faults(verdict):
    return [(finding["position"], finding["what"]) for finding in verdict["findings"]]


def test_the_tree_has_the_published_roots_and_takes_no_spoiled_proof(page):
    leaves = [bytes([number]) for number in range(20)]
    tree = MerkleTree(leaves)

    def head(size):
        return {"size": size, "root": tree.root(size).hex()}

    def in_hex(path):
        return [node.hex() for node in path]

    cases = [
        [leaves[at].hex(), at, head(at + 1), head(size), *map(in_hex, paths)]
        for size in range(1, 21)
        for at in range(size)
        for paths in [(tree.inclusion(at, size), tree.consistency(at + 1, size))]
    ]
    cases.append(["", 0, {"size": 1, "root": ROOTS[1]}, {"size": 8, "root": ROOTS[8]}, *[FIRST_OF_EIGHT] * 2])
    roots, words, outcomes = page.evaluate(
        """async ([leaves, cases]) => {
            const merkle = await import("/static/proof/merkle.js");
            const { MerkleTree, isIncluded, isConsistent, rootInWords } = merkle;
            const spoiled = (head) => ({ ...head, root: "ab".repeat(32) });
            const outcomes = cases.map(([leaf, index, earlier, head, path, steps]) => [
                isIncluded(leaf, { index, path }, head) && isConsistent(earlier, head, steps),
                isIncluded("ff", { index, path }, head) ||
                    isIncluded(leaf, { index: index + 1, path }, head) ||
                    isIncluded(leaf, { index, path: [...path, head.root] }, head) ||
                    isConsistent(spoiled(earlier), head, steps) ||
                    isConsistent(earlier, spoiled(head), steps) ||
                    isConsistent(earlier, head, [...steps, head.root]) ||
                    (steps.length > 0 && isConsistent(earlier, head, steps.slice(0, -1))),
            ]);
            const roots = Array.from({ length: 9 }, (_, size) => new MerkleTree(leaves).root(size));
            return [roots, rootInWords("7f0000013f54dcc10000"), outcomes];
        }""",
        [LEAVES, cases],
    )
    assert (roots, words) == (ROOTS, "lusab babad gutih tugad babab")
    assert outcomes == [[True, False]] * len(cases)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_agrees_on_each_kind_of_tampering(page, ruleset):
    table = short_game(ruleset)
    forger, receipt = Forger(table, Random(ruleset)), receipts_of(table)[table.game.position]
    for tamper in TAMPERINGS:
        records, position, _ = tamper(forger)
        log = rechained(table, records, resign=True)
        found = compared(page, log)["findings"]
        if tamper in (Forger.renumber_a_transmission, Forger.change_a_digest, Forger.change_a_secret):
            assert found[0]["position"] == position, tamper.__name__
        assert compared(page, log, receipt)["findings"], tamper.__name__
    sent = forger.sent[0].position
    unsealed = altered(table, sent, access="other")
    assert faults(compared(page, MemoryLog(unsealed))) == [(sent, "wrong_hash")]
    assert [what for _, what in faults(compared(page, rechained(table, unsealed)))] == ["record_unsigned"]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_honest_game_passes_with_its_receipts_and_so_does_its_log(page, ruleset):
    table = short_game(ruleset).copy()
    first = transmissions(table)[0].event
    receipts = list(receipts_of(table).values())[:5]
    verdict = compared(page, table.log, receipts)
    root = HistoryTree(table.history, table.referee.signer).checkpoint().root
    assert (faults(verdict), verdict["record"]["words"]) == ([], root_in_words(bytes.fromhex(root)))
    rule(table.referee, "rewrite", "a slip", changes=[Replace(first.number, first.text + "\n")])
    assert faults(compared(page, table.log, receipts)) == []
    seen = verdict_on(page, json.dumps(table.events()).encode(), msgspec.json.encode(receipts))
    waiting = sum(item["count"] for item in seen["unchecked"] if item["what"] == "throws")
    assert faults(seen) == [] and seen["kept"]["throws"] + waiting == len(
        [event for event in table.events() if event.get("source") == "server"]
    )


def test_it_agrees_on_forged_draws_and_salts(page):
    table = witnessed_game()
    assert faults(compared(page, table.log)) == []
    for name, (log, position) in draw_forgeries().items():
        assert position in dict(faults(compared(page, log))), name
    sent = transmissions(table)[0].position
    assert (sent, "wrong_salt") in faults(compared(page, forged(table, sent, salt=bytes(16))))


@pytest.mark.parametrize(
    "stored",
    [*sorted(RECORDED.glob("*.db.xz")), RECORDED.parents[1] / "replay/hill-rewritten-by-1.0.0.db.xz"],
)
def test_a_game_of_the_first_release_passes(page, stored, tmp_path):
    (tmp_path / "old.db").write_bytes(lzma.decompress(stored.read_bytes()))
    with closing(open_log(Location(str(tmp_path / "old.db")))) as log:
        assert faults(compared(page, log)) == []


def test_no_mark_and_no_lost_checkpoint_shields_a_forged_face(page):
    table = Table.new(hill())
    table.order("red", "climb")
    table.order("blue", "shove red")
    table.advance()
    (throw,) = server_throws(table)
    other = (throw.event.values[0] % 6 + 1,)
    for fields in ({"mark": "kept"}, {"mark": "new", "digest": b""}, {"draw": 1}):
        log = forged(table, throw.position, values=other, **fields)
        assert (throw.position, "wrong_mark") in faults(compared(page, log))
    unsigned = [record for record in table.log.records if not record.topic.startswith(CheckpointSigned.topic)]
    assert [what for _, what in faults(compared(page, rechained(table, unsigned)))] == ["no_checkpoint"]
    rule(table.referee, "rewrite", "a slip", changes=[Replace(1, "climb\n")])
    (kept,) = server_throws(table)
    assert faults(compared(page, forged(table, kept.position, values=other))) == [
        (kept.position, "wrong_mark")
    ]
    rule(table.referee, "rewrite", "cocked", changes=[SetDie(throw.event.key, other)])
    assert faults(compared(page, table.log)) == []
    assert [entry.event.mark for entry in table.history.entries(kinds=[DiceRolled])] == ["set"]


def test_it_agrees_on_what_players_kept(page):
    table = Table.new(hill())
    room = Room(table, "red")
    red, standing = room.phones["red"], table.referee.transmit("red", "climb").receipt
    cut, restored = table.copy(), backup_of(table)
    lost = table.referee.transmit("blue", "shove red").receipt
    room.look(table)
    assert faults(compared(page, table.log, red.kept, [standing, lost])) == []
    assert [what for _, what in faults(compared(page, cut.log, red.kept, [lost]))] == [
        *("receipt_missing", "seal_missing", "other_history")
    ]
    for change, status in ((Drop(1), "dropped"), (Reinstate(1), "stands"), (Replace(1, "wait"), "replaced")):
        rule(restored.referee, "rewrite", "second thoughts", changes=[change])
        verdict = compared(page, restored.log, red.kept, [standing, lost])
        assert faults(verdict) == []
        assert [it["what"] for it in verdict["standings"]] == [status, "lost_in_restore"]
    identity, later = red.kept[0], Seal.of(forged_seal(table))
    for what, kept in {
        "seal_missing": [identity, later, later],
        "not_signed": [identity, replace(later, number=9)],
        "other_key": [replace(identity, fingerprint="00" * 16)],
        "receipt_forged": [replace(standing, time=1)],
        "receipt_other_key": [Table.new(hill(), seed=2).referee.transmit("red", "climb").receipt],
    }.items():
        assert [found for _, found in faults(compared(page, table.log, kept))] == [what]


def test_it_accepts_amendments_and_a_set_up_that_was_thrown_again(page):
    table = Table.new("first-steps").simulate(2)
    amended(table, late_faction)
    amended(table, setting("options", "wind", "random"), since=0)
    amended(table, setting("options", "ration", 1), since=3)
    table.simulate(1)
    assert next(table.history.entries(kinds=[DiceRolled])).cycle == 0
    assert faults(compared(page, table.log)) == []


def test_it_knows_every_command_and_follows_amendments_across_a_restore(page):
    known = page.evaluate("import('/static/proof/verifier/shapes.js').then((it) => Object.keys(it.COMMANDS))")
    assert set(known) == {kind.topic for kind in CORE.by_type if issubclass(kind, Command)}
    table = Table.new(hill(cycles=9))
    room = Room(table, "red", "blue")
    for since in (None, 0, 2, 1):
        table.send("red", "climb")
        table.send("blue", "shove red")
        table.advance()
        amended(table, setting("cycles", 20 + table.game.cycle), since=since)
        if since == 0:
            table = backup_of(table)
            table.advance()
        assert faults(compared(page, table.log)) == []
        kept = [room.phones["red"].kept[0], {"kind": "events", "events": table.events("red")}]
        assert faults(verdict_on(page, msgspec.json.encode(kept))) == []
