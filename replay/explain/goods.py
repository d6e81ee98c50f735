"""Explaining where a good went, or how a shared one was given out."""

from collections import defaultdict
from collections.abc import Iterable

from domain.common import GoodsMoved, Holder
from domain.event import Entry
from domain.language import LANGUAGES, NotFound, Phrase
from domain.text import fold, nearest
from projections.document import Block, Cell, Document, Grid, Item, Items, Paragraph
from projections.facts import Ignored, Waste
from projections.game_view import GameView, sender_named
from projections.ledger import Posting, Statement, statement
from replay.explain.event import linked, rules_section, section
from replay.explain.subject import orders_side_by_side
from replay.wording import TEXT

_MAX_MOVEMENTS = 200


def explain_good(view: GameView, typed_good: str, typed_owner: str | None, cycle: int | None) -> Document:
    game, presenter = view.history.game, view.presenter
    entries = list(view.visible(view.history.entries() if cycle is None else view.history.entries_of(cycle)))
    good = _good_named(view, typed_good, entries)
    queue = [entry for entry in entries if good in presenter.about(entry.event).goods]
    if queue:
        return _explain_queue(view, [entry for entry in queue if entry.cycle == queue[-1].cycle])
    owners = [sender_named(game, typed_owner)] if typed_owner else [owner.code for owner in game.owners]
    span_key = "explain.goods.whole_game" if cycle is None else "explain.goods.one_cycle"
    span = TEXT(span_key, cycle=presenter.cycle_word, number=cycle)
    first, last = (0, game.cycle) if cycle is None else (cycle, cycle)
    sums: list[str] = []
    blocks: list[Block] = []
    for owner in filter(view.viewer.knows, owners):
        summary = statement(view, owner, first, last)
        if summary.opening[good] or good in summary.changes:
            sums.append(_equation(view, owner, good, span, summary))
            blocks += _movement_blocks(
                view, owner, [pair for pair in summary.movements if pair[1].good == good], cycle
            )
    moved = [entry for entry in entries if isinstance(entry.event, GoodsMoved) and entry.event.good == good]
    if not sums:
        # Two rivals know neither stock, but both know what passed between them.
        known = [] if any(map(view.viewer.knows, owners)) else _movement_items(view, moved, cycle)
        title = TEXT("explain.goods.stocks_hidden") if known else TEXT("explain.goods.none_held")
        return Document(
            title.say(view.lang, good=presenter.word(good, view.lang), span=span),
            [Items(known)] if known else [],
        )
    return Document(sums[0], [*map(Paragraph, sums[1:]), *blocks, *rules_section(view, moved)])


def _good_named(view: GameView, typed: str, entries: Iterable[Entry]) -> str:
    """By its code, or its name in either language."""
    presenter = view.presenter
    goods = {good for owner, good in presenter.holdings(view.history.game) if view.viewer.knows(owner)}
    for entry in entries:
        goods.update(
            [entry.event.good] if isinstance(entry.event, GoodsMoved) else presenter.about(entry.event).goods
        )
    names = {
        name: good
        for good in sorted(goods)
        for name in (good, *(presenter.word(good, lang) for lang in LANGUAGES))
    }
    for name, good in names.items():
        if fold(name).rstrip("s") == fold(typed).rstrip("s"):
            return good
    raise NotFound(TEXT("explain.goods.unknown", typed=typed, near=nearest(typed, names)))


def _equation(view: GameView, owner: str, good: str, span: Phrase, summary: Statement) -> str:
    word = view.presenter.word
    changes = sorted(summary.changes.get(good, {}).items(), key=lambda change: change[1] < 0)
    terms = [f"{'+' if net > 0 else '-'} {abs(net)} ({word(why, view.lang)})" for why, net in changes if net]
    total = " ".join([str(summary.opening[good]), *terms])
    return TEXT.say(
        "explain.goods.sum",
        view.lang,
        owner=owner,
        good=word(good, view.lang),
        span=span,
        sum=total,
        closing=summary.closing[good],
    )


def _movement_blocks(
    view: GameView, owner: str, movements: list[tuple[Entry, Posting]], cycle: int | None
) -> list[Block]:
    """By place, since a move between two of an owner's places leaves its total unchanged."""
    lang = view.lang
    by_holder: dict[Holder, list[Posting]] = defaultdict(list)
    for _, posting in movements:
        by_holder[posting.holder].append(posting)
    whys = list(dict.fromkeys(posting.why for _, posting in movements))
    rows: list[list[Cell]] = [
        [
            holder.name or view.presenter.word(holder.kind, lang),
            *(_in_and_out([posting.amount for posting in postings if posting.why == why]) for why in whys),
            sum(posting.amount for posting in postings),
        ]
        for holder, postings in by_holder.items()
    ]
    where, net = TEXT.say("explain.goods.where", lang), TEXT.say("explain.goods.net", lang)
    columns = [where, *(view.presenter.word(why, lang) for why in whys), net]
    entries = list({entry.position: entry for entry, _ in movements}.values())
    return [
        Grid(TEXT.say("explain.goods.by_place", lang, owner=owner), columns, rows),
        *section(view, TEXT("explain.goods.movements", owner=owner), _movement_items(view, entries, cycle)),
    ]


def _movement_items(view: GameView, entries: list[Entry], cycle: int | None) -> list[Item]:
    items = [
        linked(view, entry, seen_from=-1 if cycle is None else cycle) for entry in entries[-_MAX_MOVEMENTS:]
    ]
    if (earlier := len(entries) - _MAX_MOVEMENTS) > 0:
        items.insert(0, Item(TEXT.say("explain.goods.earlier", view.lang, count=earlier)))
    return items


def _in_and_out(amounts: list[int]) -> str:
    totals = sum(amount for amount in amounts if amount > 0), sum(amount for amount in amounts if amount < 0)
    return " ".join(f"{total:+}" for total in totals if total)


def _explain_queue(view: GameView, queue: list[Entry]) -> Document:
    """Headed by the first request that went short, if any did."""
    items = []
    for entry in queue:
        items += [
            linked(view, entry),
            *(Item(step, depth=1) for step in view.working(entry.event)),
        ]
    short = (
        entry
        for entry in queue
        if any(
            isinstance(fact, Ignored | Waste) for fact in view.presenter.facts(view.history.game, entry.event)
        )
    )
    blocks = [
        *section(view, TEXT("explain.goods.queue"), items),
        *orders_side_by_side(view, queue),
        *rules_section(view, queue),
    ]
    return Document(view.narrate(next(short, queue[-1]).event), blocks)
