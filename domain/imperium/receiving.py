"""Answering a transmission, line by line (IMP-5, IMP-6)."""

from domain.commands import TransmissionReceived
from domain.dice import Dice
from domain.event import ORGANIZER, Steps, caused_by
from domain.imperium.acceptance import cancel, check_acceptable, check_in_time, queued
from domain.imperium.language.frame import read_frame
from domain.imperium.language.orders import Cancellation
from domain.imperium.language.parser import read_order
from domain.imperium.state import Imperium, Rank
from domain.lines import Line, Refusal, accepted, refused


def receive(game: Imperium, transmission: TransmissionReceived, dice: Dice) -> Steps[None]:
    try:
        _check_open(game)
        lines = read_frame(transmission.text)
    except Refusal as refusal:
        yield refused(transmission, Line(0, ""), refusal)
        return
    for line in lines:
        try:
            _check_open(game)
            if transmission.sender == ORGANIZER:
                from domain.imperium.story.telling import tell  # Players' transmissions do not pay for it.

                yield from tell(game, transmission, line, dice)
            else:
                yield from _take(game, transmission, line)
        except Refusal as refusal:
            yield refused(transmission, line, refusal)


def _check_open(game: Imperium) -> None:
    if game.ended:
        raise Refusal("game_ended", "IMP-47")


def _take(game: Imperium, transmission: TransmissionReceived, line: Line) -> Steps[None]:
    sender = transmission.sender
    dated, form, parts, rule = read_order(game, sender, line.text)
    check_in_time(game, transmission, dated.cycle)
    check_acceptable(game.state, sender, dated)
    position = yield accepted(transmission, line, form, parts, rule)
    if isinstance(dated.order, Cancellation):
        yield from caused_by(position, cancel(game, sender, dated))
    else:
        yield queued(sender, dated, Rank(transmission.number, line.number), line.text, position)
