"""The same tests for SQLite and PostgreSQL."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from domain.language import Declined, UserError
from replay.audit import audit
from replay.log import Clash, Commit
from server.games import create_game, refereeing
from server.registry import find_presenter
from server.scenarios import load_bundled
from server.stores import Location, StoreError, open_log, open_store, reading
from server.stores.copying import copy_game
from server.writing.bot_play import Bots


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
    location = Location("côte" if url else str(tmp_path / "côte #1 %3F.db"), url)
    create_game(location, load_bundled("knoll"), "1")
    return location


def records_at(location):
    with closing(open_log(location)) as log:
        return list(log.read(1, log.last_position()))


def audits(location):
    with closing(open_log(location)) as log:
        return audit(log, find_presenter).ok


def execute(location, sql):
    connection = psycopg.connect(location.url) if location.url else sqlite3.connect(location.game)
    with closing(connection), connection:
        connection.execute(sql)


def test_a_game_reopens_as_it_was_left(location):
    with refereeing(location) as referee:
        Bots(referee).play(5)
    with reading(location) as history:
        assert history.game == referee.game
        assert history.at_close(2).closed == 2
    assert audits(location)


def test_a_game_is_never_overwritten(location):
    before = records_at(location)
    with pytest.raises(UserError, match="already exists"):
        create_game(location, load_bundled("knoll"))
    assert records_at(location) == before


def test_reading_pages_forward_and_backward(location, monkeypatch):
    monkeypatch.setattr("server.stores.sql_log.PAGE_RECORDS", 7)
    with refereeing(location) as referee:
        Bots(referee).play(6)
        log, last = referee.log, referee.game.position
        assert [record.position for record in log.read(3, last)] == list(range(3, last + 1))
        assert [record.position for record in log.read(3, last, backward=True)] == list(range(last, 2, -1))
        assert len(list(log.read(1, last, ["cycle.closed.v1"]))) == 7


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE stored_events SET topic = 'x'",
        "DELETE FROM stored_events",
        "INSERT INTO stored_events SELECT originator_id, 99, topic, state FROM stored_events LIMIT 1",
        "INSERT OR REPLACE INTO stored_events SELECT originator_id, 1, 'x', state FROM stored_events LIMIT 1",
    ],
)
def test_the_log_is_append_only(location, sql):
    if location.url:
        sql = sql.replace(" OR REPLACE", "")
    before = records_at(location)
    with pytest.raises((sqlite3.IntegrityError, psycopg.IntegrityError), match="append-only"):
        execute(location, sql)
    assert records_at(location) == before


def test_a_commit_that_fails_half_way_stores_nothing(location):
    before = records_at(location)
    next_one, after_a_gap = (before[-1]._replace(position=len(before) + step) for step in (1, 3))
    with closing(open_store(location)) as store:
        with pytest.raises(Clash):
            store.append(Commit([next_one, after_a_gap], off_log={("note", "a"): b"b"}))
        assert store.off_log("note", "a") is None
    assert records_at(location) == before


def test_writers_at_once_each_get_their_own_receipt(location):
    def send(count):
        numbers = []
        for _ in range(count):
            with refereeing(location) as referee:
                numbers.append(referee.transmit("red", "climb").receipt.number)
        return numbers

    with ThreadPoolExecutor(6) as pool:
        numbers = [number for batch in pool.map(send, [8] * 6) for number in batch]
    assert sorted(numbers) == list(range(1, 49))
    assert audits(location)


def test_a_cycle_that_two_writers_close_resolves_once(location):
    with refereeing(location) as one, refereeing(location) as other:
        one.advance(cycle=1)
        with pytest.raises(Declined):
            other.advance(cycle=1)
        assert other.game.closed == 1


def test_a_resend_after_a_restart_gets_the_first_receipt(location):
    with refereeing(location) as referee:
        first = referee.transmit("red", "climb", key="k").receipt
        referee.advance()
    with refereeing(location) as referee:
        assert referee.transmit("red", "climb", key="k").receipt == first
        assert referee.transmit("blue", "climb", key="k").receipt.number == 2


def test_things_kept_beside_the_log(location):
    with closing(open_store(location)) as store:
        store.put_off_log("card", "a", b"1")
        store.put_off_log("card", "a", b"2")
        store.put_off_log("card", "b", b"3")
        store.put_off_log("card", "b", None)
        assert store.all_off_log("card") == {("card", "a"): b"2"}


def test_a_game_moves_between_stores_with_its_hashes_and_secrets(location, postgres, tmp_path):
    with refereeing(location) as referee:
        Bots(referee).play(3)
    there, back = Location("moved", postgres.new_database()), Location(str(tmp_path / "back.db"))
    copy_game(location, there)
    copy_game(there, back)
    assert records_at(back) == records_at(there) == records_at(location)
    with refereeing(back) as referee:
        Bots(referee).play(2)
    assert audits(back)


def test_a_backup_taken_during_writes_is_whole(location, tmp_path):
    def play():
        with refereeing(location) as referee:
            return [referee.transmit("red", "climb").receipt.number for _ in range(150)]

    with ThreadPoolExecutor(1) as pool:
        playing, copies = pool.submit(play), []
        while not copies or (not playing.done() and len(copies) < 10):
            copies.append(Location(str(tmp_path / f"copy{len(copies)}.db")))
            copy_game(location, copies[-1])
        playing.result()
    whole = records_at(location)
    for copy in copies:
        assert records_at(copy) == whole[: len(records_at(copy))]
        assert audits(copy)


def test_postgres_restarted_in_mid_cycle_loses_nothing(postgres):
    location = Location("game", postgres.new_database())
    create_game(location, load_bundled("knoll"))
    with refereeing(location) as referee:
        receipts = [referee.transmit("red", "climb").receipt]
        postgres.crash()
        try:
            with pytest.raises(StoreError):
                referee.transmit("blue", "climb")
        finally:
            postgres.start()
        receipts.append(referee.transmit("blue", "climb").receipt)
        referee.advance()
        assert [receipt.number for receipt in receipts] == [1, 2]
        assert audit(referee.log, find_presenter, receipts).ok
