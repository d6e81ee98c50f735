from random import Random

import pytest

from domain.event import PUBLIC
from domain.imperium.orders import story as s
from domain.imperium.orders.story_reading import read_story
from domain.lines import Refusal

FORMS = [
    ("ACCORDER 10 or à RED", "GRANT 10 gold RED", s.GrantGoods(10, "gold", "RED")),
    (
        "ACCORDER libre-marchand Étoile 2 (Luna) RED",
        "GRANT free_trader Étoile 2 (Luna) to RED",
        s.GrantUnit("free_trader", "Étoile 2", "Luna", "RED"),
    ),
    (
        "ACCORDER mine d'or Filon (H8) RED",
        "GRANT mine gold Filon (H8) RED",
        s.GrantBuilding("mine", "gold", "Filon", "H8", "RED"),
    ),
    (
        "ACCORDER ACTE camp gardes Fort Neuf à Maison Bleue",
        "GRANT DEED camp guards Fort Neuf BLUE",
        s.GrantBuilding("camp", "guards", "Fort Neuf", "", "BLUE"),
    ),
    ("DÉPLACER Spectre -> (A1)", "MOVE Spectre (A1)", s.MovePiece("Spectre", "A1")),
    ("MODIFIER Mule coque 3", "CHANGE Mule hull 3", s.ChangePiece("Mule", "hull", 3)),
    ("MODIFIER Mule soute or 2", "CHANGE Mule cargo gold 2", s.ChangeCargo("Mule", "gold", 2)),
    ("MODIFIER Mule amélioration coque 1", "CHANGE Mule upgrade hull 1", s.ChangeUpgrade("Mule", "hull", 1)),
    ("MODIFIER Mule avarie moteur 1", "CHANGE Mule mishap engine 1", s.ChangeMishap("Mule", "engine", True)),
    ("TRANSFERER Mule BLUE", "TRANSFER Mule to BLUE", s.TransferPiece("Mule", "BLUE")),
    ("TRANSFERER 2 or RED à BLUE", "TRANSFER 2 gold RED BLUE", s.TransferGoods(2, "gold", "RED", "BLUE")),
    ("RETIRER Mule", "REMOVE Mule", s.RemovePiece("Mule")),
    ("RETIRER 2 or RED", "REMOVE 2 gold RED", s.RemoveGoods(2, "gold", "RED")),
    ("VENT 4", "7 WIND 4", s.SetWind(4)),
    ("PRIX or 5", "Cycle 7: PRICE gold 5", s.SetPrice("gold", 5)),
    (
        "COMÈTE Ira 2 (Luna) -> (Prima)",
        "COMET Ira 2 (Luna) -> (Prima)",
        s.LaunchComet("Ira", 2, ("Luna", "Prima")),
    ),
    ("RETARDER 12 2", "DELAY 12 2", s.DelayTransmission(12, 2)),
    ("INTERCEPTER 12", "DROP 12", s.DropTransmission(12)),
    ("COPIER 12 BLUE", "COPY 12 to BLUE", s.CopyTransmission(12, "BLUE")),
    (
        "FALSIFIER RED PAR BLUE « Cycle 7 : R (E8) R | 7 X X (E8) »",
        'FORGE RED BY BLUE "Cycle 7 : R (E8) R | 7 X X (E8)"',
        s.ForgeTransmission("RED", "BLUE", ("Cycle 7 : R (E8) R", "7 X X (E8)")),
    ),
    ("FIN-PARTIE", "END-GAME", s.EndGame()),
]


@pytest.mark.parametrize(("french", "english", "order"), FORMS)
def test_each_story_order_is_read_in_both_languages(table, french, english, order):
    for typed in (french, english):
        assert read_story(table.game, f"{typed} : Quête : réussie").order == s.Story(order, "Quête : réussie")


@pytest.mark.parametrize(
    ("typed", "audience"),
    [
        ("VENT 4 @public : orage", PUBLIC),
        ("VENT 4 @ red, Maison Bleue : orage", ("BLUE", "RED")),
        ("VENT 4 : orage @RED", ("RED",)),
        ("VENT 4 @secret : orage", ()),
    ],
)
def test_the_audience_may_come_before_or_after_the_reason(table, typed, audience):
    assert read_story(table.game, typed).order == s.Story(s.SetWind(4), "orage", audience)


def test_news_keeps_its_text_as_typed(table):
    news = s.Announce("Alerte : l'Inquisition arrive !")
    assert read_story(table.game, "annoncer Alerte : l'Inquisition arrive !").order == s.Story(news)
    assert read_story(table.game, "NEWS @RED: Alerte : l'Inquisition arrive !").order == s.Story(
        news, "", ("RED",)
    )


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("VENT 4", "no_reason"),
        ("8 VENT 4 : orage", "story_is_now"),
        ("VANT 4 : orage", "unknown_story_order"),
        ("ANNONCER @ROUGE : un secret", "unknown_owner"),
        ("ANNONCER", "bad_syntax"),
        ("FALSIFIER RED : sans texte", "bad_syntax"),
        ("ACCORDER troupe *** (C4) RED : renfort", "bad_name"),
    ],
)
def test_a_doubtful_story_line_is_refused(table, typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_story(table.game, typed)


def test_any_story_text_gets_an_answer(table):
    random = Random(3)
    models = [f"{typed} : motif" for french, english, _ in FORMS[:-1] for typed in (french, english)]
    scraps = [*" ".join(models).split(), *'()"«»@:|', "0", "99999999999"]
    for _ in range(400):
        words = random.choice(models).split()
        spot = random.randrange(1, len(words))
        words[spot : spot + random.randrange(2)] = random.choices(scraps, k=random.randrange(3))
        answer = table.check(
            "organizer", table.presenter.frame([" ".join(words)]), random.choice(["en", "fr"])
        )
        assert [bool(line["message"]) for line in answer["lines"]] == [True]
