from base64 import b64encode

from tests.support import ash_valley
from tests.support.serving import served
from tests.support.workbooks import typed_workbook


async def test_the_lobby_takes_a_workbook_and_names_the_cell_of_an_error(tmp_path):
    def upload(content):
        return {
            "name": "valley",
            "scenario": "vallée.xlsx",
            "files": {"vallée.xlsx": b64encode(content).decode()},
        }

    async with served(folder=tmp_path) as client:
        host = client.game_server.settings.host_token
        unmerged = await client.post("/api/games?lang=fr", host, upload(typed_workbook(ash_valley.SHEETS)))
        assert unmerged.status == 400
        assert "feuille « Unités », cellule A3" in unmerged.json["message"].replace("\xa0", " ")
        created = await client.post(
            "/api/games", host, upload(typed_workbook(ash_valley.SHEETS, ash_valley.MERGED))
        )
        board = (await client.at("valley").get("board", created.ok["organizer_token"])).ok
        assert board["owners"]["AUB"]["stock"]["gold"] == 1200
