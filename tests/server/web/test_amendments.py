"""Amending a served game, over HTTP and from the command line."""

import base64

import pytest

from tests.support.cli import succeeds, wargame
from tests.support.serving import arguments_for, frames_so_far, hill, new_game, served, tokens_of

pytestmark = pytest.mark.usefixtures("eager_workers")
WITH_GREEN = hill(players=("red", "blue", "green"))


@pytest.fixture(params=["sqlite", "postgres"])
def war(request, tmp_path):
    on_postgres = request.param == "postgres"
    return new_game(request.getfixturevalue("postgres").new_database() if on_postgres else tmp_path, hill())


async def test_a_late_owner_plays_on_both_servers_and_a_retired_one_only_reads(war):
    tokens = tokens_of(war)
    organizer = tokens["organizer"]
    async with served(war) as one, served(war) as other:
        socket = await one.socket()
        current = (await one.get("scenario", organizer)).ok
        tables = current["tables"] | {"players": ["red", "blue", "green"]}
        body = {
            "reason": "Green has come",
            "tables": tables,
            "retire": ["BLUE"],
            "version": current["version"],
        }
        shown = (await one.post("amendments/preview", organizer, body)).ok
        assert (shown["recorded"], shown["joined"], shown["retired"]) == (False, ["green"], ["blue"])
        assert "green" not in tokens_of(war)

        key = {"Idempotency-Key": "once"}
        done = await one.post("amendments", organizer, body, headers=key)
        assert (done.status, done.json["changes"]) == (201, shown["changes"])
        assert (await other.post("amendments", organizer, body, headers=key)).ok == done.json
        assert (await one.post("amendments", organizer, body | {"reason": "?"}, headers=key)).status == 422
        stale = await other.post("amendments", organizer, body | {"tables": tables | {"height": 9}})
        assert stale.status == 409 and "amended since" in stale.json["message"]

        told = [event["type"] for frame in await frames_so_far(socket) for event in frame["events"]]
        assert told == ["amendment.announced", "owner.joined", "owner.retired"]
        green = tokens_of(war)["green"]
        assert green in str((await one.get("tokens", organizer)).ok)
        assert (await other.post("transmissions", green, "climb")).ok["lines"][0]["status"] == "accepted"
        assert (await one.get("board", tokens["blue"])).ok["pieces"]["green"]["level"] == 1
        for route, sent in (("transmissions", "climb"), ("disputes", {"text": "Unfair"})):
            refused = await other.post(route, tokens["blue"], sent)
            assert refused.status == 409 and "retired" in refused.json["message"]

        file = base64.b64encode(f"{WITH_GREEN}\nheight = 1".encode()).decode()
        upload = {"reason": "Lower", "scenario": "hill.toml", "files": {"hill.toml": file}, "since": 0}
        assert (await other.post("amendments", organizer, upload)).ok["rewrites"]
        listed = (await one.get("amendments")).ok["amendments"]
        assert [(known["number"], known["cycle"]) for known in listed] == [(2, 0), (1, 1)]
    assert succeeds("audit", *arguments_for(war), "--json").json["ok"]


async def test_a_bad_amendment_is_answered_with_its_cause(tmp_path):
    war = new_game(tmp_path, hill())
    organizer = tokens_of(war)["organizer"]
    async with served(war) as client:
        tables = (await client.get("scenario", organizer)).ok["tables"]
        causes = {
            "either": {},
            "height": {"tables": tables | {"height": "tall"}},
            "ruleset": {"tables": {}},
            "nothing to amend": {"tables": tables},
        }
        for cause, body in causes.items():
            answer = await client.post("amendments/preview", organizer, {"reason": "Why not", **body})
            assert answer.status in (400, 409) and cause in answer.json["message"]
        unchecked = {"changes": [{"type": "amend", "since": 0}]}
        assert (await client.post("whatif", organizer, unchecked)).status == 400


def test_the_command_line_previews_records_and_refuses(tmp_path):
    war, file = (
        new_game(tmp_path, hill(calendar='time_zone = "Europe/Paris"')),
        tmp_path / "new.toml",
    )
    succeeds("send", war.game, "red", "-", stdin="climb")
    succeeds("advance", war.game)
    file.write_text(f"{hill()}\nheight = 1")
    amend = ("amend", war.game, file, "--reason", "Too steep")
    shown = succeeds(*amend, "--since", "0", "--dry-run", "--json").json
    assert shown.keys() >= succeeds("whatif", war.game, "--drop", "1", "--json").json.keys()
    # The file has no calendar, so the game keeps its own.
    assert [change["message"] for change in shown["changes"]] == ["Height: 3 → 1"]
    assert [(found["owner"], found["after"]) for found in shown["differences"] if found["after"] == 1] != []
    assert "amendement 1 est enregistré" in succeeds(*amend, "--lang", "fr").out
    again = wargame(*amend)
    assert (again.status, "nothing to amend" in again.err) == (1, True)
    other = wargame("amend", war.game, "first-steps", "--reason", "Oops")
    assert (other.status, "ruleset imperium" in other.err) == (2, True)

    file.write_text(f'{hill()}\nheight = 1\n[calendar]\ntime_zone = "Asia/Tokyo"\ndaily = ["09:00"]')
    assert [change["key"] for change in succeeds(*amend, "--json").json["changes"]] == ["time_zone", "daily"]
    assert "Asia/Tokyo" in succeeds("rules", "--game", war.game).out
