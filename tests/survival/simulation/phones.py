"""Honest witnesses whose connections come and go, and a server that may die while it waits for them."""

from replay.witness import FAILURES, Witness
from tests.support.witnesses import Phone, Room
from tests.survival.invariants import require
from tests.survival.simulation.machine import Death

_DEATH_RATE, _LOSS_RATE = 0.15, 0.1


class Phones(Room):
    def __init__(self, game, owners, random, figures):
        self.phones = {owner: Phone(game, owner) for owner in owners}
        self.silent, self._random, self._figures = set(), random, figures
        self.are_reliable = False

    def shares(self, seal, is_resolved):
        if self.are_reliable:
            return super().shares(seal, is_resolved)
        self._die_sometimes()
        self.silent = {owner for owner in self.phones if self._random.random() < _LOSS_RATE}
        shares, self.silent = super().shares(seal, is_resolved), set()
        self._die_sometimes()
        return {owner: share for owner, share in shares.items() if self._random.random() >= _LOSS_RATE}

    def _die_sometimes(self):
        if self._random.random() < _DEATH_RATE / 2:
            self._figures["kills between seal and throw"] += 1
            raise Death

    def tend(self, server):
        """One phone sleeps, reloads its page, or looks at the game and joins if it has no seat."""
        phone, luck = self._random.choice(list(self.phones.values())), self._random.random()
        phone.is_online = luck > 0.15
        if luck > 0.85:
            phone.witness, phone.seen = Witness(phone.witness.identity, phone.kept, phone.kept.append), 0
        if phone.is_online:
            self.check(phone, server)
            if not phone.witness.is_seated and not server.referee.game.ended:
                phone.join(server)

    def check(self, phone, server):
        server.run()
        if server.referee.owes_a_restore:
            server.finish_what_is_owed()
        charges = FAILURES.intersection(phone.look(server))
        require(not charges, "honest server charged", f"{phone.owner} says {charges}")
