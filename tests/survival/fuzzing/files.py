"""Fuzzers for the files that strangers bring to a dispute, read through the command line."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from replay.records import BODY_START
from server.registry import find_presenter
from server.stores.archive import archive_bytes
from tests.support.cli import saved, wargame
from tests.support.forgery import rechained
from tests.support.games import Table
from tests.survival.fuzzing.corpus import cases_of, played_up_to, ruleset_for
from tests.survival.fuzzing.mutations import spoil_bytes, spoil_text, spoil_value

_CELLS = [None, 0, -1, 2, 2**63 - 1, 1.5, "", "text", b"", b"\xff" * 40]


def game_files(seed):
    """No command ends in anything but an answer or a message."""
    random, ruleset = Random(seed), ruleset_for(seed)
    case = random.choice(cases_of(ruleset))
    table = played_up_to(case, len(case.steps)).table
    with TemporaryDirectory() as folder:
        path = Path(folder) / "war.db"
        random.choice([_torn_archive, _forged_archive, _forged_archive, _torn_file, _edited_file])(
            random, table, path
        )
        owner, cycle = table.game.owners[0].code, table.game.closed
        commands = [
            ["audit", path],
            ["board", path],
            ["log", path],
            ["report", path, owner],
            ["replay", path, "--cycle", cycle],
            ["explain", path, "--receipt", 1],
            ["whatif", path, "--drop", 1],
            ["tokens", path],
            ["send", path, owner, "-"],
        ]
        return Counter(_outcome(wargame(*command, stdin="status")) for command in commands)


def _outcome(ran):
    assert ran.out if ran.status == 0 else ran.out or ran.err
    return ("answered", "found fault", "refused")[ran.status]


def _torn_archive(random, table, path):
    path.write_bytes(spoil_bytes(random, b"".join(archive_bytes(table.log))))


def _forged_archive(random, table, path):
    """The hashes are made good again, so that the change gets past the chain."""
    records = list(table.log.records)
    at = random.randrange(len(records))
    if random.random() < 0.2:
        records[at : at + 1] = random.choice([[], [random.choice(records)], [records[at]] * 2])
    else:
        state = msgspec.msgpack.decode(records[at].state)
        body = msgspec.msgpack.encode(_packable(spoil_value(random, state[1:])))[1:]
        records[at] = records[at]._replace(state=records[at].state[:BODY_START] + body)
    path.write_bytes(b"".join(archive_bytes(rechained(table, records))))


def _packable(value):
    if isinstance(value, dict):
        return {key: _packable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_packable(item) for item in value]
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    return min(value, 2**64 - 1) if type(value) is int else value


def _torn_file(random, table, path):
    content = saved(table, path).read_bytes()
    # Most of a page is blank: its head and its tail are what is read.
    at = min(random.randrange(0, len(content), 4096) + random.choice([0, 3900]), len(content) - 196)
    path.write_bytes(content[:at] + spoil_bytes(random, content[at : at + 196]) + content[at + 196 :])


def _edited_file(random, table, path):
    with closing(sqlite3.connect(saved(table, path))) as file, file:
        file.execute("DROP TRIGGER no_update")
        name = random.choice(["stored_events", "snapshots", "beside"])
        column = random.choice(file.execute(f"PRAGMA table_info({name})").fetchall())[1]
        row = random.choice(file.execute(f"SELECT rowid FROM {name}").fetchall())[0]
        file.execute(
            f"UPDATE OR IGNORE {name} SET {column} = ? WHERE rowid = ?", (random.choice(_CELLS), row)
        )


@cache
def _evidence():
    table = Table.new(find_presenter("hill").scenarios[0]).simulate(3)
    answer = table.send("red", "status")
    return b"".join(archive_bytes(table.log)), answer, table.events("red")


def receipts(seed):
    """Receipt files, and the players' logs that `dice` checks."""
    random, (archive, answer, events) = Random(seed), _evidence()
    with TemporaryDirectory() as folder:
        game, file = Path(folder) / "war.archive", Path(folder) / "evidence.json"
        game.write_bytes(archive)
        dice = [event for event in events if event["type"].startswith(("dice", "cycle", "game"))]
        good, command = random.choice(
            [({"receipt": answer["receipt"]}, ["audit", game, "--receipt", file]), (dice[:9], ["dice", file])]
        )
        text = json.dumps(good)
        spoiled = [json.dumps(spoil_value(random, good))] * 3 + [spoil_text(random, text)]
        file.write_bytes(
            random.choice(
                [*(it.encode(errors="replace") for it in spoiled), spoil_bytes(random, text.encode())]
            )
        )
        return {_outcome(wargame(*command)): 1}
