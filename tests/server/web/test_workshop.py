"""The workshop's routes: drafts, previews, gestures, files and trials."""

import asyncio
import csv
import multiprocessing
from base64 import b64decode, b64encode
from io import BytesIO, StringIO

import pytest
from python_calamine import CalamineWorkbook

from server.scenarios import bundled_names
from server.workshop import drafts
from tests.support.played import RULESETS
from tests.support.serving import hill, new_game, served, tokens_of

HOST = "wg" + "h" * 32
KNOLL = {"ruleset": "hill", "name": "Knoll", "players": ["red", "blue"]}


class Workshop:
    def __init__(self, client):
        self.client = client

    async def ask(self, method, path, body=None):
        return await self.client.request(method, f"/api/workshop/{path}", HOST, body)

    async def read(self, **source):
        return (await self.ask("POST", "read", source)).ok["tables"]

    async def preview(self, tables, **gesture):
        return (await self.ask("POST", "preview", {"tables": tables, "gesture": gesture or None})).ok

    async def trial_when(self, name, condition):
        while not condition(trial := (await self.ask("GET", f"trials/{name}")).ok):
            await asyncio.sleep(0.1)
        return trial


@pytest.fixture
async def workshop():
    async with served(host_token=HOST) as client:
        yield Workshop(client)


def squares(*places, board="surface/Prima"):
    return [{"board": board, "x": 0, "y": 0, "place": place} for place in places]


def points(*pairs, board="table"):
    return [{"board": board, "x": x, "y": y} for x, y in pairs]


def pieces_of(preview):
    return {piece["id"] for board in preview["scene"]["boards"] for piece in board.get("pieces", ())}


async def test_a_draft_outlives_the_server_and_a_stale_writer_is_refused(tmp_path):
    first, second, rival = ({**KNOLL, "name": name} for name in ("First", "Second", "Rival"))
    async with served(host_token=HOST, folder=tmp_path) as client:

        async def save(tables, revision):
            return await Workshop(client).ask("PUT", "drafts/a", {"tables": tables, "revision": revision})

        assert (await save(first, 0)).ok == {"revision": 1}
        assert (await save(second, 1)).ok == (await save(second, 1)).ok == {"revision": 2}
        assert (await save(rival, 1)).status == (await save(rival, 0)).status == 409
    (tmp_path / "drafts/cut.1.json").write_text('{"tables": {')
    async with served(host_token=HOST, folder=tmp_path) as client:
        workshop = Workshop(client)
        assert (await workshop.ask("GET", "drafts/a")).ok["draft"]["tables"] == second
        assert [draft["title"] for draft in (await workshop.ask("GET", "drafts")).ok["drafts"]] == ["Second"]
        assert (await workshop.ask("DELETE", "drafts/a")).ok == {"drafts": []}
        assert (await workshop.ask("GET", "drafts/a")).status == 404


async def test_an_organizer_reads_the_drafts_of_one_game(tmp_path):
    war, other = new_game(tmp_path, hill()), new_game(tmp_path, hill(), "other")
    async with served(war, other, host_token=HOST) as client:
        assert (await Workshop(client).ask("PUT", "drafts/of-the-host", {"tables": KNOLL})).ok
        theirs, ours = (tokens_of(game)["organizer"] for game in (other, war))
        assert (await client.at("other").request("PUT", "workshop/drafts/a", theirs, {"tables": KNOLL})).ok
        assert (await client.get("workshop/drafts", ours)).ok == {"drafts": []}


async def test_what_is_past_a_limit_is_refused(workshop, monkeypatch):
    deep = []
    for _ in range(25):
        deep = [deep]
    for tables, status in (({**KNOLL, "x": deep}, 400), ({**KNOLL, "x": "x" * 2_000_000}, 413), ({}, 400)):
        for method, path in (("PUT", "drafts/a"), ("POST", "preview"), ("POST", "file"), ("PUT", "trials/a")):
            assert (await workshop.ask(method, path, {"tables": tables})).status == status, path
    assert (await workshop.ask("PUT", "drafts/A.B", {"tables": KNOLL})).status == 400
    monkeypatch.setattr(drafts, "MAX_DRAFTS", 1)
    assert (await workshop.ask("PUT", "drafts/a", {"tables": KNOLL})).ok
    assert (await workshop.ask("PUT", "drafts/b", {"tables": KNOLL})).status == 400


@pytest.mark.parametrize("ruleset", [name for name in RULESETS if name != "hill"])
async def test_a_blank_has_a_map(workshop, ruleset):
    shown = await workshop.preview(await workshop.read(ruleset=ruleset))
    assert shown["scene"], shown["errors"]


@pytest.mark.parametrize("name", bundled_names())
async def test_a_scenario_comes_back_from_its_files(workshop, name):
    tables = await workshop.read(scenario=name)
    shown = await workshop.preview(tables)
    assert shown["errors"] == []
    for kind in ("toml", "xlsx"):
        file = (await workshop.ask("POST", "file?lang=fr", {"tables": tables, "format": kind})).ok
        again = await workshop.read(scenario=file["name"], files={file["name"]: file["content"]})
        assert (await workshop.preview(again))["scene"] == shown["scene"]


