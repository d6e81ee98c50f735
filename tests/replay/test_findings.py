"""Each check of the audit alone, with all that it finds. Expected values are those of docs/formats.md."""

from hashlib import sha256, shake_128
from itertools import islice

import msgspec
import pytest
from msgspec.structs import replace

from domain.chance import SeededChance, derive_faces
from domain.commands import BranchOpened, Drop, Replace, RulingMade
from domain.common import CheckpointSigned, CycleClosed, CycleOpened, DiceRolled, GameEnded
from domain.language import UserError
from replay.audit import audit
from replay.dice_audit import recomputed
from replay.log import MemoryLog
from replay.records import event_ids
from replay.signing import Signer, fingerprint, read_receipts, signed
from server.registry import find_presenter
from server.writing.requests import MakeRuling
from server.writing.rulings import rule
from tests.support.forgery import altered, forged, rechained
from tests.support.games import Table
from tests.support.played import entries_of_kind, server_throws, transmissions


@pytest.fixture
def table():
    """Red climbs, then blue shoves with a server die. Cycle 1, of two, is still open."""
    table = Table.new('ruleset = "hill"\nname = "Knoll"\nplayers = ["red", "blue"]\ncycles = 2')
    table.receipts = [
        table.referee.transmit(*sent).receipt for sent in (("red", "climb"), ("blue", "shove red"))
    ]
    return table


def found(log, *receipts, kind=None):
    findings = audit(log, find_presenter, receipts).findings
    for finding in findings:
        assert finding.message.en != finding.message.fr
        assert not {"{", "None"} & {
            *finding.message.en,
            *finding.message.en.split(),
            *finding.message.fr.split(),
        }
    return [(it.position, it.kind, it.message.en) for it in findings if kind in (None, it.kind)]


def assert_found(findings, *expected):
    assert [finding[:2] for finding in findings] == [finding[:2] for finding in expected]
    for (*_, message), (*_, words) in zip(findings, expected, strict=True):
        assert words in message


def with_seed(log, table):
    log.kept_off_log = table.log.kept_off_log
    return log


def last(table, kind):
    return entries_of_kind(table, kind)[-1]


def other_face(throw):
    return (throw.event.values[0] % 6 + 1,)


def test_an_honest_audit_counts_what_it_checked(table):
    table.send("red", "nonsense")
    result = table.audit(table.receipts)
    assert (result.events, result.commands, result.receipts) == (len(table.log.records), 4, 2)
    assert (result.throws, result.throws_pending, result.public_key) == (1, 0, table.game.public_key)
    assert result.findings == []


def test_a_throw_from_another_digest_is_found_though_its_faces_follow_from_it(table):
    (throw,) = server_throws(table)
    secret = last_secret(table)
    digests = (bytes([number]) * 32 for number in range(256))
    digest = next(
        it for it in digests if recomputed(replace(throw.event, digest=it), secret) == throw.event.values
    )
    assert_found(
        found(forged(table, throw.position, digest=digest), kind="dice"),
        (throw.position, "dice", "throw 1/2/1/shove/blue/0 does not follow from its cycle's transmissions"),
    )


def last_secret(table):
    table.advance()
    return last(table, CycleClosed).event.secret


def test_a_forged_face_is_found_at_once_with_the_seed_and_at_the_close_without(table):
    (throw,) = server_throws(table)
    told = (
        f"throw 1/2/1/shove/blue/0 shows {other_face(throw)[0]}, but its secret gives {throw.event.values[0]}"
    )
    log = forged(table, throw.position, values=other_face(throw))
    assert found(log, kind="dice") == []
    assert found(with_seed(log, table), kind="dice") == [(throw.position, "dice", told)]
    table.advance()
    log = forged(table, throw.position, values=other_face(throw))
    assert found(log, kind="dice") == [(throw.position, "dice", told)]


def test_a_new_throw_of_a_rewrite_is_checked_against_the_ruling_secret(table):
    table.advance()
    table.send("red", "climb")
    table.send("blue", "climb")
    rule(table.referee, "rewrite", "misread", changes=[Replace(4, "pousser red"), Replace(3, "climb ")])
    throw = server_throws(table)[-1]
    assert (throw.event.mark, throw.event.digest) == ("new", b"")
    wrong = (throw.position, "dice", "but its secret gives")
    assert_found(
        found(with_seed(forged(table, throw.position, values=other_face(throw)), table), kind="dice"), wrong
    )
    assert audit(MemoryLog(table.log.records), find_presenter).throws_pending == 1
    table.advance()
    ended = audit(MemoryLog(table.log.records), find_presenter)
    assert (ended.findings, ended.throws_pending) == ([], 0)
    assert_found(found(forged(table, throw.position, values=other_face(throw)), kind="dice"), wrong)


