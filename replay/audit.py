"""Checking a whole record, trusting nothing in it: chain, signatures, dice, and every decision."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.commands import TransmissionReceived
from domain.evolve import blank_game
from domain.language import Phrase, UserError
from replay.dice_audit import DiceAudit
from replay.findings import Finding, Findings
from replay.history import UNFOLDABLE, FindPresenter
from replay.log import Log
from replay.records import NO_HEAD, Damaged, Record, codec_for, next_head, read_creation
from replay.replayer import Replayer
from replay.signing import Receipt, unsigned_receipt
from replay.wording import TEXT


class Audit(NamedTuple):
    events: int
    commands: int
    throws: int
    throws_pending: int
    """Server throws whose secret is not out yet."""
    receipts: int
    public_key: bytes
    findings: list[Finding]

    @property
    def ok(self) -> bool:
        return not self.findings

    @property
    def tampering(self) -> bool:
        return any(finding.kind != "rules" for finding in self.findings)


def audit(log: Log, find_presenter: FindPresenter, receipts: Sequence[Receipt] = ()) -> Audit:
    """Reads the log once and keeps one cycle in memory. Snapshots are ignored."""
    return _Auditor(log, find_presenter, receipts).run()


class _Auditor:
    def __init__(self, log: Log, find_presenter: FindPresenter, receipts: Sequence[Receipt]) -> None:
        self._log = log
        self._find_presenter = find_presenter
        self._receipts = receipts
        self._findings = Findings()
        self._events = self._commands = 0
        self._unmatched = [receipt for receipt in receipts if self._is_genuine(receipt)]
        self._wanted = {receipt.number for receipt in self._unmatched}
        self._dice: DiceAudit | None = None
        self._public_key = b""
        self._read_to_the_end = False

    def run(self) -> Audit:
        records = self._chained()
        try:
            self._check_commands(records)
        except Damaged as damage:
            self._findings.add(damage.position, "record", damage.problem)
        for _ in records:
            pass  # The chain is checked to its end even when the game can no longer be followed.
        for receipt in self._unmatched:
            problem = self._why_unmatched(receipt)
            self._findings.add(0, "receipt", problem, number=receipt.number, sender=receipt.sender)
        return Audit(
            events=self._events,
            commands=self._commands,
            throws=self._dice.throws if self._dice else 0,
            throws_pending=self._dice.pending if self._dice else 0,
            receipts=len(self._receipts),
            public_key=self._public_key,
            findings=self._findings.in_order(),
        )

    def _why_unmatched(self, receipt: Receipt) -> Phrase:
        """Anybody can sign a receipt with a key of their own: only the game's key makes it a proof."""
        if self._public_key and receipt.public_key != self._public_key.hex():
            return TEXT("audit.receipt_other_key")
        return TEXT("audit.receipt_missing") if self._read_to_the_end else TEXT("audit.receipt_unchecked")

    def _is_genuine(self, receipt: Receipt) -> bool:
        if not (genuine := receipt.is_genuine()):
            self._findings.add(0, "receipt", TEXT("audit.receipt_forged"), number=receipt.number)
        return genuine

    def _chained(self) -> Iterator[Record]:
        head, expected = NO_HEAD, 1
        for record in self._log.read(1, self._log.last_position()):
            position, topic, state = record
            new_head = next_head(head, topic, state)
            if position != expected:
                self._findings.add(expected, "chain", TEXT("audit.event_removed"))
            elif new_head is None:
                self._findings.add(position, "chain", TEXT("audit.wrong_hash"))
            head, expected = new_head or record.hash, position + 1
            self._events += 1
            yield record

    def _check_commands(self, records: Iterator[Record]) -> None:
        first = next(records, None)
        created = read_creation(first)
        assert first is not None
        try:
            presenter = self._find_presenter(created.ruleset)
        except UserError:
            if self._findings.tampering:
                return
            raise
        self._public_key = created.public_key
        self._dice = DiceAudit(created, self._log.off_log("secret", "master_seed"), self._findings)
        try:
            game = blank_game(presenter.ruleset, created)
        except UNFOLDABLE:
            raise Damaged(1, TEXT("damaged.no_scenario")) from None
        if not 1 <= created.revision <= presenter.ruleset.revision:
            self._findings.add(1, "record", TEXT("audit.unknown_revision"), revision=created.revision)
        replayer = Replayer(self._log, presenter, game, self._dice, self._findings)
        command_topics = codec_for(presenter.ruleset).command_topics
        group = [first]
        for record in records:
            if record.topic in command_topics:
                self._check_command(replayer, group)
                group = []
            group.append(record)
        self._check_command(replayer, group)
        self._read_to_the_end = True
        replayer.finish()

    def _check_command(self, replayer: Replayer, group: list[Record]) -> None:
        self._commands += 1
        entry = replayer.check(group)
        sent = entry.event
        if isinstance(sent, TransmissionReceived) and sent.number in self._wanted and not sent.replayed:
            recorded = unsigned_receipt(
                replayer.game.name, self._public_key, sent, entry.cycle, group[-1].hash
            )
            for receipt in [receipt for receipt in self._unmatched if receipt.number == sent.number]:
                self._unmatched.remove(receipt)
                if problem := _receipt_problem(receipt, recorded):
                    self._findings.add(entry.position, "receipt", problem, number=receipt.number)


def _receipt_problem(held: Receipt, recorded: Receipt) -> Phrase | None:
    if held.public_key != recorded.public_key:
        return TEXT("audit.receipt_other_key")
    if (held.text_hash, held.sender) != (recorded.text_hash, recorded.sender):
        return TEXT("audit.receipt_other_text")
    return None if held.statement() == recorded.statement() else TEXT("audit.receipt_other_past")
