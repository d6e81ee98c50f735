"""A ruleset that keeps the default dialect gets its refusals worded with no sentence of its own."""

import pytest

from domain.kit.cursor import Cursor
from domain.kit.dialect import Dialect
from domain.kit.forms import Form, Grammar
from domain.kit.parts import Arg, Word, named, number
from domain.lines import Refusal
from projections.kit.forms import OrderForms
from wargame_hill.presenter import HillPresenter
from wargame_hill.ruleset import TEXT

PLAYER = Arg("target", named("player", lambda names: names))
PARTS = [PLAYER, Word("by", "de"), Arg("levels", number(1, 3), "player")]
GRAMMAR = Grammar(Form(Word("shove", "pousser"), "HIL-2", None, PARTS))


class Words(HillPresenter):
    forms = OrderForms(TEXT, GRAMMAR)


@pytest.mark.parametrize(
    ("line", "lang", "said"),
    [
        ("shuve red", "en", 'Unknown word: "shuve" is not a command. Did you mean "shove"?'),
        ("shove", "en", "Incomplete line: it lacks PLAYER. Write: shove PLAYER by PLAYER"),
        ("shove red", "fr", "Ligne incomplète : il manque le mot « de ». Écrivez : pousser JOUEUR de JOUEUR"),
        ("shove red by 4", "en", "Number out of range: 4 is not between 1 and 3."),
        ("x" * 2001, "fr", "Ligne trop longue : 2000 caractères au plus."),
    ],
    ids=lambda value: value[:20],
)
def test_a_default_refusal_says_what_is_wrong_and_what_to_write(line, lang, said):
    with pytest.raises(Refusal) as caught:
        GRAMMAR.read(Cursor(line, Dialect(), {"red": "red"}))
    assert Words().refusal(caught.value.reason, caught.value.details, lang) == said


def test_a_default_refusal_has_a_short_name():
    assert Words().word("out_of_range", "fr") == "nombre hors limites"
