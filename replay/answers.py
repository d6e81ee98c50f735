"""The answer to a transmission, line by line, and the check that foretells it."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct

from domain.chance import NoChance
from domain.commands import TransmissionReceived
from domain.common import FacesUnused, GameEnded, LineAccepted, LineRefused
from domain.event import Details, Entry, audience_of
from domain.game import Game
from domain.language import Lang, UserError
from domain.lines import UNCHECKED, WHY
from domain.viewer import viewer_of
from projections.game_view import GameView, sender_named
from projections.narration import is_minor, line_answer
from projections.plain_text import as_text
from projections.presenter import Advice
from replay import snapshots
from replay.history import RecordedHistory
from replay.limits import checked_text
from replay.signing import Receipt
from replay.transaction import Transaction
from replay.wording import TEXT

MAX_WHYS = 5
"""Each may search the whole log."""
MAX_QUERIES = 100
"""Each may describe the whole board."""


class Sent(NamedTuple):
    """What came of a transmission: its events, the game after them, and a receipt unless it was a check."""

    entries: list[Entry]
    game: Game[Any]
    receipt: Receipt | None


class LineAnswer(Struct, kw_only=True):
    """`event` is null in a check."""

    line: int
    text: str
    status: Literal["accepted", "refused"]
    reason: str | None
    rule: str | None
    message: str
    warnings: tuple[str, ...]
    form: str | None
    reading: Details | None
    event: str | None


class Effect(Struct, omit_defaults=True):
    id: str | None
    message: str
    provenance: str = ""


class Answer(Struct):
    """The JSON of `send` and `check`. It holds only what the sender may know."""

    receipt: Receipt | None
    accepted: int
    refused: int
    lines: list[LineAnswer]
    effects: list[Effect]
    unused_dice: list[int]
    ends_game: bool = False


def check(
    history: RecordedHistory, sender: str, text: str, now: int, person: str = "", handed_in: int | None = None
) -> Sent:
    """Answer as sending would, up to the first throw, on a copy of the game."""
    game = snapshots.copy_of(history.ruleset, history.game)
    sender = sender_named(game, sender)
    transaction = Transaction(history.ruleset, game, history.head, NoChance(), None)
    transaction.run(
        TransmissionReceived(
            time=now,
            nonce=b"",
            number=game.receipts + 1,
            sender=sender,
            text=checked_text(text),
            salt=b"",
            audience=audience_of(sender),
            person=person,
            handed_in=handed_in,
        )
    )
    return Sent(transaction.entries, game, None)


def answer(history: RecordedHistory, sent: Sent, lang: Lang) -> Answer:
    transmission = sent.entries[0].event
    assert isinstance(transmission, TransmissionReceived)
    viewer = viewer_of(transmission.sender)
    view, presenter = GameView(history, viewer, lang), history.presenter
    lines: list[tuple[Entry, LineAccepted | LineRefused]] = []
    effects: list[Effect] = []
    unused: list[int] = []
    for entry in view.visible(sent.entries[1:]):
        event = entry.event
        if isinstance(event, LineAccepted | LineRefused) and _is_own(event, transmission):
            lines.append((entry, event))
        elif isinstance(event, FacesUnused):
            unused += event.values
        elif not is_minor(presenter, event):
            event_id = entry.id if sent.receipt else None
            effects.append(Effect(event_id, view.narrate(event), view.provenance.of(entry)))
    judged = [
        line for _, line in lines if isinstance(line, LineAccepted) and line.form not in (UNCHECKED, WHY)
    ]
    unanswered = set([line.line for line in judged if line.form in presenter.query_forms][MAX_QUERIES:])
    advice = {
        **dict.fromkeys(unanswered, Advice(warnings=(TEXT.say("answers.unanswered", lang),))),
        **presenter.advise(sent.game, [line for line in judged if line.line not in unanswered], lang),
        **_whys(history, view, [line for _, line in lines]),
    }
    answers = [
        _answer_to(view, entry.id if sent.receipt else None, line, advice.get(line.line, Advice()))
        for entry, line in sorted(lines, key=lambda pair: pair[1].line)
    ]
    accepted = sum(line.status == "accepted" for line in answers)
    ends_game = any(isinstance(entry.event, GameEnded) for entry in sent.entries)
    return Answer(sent.receipt, accepted, len(answers) - accepted, answers, effects, unused, ends_game)


def _is_own(line: LineAccepted | LineRefused, transmission: TransmissionReceived) -> bool:
    return line.receipt == transmission.number and line.sender == transmission.sender


def _answer_to(
    view: GameView, event_id: str | None, line: LineAccepted | LineRefused, advice: Advice
) -> LineAnswer:
    refused = isinstance(line, LineRefused)
    message = line_answer(view.presenter, line, view.lang)
    separator = "\n" if "\n" in advice.note else " "
    return LineAnswer(
        line=line.line,
        text=line.text,
        status="refused" if refused else "accepted",
        reason=line.reason if isinstance(line, LineRefused) else None,
        rule=line.rule or None,
        message=f"{message}{separator}{advice.note}" if advice.note and not refused else message,
        warnings=() if refused else advice.warnings,
        form=line.form if isinstance(line, LineAccepted) else None,
        reading=line.reading if isinstance(line, LineAccepted) else None,
        event=event_id,
    )


def _whys(
    history: RecordedHistory, view: GameView, lines: list[LineAccepted | LineRefused]
) -> dict[int, Advice]:
    asked = [line for line in lines if isinstance(line, LineAccepted) and line.form == WHY]
    answers = {
        line.line: Advice(warnings=(TEXT.say("answers.unanswered", view.lang),)) for line in asked[MAX_WHYS:]
    }
    for line in asked[:MAX_WHYS]:
        from replay.explain import explain_subject  # noqa: PLC0415 - 28 ms that `check` seldom needs.

        try:
            answers[line.line] = Advice(as_text(explain_subject(history, view, str(line.reading["subject"]))))
        except UserError as error:
            answers[line.line] = Advice(warnings=(error.phrase.say(view.lang),))
    return answers