@pytest.mark.parametrize(
    ("kind", "field"), [(CycleClosed, "secret"), (GameEnded, "ruling_secret"), (GameEnded, "salt_secret")]
)
def test_a_secret_must_be_the_one_committed_to(table, kind, field):
    table.advance(cycles=2)
    position = last(table, kind).position
    assert_found(
        found(forged(table, position, **{field: bytes(32)})), (position, "dice", "not the one committed")
    )


def test_the_seed_beside_the_record_must_be_the_one_committed_to(table):
    opened = last(table, CycleOpened).position
    log = with_seed(forged(table, opened, commitment=bytes(32)), table)
    assert_found(found(log)[:1], (opened, "dice", "the seed kept beside"))
    table.log.kept_off_log["secret", "master_seed"] = bytes(32)
    assert_found(found(table.log), (1, "dice", "the seed kept beside"))


def test_an_advance_with_a_chosen_salt_is_found(table):
    position = table.advance()[0].position
    log = with_seed(forged(table, position, salt=bytes(16)), table)
    assert_found(found(log), (position, "dice", "salt does not come from"))


@pytest.mark.parametrize("fields", [{"first": -1}, {"first": 10**9}, {"sides": 0}, {"sides": 2**32 + 1}])
def test_an_absurd_throw_has_no_right_faces(fields):
    throw = DiceRolled(values=(1,), purpose="", actor="", source="server", key="k", **fields)
    assert recomputed(throw, b"secret") == ()


@pytest.mark.parametrize("sides", [1, 100, 2**31])
def test_an_honest_throw_of_any_die_has_its_faces(sides):
    faces = derive_faces(b"secret", b"", "k", sides, 3)
    throw = DiceRolled(values=faces, sides=sides, purpose="", actor="", source="server", key="k")
    assert recomputed(throw, b"secret") == faces


def test_a_removed_throw_is_a_difference_that_tells_both_sides(table):
    (throw,) = server_throws(table)
    records = table.log.records[: throw.position - 1]
    assert_found(
        found(MemoryLog(records)), (throw.position, "decision", "says: nothing more. Decided again: ")
    )
    climbed = next(entry for entry in table.entries() if entry.event.topic == "player.climbed")
    told = (
        "the record says: red climbs to level 3. Decided again: red climbs to level 1. "
        "They differ in: level (3 / 1)."
    )
    assert found(forged(table, climbed.position, level=3)) == [(climbed.position, "decision", told)]


def test_an_added_event_is_a_difference(table):
    records = [*table.log.records, table.log.records[server_throws(table)[0].position - 1]]
    assert_found(found(rechained(table, records)), (len(records), "decision", "Decided again: nothing more."))


@pytest.mark.parametrize(
    "fields", [{"number": 3}, {"replayed": True}, {"admitted": True}, {"line_keys": (1,)}]
)
def test_a_transmission_takes_the_next_number_and_no_mark_of_a_rewrite(table, fields):
    position = transmissions(table)[1].position
    assert_found(found(forged(table, position, **fields))[:1], (position, "decision", "does not belong here"))


def test_an_advance_is_not_replayed_nor_a_game_created_twice(table):
    position = table.advance()[0].position
    assert_found(
        found(forged(table, position, replayed=True)), (position, "decision", "does not belong here")
    )
    records = [*table.log.records, table.log.records[0]]
    assert_found(found(rechained(table, records)), (len(records), "decision", "does not belong here"))


def test_a_rewrite_forks_where_its_changes_say_and_ends_with_its_ruling(table):
    rule(table.referee, "rewrite", "sent twice", changes=[Drop(2)])
    branch, ruling = last(table, BranchOpened).position, last(table, RulingMade).position
    earlier = transmissions(table)[0].position - 1
    assert_found(found(forged(table, branch, fork=earlier)), (branch, "decision", "does not belong here"))
    assert_found(
        found(MemoryLog(table.log.records[: ruling - 1])), (ruling, "decision", "short of its ruling")
    )
    assert_found(found(forged(table, ruling, verdict="uphold")), (ruling, "decision", "does not belong here"))
    for fields in ({"fork": 0}, {"fork": branch}, {"changes": (Drop(9),)}):
        assert_found(found(forged(table, branch, **fields)), (branch, "record", "this event"))


