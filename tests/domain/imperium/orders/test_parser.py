from random import Random

import pytest

from domain.imperium.orders import order as o
from domain.imperium.orders.reading import read_order

MULE_MOVE = o.Move("Mule", "C4", ("C7",))

BOOK_FORMS = {
    "7 Mule (C4) -> (C7)": MULE_MOVE,
    "7 Mule (C4) -> (C5) -> (D5)": o.Move("Mule", "C4", ("C5", "D5")),
    "7 Mule (C4) <-> (C7)": o.Patrol("Mule", "C4", "C7"),
    "7 Mule (C4) ->> Croc (D6)": o.Ram("Mule", "C4", "Croc", "D6"),
    "7 LM1 (Prima) W> (Luna-Prima/4)": o.Warp("LM1", "Prima", "Prima-Luna/2", "Prima"),
    "7 Taupe (C7) -> H -> B -> N -> S -> E -> O": o.Drill("Taupe", "C7", tuple("HBNSEO")),
    "7 Mule (C4) => Croc (D6)": o.Attack("Mule", "C4", "Croc", "D6"),
    "7 Mule (C4) => (D6)": o.Attack("Mule", "C4", "", "D6"),
    "7 Mule (C4) - Croc (D6)": o.Support("Mule", "C4", "Croc", "D6"),
    "7 Mule X (C4)": o.Explore("Mule", "C4"),
    "7 Forge-Nord (D4) P (2) (A)": o.Produce("Forge-Nord", "D4", 2, "arms"),
    "7 Forge-Nord (D4) P (2) (P)": o.Produce("Forge-Nord", "D4", 2, "promethium"),
    "7 Forge-Nord (D4) P (2) (T)": o.Produce("Forge-Nord", "D4", 2, "technology"),
    "7 Forge-Nord (D4) P (2) (R)": o.Produce("Forge-Nord", "D4", 2, "wealth"),
    "7 Puits (C7) C": o.Build("Puits", "C7"),
    "7 Mule (C4) A (Équipage)": o.Upgrade("Mule", "C4", "crew"),
    "7 Mule (C4) A (Stockage)": o.Upgrade("Mule", "C4", "hold"),
    "7 Puits (C7) A (Amélioration du stockage)": o.Upgrade("Puits", "C7", "storage"),
    "7 Puits (C7) A (Amélioration de productivité)": o.Upgrade("Puits", "C7", "productivity"),
    "7 Puits (C7) A (Stockage)": o.Upgrade("Puits", "C7", "storage"),
    "7 Mule (C4) R": o.Rest("Mule", "C4"),
}
ADDED_FORMS = {
    "7 Forge-Nord (D4) P 3 E": o.Produce("Forge-Nord", "D4", 3, "slaves"),
    "7 Puits (C7) A (céramite)": o.Convert("Puits", "C7", "ceramite"),
    "7 Puits (C7) A (main-d'œuvre)": o.Convert("Puits", "C7", "workers"),
    "7 Mule (C4) R (2)": o.Rest("Mule", "C4", 2),
    "7 Taupe R": o.Rest("Taupe", ""),
    "7 Taupe AFFECTER Puits": o.Assign("Taupe", "", "Puits"),
    "7 Mule (C4) CHARGER 2 d'or": o.Load("Mule", "C4", 2, "gold"),
    "7 Mule (C4) load garde noire": o.Load("Mule", "C4", troop="Garde Noire"),
    "7 Mule (C4) DÉCHARGER": o.Unload("Mule", "C4"),
    "7 Mule (C4) UNLOAD 1 worker": o.Unload("Mule", "C4", 1, "workers"),
    "7 DONNER 5 prométhéum à Maison Bleue": o.Give(5, "promethium", "BLUE"),
    "7 GIVE 5 arms blue": o.Give(5, "arms", "BLUE"),
    "7 CÉDER Saint-Éloi 2 BLUE": o.Cede("Saint-Éloi 2", "BLUE"),
    "7 VENDRE 3 USS d'adamantium": o.Sell(3, "adamantium"),
    "7 BUY 3 gold": o.Buy(3, "gold"),
    "7 ACHETER belle aurore": o.BuyLot("Belle Aurore"),
    "7 ENERGIE 4": o.Energy(4),
    "7 ANNULER Mule": o.Cancel("Mule"),
    "7 CANCEL SELL": o.CancelTrade("sell"),
}
AS_PEOPLE_TYPE = {
    "[7] [mule] (c4)->(c7)": MULE_MOVE,
    "7 Mule C4 → C7.": MULE_MOVE,
    "7 Mule C4 --> C7": MULE_MOVE,
    "7 Mule C4 —> C7": MULE_MOVE,
    "7\u00a0Mule\tC4 – >\u202fC7": MULE_MOVE,
    "Cycle 07 : MULE ( C 4 ) -> (C7)": MULE_MOVE,
    "- 7 Mule (3,4) -> (75)  # to the mine": MULE_MOVE,
    "\ufeff7 « Mule » (Prima/C4) ➡️ (C7)": MULE_MOVE,
    "7 saint eloi 2 (C4) -> (C5) -> (D5)": o.Move("Saint-Éloi 2", "C4", ("C5", "D5")),
    "7 Mule (C4) ↔ (C7)": o.Patrol("Mule", "C4", "C7"),
    "7 Garde Noire (D5) ⇒ Croc (D6)": o.Attack("Garde Noire", "D5", "Croc", "D6"),
    "7 Mule (C4) -» Croc (C6)": o.Ram("Mule", "C4", "Croc", "C6"),
    "7 Saint-Eloi 2 C4-Forge Nord D4": o.Support("Saint-Éloi 2", "C4", "Forge-Nord", "D4"),
    "7 X X (E8)": o.Explore("X", "E8"),
    "7 R (E8) R": o.Rest("R", "E8"),
    "7 taupe -> ouest": o.Drill("Taupe", "", ("O",)),
    "7 forge nord (D4) p 2 armes": o.Produce("Forge-Nord", "D4", 2, "arms"),
    "7 l’arche (prima) -> (luna) -> (luna/b2)": o.Move("LM1", "Prima", ("Luna", "Luna/B2")),
    "7 LM1 Prima -> Port Celeste -> port celeste/a1": o.Move(
        "LM1", "Prima", ("Port Céleste", "Port Céleste/A1")
    ),
    "7 LM1 (Prima) -> (Prima-Luna/6)": o.Move("LM1", "Prima", ("Luna",)),
    "7 LM1 Prima => Port Céleste (Port Céleste)": o.Attack("LM1", "Prima", "Port Céleste", "Port Céleste"),
    "7 =1+1 (E8) -> (E9)": o.Move("=1+1", "E8", ("E9",)),
    "7 Énergie (E8) R": o.Rest("Énergie", "E8"),
}


