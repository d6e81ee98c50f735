"""A draft carried out on a copy of the game, to learn each line's fate and to try further lines."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from domain.budget import spend
from domain.chance import DieAhead, NoChance
from domain.commands import TransmissionReceived
from domain.common import LineAccepted, LineRefused
from domain.dice import Dice
from domain.event import Entry, audience_of
from domain.game import Game
from domain.language import Lang
from domain.lines import UNCHECKED
from projections.planning import Draft
from replay import snapshots
from replay.answers import LineAnswer, Sent, answer
from replay.history import RecordedHistory
from replay.transaction import Transaction
from replay.wording import TEXT

_COPY_STEPS = 20_000
_TRIAL_STEPS = 200


class LineFate(Struct):
    """`line` counts the draft's lines from 1. A blank line or a comment has no fate."""

    line: int
    text: str
    status: Literal["accepted", "refused", "waiting"]
    message: str
    reason: str | None = None
    rule: str | None = None
    warnings: tuple[str, ...] = ()


class _WatchedChance(NoChance):
    was_asked = False

    def faces(
        self, cycle: int, digest: bytes, key: str, sides: int, first: int, count: int
    ) -> tuple[int, ...]:
        self.was_asked = True
        raise DieAhead


class Rehearsal:
    """`ready` counts the lines before the first that must wait. Only those are carried out on `game`."""

    def __init__(self, history: RecordedHistory, sender: str, lines: Sequence[str], now: int) -> None:
        self._history, self._presenter = history, history.presenter
        self._sender, self._now = sender, now
        self._marker_lines = self._presenter.frame(["\0"]).partition("\0")[0].count("\n")
        self.lines = list(lines)
        self.ready = len(lines)
        self._run()
        if waiting := [verdict.line for verdict in self.verdicts if self._must_wait(verdict)]:
            self.ready = min(waiting) - 1
            self._run()

    def _run(self) -> None:
        history, lines = self._history, self.lines[: self.ready]
        self.game: Game[Any] = history.game
        self._entries: list[Entry] = []
        chance = _WatchedChance()
        if any(line.strip() for line in lines):
            spend(_COPY_STEPS)
            self.game = snapshots.copy_of(history.ruleset, history.game)
            transaction = Transaction(history.ruleset, self.game, history.head, chance, None)
            transaction.run(self._transmission(self.game, lines))
            self._entries = transaction.entries
        self.throws = chance.was_asked
        self.verdicts = [
            replace(event, line=self._in_draft(event.line))
            for event in (entry.event for entry in self._entries)
            if isinstance(event, LineAccepted | LineRefused) and event.receipt == self.game.receipts
        ]

    def _in_draft(self, line: int) -> int:
        """A refusal of the whole transmission has line 0, and is given to the first line."""
        return max(line - self._marker_lines, 1)

    def _transmission(self, game: Game[Any], lines: Sequence[str]) -> TransmissionReceived:
        return TransmissionReceived(
            time=self._now,
            nonce=b"",
            number=game.receipts + 1,
            sender=self._sender,
            text=self._presenter.frame(lines),
            salt=b"",
            audience=audience_of(self._sender),
        )

    def _must_wait(self, verdict: LineAccepted | LineRefused) -> bool:
        if isinstance(verdict, LineRefused):
            return self._presenter.must_wait(verdict)
        return verdict.form == UNCHECKED

    def draft(self) -> Draft[Any]:
        viewer = Draft(self._sender, self.game, self.game).viewer
        return Draft(
            self._sender,
            self._history.game,
            self.game,
            tuple(verdict for verdict in self.verdicts if isinstance(verdict, LineAccepted)),
            tuple(self.lines[self.ready :]),
            tuple(entry.event for entry in self._entries[1:] if viewer.sees(entry.event.audience)),
            self.throws,
        )

    def fates(self, lang: Lang) -> list[LineFate]:
        sent = Sent(self._entries, self.game, None)
        answers = answer(self._history, sent, lang).lines if self._entries else []
        must_wait = TEXT.say("plan.must_wait", lang)
        return [self._fate(line) for line in answers] + [
            LineFate(number, text, "waiting", must_wait)
            for number, text in enumerate(self.lines, 1)
            if number > self.ready and text.partition("#")[0].strip()
        ]

    def _fate(self, line: LineAnswer) -> LineFate:
        number = self._in_draft(line.line)
        return LineFate(number, line.text, line.status, line.message, line.reason, line.rule, line.warnings)

    def refusal_of(self, line: str) -> LineRefused | None:
        """Why one more line would be refused. The rules stop at its verdict, so nothing changes."""
        spend(_TRIAL_STEPS)
        dice = Dice(self.game, NoChance(), deque(), None)
        steps = self._history.ruleset.transmit(self.game, self._transmission(self.game, [line]), dice)
        try:
            first = next(steps, None)
        except DieAhead:
            return None
        if isinstance(first, LineAccepted | LineRefused):
            return first if isinstance(first, LineRefused) else None
        return self.refusal_in_place_of(len(self.lines) + 1, line)

    def refusal_in_place_of(self, number: int, line: str) -> LineRefused | None:
        """The first refusal that comes of putting this line in the place of another."""
        lines = [*self.lines[: number - 1], line, *self.lines[number:]]
        known = {verdict.line for verdict in self.verdicts if isinstance(verdict, LineRefused)} - {number}
        verdicts = Rehearsal(self._history, self._sender, lines, self._now).verdicts
        return next((it for it in verdicts if isinstance(it, LineRefused) and it.line not in known), None)
