from typing import get_args

import pytest

from domain.imperium.orders.forms import PLAYERS
from domain.imperium.orders.order import Order
from domain.imperium.orders.reading import read_order
from domain.imperium.orders.story import StoryOrder
from domain.imperium.orders.story_forms import STORY
from domain.imperium.orders.story_reading import read_story

NAMES = {
    "Fang": "Croc", "Guard": "Garde Noire", "Ark": "LM1", "Mole": "Taupe", "Scout": "R", "Pit": "Puits",
    "Forge": "Forge-Nord", "Aurora": "Belle Aurore",
}  # fmt: skip


def example(form):
    return " ".join(NAMES.get(word, word) for word in form.example.split())


def test_each_order_has_a_form():
    assert {form.order for form in PLAYERS} == set(get_args(Order))
    assert {form.order for form in STORY} == set(get_args(StoryOrder))


@pytest.mark.parametrize("form", list(PLAYERS), ids=lambda form: form.name)
def test_a_players_example_is_read_as_its_form(table, form):
    assert read_order(table.game, "RED", example(form)).form == form.name


@pytest.mark.parametrize("form", list(STORY), ids=lambda form: form.name)
def test_an_organizers_example_is_read_as_its_form(table, form):
    assert read_story(table.game, f"{example(form)} : why").form == form.name


def test_a_page_offers_only_the_senders_pieces_that_suit_the_order(table):
    forms = {form.name: form for form in table.presenter.page_forms(table.game, "RED", "fr")}
    offered = {name: forms[name].parts[1].choices for name in ("drill", "warp", "produce")}
    assert offered == {"drill": ["Taupe"], "warp": ["LM1"], "produce": ["Forge-Nord"]}
