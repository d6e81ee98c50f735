"""Explaining what became of a piece or a place in one cycle."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import IntEnum, auto

from domain.commands import Command, TransmissionReceived
from domain.common import DiceRolled, GoodsMoved, LineAccepted
from domain.event import Entry, Event
from domain.text import fold
from projections.document import Block, Cell, Document, Heading
from projections.facts import Ignored, Strike
from projections.game_view import GameView, no_such_piece
from projections.kit.view import grid
from projections.narration import is_minor, sender_word
from projections.presenter import Json
from projections.times import local_time
from replay.causes import chain, effects, transmission, typed_line
from replay.explain.event import Explainer, linked, rules_section, section
from replay.history import RecordedHistory
from replay.wording import TEXT

_MAX_LOOKS = 4
_MAX_ORDERS = 30


def explain_piece_or_place(
    history: RecordedHistory, view: GameView, piece: str | None, place: str | None, cycle: int | None
) -> Document:
    """With no cycle, the latest in which anything happened to it."""
    is_place = piece is None
    name = (place or "").strip("()[] ") if is_place else _code_of(_known_pieces(view, cycle), piece or "")
    wanted = fold(name)

    def concerns(entry: Entry) -> bool:
        return view.sees(entry) and wanted in map(fold, _names_in(view, entry.event, is_place))

    if cycle is None:
        cycle = next((entry.cycle for entry in history.entries(backward=True) if concerns(entry)), None)
    entries = [] if cycle is None else list(filter(concerns, history.entries_of(cycle)))
    if not entries:
        return _nothing_happened(view, name, cycle, is_place)
    details, cited = closer_look(history, view, entries)
    name = next(spelled for spelled in _names_in(view, entries[0].event, is_place) if fold(spelled) == wanted)
    heading = TEXT("explain.subject.in_order", name=name, cycle=view.presenter.cycle_word, number=cycle)
    blocks = [
        *section(view, heading, [linked(view, entry) for entry in _without_repeats(view, entries)]),
        *orders_side_by_side(view, entries, with_stocks=is_place),
        *details,
        *rules_section(view, [*cited, *entries]),
    ]
    headline = (None if is_place else _put_out_of_action(view, name, entries)) or most_telling(view, entries)
    return Document(view.narrate(headline.event), blocks)


def _put_out_of_action(view: GameView, piece: str, entries: Sequence[Entry]) -> Entry | None:
    """The event that put the piece out of action, if one of these did."""

    def is_out(entry: Entry) -> bool:
        shown = view.pieces(view.history.at(entry.position)).get(piece)
        return shown is not None and shown["status"] != "active"

    index = bisect_left(entries, True, key=is_out)
    return entries[index] if 0 < index < len(entries) else None


def _without_repeats(view: GameView, entries: Sequence[Entry]) -> list[Entry]:
    """Less the bookkeeping that comes straight after a line, which only repeats its read-back."""
    lines = [entry.position for entry in entries if isinstance(entry.event, LineAccepted)]
    straight_after = [next(view.visible(view.history.following(line)), None) for line in lines]
    repeats = {entry.position for entry in straight_after if entry}
    return [
        entry
        for entry in entries
        if entry.position not in repeats
        or isinstance(entry.event, LineAccepted | GoodsMoved)
        or not is_minor(view.presenter, entry.event)
    ]


def _known_pieces(view: GameView, cycle: int | None) -> Json:
    """Those of today, and those that have left the board since that cycle."""
    then = view.game_at(cycle if cycle is not None and 0 <= cycle <= view.history.game.closed else None)
    return view.pieces(then) | view.pieces()


def _code_of(pieces: Json, typed: str) -> str:
    for code, piece in pieces.items():
        if fold(typed) in (fold(piece.get("secret_code", code)), fold(piece.get("name") or code)):
            return str(code)
    return typed


def _names_in(view: GameView, event: Event, places: bool) -> Sequence[str]:
    if isinstance(event, DiceRolled):
        return () if places else (event.actor,)
    if isinstance(event, GoodsMoved):
        return [holder.name for holder in (event.giver, event.taker) if holder and holder.name]
    about = view.presenter.about(event)
    return about.places if places else about.pieces


def _nothing_happened(view: GameView, name: str, cycle: int | None, is_place: bool) -> Document:
    known = _known_pieces(view, cycle)
    if not is_place and name not in known:
        raise no_such_piece(name, known)
    nothing = TEXT("explain.subject.nothing" if cycle is None else "explain.subject.nothing_in_cycle")
    return Document(nothing.say(view.lang, name=name, cycle=view.presenter.cycle_word, number=cycle), [])


class _Weight(IntEnum):
    """How likely an event is to be what a dispute is about."""

    BOOKKEEPING = auto()
    PLAIN = auto()
    CALCULATED = auto()
    CHANCY = auto()
    FAILED = auto()
    HARMFUL = auto()


def _weight(view: GameView, entry: Entry) -> _Weight:
    event, presenter = entry.event, view.presenter
    facts = presenter.facts(view.history.game, event)
    if any(isinstance(fact, Strike) and fact.damage for fact in facts):
        return _Weight.HARMFUL
    if any(isinstance(fact, Ignored) for fact in facts):
        return _Weight.FAILED
    if any(isinstance(fact, Strike) for fact in facts) or presenter.odds(event):
        return _Weight.CHANCY
    if view.working(event):
        return _Weight.CALCULATED
    return (
        _Weight.BOOKKEEPING if is_minor(presenter, event) or isinstance(event, DiceRolled) else _Weight.PLAIN
    )


def most_telling(view: GameView, entries: Sequence[Entry]) -> Entry:
    return max(entries, key=lambda entry: (_weight(view, entry), entry.position))


def closer_look(
    history: RecordedHistory, view: GameView, entries: Sequence[Entry], troubles_only: bool = False
) -> tuple[list[Block], list[Entry]]:
    """The full explanation of the few events most likely to be disputed, in the order of play."""
    weights = {entry.position: _weight(view, entry) for entry in entries}
    wanted = {_Weight.FAILED} if troubles_only else set(_Weight) - {_Weight.BOOKKEEPING, _Weight.PLAIN}
    worthy = [entry for entry in entries if weights[entry.position] in wanted]
    if not worthy and not troubles_only:
        worthy = [most_telling(view, entries)]
    chosen = sorted(worthy, key=lambda entry: (weights[entry.position], entry.position))[-_MAX_LOOKS:]
    blocks: list[Block] = []
    explainer = Explainer(history, view)
    for entry in sorted(chosen, key=lambda entry: entry.position):
        if details := explainer.blocks(entry):
            blocks += [Heading(TEXT.say("explain.subject.closer", view.lang, what=view.narrate(entry.event)))]
            blocks += [Heading(block.text, 2) if isinstance(block, Heading) else block for block in details]
    return blocks, explainer.cited


def orders_side_by_side(view: GameView, entries: Sequence[Entry], with_stocks: bool = False) -> list[Block]:
    """The orders behind these events, if the viewer knows of more than one."""
    rows: dict[int, list[Cell]] = {}
    for entry in entries:
        causes = chain(view, entry)
        typed, sent = typed_line(causes[1:]), transmission(causes)
        if typed is None or typed[0].position in rows or len(rows) == _MAX_ORDERS:
            continue
        if is_minor(view.presenter, entry.event) and _same_command(view, typed[0], entry):
            continue  # The order was only queued here, and is resolved later.
        line = typed[1]
        received = _when(view, sent[1]) if sent else ""
        row: list[Cell] = [
            len(rows) + 1,
            sender_word(line.sender, view.lang),
            f"{line.receipt}/{line.line}",
            received,
            line.text.strip(),
        ]
        if with_stocks:
            row.append(_stock_before(view, line.sender, typed[0], entry))
        rows[typed[0].position] = row
    table = grid(TEXT, "explain.subject.orders", rows.values(), view.lang)
    if with_stocks:
        table.columns.append(TEXT.say("explain.subject.stock", view.lang))
    return [table] if len(rows) > 1 else []


def _when(view: GameView, sent: TransmissionReceived) -> str:
    zone, lang = view.history.game.time_zone, view.lang
    received = local_time(sent.time, zone, lang)
    if sent.handed_in is None:
        return received
    handed_in = local_time(sent.handed_in, zone, lang)
    return TEXT.say("explain.subject.on_paper", lang, received=received, handed_in=handed_in)


def _same_command(view: GameView, earlier: Entry, later: Entry) -> bool:
    return next(view.history.entries(earlier.position, later.position, kinds=[Command]), None) is None


def _stock_before(view: GameView, owner: str, line: Entry, outcome: Entry) -> str:
    """Before the order was paid for, which may come before its outcome."""
    paid = (
        effect
        for _, effect in effects(view, [line], view.history.entries(line.position + 1, outcome.position))
    )
    first = next(
        (effect for effect in paid if isinstance(effect.event, GoodsMoved) and effect.cycle == outcome.cycle),
        outcome,
    )
    stock = view.board(view.history.at(first.position - 1))["owners"].get(owner, {}).get("stock") or {}
    return ", ".join(
        f"{view.presenter.word(good, view.lang)} {amount}" for good, amount in stock.items() if amount
    )
