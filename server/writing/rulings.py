"""Disputes, and the rulings that close them: uphold, compensate or rewrite."""

from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from domain.commands import Change, DisputeFiled, RulingMade, TransmissionReceived, Verdict
from domain.common import LineAccepted, LineRefused
from domain.event import ORGANIZER, PUBLIC, audience_of
from domain.language import Declined, Lang, LazyPhrase, NotFound, Phrase, UserError
from domain.viewer import THE_ORGANIZER, Viewer
from projections.game_view import GameView, sender_named
from projections.narration import line_answer
from projections.presenter import Json
from replay.branch import run_branch
from replay.explain.event import visible_event
from replay.limits import checked_note, checked_text
from replay.slip import ruling_slip
from replay.transaction import Transaction
from replay.whatif import compare, decide_branch, outcome_document
from server.writing.referee import OffLog, Referee

MAX_OPEN_DISPUTES_AN_OWNER = 20
_LINE_REFUSED = Phrase(
    "nothing was recorded: line {line} ({text}) is refused: {why}",
    "rien n'est enregistré : la ligne {line} ({text}) est refusée : {why}",
)
_ALL_REFUSED = Phrase(
    "nothing was recorded: the orders are refused: {why}",
    "rien n'est enregistré : les ordres sont refusés : {why}",
)


def file_dispute(referee: Referee, owner: str, text: str, event: str = "") -> int:
    """Return its number. Only its owner and the organizer know of it."""
    sender, text = sender_named(referee.game, owner), checked_note(text)
    referee.refresh()
    viewer = THE_ORGANIZER if sender == ORGANIZER else Viewer((sender,))
    about = visible_event(referee.history, GameView(referee.history, viewer), event).id if event else ""

    def write(transaction: Transaction, off_log: OffLog) -> None:
        game, environment = transaction.game, referee.environment
        if (
            sum(dispute.owner == sender for dispute in game.open_disputes.values())
            >= MAX_OPEN_DISPUTES_AN_OWNER
        ):
            raise Declined(
                f"{sender} has {MAX_OPEN_DISPUTES_AN_OWNER} disputes open: wait for a ruling",
                f"{sender} a {MAX_OPEN_DISPUTES_AN_OWNER} contestations ouvertes : attendez une décision",
            )
        transaction.run(
            DisputeFiled(
                time=environment.now(),
                nonce=environment.random_bytes(16),
                number=game.disputes_filed + 1,
                owner=sender,
                text=text,
                event=about,
                audience=audience_of(sender),
            )
        )

    return referee.commit(write).game.disputes_filed


def disputes_json(view: GameView) -> list[Json]:
    """Those that the viewer may know, oldest first, each with its `ruling` or None."""
    disputes: dict[int, Json] = {}
    for entry in view.visible(view.history.entries(kinds=[DisputeFiled, RulingMade])):
        event = entry.event
        if isinstance(event, DisputeFiled):
            disputes[event.number] = {
                "number": event.number,
                "owner": event.owner,
                "text": event.text,
                "event": event.event or None,
                "cycle": entry.cycle,
                "time": event.time,
                "ruling": None,
            }
        elif isinstance(event, RulingMade) and event.dispute in disputes:
            disputes[event.dispute]["ruling"] = {
                "number": event.number,
                "verdict": event.verdict,
                "reason": event.reason,
            }
    return list(disputes.values())


