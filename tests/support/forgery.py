"""Tampering with a record, as a dishonest holder of the file might."""

from msgspec.structs import replace

from domain.common import CheckpointSigned
from domain.event import Entry
from replay.log import MemoryLog
from replay.records import BODY_START, NO_HEAD, body_of, seal
from replay.signing import Signer, checkpoint_statement


def rechained(table, records, resign=False):
    """A log of these records, renumbered and with every hash recomputed; with `resign`, checkpoints too."""
    signer = Signer(table.log.off_log("secret", "signing_key"))
    head, sealed = NO_HEAD, []
    for position, record in enumerate(records, 1):
        body = record.state[BODY_START:]
        if resign and record.topic.startswith(CheckpointSigned.topic):
            entry = table.history.codec.read(record)
            signature = signer.sign(checkpoint_statement(table.game.name, entry.event.closed, head))
            body = body_of(replace(entry, event=replace(entry.event, head=head, signature=signature)))
        sealed.append(seal(head, position, record.topic, body))
        head = sealed[-1].hash
    return MemoryLog(sealed)


def altered(table, position, **fields):
    """The table's records, with fields of one event changed and its hash left as it was."""
    records = list(table.log.records)
    entry: Entry = table.history.entry(position)
    old = records[position - 1]
    body = body_of(replace(entry, event=replace(entry.event, **fields)))
    records[position - 1] = old._replace(state=old.state[:BODY_START] + body)
    return records


def forged(table, position, **fields):
    """A log, without secrets, in which one event is changed and the chain and signatures are remade."""
    return rechained(table, altered(table, position, **fields), resign=True)
