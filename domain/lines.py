"""Answering the lines of a transmission."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from domain.budget import TRANSMISSION_STEPS, paid_by
from domain.chance import DieAhead
from domain.commands import TransmissionReceived
from domain.common import LineAccepted, LineRefused
from domain.dice import Dice
from domain.event import Details, Steps, audience_of, caused_by
from domain.layout import Layout, Unwrapper, read_as_meant, typed_lines
from domain.layout import Line as Line
from domain.refusals import Refusal as Refusal
from domain.refusals import Unreadable as Unreadable
from domain.text import fold, split_lines

OrderT = TypeVar("OrderT")

UNCHECKED = "unchecked"
"""The form of a well-written line that `check` cannot judge, because it follows a throw."""
WHY = "why"
"""The form of a line that asks for an explanation of `reading["subject"]`, an event's id or a rule's."""


class Reading(NamedTuple, Generic[OrderT]):
    """A parsed line: the order itself, and how the log records that it was read."""

    order: OrderT
    form: str
    parts: Details
    rule: str


def accepted(
    transmission: TransmissionReceived, line: Line, form: str, parts: Details, rule: str
) -> LineAccepted:
    return LineAccepted(
        sender=transmission.sender,
        receipt=transmission.number,
        line=line.number,
        text=line.text,
        form=form,
        reading=parts,
        rule=rule,
        audience=audience_of(transmission.sender),
    )


def refused(transmission: TransmissionReceived, line: Line, refusal: Refusal) -> LineRefused:
    return LineRefused(
        sender=transmission.sender,
        receipt=transmission.number,
        line=line.number,
        text=line.text,
        reason=refusal.reason,
        details=refusal.details,
        understood=refusal.understood,
        rule=refusal.rule,
        also=refusal.also,
        audience=audience_of(transmission.sender),
    )


def command_lines(text: str) -> Iterator[Line]:
    """The lines that hold more than blanks and a `#` comment, as typed."""
    for number, typed in enumerate(split_lines(text), 1):
        if fold(typed.partition("#")[0]):
            yield Line(number, typed)


def check_sound(line: Line, rule: str) -> None:
    if line.fault == "too_much_work":
        raise Refusal(line.fault, rule, limit=TRANSMISSION_STEPS)
    if line.fault:
        raise Unreadable(line.fault, rule)


def resolve_lines(
    transmission: TransmissionReceived,
    dice: Dice,
    read: Callable[[str], Reading[OrderT]],
    carry_out: Callable[[OrderT, Dice], Steps[None]],
    layout: Layout | None = None,
) -> Steps[None]:
    """Resolve each line as it comes, for rulesets that do not wait for the close of the cycle.

    `read` gets the line less its comment. Either function may raise a `Refusal`, but `carry_out` only
    before its first event: that is how a refused line changes nothing and rolls nothing.

    With a `layout`, quoted replies, wrapped lines and autocorrected signs are dealt with here, and the
    transmission has a budget of work.
    """
    past_a_throw = False
    text = transmission.text
    for line in Unwrapper(layout, read).orders(typed_lines(text)) if layout else command_lines(text):
        first = None
        try:
            if layout:
                check_sound(line, layout.rule)
                reading = read_as_meant(read, layout.without_comment(line.text))
            else:
                reading = read(line.text.partition("#")[0])
            if past_a_throw:
                yield accepted(transmission, line, UNCHECKED, {}, reading.rule)
                continue
            steps = carry_out(reading.order, dice.for_order(transmission.number, line.number))
            first = next(steps, None)
        except Refusal as refusal:
            yield refused(transmission, line, refusal)
            continue
        except DieAhead:
            past_a_throw = True
        position = yield accepted(transmission, line, reading.form, reading.parts, reading.rule)
        if first is not None:
            try:
                yield from paid_by(transmission.sender, caused_by(position, steps, first))
            except DieAhead:
                past_a_throw = True