def test_a_ruling_cannot_claim_a_rewrite_that_is_not_there(table):
    rule(table.referee, "uphold", "as played")
    position = last(table, RulingMade).position
    assert_found(found(forged(table, position, verdict="rewrite")), (position, "decision", "does not belong"))


def test_the_audit_of_a_rewrite_ignores_a_snapshot_that_lies(table):
    table.advance()
    table.send("red", "climb")
    rule(table.referee, "rewrite", "misread", changes=[Replace(3, "grimper")])
    table.log.snapshot = lambda *_: pytest.fail("a snapshot was read")
    assert found(table.log) == []


def test_a_rewrite_cannot_bring_another_secret_for_a_cycle_whose_orders_are_known(table):
    class OtherSecrets(SeededChance):
        def secret(self, cycle):
            return b"chosen afterwards" if cycle == 2 else super().secret(cycle)

    table.advance()
    table.send("red", "climb")
    table.referee.chance = OtherSecrets(table.log.off_log("secret", "master_seed"))
    # With no prepared branch, which would be decided with the honest secrets.
    table.referee.submit(MakeRuling("rewrite", "misread", (Replace(1, "grimper"),)))
    reopened = last(table, CycleOpened).position
    assert_found(found(MemoryLog(table.log.records)), (reopened, "dice", "another commitment"))


@pytest.mark.parametrize("fields", [{"head": bytes(32)}, {"signature": bytes(64)}])
def test_a_checkpoint_holds_the_head_and_its_signature(table, fields):
    table.advance()
    position = last(table, CheckpointSigned).position
    log = rechained(table, altered(table, position, **fields))
    assert_found(found(log), (position, "signature", "did not sign"))


def test_the_chain_is_checked_past_a_record_that_cannot_be_read(table):
    records, end = list(table.log.records), len(table.log.records)
    sent = transmissions(table)[0].position
    records[sent - 1] = records[sent - 1]._replace(state=records[sent - 1].state[:40])
    records = rechained(table, records).records
    records[-1] = records[-1]._replace(state=records[-1].state + b"\0")
    assert_found(
        found(MemoryLog(records), table.receipts[1]),
        (sent, "record", "this event cannot be read"),
        (end, "chain", "does not match its hash"),
        (0, "receipt", "receipt 2 could not be checked"),
    )


def test_a_record_starts_with_a_creation_that_this_release_can_follow(table):
    for records in ([], table.log.records[1:]):
        assert (1, "record", "this event is not the creation of a game") in found(rechained(table, records))
    assert_found(found(forged(table, 1, scenario={})), (1, "record", "holds no valid scenario"))
    for revision in (0, 99):
        assert_found(found(forged(table, 1, revision=revision)), (1, "record", f"no revision {revision} "))
    assert_found(found(MemoryLog(altered(table, 1, ruleset="hull"))), (1, "chain", "does not match"))
    with pytest.raises(UserError, match="hull"):
        found(forged(table, 1, ruleset="hull"))


def test_a_receipt_says_what_became_of_its_transmission(table):
    first, second = table.receipts
    one, two = (entry.position for entry in transmissions(table))
    cut = MemoryLog(table.log.records[: two - 1])
    assert_found(found(cut, first, second), (0, "receipt", "receipt 2 of blue is genuine, but"))
    assert_found(
        found(forged(table, one, access="x"), second), (two, "receipt", "not what receipt 2 attests")
    )
    assert_found(
        found(forged(table, one, text="grimper"), first, kind="receipt"), (one, "receipt", "text and sender")
    )
    for fields in ({"cycle": 2}, {"signature": "not hex"}, {"public_key": "00"}):
        assert_found(
            found(table.log, replace(first, **fields)), (0, "receipt", "receipt 1 does not match its own")
        )
    stranger = Signer(bytes(32))
    homemade = signed(replace(second, public_key=stranger.public_key.hex()), stranger)
    assert_found(found(table.log, homemade), (two, "receipt", "receipt 2 was signed by another key"))
    assert_found(found(cut, homemade), (0, "receipt", "receipt 2 was signed by another key"))


