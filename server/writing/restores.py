"""Going back to a backup is put on record, by the first write to it."""

from domain.chance import SeededChance, commitment_to
from domain.commands import GameRestored
from domain.event import PUBLIC
from replay.history import RecordedHistory
from replay.log import OffLogKey
from server.writing.environment import Environment

MARK: OffLogKey = ("backup", "")
"""In a backup, the hash of its last record. The mark lapses once the log has grown."""
_ROUND_NUMBER, _LEAST_SKIPPED = 1000, 500


def restoration(history: RecordedHistory, chance: SeededChance, environment: Environment) -> GameRestored:
    """Receipt numbers leap to a round thousand, past those that the lost history is likely to have given."""
    game, epoch = history.game, environment.random_bytes(8).hex()
    return GameRestored(
        time=environment.now(),
        nonce=environment.random_bytes(16),
        epoch=epoch,
        of_cycle=game.cycle,
        retired_secret=b"" if game.ended else chance.secret(game.cycle),
        commitment=b"" if game.ended else commitment_to(chance.secret_in(epoch, game.cycle)),
        receipts=-(-(game.receipts + _LEAST_SKIPPED) // _ROUND_NUMBER) * _ROUND_NUMBER,
        audience=PUBLIC,
    )