def rule(
    referee: Referee,
    verdict: Verdict,
    reason: str,
    *,
    changes: Sequence[Change] = (),
    orders: str = "",
    dispute: int | None = None,
    note: str = "",
    access: str = "",
    lang: Lang = "en",
) -> Json:
    """Record a ruling, whole or not at all. The reason is public; the note stays out of the log.

    A compensation is the organizer's `orders`, or else the lines that the what-if of `changes` suggests.
    """
    reason = checked_note(reason)
    _check_request(verdict, changes, orders)
    outcome: Json = {}

    def write(transaction: Transaction, off_log: OffLog) -> None:
        if dispute is not None and dispute not in transaction.game.open_disputes:
            raise NotFound(f"dispute {dispute} is not open", f"la contestation {dispute} n'est pas ouverte")
        receipt = None
        if verdict == "rewrite":
            outcome.update(_rewrite(referee, transaction, changes, lang))
        elif verdict == "compensate":
            sent = _compensate(
                referee, transaction, orders or _suggested(referee, changes, reason, lang), access
            )
            receipt, outcome["orders"] = sent.number, sent.text
        transaction.run(
            RulingMade(
                time=referee.environment.now(),
                nonce=referee.environment.random_bytes(16),
                number=transaction.game.rulings + 1,
                verdict=verdict,
                reason=reason,
                dispute=dispute,
                receipt=receipt,
                note_hash=referee.keep_note(note, off_log),
                audience=PUBLIC,
            )
        )

    number = referee.commit(write).game.rulings
    view = GameView(referee.history, THE_ORGANIZER, lang)
    document = ruling_slip(referee.history, view, number)
    if verdict == "rewrite":
        document.blocks.extend(outcome_document(view, outcome).blocks)
    made = {"number": number, "verdict": verdict, "reason": reason, "dispute": dispute}
    return {"ruling": made, **outcome, "board": view.board(), "document": msgspec.to_builtins(document)}


def _check_request(verdict: Verdict, changes: Sequence[Change], orders: str) -> None:
    if verdict == "uphold" and (changes or orders):
        raise UserError(
            "uphold changes nothing: rewrite or compensate instead",
            "maintenir ne change rien : choisissez rewrite ou compensate",
        )
    if verdict == "rewrite" and orders:
        raise UserError(
            "a rewrite takes changes, not orders", "une réécriture prend des changements, pas des ordres"
        )
    if verdict == "compensate" and not (changes or orders):
        raise UserError(
            "a compensation needs the organizer's orders, or a change to work them out from",
            "une compensation demande des ordres de l'organisateur, ou un changement dont les déduire",
        )


def _rewrite(referee: Referee, transaction: Transaction, changes: Sequence[Change], lang: Lang) -> Json:
    history = referee.history
    plan = run_branch(
        history, transaction, changes, referee.environment.now(), referee.environment.random_bytes(16)
    )
    if history.game.ended and not transaction.game.ended:
        raise Declined(
            "that would reopen a game whose secrets, and so its dice, are known: compensate instead",
            "cela rouvrirait une partie dont les secrets, donc les dés, sont connus : compensez plutôt",
        )
    return compare(history, GameView(history, THE_ORGANIZER, lang), transaction, plan.fork)


def _suggested(referee: Referee, changes: Sequence[Change], reason: str, lang: Lang) -> str:
    presenter = referee.history.presenter
    wanted = decide_branch(referee.history, changes)[0].game
    lines = presenter.compensation(referee.game, wanted, " ".join(reason.replace("#", "").split()), lang)
    if not lines:
        raise Declined(
            "that change leaves nothing that the organizer's orders could make up for",
            "ce changement ne laisse rien que des ordres de l'organisateur puissent compenser",
        )
    return presenter.frame(lines, lang)


def _compensate(referee: Referee, transaction: Transaction, orders: str, access: str) -> TransmissionReceived:
    sent = replace(referee.transmission(transaction.game, ORGANIZER, checked_text(orders)), access=access)
    transaction.run(sent)
    for entry in transaction.entries:
        if isinstance(line := entry.event, LineRefused):
            why = LazyPhrase(partial(line_answer, referee.history.presenter, line))
            refusal = _LINE_REFUSED if line.line else _ALL_REFUSED
            raise Declined(*refusal.filled(line=line.line, text=line.text.strip(), why=why))
    if not any(isinstance(entry.event, LineAccepted) for entry in transaction.entries):
        raise Declined(
            "nothing was recorded: that text holds no order",
            "rien n'est enregistré : ce texte ne contient aucun ordre",
        )
    return sent
