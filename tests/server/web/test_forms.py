"""The order forms that a page is given. Who may ask for them is in `test_roles.py`."""

from tests.support.serving import hill, new_game, served, tokens_of


async def test_a_card_gets_its_owners_forms_in_its_language_and_can_send_one(tmp_path):
    war = new_game(tmp_path, hill())
    tokens = tokens_of(war)
    async with served(war) as client:
        answer = (await client.get("forms?lang=fr", tokens["blue"])).ok
        assert answer["owner"] == "blue"
        assert [form["usage"] for form in answer["forms"]] == ["grimper", "pousser JOUEUR"]
        verb, target = answer["forms"][1]["parts"]
        assert (target["label"], target["shape"], target["choices"]) == ("Joueur", "piece", ["red", "blue"])
        await client.post("transmissions", tokens["red"], "climb")
        line = f"{verb['text']} {target['written'].replace('{}', 'red')}"
        assert (await client.post("transmissions", tokens["blue"], line)).ok["accepted"] == 1


async def test_the_organizer_gets_its_own_forms_unless_it_names_an_owner(tmp_path):
    war = new_game(tmp_path, hill())
    organizer = tokens_of(war)["organizer"]
    async with served(war) as client:
        assert (await client.get("forms", organizer)).ok == {"owner": "organizer", "forms": []}
        assert len((await client.get("forms?owner=RED", organizer)).ok["forms"]) == 2
        assert "nobody" in (await client.get("forms?owner=nobody", organizer)).body.decode()
