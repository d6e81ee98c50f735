"""A stranger's ruleset, worded by its own catalogues and wired from roles."""

import sys
from importlib import import_module
from types import SimpleNamespace
from uuid import uuid4

import pytest

from domain.event import Event
from projections.kit.wiring import WiredPresenter, wired

PRESENTER = """
from projections.kit.wiring import WiredPresenter, wired
from projections.roles import Bots, Evidence, View, Words

class Duel(WiredPresenter):
    ruleset = "the rules"
    roles = {Words: "words:DuelWords", Bots: "bot:DuelBots", View: "view:Unused", Evidence: "facts:Unused"}

    def is_minor(self, event):
        return "its own"

PRESENTER = wired(Duel)
"""
WORDS = """
from domain.language import Catalogue
from projections.kit.words import CatalogueWords

class DuelWords(CatalogueWords):
    text = Catalogue(__package__)

    def event_values(self, event, lang):
        return {"twice": 2 * event.depth}

    def option_values(self, game, lang):
        return {"blunt": True, "reach": 1.5}
"""
BOT = """
from projections.roles import Bots

class DuelBots(Bots):
    def bot(self, sender, random):
        return sender, self.ruleset
"""
MESSAGES = [
    ("events.duellist.cut", "A cut of {depth}, or {twice}.", ""),
    ("events.duellist.cut/slip", "A slip.", ""),
    ("refusals._frame", "{label:capital}: {message}", ""),
    ("refusals.far", "come within {reach:number}.", ""),
    ("labels.far", "too far", ""),
    ("rules.DUE-2.title", "Cuts", "ruling"),
    ("rules.DUE-2.text", "They hurt.", ""),
    ("rules.DUE-1.title", "Reach", "book"),
    ("rules.DUE-1.text", "It is short.", ""),
    ("options.reach", "How far", "DUE-1"),
    ("options.blunt", "No blood", "DUE-2"),
]


class Cut(Event, frozen=True, kw_only=True):
    topic = "duellist.cut"
    depth: int
    why: str


@pytest.fixture
def duel(tmp_path, monkeypatch):
    package = tmp_path / f"duel_{uuid4().hex}"
    (package / "text/en").mkdir(parents=True)
    for name, code in {"__init__": "", "presenter": PRESENTER, "words": WORDS, "bot": BOT}.items():
        (package / f"{name}.py").write_text(code)
    for key, text, note in MESSAGES:
        with (package / f"text/en/{key.split('.')[0]}.po").open("a") as file:
            file.write(f'#. {note}\nmsgid "{key}"\nmsgstr "{text}"\n\n')
    monkeypatch.syspath_prepend(tmp_path)
    return SimpleNamespace(name=package.name, presenter=import_module(f"{package.name}.presenter").PRESENTER)


def test_an_event_takes_its_variant_if_there_is_one(duel):
    said = [duel.presenter.narrate(Cut(depth=2, why=why), "en") for why in ("lunge", "slip")]
    assert said == ["A cut of 2, or 4.", "A slip."]


def test_a_refusal_has_a_message_and_a_label(duel):
    assert duel.presenter.refusal("far", {"reach": 1.5}, "en") == "Too far: come within 1.5."
    assert [duel.presenter.word(code, "en") for code in ("far", "near")] == ["too far", "near"]


def test_rules_keep_their_files_order_and_their_source(duel):
    assert [(rule.id, rule.source, rule.title.en, rule.text.en) for rule in duel.presenter.rules()] == [
        ("DUE-2", "ruling", "Cuts", "They hurt."),
        ("DUE-1", "book", "Reach", "It is short."),
    ]


def test_options_have_a_value_a_rule_and_a_meaning(duel):
    grid = duel.presenter.options(None, "fr")
    assert grid.columns == ["Option", "Valeur", "Règle", "Sens"]
    assert grid.rows == [["blunt", "oui", "DUE-2", "No blood"], ["reach", "1,5", "DUE-1", "How far"]]


def test_a_role_is_imported_only_when_it_is_used(duel):
    assert duel.presenter.bot("red", None) == ("red", "the rules")
    assert duel.presenter.is_minor(None) == "its own"
    assert duel.presenter.keys(None, "red", "en") == []
    assert f"{duel.name}.words" not in sys.modules


def test_a_presenter_that_lacks_a_needed_role_is_refused():
    with pytest.raises(TypeError, match="narrate"):
        wired(type("Mute", (WiredPresenter,), {"roles": {}}))