def test_a_receipt_is_the_documented_statement(table):
    receipt, sent = table.receipts[1], transmissions(table)[1].event
    text_hash, head = sha256(sent.salt + b"shove red").hexdigest(), table.log.records[-1].hash.hex()
    assert (
        receipt.statement().decode()
        == f"wargame receipt 1\ntest\n2\nblue\n{text_hash}\n{sent.time}\n1\n{head}"
    )
    assert receipt.salt == sent.salt.hex()
    assert fingerprint(b"") == "e3b0 c442 98fc 1c14 9afb f4c8 996f b924"


def test_receipts_are_read_alone_in_answers_and_in_lists(table):
    first, second = table.receipts
    content = msgspec.json.encode(first) + b"\n" + msgspec.json.encode([{"receipt": second}, first])
    assert read_receipts("r.json", content) == [first, second, first]
    for content, cause in [
        (b"", "it is empty"),
        (b"\n{", "line 2 is not JSON"),
        (b"[7]", "it holds something else"),
        (b"{}", '"game" is missing or altered'),
        (msgspec.json.encode(replace(first, time="noon")), '"time" is missing or altered'),
    ]:
        with pytest.raises(UserError) as raised:
            read_receipts("r.json", content)
        assert raised.value.phrase.en.startswith(f"r.json: no receipt here ({cause})")
        assert raised.value.phrase.fr.startswith("r.json : aucun reçu ici")


def test_a_commands_ids_are_the_documented_stream():
    digits = shake_128(b"nonce").hexdigest(5 * 600)
    assert list(islice(event_ids(b"nonce"), 600)) == [digits[at : at + 10] for at in range(0, 6000, 10)]


def test_an_advances_chosen_salt_is_found_in_an_archive_once_the_game_has_ended(table):
    table.advance()
    position = table.advance()[0].position
    assert_found(
        found(forged(table, position, salt=bytes(16))), (position, "dice", "salt does not come from")
    )


def test_an_honest_new_throw_passes_and_every_throw_is_counted(table):
    table.advance()
    table.send("red", "climb")
    table.send("blue", "climb")
    rule(table.referee, "rewrite", "misread", changes=[Replace(4, "shove red")])
    assert (table.audit().findings, table.audit().throws) == ([], 2)


def test_an_event_under_another_topic_is_found_though_its_bytes_are_right(table):
    records = list(table.log.records)
    records[-1] = records[-1]._replace(topic="player.climbed.v1")
    assert_found(found(rechained(table, records)), (len(records), "record", "cannot be read"))


def test_a_close_without_its_checkpoint_is_a_difference(table):
    table.advance()
    *records, checkpoint = table.log.records
    for ending in ([], [records[-1]]):
        assert_found(
            found(rechained(table, records + ending)), (checkpoint.position, "decision", "Decided again")
        )


def test_an_event_stored_with_a_default_written_out_is_the_same_event(table):
    records = list(table.log.records)
    _, identifier, cycle, fields = msgspec.msgpack.decode(records[1].state)
    body = msgspec.msgpack.encode((identifier, cycle, fields | {"rule": ""}))[1:]
    records[1] = records[1]._replace(state=records[1].state[:35] + body)
    assert found(rechained(table, records, resign=True)) == []


def test_only_the_first_unsigned_checkpoint_is_told(table):
    table.advance(cycles=2)
    log = rechained(table, altered(table, transmissions(table)[0].position, access="other"))
    assert [kind for _, kind, _ in found(log)] == ["signature"]


def test_an_unreadable_impossible_or_unknown_event_is_named_where_it_is(table):
    records, end = table.log.records, len(table.log.records)
    cut = [records[0]._replace(state=records[0].state[:50]), *records[1:]]
    assert_found(found(rechained(table, cut)), (1, "record", "this event cannot be read"))
    unknown = [*records[:-1], records[-1]._replace(topic="player.flew.v1")]
    assert_found(found(rechained(table, unknown)), (end, "record", "does not know ('player.flew.v1')"))
    assert [it[:2] for it in found(forged(table, end, target="nobody"))] == [
        (end, "decision"),
        (end, "record"),
    ]
