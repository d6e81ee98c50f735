"""Files that are killed, copied, moved and overwritten, with real processes."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from server.cli import hang_up
from server.games import refereeing
from server.stores import Location, StoreError, open_log
from server.stores.sqlite_file import file_uri
from tests.support.cli import succeeds, wargame
from tests.support.serving import PATIENCE_SECONDS, ROOT, hill, new_game, running, tokens_of


@pytest.fixture
def war(tmp_path):
    (tmp_path / "laptop").mkdir()
    return Path(new_game(tmp_path / "laptop", hill()).game)


def names_beside(path):
    return sorted(file.name for file in path.parent.iterdir())


def receipts_in(path):
    return sum(
        event["type"] == "transmission.received" for event in succeeds("log", path, "--json").json_lines
    )


def soon(condition):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < give_up, "it never came about"
        time.sleep(0.02)


def play_and_die(war, cycles, setup=""):
    script = f"""
import os, sys
from server.games import refereeing
from server.stores import Location, sqlite
{setup}
with refereeing(Location(sys.argv[1])) as referee:
    for _ in range({cycles}):
        referee.transmit("red", "climb # " + "x" * 3000)
        referee.advance()
    os._exit(0)
"""
    subprocess.run([sys.executable, "-c", script, war], cwd=ROOT, check=True, timeout=PATIENCE_SECONDS)


NEVER_FOLDING = "sqlite.FOLD_EVERY_SECONDS = 1e9"
ALWAYS_FOLDING = "sqlite.FOLD_EVERY_SECONDS = 0"


@pytest.mark.parametrize("kind", ["backup", "plain copy"])
def test_an_earlier_file_copied_over_a_killed_game_is_kept_from_its_log(war, tmp_path, kind):
    play_and_die(war, 2, ALWAYS_FOLDING)
    earlier = tmp_path / "earlier.db"
    succeeds("backup", war, earlier) if kind == "backup" else shutil.copy(war, earlier)
    play_and_die(war, 6, ALWAYS_FOLDING)
    shutil.copy(earlier, war)
    for command in (["audit"], ["board"], ["advance"], ["tokens"], ["backup", tmp_path / "other.db"]):
        ran = wargame(command[0], war, *command[1:])
        assert ran.status == 2 and "move war.db-wal, war.db-shm to another folder" in ran.err
    assert war.read_bytes() == earlier.read_bytes()
    for name in ("war.db-wal", "war.db-shm"):
        (war.parent / name).rename(tmp_path / name)
    assert succeeds("audit", war, "--json").json["ok"] and receipts_in(war) == 2


def test_a_killed_game_opens_whole_with_its_own_log(war):
    """With nothing folded in, as release 1.0.0 leaves it."""
    play_and_die(war, 6, NEVER_FOLDING)
    os.utime(f"{war}-wal", (0, 0))
    assert succeeds("audit", war).err == "" and receipts_in(war) == 6
    succeeds("advance", war)
    assert names_beside(war) == ["war.db"] and receipts_in(war) == 6


def die_in_a_transaction(path):
    script = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1])
connection.execute("PRAGMA cache_size = 1")
connection.execute("INSERT INTO beside VALUES ('game', 'a', 'b', zeroblob(500000))")
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", script, path], check=True, timeout=PATIENCE_SECONDS)


def test_a_journal_is_rolled_back_into_its_own_file_alone(war, tmp_path):
    other = Path(new_game(tmp_path, hill()).game)
    succeeds("simulate", other, "--cycles", 20)
    die_in_a_transaction(war)
    shutil.copy(f"{war}-journal", f"{other}-journal")
    before = other.read_bytes()
    assert "move war.db-journal to another folder" in wargame("audit", other).err
    assert other.read_bytes() == before
    succeeds("audit", war)
    assert names_beside(war) == ["war.db"]


@pytest.mark.parametrize("ending", ["-wal", "-journal"])
def test_no_file_is_created_beside_a_leftover_log(war, tmp_path, ending):
    target = tmp_path / "new.db"
    Path(f"{target}{ending}").write_bytes(b"left")
    for command in (("new", target, "knoll"), ("restore", target, war), ("backup", war, target)):
        ran = wargame(*command)
        assert ran.status == 2 and f"move new.db{ending} to another folder" in ran.err
        assert not target.exists()


def test_the_file_alone_keeps_up_with_a_running_game_and_says_that_it_was_not_closed(war, tmp_path):
    copy, tokens = tmp_path / "war.db", tokens_of(Location(str(war)))

    def holds_every_cycle():
        shutil.copy(war, copy)
        ran = wargame("board", copy, "--json")
        return ran.status == 0 and ran.json["cycle"] == 3

    with running("serve", war, cwd=tmp_path) as server:
        for _ in range(3):
            assert server.request("POST", "transmissions", tokens["red"], "climb").ok
            assert server.request("POST", "advance", tokens["organizer"]).ok
        soon(holds_every_cycle)
        assert succeeds("audit", war).err == ""
    before = copy.read_bytes()
    assert "was not closed, and came without its log (war.db-wal)" in succeeds("audit", copy).err
    assert "n'a pas été fermé" in succeeds("tokens", copy, "--lang", "fr").err
    assert copy.read_bytes() == before and not Path(f"{copy}-wal").exists()
    assert succeeds("advance", copy).err.count("was not closed") == 1
    assert succeeds("audit", copy).err == ""


def test_a_lone_commit_is_in_the_file_before_its_receipt(war, tmp_path):
    with refereeing(Location(str(war))) as referee:
        referee.transmit("red", "climb")
        subprocess.run(["cp", war, tmp_path / "copy.db"], check=True)
    assert receipts_in(tmp_path / "copy.db") == 1


MISHAPS = {
    "deleted": lambda war, earlier: war.unlink(),
    "moved": lambda war, earlier: war.rename(war.with_name("moved.db")),
    "replaced": lambda war, earlier: earlier.rename(war),
    "overwritten": lambda war, earlier: subprocess.run(["cp", earlier, war], check=True),
}


@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("has_written", [False, True])
def test_nothing_is_written_to_a_file_that_is_no_longer_the_games(war, tmp_path, mishap, has_written):
    earlier = tmp_path / "earlier.db"
    succeeds("backup", war, earlier)
    kept = earlier.read_bytes()
    succeeds("advance", war)
    with refereeing(Location(str(war))) as referee:
        if has_written:
            referee.transmit("red", "climb")
            referee.transmit("red", "climb")
        MISHAPS[mishap](war, earlier)
        for write in (
            lambda: referee.log.put_off_log("card", "a", b"1"),
            lambda: referee.transmit("blue", "climb"),
        ):
            with pytest.raises(StoreError, match=r"deleted, moved or replaced|copied over it|damaged"):
                write()
    if mishap == "moved":
        assert receipts_in(war.with_name("moved.db")) == 2 * has_written
    elif mishap != "deleted":
        assert war.read_bytes() == kept


def test_an_earlier_plain_copy_put_over_a_running_game_stops_its_writes(war, tmp_path):
    with refereeing(Location(str(war))) as referee:
        referee.transmit("red", "climb")
        subprocess.run(["cp", war, tmp_path / "copy.db"], check=True)
        time.sleep(0.15)
        referee.advance()
        subprocess.run(["cp", tmp_path / "copy.db", war], check=True)
        with pytest.raises(StoreError, match="copied over it"):
            referee.log.put_off_log("card", "a", b"1")


def test_a_deleted_log_stops_the_writes_and_loses_none(war):
    with refereeing(Location(str(war))) as referee:
        referee.transmit("red", "climb")
        referee.transmit("red", "climb")
        Path(f"{war}-wal").unlink()
        with pytest.raises(StoreError, match="or its log was deleted"):
            referee.transmit("blue", "climb")
    assert receipts_in(war) == 2


@pytest.mark.parametrize("has_a_reader", [False, True])
def test_closing_the_terminal_leaves_one_whole_file(war, tmp_path, has_a_reader):
    tokens = tokens_of(Location(str(war)))
    with running("serve", war, cwd=tmp_path) as server:
        for _ in range(3):
            assert server.request("POST", "transmissions", tokens["red"], "climb").ok
        reader = open_log(Location(str(war))) if has_a_reader else None
        assert server.stop(signal.SIGHUP) == 0
    if reader:
        subprocess.run(["cp", war, tmp_path / "copy.db"], check=True)
        assert receipts_in(tmp_path / "copy.db") == 3
        reader.close()
    assert names_beside(war) == ["war.db"]
    assert succeeds("audit", war).err == "" and receipts_in(war) == 3


def test_closing_the_terminal_on_any_command_closes_its_game(tmp_path):
    war = Path(new_game(tmp_path, hill(cycles=1000)).game)
    command = [sys.executable, "-m", "server", "advance", war, "--cycles", "1000"]
    with subprocess.Popen(
        command, cwd=ROOT, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as advancing:
        soon(Path(f"{war}-wal").exists)
        advancing.send_signal(signal.SIGHUP)
    assert advancing.returncode == 130 and names_beside(war) == ["war.db"]


def test_windows_closing_its_console_interrupts_and_waits(monkeypatch):
    calls = []
    monkeypatch.setattr(hang_up.signal, "raise_signal", calls.append)
    monkeypatch.setattr(hang_up.time, "sleep", calls.append)
    ctrl_c, close = 0, 2
    assert not hang_up.on_console_event(ctrl_c) and calls == []
    assert hang_up.on_console_event(close) and calls == [signal.SIGINT, 5]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\club\war #1.db", "file:////nas/club/war%20%231.db"),
        (r"\\?\UNC\nas\club\war.db", "file:////nas/club/war.db"),
        (r"\\?\C:\war.db", "file:///C:/war.db"),
        (r"C:\Jeux\côte.db", "file:///C:/Jeux/c%C3%B4te.db"),
    ],
)
def test_a_windows_path_makes_a_uri_with_no_host(path, uri):
    assert file_uri(PureWindowsPath(path)) == uri


def test_sqlite_opens_the_uri_of_a_unc_path(war):
    """Here, `//tmp/a` is `/tmp/a`."""
    as_unc = PureWindowsPath(f"/{war}")
    assert as_unc.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{file_uri(as_unc)}?mode=ro", uri=True)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)
