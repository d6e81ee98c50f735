"""Checking a whole record, trusting nothing in it: chain, signatures, dice, and every decision."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from domain.commands import BranchOpened, RulingMade
from domain.common import CheckpointSigned
from domain.evolve import blank_game
from domain.game import Game
from domain.language import Phrase, UserError
from replay.amending.listing import AuditedAmendment, amendments_made
from replay.dice_audit import DiceAudit
from replay.draw_audit import DrawAudit, RecordedRestore, Strength, WeakDraw
from replay.evidence import Evidence
from replay.evidence_audit import EvidenceAudit, Standing
from replay.findings import Finding, Findings
from replay.history import UNFOLDABLE, FindPresenter
from replay.log import Log
from replay.records import NO_HEAD, Codec, Damaged, Record, codec_for, next_head, read_creation, topic_of
from replay.replayer import Replayer
from replay.signing import Receipt
from replay.wording import TEXT

Subject: TypeAlias = Literal[
    "throws", "ruling_throws", "salts", "open_draw", "unsigned_events", "decisions", "evidence"
]


class Rewrite(NamedTuple):
    position: int
    since_cycle: int
    branch: BranchOpened
    ruling: RulingMade | None


class Unchecked(NamedTuple):
    what: Subject
    how_many: int
    message: Phrase


class Audit(NamedTuple):
    events: int
    commands: int
    throws: int
    throws_pending: int
    """Server throws whose secret is not out yet."""
    receipts: int
    public_key: bytes
    findings: list[Finding]
    draws: Mapping[Strength, int] = {}
    weak_draws: Sequence[WeakDraw] = ()
    rewrites: Sequence[Rewrite] = ()
    restores: Sequence[RecordedRestore] = ()
    standings: Sequence[Standing] = ()
    unchecked: Sequence[Unchecked] = ()
    amendments: Sequence[AuditedAmendment] = ()

    @property
    def ok(self) -> bool:
        return not self.findings

    @property
    def tampering(self) -> bool:
        return any(finding.kind != "rules" for finding in self.findings)


def audit(
    log: Log, find_presenter: FindPresenter, receipts: Sequence[Receipt] = (), files: Sequence[Evidence] = ()
) -> Audit:
    """Reads the log once and keeps one cycle in memory. Snapshots are ignored."""
    return _Auditor(log, find_presenter, receipts, files).run()


class _Auditor:
    def __init__(
        self, log: Log, find_presenter: FindPresenter, receipts: Sequence[Receipt], files: Sequence[Evidence]
    ) -> None:
        self._log = log
        self._find_presenter = find_presenter
        self._findings = Findings()
        self._events = self._commands = self._signed_events = 0
        self._evidence = EvidenceAudit(receipts, files, self._findings)
        self._draws: DrawAudit | None = None
        self._rewrites: list[Rewrite] = []
        self._amendments: list[AuditedAmendment] = []
        self._dice: DiceAudit | None = None
        self._public_key = b""
        self._whole_game: Game[Any] | None = None
        self._decided_to_the_end = False

    def run(self) -> Audit:
        records = self._chained()
        try:
            self._check_commands(records)
        except Damaged as damage:
            self._findings.add(damage.position, "record", damage.problem)
        for _ in records:
            pass  # The chain is checked to its end even when the game can no longer be followed.
        draws, restores = self._draws, self._draws.restores if self._draws else []
        standings = self._evidence.standings(self._public_key, restores, self._whole_game is not None)
        if self._whole_game:
            self._evidence.check_files(self._whole_game, restores)
        return Audit(
            events=self._events,
            commands=self._commands,
            throws=self._dice.throws if self._dice else 0,
            throws_pending=self._dice.pending if self._dice else 0,
            receipts=len(standings),
            public_key=self._public_key,
            findings=self._findings.in_order(),
            draws=draws.counts if draws else {},
            weak_draws=draws.weak if draws else (),
            rewrites=self._rewrites,
            restores=restores,
            amendments=self._amendments,
            standings=standings,
            unchecked=self._unchecked(),
        )

    def _chained(self) -> Iterator[Record]:
        head, expected, checkpoint = NO_HEAD, 1, topic_of(CheckpointSigned)
        for record in self._log.read(1, self._log.last_position()):
            position, topic, state = record
            new_head = next_head(head, topic, state)
            if position != expected:
                self._findings.add(expected, "chain", TEXT("audit.event_removed"))
            elif new_head is None:
                self._findings.add(position, "chain", TEXT("audit.wrong_hash"))
            head, expected = new_head or record.hash, position + 1
            self._events += 1
            if topic == checkpoint:
                self._signed_events = self._events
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
        codec = codec_for(presenter.ruleset)
        draws = self._draws = DrawAudit(codec, self._findings)
        group, command_topics = [first], codec.command_topics
        for record in records:
            if record.topic in command_topics:
                self._check_command(codec, replayer, draws, group)
                group = []
            group.append(record)
        self._check_command(codec, replayer, draws, group)
        self._whole_game = replayer.game
        replayer.finish()
        draws.finish(replayer.game)
        self._decided_to_the_end = replayer.is_deciding

    def _check_command(self, codec: Codec, replayer: Replayer, draws: DrawAudit, group: list[Record]) -> None:
        self._commands += 1
        opening = codec.read(group[0])
        draws.observe(replayer.game, opening, group)
        replayer.check(opening, group)
        self._evidence.observe(replayer.game, opening, group[-1].hash)
        self._amendments += amendments_made(replayer.presenter, opening)
        match command := opening.event:
            case BranchOpened():
                self._rewrites.append(Rewrite(opening.position, opening.cycle, command, None))
            case RulingMade(verdict="rewrite", replayed=False) if self._rewrites:
                self._rewrites[-1] = self._rewrites[-1]._replace(ruling=command)

    def _unchecked(self) -> list[Unchecked]:
        dice, game = self._dice, self._whole_game
        counts: dict[Subject, int] = {
            "throws": dice.pending - dice.pending_by_ruling if dice else 0,
            "ruling_throws": dice.pending_by_ruling if dice else 0,
            "salts": dice.salts_unchecked if dice else 0,
            "open_draw": int(bool(game and game.witnessing.sealed)),
            "unsigned_events": self._events - self._signed_events,
            "decisions": int(not self._decided_to_the_end),
        }
        return [
            *(
                Unchecked(what, count, TEXT(f"audit.unchecked.{what}", count=count))
                for what, count in counts.items()
                if count
            ),
            *(Unchecked("evidence", 1, message) for message in self._evidence.unchecked),
        ]
