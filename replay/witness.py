"""A witness's side of the protocol. Its caller brings the network, the file and the seed."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, get_args

import msgspec

from domain.commands import DrawResolved, DrawSealed, GameRestored, Seat, WitnessJoined
from domain.common import CycleClosed, DiceRolled
from domain.draws import chain_from, draw_digest, is_share, seal_statement, serves
from replay.evidence import Chain, Failure, Identity, Item, Note, Notice, Seal, ShownSeat
from replay.history_tree import Proof, TreeHead
from replay.merkle import is_consistent
from replay.signing import is_signed
from replay.witnessed_throws import SeenDraw, WitnessedThrows

FAILURES = frozenset(get_args(Failure))


class Witness:
    """`keep` must have stored an item durably when it returns. `kept` is what it stored in earlier runs."""

    def __init__(self, identity: Identity, kept: Iterable[Item], keep: Callable[[Item], None]) -> None:
        self.identity = identity
        self.notes: list[Note] = []
        self.chain: Chain | None = None
        self.tree_head: TreeHead | None = None
        self.is_seated = False
        """Whether, as far as it knows, it is the one that counts for its owner."""
        self.cycles_missed: set[int] = set()
        """Those in which dice were drawn without it while it was away, since its chain joined."""
        self._store = keep
        self._links: list[bytes] = []
        self._answered: dict[int, Seal] = {}
        self._epochs_left: set[str] = set()
        self._cycle = 0
        self.start_over()
        for item in kept:
            self._recall(item)

    @property
    def anchor(self) -> bytes:
        return self._links[0] if self._links else b""

    @property
    def seat(self) -> Seat | None:
        return Seat(self.identity.owner, self.anchor, self.chain.first) if self.chain else None

    def begin_chain(self, seed: bytes) -> None:
        """Every join takes a new chain: the links of an old one are known."""
        self._keep(Chain(seed.hex()))

    def take_seat(self, epoch: str, first: int) -> None:
        """Only once for a chain, or the server could choose among its links."""
        assert self.chain is not None
        if not self.chain.first and first > 0:
            self._keep(Chain(self.chain.seed, epoch, first))

    def answer(self, seal: Seal) -> bytes | None:
        """Its share, once the seal is kept. Never for two seals of one number, nor for an earlier number."""
        own = (self.identity.owner, self.anchor)
        seat = next((seat for seat in seal.stored().roster if (seat.owner, seat.anchor) == own), None)
        if not (self.chain and seat and self.tree_head and seal.epoch == self.tree_head.epoch):
            return None
        if not self._is_genuine(seal) or seat.first < 1 or not serves(seat, seal.number):
            return None
        self.take_seat(seal.epoch, seat.first)  # A seal may overtake the answer to the join.
        if (seal.epoch, seat.first) != (self.chain.epoch, self.chain.first):
            return None
        if seal.number not in self._answered:
            if seal.number < max(self._answered, default=0):
                return None
            self._keep(seal)
        if self._answered[seal.number] != seal:
            self._store(seal)
            self._tell("sealed_twice", seal.number)
            return None
        return self._links[seal.number - seat.first + 1]

    def unrecorded_seals(self) -> list[int]:
        """Those that it answered and has not seen in the log since."""
        return [number for number in self._answered if number not in self._in_the_log]

    def miss(self, numbers: Iterable[int]) -> None:
        """Call it once level with the log, with the unrecorded seals from before that was asked for."""
        for number in set(numbers).intersection(self.unrecorded_seals()):
            self._tell("seal_not_recorded", number)
        # Else a new epoch would pass off any history, with no restore on record.
        if self.tree_head and self.tree_head.epoch not in self._epochs_in_the_log:
            self._tell("two_histories")

    def see(self, event: Mapping[str, Any], was_online: bool) -> None:
        """Take in an event of its owner's log. `was_online`: it could have answered a call just then."""
        kind, self._cycle = event["type"], event["cycle"]
        is_live = was_online and self.is_seated and not event.get("replayed")
        is_chance = kind == CycleClosed.topic or (kind == DiceRolled.topic and event["source"] == "server")
        self._throws.see(event)
        if kind == DrawSealed.topic:
            self._see_seal(msgspec.convert(event, Seal), is_live)
        elif kind == DrawResolved.topic:
            self._see_shares(event)
        elif kind == WitnessJoined.topic:
            self._see_join(msgspec.convert(event["seat"], ShownSeat).stored(), is_live)
        elif kind == GameRestored.topic:
            self._epochs_in_the_log.add(event["epoch"])
            self.is_seated = self._has_joined = False
        elif is_chance and not event["draw"] and not self._throws.is_in_a_rewrite:
            self._note_absence("unwitnessed", 0, is_live)

    def start_over(self) -> None:
        """The log is about to be seen again from its start, as after a rewrite or a restore."""
        self._throws = WitnessedThrows(partial(self._tell, "wrong_throw"))
        self._in_the_log: dict[int, Seal] = {}
        self._epochs_in_the_log = {""}
        self.is_seated = self._has_joined = False

    def check(self, proof: Proof) -> None:
        """`proof` was asked for with the size of `tree_head`."""
        head, earlier = proof.head, self.tree_head
        signed = ((each.signature, each.statement(self.identity.game)) for each in (head, proof.checkpoint))
        if not all(self._is_signed(*each) for each in signed):
            self._tell("bad_signature")
            return
        if not _extends(proof.checkpoint, head, proof.from_checkpoint):
            self._store(proof.checkpoint)
            self._tell("two_histories")
        if head.epoch in self._epochs_left or (earlier and earlier.epoch and not head.epoch):
            self._tell("two_histories")
        elif earlier and earlier.epoch != head.epoch:
            # Each time, since the record holds only the last restore of one backup.
            self._keep(Note("restored", self._cycle))
        elif earlier and not _extends(earlier, head, proof.from_earlier):
            self._tell("two_histories")
        if self.chain and self.chain.first and self.chain.epoch != head.epoch:
            self._retire()
        if head != earlier:
            self._keep(head)

    def _see_seal(self, seal: Seal, is_live: bool) -> None:
        if not self._is_genuine(seal):
            return
        self._in_the_log[seal.number] = seal
        if self.chain and self.chain.epoch == seal.epoch and self._answered.get(seal.number, seal) != seal:
            self._store(seal)
            self._tell("sealed_twice", seal.number)
        if self.seat and self.seat.first and not serves(self.seat, max(seal.number + 1, self.seat.first)):
            self.is_seated = False
        if self.seat not in seal.stored().roster:
            self._note_absence("left_off", seal.number, is_live)

    def _note_absence(self, what: Notice, draw: int, is_live: bool) -> None:
        if is_live:
            self._tell(what, draw)
        elif self._has_joined and Note(what, self._cycle, draw) not in self.notes:
            self.cycles_missed.add(self._cycle)

    def _see_shares(self, event: Mapping[str, Any]) -> None:
        number = event["number"]
        if number not in self._in_the_log:
            return
        sealed, shares = self._in_the_log[number].stored(), [bytes.fromhex(each) for each in event["shares"]]
        statement = seal_statement(self.identity.game, sealed)
        self._throws.draw = SeenDraw(number, sealed.of_cycle, draw_digest(statement, shares).hex())
        given = dict(zip(sealed.roster, shares, strict=False))
        if len(shares) != len(sealed.roster) or not all(
            is_share(seat, number, share) for seat, share in given.items() if share
        ):
            self._tell("wrong_share", number)
        elif event["abandoned"]:
            self._tell("abandoned", number)
        elif self.seat in given and bool(given[self.seat]) != (number in self._answered):
            self._tell("share_unrecorded" if number in self._answered else "share_not_given", number)

    def _see_join(self, seat: Seat, is_live: bool) -> None:
        if seat.owner == self.identity.owner:
            is_awaited = self.chain is not None and not self.chain.first and seat.anchor == self.anchor
            self.is_seated = is_awaited or seat == self.seat
            self._has_joined |= self.is_seated
            if is_live and not self.is_seated:
                self._tell("displaced")

    def _retire(self) -> None:
        self.chain, self._links, self._answered = None, [], {}
        self.is_seated = self._has_joined = False

    def _is_genuine(self, seal: Seal) -> bool:
        genuine = self._is_signed(seal.signature, seal_statement(self.identity.game, seal.stored()))
        if not genuine:
            self._tell("bad_signature", seal.number)
        return genuine

    def _is_signed(self, signature: str, statement: bytes) -> bool:
        return is_signed(bytes.fromhex(self.identity.public_key), bytes.fromhex(signature), statement)

    def _tell(self, what: Failure | Notice, draw: int = 0) -> None:
        if (note := Note(what, self._cycle, draw)) not in self.notes:
            self._keep(note)

    def _keep(self, item: Item) -> None:
        self._store(item)
        self._recall(item)

    def _recall(self, item: Item) -> None:
        match item:
            case Chain():
                if not item.first:
                    self._retire()
                self.chain, self._links = item, chain_from(bytes.fromhex(item.seed))
            case Seal():
                self._answered.setdefault(item.number, item)
            case TreeHead():
                if self.tree_head and self.tree_head.epoch != item.epoch:
                    self._epochs_left.add(self.tree_head.epoch)
                self.tree_head = item
            case Note():
                self.notes.append(item)


def _extends(earlier: TreeHead, later: TreeHead, path: list[str] | None) -> bool:
    roots = bytes.fromhex(earlier.root), bytes.fromhex(later.root)
    nodes = [bytes.fromhex(node) for node in path or ()]
    return is_consistent(earlier.size, roots[0], later.size, roots[1], nodes)
