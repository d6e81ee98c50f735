import json
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from domain.commands import Replace
from replay.audit import audit
from replay.log import MemoryLog
from server.registry import find_presenter
from server.stores.archive import write_archive
from server.writing.rulings import rule
from tests.support.draw_forgeries import draw_forgeries, witnessed_game
from tests.support.forgery import altered, forged, rechained
from tests.support.played import RULESETS, in_mid_game, played_out, server_throws, transmissions

VERIFIER = Path(__file__).with_name("independent_verifier.py")


def verify(log, folder, *receipts):
    archive = folder / f"{len(list(folder.iterdir()))}.archive"
    write_archive(log, archive)
    return subprocess.run(
        [sys.executable, "-I", VERIFIER, archive, *receipts], capture_output=True, text=True
    )


def test_it_imports_nothing_of_the_project():
    source = VERIFIER.read_text("utf-8")
    assert not re.search(r"^\s*(from|import) (domain|projections|replay|server|tests)", source, re.M)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_accepts_an_honest_archive_and_receipt(ruleset, tmp_path):
    table = played_out(ruleset).copy()
    receipt = tmp_path / "receipt.json"
    receipt.write_text(json.dumps(table.send(table.game.owners[0].code, "é")))
    done = verify(table.log, tmp_path, receipt)
    assert done.returncode == 0, done.stderr
    counts = json.loads(done.stdout)
    assert counts["events"] == table.game.position
    assert counts["throws"] >= len(server_throws(table)) > 0


def test_it_follows_a_rewrite(tmp_path):
    table = in_mid_game("hill").copy()
    rule(
        table.referee,
        "rewrite",
        "misread",
        changes=[Replace(transmissions(table)[4].event.number, "shove red")],
    )
    assert verify(table.simulate(20).log, tmp_path).returncode == 0


def test_it_finds_a_changed_byte_an_unsigned_chain_and_a_forged_die(tmp_path):
    table = played_out("hill")
    throw = server_throws(table)[3]
    values = (throw.event.values[0] % 6 + 1,)
    records = altered(table, throw.position, values=values)
    assert f"chain at {throw.position}" in verify(MemoryLog(records), tmp_path).stderr
    unsigned = rechained(table, altered(table, throw.position, owner="nobody"))
    assert "signature at" in verify(unsigned, tmp_path).stderr
    assert f"die at {throw.position}" in verify(forged(table, throw.position, values=values), tmp_path).stderr


def test_it_and_the_audit_accept_witnesses_a_restore_and_a_rewrite(tmp_path):
    table = witnessed_game()
    assert table.game.ended and audit(MemoryLog(table.log.records), find_presenter).findings == []
    assert verify(table.log, tmp_path).stderr == ""


def test_it_and_the_audit_find_each_forged_draw_at_the_same_event(tmp_path):
    for name, (log, position) in draw_forgeries().items():
        findings = audit(log, find_presenter).findings
        assert any(it.position == position and it.kind in ("draw", "dice", "signature") for it in findings), (
            name
        )
        assert verify(log, tmp_path).stderr.endswith(f" at {position}\n"), name


def test_it_and_the_audit_hold_a_witnesss_file_against_a_record_that_was_cut(tmp_path):
    table = witnessed_game()
    red, file = table.referee.witnesses.phones["red"], tmp_path / "red.json"
    red.look(table)
    file.write_bytes(msgspec.json.Encoder().encode_lines(red.kept))
    cut = table.as_it_was(table.history.at_close(5).position + 1).log
    for log, is_honest in ((table.log, True), (cut, False)):
        assert audit(log, find_presenter, files=[red.evidence]).ok == is_honest
        assert (verify(log, tmp_path, file).returncode == 0) == is_honest
