"""The released command line: these names, keys and statuses may be added to, and never change."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from domain.commands import TransmissionReceived
from domain.common import DiceRolled
from replay.log import Commit
from server.stores import Location, create_store
from tests.support.cli import saved, succeeds, wargame
from tests.support.forgery import forged
from tests.support.played import entries_of_kind, played_out

DUEL = """
ruleset = "imperium"
name = "Two holdings"
options = { wind = 0, free_energy = 2 }
bodies = [
  { name = "Prima", kind = "planet", main = true, size = [12, 12], atmosphere = true, sun_distance = 5 },
  { name = "Luna", kind = "moon", size = [3, 3], sun_distance = 3, landing_fuel = 1 },
]
routes = [{ between = ["Prima", "Luna"], length = 6 }]
owners = [{ code = "RED", name = "House Red", stock = { promethium = 60 } }, { code = "BLUE" }]
deposits = [{ at = "C7", resource = "gold", amount = 100 }]
units = [
  { code = "Mule", owner = "RED", type = "transporter", at = "C4", fuel = 40 },
  { code = "Hawk", owner = "RED", type = "free_trader", at = "Prima-Luna/1" },
  { code = "Gull", owner = "BLUE", type = "free_trader", at = "Prima-Luna/4" },
]
buildings = [
  { code = "Pit", owner = "RED", type = "mine", resource = "gold", level = 1, at = "C7", workers = 1 },
]
"""
ORDERS = """DEBUT
1 Mule (C4) -> (C7)
1 Moule (C4) R
1 Hawk (Prima-Luna/1) => Gull (Prima-Luna/4)
FIN-TRANSMISSION
"""
BOOK_DICE = "2,4,5,1,2,2,4,5,5,6"


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "duel.toml").write_text(DUEL)
    (tmp_path / "orders.txt").write_text(ORDERS)
    succeeds("new", "duel.db", "duel.toml", "--seed", "1")
    return "duel.db"


@pytest.fixture
def fought(game, tmp_path):
    (tmp_path / "receipt.json").write_text(wargame("send", game, "RED", "orders.txt", "--json").out)
    succeeds("advance", game, "--dice", BOOK_DICE)
    return game


def test_send_and_check(game):
    checked, sent = (wargame(command, game, "red", "orders.txt", "--json") for command in ("check", "send"))
    assert (checked.status, sent.status, checked.json["receipt"]) == (1, 1, None)
    assert sent.json["receipt"]["number"] == 1
    assert [len(bytes.fromhex(sent.json["receipt"][key])) for key in ("head", "signature")] == [32, 64]
    for answer in (checked.json, sent.json):
        assert answer["accepted"] == 2
        assert [(line["line"], line["status"]) for line in answer["lines"]] == [
            (2, "accepted"),
            (3, "refused"),
            (4, "accepted"),
        ]
        assert all({"text", "reason", "rule", "message"} <= set(line) for line in answer["lines"])
        assert (answer["lines"][1]["text"], answer["lines"][1]["rule"]) == ("1 Moule (C4) R", "IMP-6")
    assert succeeds("send", game, "BLUE", "-", stdin="DEBUT\n1 Gull (Prima-Luna/4) R\nFIN-TRANSMISSION")


def test_the_books_fight_comes_out_as_printed(fought):
    events = succeeds("log", fought, "--cycle", "1", "--json").json_lines
    assert all({"id", "position", "cycle", "type", "rule", "cause"} <= set(event) for event in events)
    attack, defence = [event for event in events if event["type"] == "dice.rolled"][:2]
    assert (attack["values"], defence["values"]) == ([2, 4, 5], [1, 2, 2, 4, 5, 5, 6])
    assert (attack["actor"], defence["actor"], attack["source"], attack["purpose"]) == (
        "Hawk",
        "Gull",
        "table",
        "attack",
    )
    assert succeeds("board", fought, "--json").json["pieces"]["Gull"]["hull"] == 10


def test_board(fought):
    board = succeeds("board", fought, "--json").json
    mule, pit = board["pieces"]["Mule"], board["pieces"]["Pit"]
    assert (board["cycle"], board["open_cycle"], board["owners"]["RED"]["stock"]["promethium"]) == (1, 2, 60)
    assert [mule[key] for key in ("owner", "type", "at", "status", "hull", "crew", "fuel", "mishaps")] == [
        "RED",
        "transporter",
        "C7",
        "active",
        4,
        5,
        34,
        [],
    ]
    assert (pit["level"], pit["stored"], "cargo" in mule) == (1, 1, True)
    assert succeeds("board", fought, "--cycle", "1", "--json").json == board
    assert succeeds("board", fought, "--cycle", "0", "--json").json["pieces"]["Mule"]["at"] == "C4"
    assert "fuel" not in succeeds("board", fought, "--as", "public", "--json").json["pieces"]["Mule"]
    assert "Mule" in succeeds("board", fought, "--lang", "fr").out


def test_unused_faces_are_reported(game):
    assert succeeds("advance", game, "--cycles", "2", "--dice", "3,4", "--json").json["unused_dice"] == [3, 4]
    assert succeeds("advance", game, "--cycles", "2", "--dice", "3,4").out.count("3 4") == 1


def test_audit_with_a_receipt_and_of_an_archive(fought):
    succeeds("export", fought, "duel.archive", "--format", "archive")
    for record in (fought, "duel.archive"):
        result = succeeds("audit", record, "--receipt", "receipt.json", "--json").json
        assert (result["ok"], result["findings"], result["receipts"]) == (True, [], 1)
        assert result["events"] == len(succeeds("log", fought, "--json").json_lines)


def test_explain_whatif_and_rule(fought, tmp_path):
    (tmp_path / "other.txt").write_text(ORDERS.replace("(C7)", "(D4)"))
    event = next(
        it["id"] for it in succeeds("log", fought, "--json").json_lines if it["type"] == "dice.rolled"
    )
    assert "2 4 5" in succeeds("explain", fought, "--event", event).out
    assert "2 4 5" in succeeds("explain", fought, "--cycle", "1", "--piece", "Gull").out
    outcome = succeeds("whatif", fought, "--replace", "1", "other.txt", "--json").json
    assert outcome["board"]["pieces"]["Mule"]["at"] == "D4"
    assert {change["owner"] for change in outcome["differences"]} == {"RED"}
    succeeds("dispute", fought, "RED", "misread")
    succeeds(
        "rule", fought, "rewrite", "--reason", "misread", "--replace", "1", "other.txt", "--dispute", "1"
    )
    assert succeeds("board", fought, "--json").json == outcome["board"]
    succeeds("rule", fought, "compensate", "--reason", "after all", "--replace", "1", "orders.txt")
    assert succeeds("board", fought, "--json").json["pieces"]["Mule"]["at"] == "C7"
    succeeds("rule", fought, "uphold", "--reason", "enough")
    succeeds("audit", fought, "--receipt", "receipt.json")
    assert "~ " in succeeds("log", fought, "--all-branches").out
    assert "misread" in succeeds("dispute", fought).out
    assert "Mule" in succeeds("replay", fought, "--cycle", "1", "--step", "2").out


def test_report_rules_backup_and_tokens(fought):
    assert "Moule" in succeeds("report", fought, "RED", "--cycle", "1").out
    rules = succeeds("rules", "imp-39", "NAT-1", "--json").json["rules"]
    assert [rule["id"] for rule in rules] == ["IMP-39", "NAT-1"]
    assert "free_energy" in succeeds("rules", "--game", fought).out
    tokens = succeeds("tokens", fought, "--json").json
    assert (bool(tokens["organizer"]), set(tokens["owners"])) == (True, {"RED", "BLUE"})
    succeeds("backup", fought, "copy.db")
    succeeds("restore", "again.db", "copy.db")
    assert succeeds("tokens", "again.db", "--json").json["owners"] == tokens["owners"]


def test_the_end_gives_a_result_and_closes_the_game(fought):
    succeeds("send", fought, "organizer", "-", stdin="DEBUT\nFIN-PARTIE\nFIN-TRANSMISSION")
    board = succeeds("board", fought, "--as", "public", "--json").json
    assert (set(board["result"]), set(board["result"]["points"])) == ({"winner", "points"}, {"RED", "BLUE"})
    assert board["pieces"]["Mule"]["fuel"] == 34
    assert wargame("advance", fought).status == 1


def test_a_player_checks_the_dice_of_their_own_log_in_mid_game(fought, tmp_path):
    events = succeeds("log", fought, "--as", "BLUE", "--json").json_lines
    (tmp_path / "log.json").write_text("\r\n".join(map(json.dumps, events)), "utf-16")
    checked = succeeds("dice", "log.json", "--json").json
    assert (checked["table"], checked["pending"]) == (2, 0)
    assert checked["verified"] >= 2
    throw = next(event for event in events if event.get("source") == "server")
    throw["values"][0] = throw["values"][0] % 6 + 1
    (tmp_path / "log.json").write_text(json.dumps({"events": events}, indent=2))
    ran = wargame("dice", "log.json")
    assert ran.status == 1
    assert throw["id"] in ran.out


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE stored_events SET state = CAST(substr(state, 1, 50) || 'x' || substr(state, 52) AS BLOB)",
        "UPDATE stored_events SET topic = CAST(x'ff' AS TEXT)",
        "UPDATE stored_events SET state = NULL",
        "DELETE FROM stored_events",
    ],
)
def test_the_audit_of_a_weekend_names_an_event_changed_in_the_file(tmp_path, sql):
    table = played_out("imperium")
    path, position = (
        saved(table, tmp_path / "weekend.db"),
        entries_of_kind(table, TransmissionReceived)[9].position,
    )
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript("DROP TRIGGER no_update; DROP TRIGGER no_delete")
        connection.execute(f"{sql} WHERE originator_version = ?", (position,))
    ran = wargame("audit", path, "--json")
    assert (ran.status, ran.json["ok"]) == (1, False)
    assert {"position": position, "kind": "chain"}.items() < ran.json["findings"][0].items()


def test_the_audit_of_a_weekend_names_a_forged_die_or_damage(tmp_path):
    table = played_out("imperium")
    throw = entries_of_kind(table, DiceRolled)[-1]
    attack = next(entry for entry in table.entries() if entry.event.topic == "attack.resolved")
    forgeries = {
        throw.position: {"values": tuple(face % 6 + 1 for face in throw.event.values)},
        attack.position: {"damage": attack.event.damage + 1},
    }
    for position, fields in forgeries.items():
        path = tmp_path / f"{position}.db"
        create_store(
            Location(str(path)),
            [Commit(forged(table, position, **fields).records, off_log=table.log.kept_off_log)],
        )
        ran = wargame("audit", path, "--json")
        assert (ran.status, ran.json["findings"][0]["position"]) == (1, position)


def test_a_seed_gives_the_same_weekend_whatever_the_hash_seed(tmp_path):
    script = (
        "from server.cli import main; import sys; game = sys.argv[1]\n"
        "main(['new', game, 'weekend', '--seed', '5', '--json'])\n"
        "main(['simulate', game, '--cycles', '30', '--json'])\n"
        "for cycle in range(31): main(['board', game, '--cycle', str(cycle), '--json'])"
    )
    runs = []
    for hash_seed in ("1", "2"):
        (tmp_path / hash_seed).mkdir()
        command = [sys.executable, "-c", script, tmp_path / hash_seed / "weekend.db"]
        runs.append(
            subprocess.Popen(
                command,
                env=os.environ | {"PYTHONHASHSEED": hash_seed},
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        )
    one, other = (run.communicate()[0].splitlines()[1:] for run in runs)
    assert len(one) == 32
    assert one == other