async def test_csv_files_open_together_whichever_is_named(workshop):
    tables = await workshop.read(scenario="first-steps")
    file = (await workshop.ask("POST", "file?lang=fr", {"tables": tables})).ok
    book, files = CalamineWorkbook.from_filelike(BytesIO(b64decode(file["content"]))), {}
    for sheet in book.sheet_names:
        text = StringIO()
        csv.writer(text, delimiter=";").writerows(book.get_sheet_by_name(sheet).to_python())
        files[f"{sheet}.csv"] = b64encode(text.getvalue().encode()).decode()
    draft = (await workshop.ask("POST", "read", {"scenario": max(files), "files": files})).ok
    assert (draft["notes"], draft["files"]) == ([], {})
    assert (await workshop.preview(draft["tables"]))["scene"] == (await workshop.preview(tables))["scene"]


async def test_an_upload_opens_with_its_errors(workshop):
    def upload(text):
        files = {"a.toml": b64encode(text.encode()).decode()}
        return workshop.ask("POST", "read", {"scenario": "a.toml", "files": files})

    draft = (await upload('ruleset = "hill"\nname = "Knoll"\nplayers = 3')).ok
    assert draft["tables"]["name"] == "Knoll"
    assert len(draft["notes"]) == 1
    assert (await upload("not a scenario")).status == 400


async def test_the_map_leaves_out_only_what_is_wrong(workshop):
    tables = await workshop.read(scenario="first-steps")
    whole = pieces_of(await workshop.preview(tables))
    tables["units"][0]["at"] = "Z99"
    tables["units"][1]["hull"] = "many"
    tables["units"].append({})
    shown = await workshop.preview(tables)
    assert {tuple(error["path"][:2]) for error in shown["errors"]} == {("units", row) for row in (0, 1, 10)}
    assert whole - pieces_of(shown) == {"Mule"}
    assert next(one for one in shown["handles"] if one["piece"] == "Guard")["path"] == ["units", 2, "at"]


async def test_imperium_is_painted(workshop):
    tables = await workshop.read(scenario="first-steps")
    tables["bodies"][0]["blocked"] = ["H1:H3", "A7:A8"]
    for brush, spots in (
        ("open", squares("H2")),
        ("blocked", squares("A8", "C1", "C1")),
        ("blocked", squares("Luna/A1", board="surface/Luna")),
        ("rail", squares("B4", "B4", "C4")),
    ):
        shown = await workshop.preview(tables, brush=brush, spots=spots)
        tables = shown["tables"]
    assert shown["errors"] == []
    assert [body["blocked"] for body in tables["bodies"]] == [["H1", "H3", "A7:A8", "C1"], ["A1"]]
    assert tables["rails"] == [{"through": ["B4", "C4"]}]
    for gesture in (
        {"brush": "lava", "spots": squares("A1")},
        {"brush": "blocked", "spots": squares("Luna", board="space")},
        {"path": ["name"], "spots": squares("A1")},
        {"path": ["units", 99, "at"], "spots": squares("A1")},
    ):
        assert (await workshop.ask("POST", "preview", {"tables": tables, "gesture": gesture})).status == 400


async def test_a_table_counts_y_upward(workshop):
    fleet = await workshop.read(scenario="line-of-battle")
    shown = await workshop.preview(fleet, brush="gas", spots=points((40, 50), (43, 54)))
    assert shown["tables"]["phenomena"][-1] == {"id": "gas1", "kind": "gas", "at": "40:70", "radius": 5}
    sweep = await workshop.read(ruleset="sweep")
    shown = await workshop.preview(sweep, brush="road", spots=points((0, 20), (90, 30), (180, 20)))
    assert shown["errors"] == []
    assert shown["scene"]["boards"][0]["links"][0]["points"] == [[0, 20], [90, 30], [180, 20]]


async def test_nations_gains_a_zone_and_its_border(workshop):
    tables = await workshop.read(ruleset="nations")
    tables = (await workshop.preview(tables, brush="sea", spots=points((110, 10), board="map")))["tables"]
    shown = await workshop.preview(tables, brush="border", spots=squares("Z1", "", "Z3", board="map"))
    assert shown["errors"] == []
    assert shown["tables"]["zones"][0]["adjacent"] == ["Z2", "Z3"]
    assert shown["tables"]["zones"][2] == {"id": "Z3", "kind": "sea", "x": 110, "y": 10}


async def test_bots_tell_who_runs_dry_and_can_be_stopped(workshop):
    tables = await workshop.read(scenario="first-steps")
    tables["owners"][0]["stock"], tables["options"]["ration"] = {}, 0
    tables["units"][0]["fuel"], tables["buildings"] = 0, []
    others = set(multiprocessing.active_children())
    assert (await workshop.ask("PUT", "trials/short", {"tables": tables, "cycles": 2})).ok["played"] == 0
    assert (await workshop.ask("PUT", "trials/long", {"tables": tables, "cycles": 200})).ok
    assert (await workshop.ask("PUT", "trials/third", {"tables": tables})).status == 409
    await workshop.trial_when("long", lambda trial: trial["played"])
    stopped = (await workshop.ask("DELETE", "trials/long")).ok
    assert stopped["state"] == "stopped"
    assert 0 < stopped["played"] == stopped["report"]["cycle"] < 200
    done = await workshop.trial_when("short", lambda trial: trial["state"] != "running")
    assert (done["state"], done["played"]) == ("done", 2)
    assert ("RED", "promethium") in {(dry["owner"], dry["good"]) for dry in done["report"]["ran_dry"]}
    assert (await workshop.ask("DELETE", "trials/short")).ok == done
    assert set(multiprocessing.active_children()) <= others
