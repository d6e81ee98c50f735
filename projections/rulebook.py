"""The rules in words: looked up, listed, or as one game's house rules."""

import re
from collections.abc import Sequence
from typing import Any

from domain.commands import RulingMade
from domain.language import Lang, NotFound, Phrase
from domain.text import fold
from projections.document import Block, Document, Grid, Heading, Item, Items, Paragraph
from projections.history import History
from projections.narration import narrate
from projections.presenter import Json, Presenter, RuleText

SOURCES = {
    "book": Phrase("from the book", "règle du livre"),
    "ruling": Phrase("a ruling, where the book is silent", "arbitrage, là où le livre se tait"),
    "mixed": Phrase("from the book, with a ruling", "règle du livre, complétée d'un arbitrage"),
}
_HOW_TO_ASK = Phrase(
    "`wargame rules RULESET` states all of a ruleset's rules, `wargame rules ID` one of them, and "
    "`wargame rules WORD` those that mention a French or English word.",
    "`wargame rules JEU` énonce toutes les règles d'un jeu, `wargame rules NUMÉRO` l'une d'elles, et "
    "`wargame rules MOT` celles qui contiennent un mot français ou anglais.",
)
_COLUMNS = (
    Phrase("Ruleset", "Jeu"),
    Phrase("Title", "Titre"),
    Phrase("Rules", "Règles"),
    Phrase("Scenarios", "Scénarios"),
)
_HOUSE_RULES = Phrase("House rules: {title}", "Règles maison : {title}")
_REVISION = Phrase(
    "{ruleset}, revision {revision} of the rules.", "{ruleset}, révision {revision} des règles."
)
_RULINGS = Phrase("Where the book is silent", "Là où le livre se tait")
_DECISIONS = Phrase("The organizer's rulings in this game", "Décisions de l'organisateur dans cette partie")

Found = list[tuple[str, RuleText]]
"""Rules, each with its ruleset's name."""


def _id_key(text: str) -> str:
    return re.sub(r"[\s_-]", "", fold(text))


def rule_with_id(presenter: Presenter[Any], rule_id: str) -> RuleText | None:
    key = _id_key(rule_id)
    return next((rule for rule in presenter.rules() if _id_key(rule.id) == key), None)


def rules_found(presenters: Sequence[Presenter[Any]], query: str) -> Found:
    """The rules with those ids, or else those that hold all those words in either language, titles first."""
    for ids in ([query], query.split()[:50]):
        named = [
            (presenter.ruleset.name, rule)
            for rule_id in ids
            for presenter in presenters
            if (rule := rule_with_id(presenter, rule_id))
        ]
        if named and len(named) >= len(ids):
            return named
    words = [re.compile(rf"\b{re.escape(word)}") for word in fold(query[:200]).split()]
    found = [
        (presenter.ruleset.name, rule)
        for presenter in presenters
        for rule in presenter.rules()
        if all(word.search(fold(" ".join((*rule.title, *rule.text)))) for word in words)
    ]
    if not found:
        raise NotFound(
            f'no rule has the id or the words "{query[:80]}"',
            f"aucune règle n'a ce numéro ni ces mots : « {query[:80]} »",
        )
    return sorted(found, key=lambda hit: not any(word.search(fold(" ".join(hit[1].title))) for word in words))


def rule_blocks(rule: RuleText, lang: Lang) -> list[Block]:
    heading = f"{rule.id} {rule.title.say(lang)} ({SOURCES[rule.source].say(lang)})"
    return [Heading(heading), Paragraph(rule.text.say(lang))]


def rules_listed(found: Found, lang: Lang) -> Document:
    return Document("", [block for _, rule in found for block in rule_blocks(rule, lang)])


def rules_json(found: Found, lang: Lang) -> Json:
    return {
        "rules": [
            {
                "id": rule.id,
                "ruleset": name,
                "source": rule.source,
                "title": rule.title.say(lang),
                "text": rule.text.say(lang),
            }
            for name, rule in found
        ]
    }


def rulesets_listed(presenters: Sequence[Presenter[Any]], lang: Lang) -> Document:
    grid = Grid("", [column.say(lang) for column in _COLUMNS], [])
    for presenter in presenters:
        ids = [rule.id for rule in presenter.rules()]
        span = f"{ids[0]} ... {ids[-1]}" if ids else ""
        grid.rows.append(
            [presenter.ruleset.name, presenter.title.say(lang), span, ", ".join(presenter.scenarios)]
        )
    return Document("", [grid, Paragraph(_HOW_TO_ASK.say(lang))])


def house_rules(history: History, lang: Lang) -> Document:
    """Public: each option in force, each rule that the book does not settle, and each ruling made."""
    game, presenter = history.game, history.presenter
    rulings = [
        Item(f"{rule.id} {rule.title.say(lang)}. {rule.text.say(lang)}")
        for rule in presenter.rules()
        if rule.source != "book"
    ]
    made = [
        Item(narrate(presenter, entry.event, lang), entry.id) for entry in history.entries(kinds=[RulingMade])
    ]
    blocks: list[Block] = [
        Paragraph(_REVISION.say(lang, ruleset=presenter.title, revision=game.revision)),
        presenter.options(game, lang),
    ]
    for heading, items in ((_DECISIONS, made), (_RULINGS, rulings)):
        if items:
            blocks += [Heading(heading.say(lang)), Items(items)]
    return Document(_HOUSE_RULES.say(lang, title=game.title), blocks)
