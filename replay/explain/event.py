"""Explaining one event: its causes, its arithmetic, its dice, its odds, its effects and its rules."""

from collections.abc import Iterable, Sequence
from itertools import islice, takewhile

from domain.commands import Command
from domain.common import DiceRolled, LineAccepted, LineRefused
from domain.event import Entry
from domain.language import NotFound, Phrase
from projections.document import Block, Document, Heading, Item, Items
from projections.lens import Lens
from projections.narration import is_minor
from projections.rulebook import SOURCES
from replay.causes import chain, effects, further_causes
from replay.explain.dice import odds_items, throw_items
from replay.explain.sending import sending_lines
from replay.history import RecordedHistory

_CAUSES = Phrase("Causes, from the latest to the first", "Causes, de la plus proche à la première")
_ARITHMETIC = Phrase("The arithmetic", "Le calcul")
_DICE = Phrase("The dice", "Les dés")
_ODDS = Phrase("The odds", "Les probabilités")
_EFFECTS = Phrase("What followed", "Ce qui a suivi")
_RULES = Phrase("The rules", "Les règles")
_AS_TYPED = Phrase("As typed: {text}", "Tel que saisi : {text}")
_IN_CYCLE = Phrase("{Cycle} {number}: {what}", "{Cycle} {number} : {what}")
_RULE = Phrase("{id} {title} ({source}): {text}", "{id} {title} ({source}) : {text}")
_REPLACED = Phrase("(Replaced by a rewrite.) ", "(Remplacé par une réécriture.) ")
_MAX_EFFECTS = 30


def visible_event(history: RecordedHistory, lens: Lens, event_id: str) -> Entry:
    """A hidden event gets the same answer as a made-up one."""
    entry = history.find(event_id)
    if entry is None or not lens.sees(entry):
        raise NotFound(
            f'no event "{event_id[:40]}" is known; `wargame log` gives the ids',
            f"aucun événement « {event_id[:40]} » n'est connu ; `wargame log` donne les identifiants",
        )
    return entry


def explain_event(history: RecordedHistory, lens: Lens, entry: Entry) -> Document:
    blocks, cited = event_blocks(history, lens, entry)
    followed = [found for _, found in effects(lens, [entry], _rest_of_command(lens, entry))]
    told = [linked(lens, effect) for effect in followed if _is_worth_telling(lens, effect)][:_MAX_EFFECTS]
    replaced = _REPLACED.say(lens.lang) if history.game.is_abandoned(entry.position) else ""
    title = replaced + lens.narrate(entry.event)
    return Document(title, [*blocks, *section(lens, _EFFECTS, told), *rules_section(lens, cited)])


def event_blocks(history: RecordedHistory, lens: Lens, entry: Entry) -> tuple[list[Block], list[Entry]]:
    """Causes, arithmetic, dice and odds; and the events whose rules they rest on."""
    causes = chain(lens, entry)
    # A throw, or an effect, is understood through the event that the dice decided.
    related = [*_users_of_throw(lens, entry), *causes]
    further = [found for cause in related for found in further_causes(lens, cause)]
    throws = {found.position: found for found in (*related, *further) if isinstance(found.event, DiceRolled)}
    arithmetic = [Item(step) for found in related for step in lens.presenter.working(found.event, lens.lang)]
    odds = [item for found in related for item in odds_items(lens, found.event)]
    dice = [item for _, throw in sorted(throws.items()) for item in throw_items(lens, throw)]
    blocks = [
        *section(lens, _CAUSES, _cause_items(history, lens, causes)),
        *section(lens, _ARITHMETIC, arithmetic),
        *section(lens, _DICE, dice),
        *section(lens, _ODDS, odds),
    ]
    return blocks, [*related, *further]


def section(lens: Lens, heading: Phrase, items: list[Item]) -> list[Block]:
    return [Heading(heading.say(lens.lang)), Items(items)] if items else []


def rules_section(lens: Lens, cited: Iterable[Entry]) -> list[Block]:
    by_id = {rule.id: rule for rule in lens.presenter.rules()}
    ids = dict.fromkeys(rule for entry in cited for rule in lens.presenter.rules_cited(entry.event))
    items = [
        Item(_RULE.say(lens.lang, id=rule.id, title=rule.title, source=SOURCES[rule.source], text=rule.text))
        for rule in (by_id[rule_id] for rule_id in ids if rule_id in by_id)
    ]
    return section(lens, _RULES, items)


def linked(lens: Lens, entry: Entry, depth: int = 0, seen_from: int | None = None) -> Item:
    """An event in a sentence, dated if it is not of the cycle `seen_from`."""
    text = lens.narrate(entry.event) + (f" ({entry.event.rule})" if entry.event.rule else "")
    if seen_from not in (None, entry.cycle):
        cycle = lens.presenter.cycle_word.say(lens.lang).capitalize()
        text = _IN_CYCLE.say(lens.lang, Cycle=cycle, number=entry.cycle, what=text)
    return Item(text, entry.id, depth)


def _cause_items(history: RecordedHistory, lens: Lens, causes: Sequence[Entry]) -> list[Item]:
    items: list[Item] = []
    cycle = causes[0].cycle
    told = {cause.position for cause in causes}
    for cause in causes:
        if cause is not causes[0]:
            items.append(linked(lens, cause, seen_from=cycle))
        depth = int(cause is not causes[0])
        items += [Item(text, depth=depth) for text in _as_sent(history, lens, cause)]
        for further in further_causes(lens, cause):
            if not isinstance(further.event, DiceRolled):
                items += _root_cause_items(lens, further, cycle, depth, told)
    return items


def _root_cause_items(lens: Lens, further: Entry, cycle: int, depth: int, told: set[int]) -> list[Item]:
    """An earlier event that made a condition fail, and what had led to it."""
    items = []
    for root in chain(lens, further):
        if root.position in told or isinstance(root.event, Command):
            break
        told.add(root.position)
        items.append(linked(lens, root, depth + (root is not further), cycle))
        if isinstance(root.event, LineAccepted):
            items.append(Item(_AS_TYPED.say(lens.lang, text=root.event.text.strip()), depth=depth + 2))
    return items


def _as_sent(history: RecordedHistory, lens: Lens, cause: Entry) -> list[str]:
    if isinstance(cause.event, LineAccepted | LineRefused):
        return [_AS_TYPED.say(lens.lang, text=cause.event.text.strip())] if cause.event.text.strip() else []
    return sending_lines(history, lens, cause)


def _rest_of_command(lens: Lens, entry: Entry) -> Iterable[Entry]:
    later = lens.history.entries(entry.position + 1)
    return takewhile(lambda found: not isinstance(found.event, Command), later)


def _users_of_throw(lens: Lens, entry: Entry) -> list[Entry]:
    if not isinstance(entry.event, DiceRolled):
        return []
    later = lens.visible(islice(lens.history.entries(entry.position + 1), 200))
    return list(
        islice((found for found in later if entry.position in (found.event.cause, *found.event.also)), 1)
    )


def _is_worth_telling(lens: Lens, entry: Entry) -> bool:
    return isinstance(entry.event, LineAccepted) or not is_minor(lens.presenter, entry.event)
