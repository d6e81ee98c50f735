"""Databases that somebody else has set up."""

import asyncio

import psycopg
import pytest

from server.stores.postgres import game_names
from tests.support.cli import succeeds, wargame
from tests.support.serving import arguments_for, frames_until, hill, new_game, served


def execute(url, sql):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else None


def with_search_path(url, path):
    execute(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET search_path = {path}")


async def plays(war):
    """Another process's commit reaches a spectator through LISTEN, well before the server would look."""
    async with served(war) as client:
        socket = await client.socket()
        await asyncio.sleep(0.3)  # Past the server's first look.
        succeeds("send", war.game, "red", "-", "--store", war.url, stdin="climb")
        succeeds("advance", *arguments_for(war))
        async with asyncio.timeout(15):
            await frames_until(socket, lambda frame: frame["cycle"] == 1)
    succeeds("audit", *arguments_for(war))
    assert game_names(war.url) == [war.name]


async def test_a_database_with_no_encoding(postgres):
    await plays(new_game(postgres.new_database("ENCODING SQL_ASCII TEMPLATE template0"), hill(), "été 戦"))


@pytest.mark.parametrize("schema", ["games", '"War Games"'])
async def test_a_search_path_without_public(postgres, schema):
    url = postgres.new_database()
    execute(url, f"CREATE SCHEMA {schema}; DROP SCHEMA public")
    with_search_path(url, schema)
    await plays(new_game(url, hill()))


async def test_events_in_public_and_the_rest_in_an_earlier_schema(postgres):
    """That is how release 1.0.0 laid its tables out under such a path."""
    url = postgres.new_database()
    war = new_game(url, hill())
    execute(url, "CREATE SCHEMA own; ALTER TABLE beside SET SCHEMA own; ALTER TABLE snapshots SET SCHEMA own")
    with_search_path(url, "own, public")
    await plays(war._replace(url=f"{url}?application_name=another_pool"))


def test_a_search_path_that_leads_nowhere_is_named(postgres):
    url = postgres.new_database()
    with_search_path(url, "missing")
    ran = wargame("new", "war", "knoll", "--store", url)
    assert ran.status == 2 and "search_path" in ran.err


async def test_listening_needs_no_event_loop_that_windows_lacks(postgres, monkeypatch):
    def refuse(*arguments, **named):
        raise psycopg.InterfaceError("Psycopg cannot use the 'ProactorEventLoop' to run in async mode")

    monkeypatch.setattr(psycopg.AsyncConnection, "connect", refuse)
    await plays(new_game(postgres.new_database(), hill()))