@pytest.mark.parametrize(("typed", "order"), (BOOK_FORMS | ADDED_FORMS | AS_PEOPLE_TYPE).items())
def test_a_line_is_read_as_meant(table, typed, order):
    assert read_order(table.game, "RED", typed).order == o.Dated(7, order)


def test_a_plus_after_the_cycle_makes_a_standing_order(table):
    assert read_order(table.game, "RED", "7+ ENERGY 2").order == o.Dated(7, o.Energy(2), standing=True)


def answer(table, line, lang="en"):
    [only] = table.check("RED", f"DEBUT\n{line}\nFIN-TRANSMISSION", lang)["lines"]
    return only


@pytest.mark.parametrize(
    ("typed", "reason", "help_given"),
    [
        ("7 Mule (C4) <=> (C7)", "patrol_or_attack", ["Mule (C4) <-> (C7)", "Mule (C4) => (C7)"]),
        ("7 Garde Noire (D5) -> Croc (D6)", "move_has_target", ["=> Croc (D6)", "->> Croc (D6)"]),
        ("7 Moule (C4) -> (C7)", "unknown_piece", ["Moule", "Mule"]),
        ("Mule (C4) -> (C7)", "no_cycle", ["7"]),
        ("6 Mule (C4) -> (C7)", "cycle_closed", ["6", "08:00:00 UTC", " 15 ", " 2027"]),
        ("7 Croc (D6) -> (D7)", "not_yours", ["Croc"]),
        ("7 Mule -> (C7)", "no_origin", ["Mule (C4)"]),
        ("7 Forge-Nord P 2 A", "no_origin", ["Forge-Nord (D4)"]),
        ("7 Mule (C4) ->", "no_place", ["(C4) -> (C7)"]),
        ("7 Mule (C4) <- (C7)", "no_operator", ["Mule"]),
        ("7 Mule (C4) -> (C7) vite", "bad_syntax", ["vite"]),
        ("7 Mule (C4) -> (M1)", "off_the_map", ["M1", "L12"]),
        ("7 LM1 (Prima) -> (Lune)", "unknown_place", ["Luna"]),
        ("7 LM1 (Prima) -> (Prima-Luna/7)", "past_route_end", ["6 UDS"]),
        ("7 LM1 (Prima) -> (Luna-Port Céleste/1)", "no_such_route", ["Luna", "Port Céleste"]),
        ("7 Mule (C4) A (vitese)", "unknown_upgrade", ["vitesse"]),
        ("7 VENDRE -3 or", "bad_syntax", ["-3"]),
        ("7 VENDRE 2,5 or", "bad_syntax", ["2,5"]),
        ("7 VENDRE 0 or", "zero_amount", ["1"]),
        ("7 DONNER 2 or BLEU", "unknown_owner", ["BLUE"]),
        (f"7 VENDRE {'9' * 500} or", "number_too_large", ["1000000000"]),
        ("7 Mule (C4)" + " -> (C5)" * 51, "too_many_steps", ["50"]),
        ("7 " + "Mule " * 500, "line_too_long", ["2000"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_says_what_to_write(table, typed, reason, help_given):
    for lang in ("en", "fr"):
        line = answer(table, typed, lang)
        assert (line["status"], line["reason"]) == ("refused", reason)
        assert all(hint in line["message"] for hint in help_given), line["message"]


@pytest.mark.parametrize(
    "model",
    [
        "7 Mule (C4) => {} (D6)",
        "7 Mule (C4) -> {} (D6)",
        "7 Mule (C4) - {} (D6)",
        "7 Mule (C4) CHARGER {}",
        "7 {} (D6) -> (D7)",
        "7 ANNULER {}",
        "7 ACHETER {}",
    ],
)
def test_a_hidden_name_is_answered_like_a_made_up_one(table, model):
    hidden, made_up = (answer(table, model.format(name)) for name in ("Spectre", "Spectra"))
    assert hidden["reason"] == made_up["reason"]
    assert hidden["message"].lower().replace("spectre", "spectra") == made_up["message"].lower()


def test_any_text_gets_an_answer_in_both_languages(table):
    random = Random(2)
    models = list(BOOK_FORMS | ADDED_FORMS | AS_PEOPLE_TYPE)
    scraps = [*" ".join(models).split(), *"(){}<>=-+/,:'\"#@\0ßİ½٣💥", "{0}", "%s", "99999999999", "0"]
    for _ in range(40):
        lines = []
        for model in random.sample(models, 25):
            words = model.split()
            for _ in range(random.randrange(3)):
                spot = random.randrange(1, len(words) + 1)
                words[spot : spot + random.randrange(2)] = random.choices(scraps, k=random.randrange(1, 3))
            lines.append(" ".join(words))
        answered = table.check("RED", table.presenter.frame(lines), random.choice(["en", "fr"]))["lines"]
        assert [line["text"] for line in answered if line["message"]] == lines
