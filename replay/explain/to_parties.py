"""An explanation that the desk shows to the parties: what all of them may know, then who was first.

What is hidden from them is said to be withheld. So this admits that it exists, and is for staff to ask.
"""

from domain.commands import TransmissionReceived
from domain.event import Entry
from domain.language import NotFound
from domain.viewer import THE_ORGANIZER
from projections.document import Block, Document, Item, Items
from projections.game_view import GameView
from replay.causes import chain, transmission
from replay.explain import Question, check_one_subject, explain
from replay.explain.event import explain_event, section
from replay.explain.links import disputed_event, visible_event
from replay.explain.ranks import ranks_in
from replay.explain.receipt import latest_and_typed
from replay.explain.sending import timing_lines
from replay.history import RecordedHistory
from replay.wording import TEXT


def explain_to_parties(history: RecordedHistory, view: GameView, question: Question) -> Document:
    check_one_subject(question)
    whole = GameView(history, THE_ORGANIZER, view.lang)
    entry = _entry_asked_about(history, whole, question)
    if entry is None:
        document = _about_a_subject(history, view, whole, question)
        cycle = question.cycle if question.cycle is not None else _cycle_told(history, view, document)
    elif not view.sees(entry):
        document, cycle = _withheld(history, view, whole, entry), entry.cycle
    elif question.receipt is None:
        document, cycle = explain_event(history, view, entry), entry.cycle
    else:
        document, cycle = explain(history, view, question), entry.cycle
    parties = view.viewer.owners or [owner.code for owner in history.game.owners if view.viewer.sees_all]
    ranks = ranks_in(view, parties, min(cycle, history.game.cycle))
    return Document(document.title, [*ranks, *document.blocks])


def _entry_asked_about(history: RecordedHistory, whole: GameView, question: Question) -> Entry | None:
    if question.dispute is not None:
        return disputed_event(history, whole, question.dispute)
    if question.event is not None:
        return visible_event(history, whole, question.event)
    return None if question.receipt is None else latest_and_typed(whole, question.receipt)[0]


def _about_a_subject(
    history: RecordedHistory, view: GameView, whole: GameView, question: Question
) -> Document:
    try:
        return explain(history, view, question)
    except NotFound as unknown_to_them:
        try:
            explain(history, whole, question)
        except NotFound:
            raise unknown_to_them from None  # The organizer's error might suggest a secret name.
        return Document(TEXT.say("explain.withheld.subject", view.lang), [])


def _cycle_told(history: RecordedHistory, view: GameView, document: Document) -> int:
    items = (item for block in document.blocks if isinstance(block, Items) for item in block.items)
    link = next((item.event for item in items if item.event), None)
    return visible_event(history, view, link).cycle if link else history.game.closed or history.game.cycle


def _withheld(history: RecordedHistory, view: GameView, whole: GameView, entry: Entry) -> Document:
    """Of a party's own transmission, they are told the times. Of anybody else's, nothing."""
    source = transmission(chain(whole, entry))
    if source is None or source[1].sender not in view.viewer.owners:
        return Document(TEXT.say("explain.withheld.subject", view.lang), [])
    received, sent = source
    is_the_text = isinstance(entry.event, TransmissionReceived)
    title = TEXT("explain.withheld.receipt") if is_the_text else TEXT("explain.withheld.order")
    timing = [Item(line) for line in timing_lines(history, view, received, sent)]
    blocks: list[Block] = section(view, TEXT("explain.receipt.sending"), timing)
    return Document(title.say(view.lang, number=sent.number, sender=sent.sender), blocks)
