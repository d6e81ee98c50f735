"""Explaining one event: its causes, its arithmetic, its dice, its odds, its effects and its rules."""

from collections.abc import Iterable, Sequence
from itertools import islice, takewhile

from msgspec.structs import replace

from domain.commands import Command
from domain.common import DiceRolled, GoodsMoved, LineAccepted, LineRefused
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
_BEHIND = Phrase("Before that: {what}", "Auparavant : {what}")
_RULE = Phrase("{id} {title} ({source}): {text}", "{id} {title} ({source}) : {text}")
_REPLACED = Phrase("(Replaced by a rewrite.) ", "(Remplacé par une réécriture.) ")
_FORMERLY = Phrase("Before a rewrite, this id named", "Avant une réécriture, cet identifiant désignait")
_MAX_EFFECTS = 30


def visible_event(history: RecordedHistory, lens: Lens, event_id: str) -> Entry:
    """The error does not tell a hidden event from one that does not exist."""
    entry = next(lens.visible(history.named(event_id)), None)
    if entry is None:
        raise NotFound(
            f'no event "{event_id[:40]}" is known; `wargame log` gives the ids',
            f"aucun événement « {event_id[:40]} » n'est connu ; `wargame log` donne les identifiants",
        )
    return entry


def explain_event(history: RecordedHistory, lens: Lens, entry: Entry) -> Document:
    explainer = Explainer(history, lens)
    blocks = explainer.blocks(entry)
    followed = [found for _, found in effects(lens, [entry], rest_of_command(lens, entry))]
    told = [linked(lens, effect) for effect in followed if _is_worth_telling(lens, effect)][:_MAX_EFFECTS]
    replaced = _REPLACED.say(lens.lang) if history.game.is_abandoned(entry.position) else ""
    title = replaced + lens.narrate(entry.event)
    blocks += [*section(lens, _EFFECTS, told), *rules_section(lens, explainer.cited)]
    return Document(title, [*section(lens, _FORMERLY, _former_meanings(history, lens, entry)), *blocks])


def _former_meanings(history: RecordedHistory, lens: Lens, entry: Entry) -> list[Item]:
    """Ids go by rank within a command, so one noted before a rewrite may now name something else."""
    namesakes = lens.visible(history.named(entry.id)) if history.game.abandoned else ()
    told = dict.fromkeys(_unmarked_sentence(lens, found) for found in namesakes)
    return [Item(sentence) for sentence in told if sentence != _unmarked_sentence(lens, entry)]


def _unmarked_sentence(lens: Lens, entry: Entry) -> str:
    event = entry.event
    return lens.narrate(replace(event, mark="") if isinstance(event, DiceRolled) else event)


class Explainer:
    """Explains events one after the other, without saying again what it has said for an earlier one."""

    def __init__(self, history: RecordedHistory, lens: Lens) -> None:
        self._history = history
        self._lens = lens
        self._traced: set[int] = set()
        self._worked: set[int] = set()
        self.cited: list[Entry] = []
        """The events on whose rules the answer rests."""

    def blocks(self, entry: Entry) -> list[Block]:
        lens = self._lens
        causes = chain(lens, entry)
        # A throw, or an effect, is understood through the event that the dice decided.
        related = [*reversed(causes), *_users_of_throw(lens, entry)]
        related = [found for found in related if found.position not in self._worked]
        further = [found for cause in related for found in further_causes(lens, cause)]
        throws = {
            found.position: found
            for found in (*related, *further)
            if isinstance(found.event, DiceRolled) and found.position not in self._worked
        }
        self._worked.update(throws, (found.position for found in related))
        self.cited += [*reversed(related), *throws.values()]
        dice = [item for _, throw in sorted(throws.items()) for item in throw_items(lens, throw)]
        return [
            *section(lens, _CAUSES, self._cause_items(causes)),
            *section(lens, _ARITHMETIC, self._arithmetic(related)),
            *section(lens, _DICE, dice),
            *section(lens, _ODDS, [item for found in related for item in odds_items(lens, found.event)]),
        ]

    def _arithmetic(self, related: Sequence[Entry]) -> list[Item]:
        lens = self._lens
        workings = [(found, steps) for found in related if (steps := lens.working(found.event))]
        if len(workings) == 1:
            return [Item(step) for step in workings[0][1]]
        return [
            item
            for found, steps in workings
            for item in (linked(lens, found), *(Item(step, depth=1) for step in steps))
        ]

    def _cause_items(self, causes: Sequence[Entry]) -> list[Item]:
        lens, subject = self._lens, causes[0]
        fresh = list(takewhile(lambda cause: cause.position not in self._traced, causes))
        self._traced.update(cause.position for cause in causes)
        items: list[Item] = []
        for cause in fresh:
            depth = int(cause is not subject)
            if depth and _is_a_real_link(lens, cause):
                items.append(linked(lens, cause, seen_from=subject.cycle))
            items += [Item(text, depth=depth) for text in self._as_sent(cause)]
            for further in further_causes(lens, cause):
                if further.cycle and not isinstance(further.event, DiceRolled) and further not in causes:
                    items += self._root_cause_items(further, subject.cycle, depth)
        # Where the chain joins one already given, name the meeting point and stop.
        joined = [cause for cause in causes[max(len(fresh), 1) :] if _is_a_real_link(lens, cause)]
        return items + [linked(lens, cause, seen_from=subject.cycle) for cause in joined[:1]]

    def _root_cause_items(self, further: Entry, cycle: int, depth: int) -> list[Item]:
        """An earlier event that made a condition fail, and what had led to it."""
        lens = self._lens
        first = linked(lens, further, depth, cycle)
        items = [replace(first, text=_BEHIND.say(lens.lang, what=first.text))]
        for root in chain(lens, further):
            if root.position in self._traced or isinstance(root.event, Command):
                break
            self._traced.add(root.position)
            if isinstance(root.event, LineAccepted):
                items.append(Item(_AS_TYPED.say(lens.lang, text=root.event.text.strip()), root.id, depth + 1))
            elif root is not further and _is_a_real_link(lens, root):
                items.append(linked(lens, root, depth + 1, cycle))
        self.cited.append(further)
        return items

    def _as_sent(self, cause: Entry) -> list[str]:
        if isinstance(cause.event, LineAccepted | LineRefused):
            text = cause.event.text.strip()
            return [_AS_TYPED.say(self._lens.lang, text=text)] if text else []
        return sending_lines(self._history, self._lens, cause)


def _is_a_real_link(lens: Lens, entry: Entry) -> bool:
    """An order's wait in a queue only says again how it was read."""
    event = entry.event
    return isinstance(event, Command | LineAccepted | GoodsMoved) or not is_minor(lens.presenter, event)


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
        text = f"({lens.presenter.cycle_word.say(lens.lang)} {entry.cycle}) {text}"
    return Item(text, entry.id, depth)


def rest_of_command(lens: Lens, entry: Entry) -> Iterable[Entry]:
    later = lens.history.following(entry.position)
    return takewhile(lambda found: not isinstance(found.event, Command), later)


def _users_of_throw(lens: Lens, entry: Entry) -> list[Entry]:
    if not isinstance(entry.event, DiceRolled):
        return []
    later = lens.visible(islice(lens.history.following(entry.position), 200))
    return list(
        islice((found for found in later if entry.position in (found.event.cause, *found.event.also)), 1)
    )


def _is_worth_telling(lens: Lens, entry: Entry) -> bool:
    return isinstance(entry.event, LineAccepted) or not is_minor(lens.presenter, entry.event)
