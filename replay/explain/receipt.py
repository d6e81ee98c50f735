"""Explaining a transmission: when it came, how each line was read, and what came of each."""

from collections import defaultdict

from domain.commands import TransmissionReceived
from domain.common import DiceRolled, LineAccepted, LineRefused
from domain.event import Entry
from domain.language import NotFound, Phrase
from projections.document import Block, Document, Heading, Item, Verbatim
from projections.game_view import GameView
from projections.narration import is_minor, line_answer
from projections.times import local_time
from replay.causes import effects
from replay.explain.event import linked, rest_of_command, rules_section, section
from replay.explain.links import link_to
from replay.explain.sending import sending_lines, timing_lines
from replay.explain.subject import closer_look, most_telling
from replay.history import RecordedHistory
from replay.transmissions import no_such_receipt
from replay.wording import TEXT

_MAX_EFFECTS_A_LINE = 12
_MAX_ATTEMPTS = 20


def explain_receipt(history: RecordedHistory, view: GameView, number: int, only_line: int | None) -> Document:
    entry, typed = latest_and_typed(view, number)
    sent = entry.event
    assert isinstance(sent, TransmissionReceived)
    lines = _answers(view, entry, only_line)
    if only_line is not None and not lines:
        raise NotFound(TEXT("explain.receipt.no_order_on_line", number=number, only_line=only_line))
    outcomes: dict[int, list[Entry]] = defaultdict(list)
    for root, effect in effects(view, lines, history.following(entry.position)):
        if not is_minor(view.presenter, effect.event) and not isinstance(effect.event, DiceRolled):
            outcomes[root].append(effect)
    followed = [found for line in lines for found in (line, *outcomes[line.position])]
    details, cited = closer_look(history, view, followed, troubles_only=only_line is None)
    sending = [Item(text) for text in sending_lines(history, view, entry)]
    by_line = [item for line in lines for item in _line_items(view, line, outcomes[line.position])]
    blocks = [
        *section(view, TEXT("explain.receipt.sending"), sending),
        *_quoted(view, TEXT("explain.receipt.text"), typed),
        *(_quoted(view, TEXT("explain.receipt.corrected"), sent.text) if sent.text != typed else []),
        *section(view, TEXT("explain.receipt.lines"), by_line),
        *section(view, TEXT("explain.receipt.attempts"), _refused_attempts(view, entry, sent)),
        *details,
        *rules_section(view, [*lines, *cited]),
    ]
    if history.game.is_abandoned(entry.position):
        return Document(f"{view.narrate(sent)} {TEXT.say('explain.receipt.dropped', view.lang)}", blocks)
    if only_line is not None:
        return Document(view.narrate(most_telling(view, followed).event), blocks)
    return Document(f"{view.narrate(sent)} {timing_lines(history, view, entry, sent)[0]}", blocks)


def _quoted(view: GameView, heading: Phrase, text: str) -> list[Block]:
    return [Heading(heading.say(view.lang)), Verbatim(text.strip())]


def latest_and_typed(view: GameView, number: int) -> tuple[Entry, str]:
    """A transmission as last decided, on whichever branch, and the text that its sender typed."""
    latest = None
    for entry in view.visible(view.history.all_entries(kinds=[TransmissionReceived], backward=True)):
        if isinstance(sent := entry.event, TransmissionReceived) and sent.number == number:
            latest = latest or entry
            if not sent.replayed:
                return latest, sent.text
    raise no_such_receipt(number)


def _answers(view: GameView, entry: Entry, only_line: int | None) -> list[Entry]:
    return [
        found
        for found in view.visible(rest_of_command(view, entry))
        if isinstance(found.event, LineAccepted | LineRefused) and only_line in (None, found.event.line)
    ]


def _line_items(view: GameView, entry: Entry, outcomes: list[Entry]) -> list[Item]:
    line = entry.event
    if not isinstance(line, LineAccepted):
        return [linked(view, entry)]
    answer = line_answer(view.presenter, line, view.lang)
    read = Item(
        TEXT.say("explain.receipt.read", view.lang, line=line.line, answer=answer), link_to(view, entry)
    )
    return [read, *(linked(view, effect, 1, entry.cycle) for effect in outcomes[:_MAX_EFFECTS_A_LINE])]


def _refused_attempts(view: GameView, entry: Entry, sent: TransmissionReceived) -> list[Item]:
    """From the cycle before to the cycle after: a late order's first try was in an earlier one."""
    game = view.history.game
    items, time = [], 0
    for cycle in range(max(entry.cycle - 1, 1), min(entry.cycle + 1, game.cycle) + 1):
        for found in view.visible(view.history.entries_of(cycle)):
            event = found.event
            if isinstance(event, TransmissionReceived):
                time = event.time
            elif (
                isinstance(event, LineRefused)
                and event.sender == sent.sender
                and event.receipt != sent.number
            ):
                when = local_time(time, game.time_zone, view.lang)
                attempt = TEXT.say("explain.receipt.attempt", view.lang, time=when, what=view.narrate(event))
                items.append(Item(attempt, found.id))
    return items[:_MAX_ATTEMPTS]
