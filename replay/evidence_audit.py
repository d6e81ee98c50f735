"""Holding what players kept against the record: receipts, seals and tree heads."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from domain.chance import salted_hash
from domain.commands import BranchOpened, DrawSealed, Drop, TransmissionReceived
from domain.draws import seal_statement
from domain.event import Entry
from domain.game import Game
from domain.language import Phrase
from replay.draw_audit import RecordedRestore
from replay.evidence import Evidence, Identity, Note, Seal, note_in_words
from replay.findings import Findings
from replay.history_tree import TreeHead
from replay.merkle import MerkleTree
from replay.signing import Receipt, is_signed, unsigned_receipt
from replay.wording import TEXT

Status: TypeAlias = Literal[
    "stands", "replaced", "dropped", "lost_in_restore", "contradicted", "not_genuine", "unchecked"
]


class Standing(NamedTuple):
    """What has become of a receipt's orders. `rewrite` is the position of the one that changed that."""

    receipt: Receipt
    status: Status
    rewrite: int = 0


class EvidenceAudit:
    def __init__(self, receipts: Sequence[Receipt], files: Sequence[Evidence], findings: Findings) -> None:
        self._findings, self._files = findings, files
        self._receipts = [*receipts, *(receipt for file in files for receipt in file.receipts)]
        self._wanted = {receipt.number for receipt in self._receipts}
        self._has_tree_heads = any(isinstance(item, TreeHead) for file in files for item in file.items)
        self._tree = MerkleTree()
        self._seals: set[bytes] = set()
        # By number: the position and receipt of the transmission as first recorded, and its later fate.
        self._recorded: dict[int, tuple[int, Receipt]] = {}
        self._fates: dict[int, tuple[Status, int]] = {}
        self._rewrite = 0
        # The signatures of what restores lost, by epoch and by draw or size.
        self._lost_seals: dict[tuple[str, int], set[str]] = defaultdict(set)
        self._lost_heads: dict[tuple[str, int], set[str]] = defaultdict(set)
        self.unchecked: list[Phrase] = []
        """What the files hold that the record can neither confirm nor belie."""

    def observe(self, game: Game[Any], opening: Entry, head: bytes) -> None:
        """Take in one command, and the hash of its last record."""
        if self._has_tree_heads:
            self._tree.append(head)
        match command := opening.event:
            case TransmissionReceived() if command.number in self._wanted and not command.replayed:
                receipt = unsigned_receipt(game.name, game.public_key, command, opening.cycle, head)
                self._recorded[command.number] = opening.position, receipt
            case TransmissionReceived() if command.number in self._recorded:
                text_hash = salted_hash(command.salt, command.text).hex()
                is_as_sent = text_hash == self._recorded[command.number][1].text_hash
                self._befall(command.number, "stands" if is_as_sent else "replaced")
            case BranchOpened():
                self._rewrite = opening.position
                for change in command.changes:
                    if isinstance(change, Drop):
                        self._befall(change.receipt, "dropped")
            case DrawSealed() if self._files:
                self._seals.add(command.signature)

    def _befall(self, number: int, status: Status) -> None:
        if self._fates.get(number, ("stands", 0))[0] != status:
            self._fates[number] = status, self._rewrite

    def standings(self, key: bytes, restores: Sequence[RecordedRestore], is_whole: bool) -> list[Standing]:
        """`is_whole`: the record could be followed to its end."""
        for receipt in (receipt for file in self._files for receipt in file.misquoted):
            if receipt.is_genuine() and receipt.public_key == key.hex():
                self._findings.add(0, "receipt", TEXT("evidence.text_altered"), number=receipt.number)
        return [self._standing(receipt, key, restores, is_whole) for receipt in self._receipts]

    def _standing(
        self, receipt: Receipt, key: bytes, restores: Sequence[RecordedRestore], is_whole: bool
    ) -> Standing:
        position, recorded = self._recorded.get(receipt.number, (0, None))
        status: Status = "contradicted"
        if not receipt.is_genuine():
            position, status, problem = 0, "not_genuine", TEXT("audit.receipt_forged")
        elif key and receipt.public_key != key.hex():  # Only the game's key makes a receipt a proof.
            status, problem = "not_genuine", TEXT("audit.receipt_other_key")
        elif recorded and receipt.statement() == recorded.statement():
            return Standing(receipt, *self._fates.get(receipt.number, ("stands", 0)))
        elif _was_lost(receipt, restores):
            return Standing(receipt, "lost_in_restore")
        elif recorded:
            is_same_text = (receipt.text_hash, receipt.sender) == (recorded.text_hash, recorded.sender)
            problem = TEXT("audit.receipt_other_past") if is_same_text else TEXT("audit.receipt_other_text")
        elif is_whole:
            problem = TEXT("audit.receipt_missing")
        else:
            status, problem = "unchecked", TEXT("audit.receipt_unchecked")
        self._findings.add(position, "receipt", problem, number=receipt.number, sender=receipt.sender)
        return Standing(receipt, status)

    def check_files(self, game: Game[Any], restores: Sequence[RecordedRestore]) -> None:
        """Once the whole record has been read."""
        for file in self._files:
            identities = [item for item in file.items if isinstance(item, Identity)]
            if not all(identity.is_of(game.public_key) for identity in identities):
                self._findings.add(0, "witness", TEXT("evidence.other_key"), name=file.name)
                continue
            lost = 0
            for item in dict.fromkeys(
                item for item in file.items if isinstance(item, Seal | TreeHead | Note)
            ):
                if isinstance(item, Note):
                    self.unchecked.append(TEXT("evidence.note", name=file.name, told=note_in_words(item)))
                elif not self._is_recorded(game, file, item):
                    lost += self._judge_missing(file, item, restores)
            if lost:
                self.unchecked.append(TEXT("evidence.lost_in_restore", name=file.name, count=lost))
            epochs = {item.epoch for item in file.items if isinstance(item, Seal | TreeHead)}
            if lost and (unknown := epochs - {"", *(restore.event.epoch for restore in restores)}):
                self.unchecked.append(TEXT("evidence.lost_restores", name=file.name, count=len(unknown)))
        self._compare_what_was_lost()

    def _compare_what_was_lost(self) -> None:
        """A restore excuses their absence, and not their contradicting each other."""
        for (_, number), signatures in self._lost_seals.items():
            if len(signatures) > 1:
                self._findings.add(0, "witness", TEXT("evidence.two_seals"), number=number)
        for (_, size), signatures in self._lost_heads.items():
            if len(signatures) > 1:
                self._findings.add(0, "witness", TEXT("evidence.two_roots"), size=size)

    def _is_recorded(self, game: Game[Any], file: Evidence, item: Seal | TreeHead) -> bool:
        """True too for one that the game's key did not sign, after a finding that says so."""
        statement = (
            seal_statement(game.name, item.stored()) if isinstance(item, Seal) else item.statement(game.name)
        )
        if not is_signed(game.public_key, bytes.fromhex(item.signature), statement):
            self._findings.add(0, "witness", TEXT("evidence.not_signed"), name=file.name)
            return True
        if isinstance(item, Seal):
            return bytes.fromhex(item.signature) in self._seals
        return 0 < item.size <= len(self._tree) and self._tree.root(item.size).hex() == item.root

    def _judge_missing(
        self, file: Evidence, item: Seal | TreeHead, restores: Sequence[RecordedRestore]
    ) -> bool:
        """Return whether a restore accounts for it. One can also lose an earlier restore, and its epoch."""
        ending = next((restore for restore in restores if restore.left_epoch == item.epoch), None)
        if ending is None:
            is_lost = bool(restores) and item.epoch != restores[-1].event.epoch
        else:
            is_lost = item.number > ending.draws if isinstance(item, Seal) else item.size > ending.commands
        if is_lost:
            if isinstance(item, Seal):
                self._lost_seals[item.epoch, item.number].add(item.signature)
            else:
                self._lost_heads[item.epoch, item.size].add(item.signature)
            return True
        if isinstance(item, Seal):
            self._findings.add(
                0, "witness", TEXT("evidence.seal_missing"), name=file.name, number=item.number
            )
        else:
            self._findings.add(0, "witness", TEXT("evidence.other_history"), name=file.name, size=item.size)
        return False


def _was_lost(receipt: Receipt, restores: Sequence[RecordedRestore]) -> bool:
    return receipt.is_of_a_lost_epoch([restore.event for restore in restores]) or any(
        receipt.number > restore.receipts and receipt.precedes(restore.event) for restore in restores
    )
