"""The desk gives a lost receipt its rank back only if it is genuine, its sender's, and lost."""

import shutil

from tests.support.cli import succeeds, wargame
from tests.support.serving import hill, new_game, served, tokens_of


async def test_only_a_genuine_lost_receipt_is_taken_and_it_counts_once(tmp_path):
    war = new_game(tmp_path, hill())
    tokens = tokens_of(war)

    def sent(text):
        receipt = wargame("send", war.game, "red", "-", "--json", stdin=text).json["receipt"]
        return {"receipt": receipt, "text": text}

    kept = sent("climb")
    succeeds("backup", war.game, tmp_path / "backup")
    lost, other = sent("climb\nshove blue"), sent("climb")
    shutil.copyfile(tmp_path / "backup", war.game)
    later = sent("climb")
    receipt = lost["receipt"]
    longer_salt = receipt | {"salt": receipt["salt"] + b"climb\n".hex()}
    async with served(war) as client:
        for owner, body, status, cause in (
            ("blue", lost, 403, ""),
            ("red", lost | {"text": "climb"}, 400, "not the text"),
            ("red", {"receipt": longer_salt, "text": "shove blue"}, 400, "not the text"),
            ("red", lost | {"receipt": receipt | {"time": 1}}, 400, "did not sign"),
            ("red", kept, 409, "was not lost"),
            ("red", later, 409, "was not lost"),
        ):
            answer = await client.post("lost-receipts", tokens[owner], body)
            assert answer.status == status and cause in answer.json["message"], body
        first, second = [
            (await client.post("lost-receipts", tokens["red"], it)).ok["id"] for it in (lost, other)
        ]
        desk = tokens["organizer"]
        listed = (await client.get("lost-receipts", desk)).ok["receipts"]
        assert [(it["id"], it["was_sent_again"]) for it in listed] == [(first, False), (second, True)]
        for _ in range(2):
            assert (await client.post(f"lost-receipts/{first}", desk)).ok["receipt"]["number"] == 1002
            assert (await client.post("lost-receipts", tokens["red"], lost)).ok
        assert (await client.request("DELETE", f"lost-receipts/{second}", desk)).ok
        assert (await client.post(f"lost-receipts/{second}", desk)).status == 404
        assert (await client.post("lost-receipts", tokens["red"], other)).status == 409
        assert (await client.get("lost-receipts", desk)).ok["receipts"] == []
        latest = (await client.get("transmissions", desk)).ok["transmissions"][0]
        assert (latest["text"], latest["handed_in"]) == (lost["text"], receipt["time"])
    assert succeeds("audit", war.game, "--json").json["ok"]
