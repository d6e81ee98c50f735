"""An order is declared once: its example, its page form and its row of the manual all follow from that."""

import re
from random import Random

import pytest

from domain.event import ORGANIZER
from domain.language import LANGUAGES
from projections.scene import Spot
from server.registry import find_presenter
from tests.support.manual import PAGES, with_fresh_tables
from tests.support.page_forms import Filler
from tests.support.played import RULESETS, in_mid_game

WITH_FORMS = [name for name in RULESETS if find_presenter(name).order_forms()]


def senders(table):
    return table.game.owners[0].code, ORGANIZER


@pytest.mark.parametrize("ruleset", WITH_FORMS)
def test_a_form_has_a_rule_an_example_and_words(ruleset):
    presenter = find_presenter(ruleset)
    forms, rules = presenter.order_forms(), {rule.id for rule in presenter.rules()}
    for name, form in forms.forms.items():
        assert form.rule in rules, name
        assert form.verb.en.lower() in form.example.lower(), name
        for lang in LANGUAGES:
            assert forms.title(name, lang)
            assert form.verb.spelled(lang).lower() in forms.usage(name, lang).lower(), name


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("ruleset", WITH_FORMS)
def test_a_filled_page_form_is_understood(ruleset, lang):
    """It may still be forbidden. A random pick from the map may be of the wrong kind, so it gets a few."""
    table = in_mid_game(ruleset)
    for sender in senders(table):
        filler = Filler(table, sender, Random(1))
        forms = table.presenter.page_forms(table.game, sender, lang)
        assert forms or sender == ORGANIZER
        for form in forms:
            lines = [filler.line(form) for _ in range(40)]
            assert any(map(filler.is_understood, lines)), (form.name, lines[:3])


@pytest.mark.parametrize("ruleset", WITH_FORMS)
def test_page_forms_offer_no_hidden_piece(ruleset):
    table = in_mid_game(ruleset)
    owner = senders(table)[0]
    hidden = table.view().pieces().keys() - table.view(owner).pieces().keys()
    offered = re.findall(r"'([^']+)'", repr(table.presenter.page_forms(table.game, owner, "en")))
    assert not hidden & set(offered)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manuals_tables_are_those_of_the_forms(page):
    text = page.read_text("utf-8")
    assert text == with_fresh_tables(text), "run python -m tests.support.manual"


@pytest.mark.parametrize(("ruleset", "expected"), [("sweep", "30,110"), ("fleet", "30:110")])
def test_a_tapped_point_is_written_with_y_counted_from_the_bottom(ruleset, expected):
    table = in_mid_game(ruleset)
    [board] = table.view().scene().boards
    assert board.height == 120
    assert table.presenter.written_point(table.game, Spot(board.id, 30, 10)) == expected


@pytest.mark.parametrize("ruleset", ["sweep", "nations"])
def test_the_organizer_names_a_player_for_a_players_order_and_for_no_other(ruleset):
    table = in_mid_game(ruleset)
    forms = table.presenter.page_forms(table.game, ORGANIZER, "en")
    assert {form.for_a_player for form in forms} == {True, False}
    for form in forms:
        assert (form.parts[0].text == "as") == form.for_a_player, form.name
