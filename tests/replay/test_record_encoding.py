"""Any event of any ruleset is read back from its record as it was written."""

from hashlib import sha256

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect

from domain.event import Entry
from domain.evolve import event_types
from replay.records import Damaged, body_of, codec_for, next_head, seal
from server.registry import find_presenter
from tests.support.played import RULESETS

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
HEADS = st.binary(min_size=32, max_size=32)


def values_of(info):
    """A strategy for one of msgspec's descriptions of a type."""
    match info:
        case inspect.StructType() | inspect.NamedTupleType():
            return st.builds(info.cls, **{field.name: values_of(field.type) for field in info.fields})
        case inspect.UnionType():
            return st.one_of([values_of(member) for member in info.types])
        case inspect.LiteralType():
            return st.sampled_from(info.values)
        case inspect.TupleType():
            return st.tuples(*map(values_of, info.item_types))
        case inspect.CollectionType():
            container = {inspect.VarTupleType: tuple, inspect.ListType: list}[type(info)]
            least = info.min_length or 0
            return st.lists(values_of(info.item_type), min_size=least, max_size=least + 2).map(container)
        case inspect.DictType():
            return st.dictionaries(values_of(info.key_type), values_of(info.value_type), max_size=2)
    return plain_values_of(info)


def plain_values_of(info):
    match info:
        case inspect.IntType():
            return st.integers(
                *(
                    default if it is None else it
                    for it, default in ((info.ge, -(2**63)), (info.le, 2**63 - 1))
                )
            )
        case inspect.FloatType():
            return st.floats(info.ge, info.le, allow_nan=False)
        case inspect.StrType() if info.pattern:
            return st.from_regex(info.pattern, fullmatch=True)
        case inspect.StrType():
            return st.text(min_size=info.min_length or 0, max_size=min(info.max_length or 8, 8))
    return {
        inspect.BoolType: st.booleans(),
        inspect.BytesType: st.binary(max_size=8),
        inspect.NoneType: st.none(),
        inspect.AnyType: ANYTHING,
    }[type(info)]


def entries_of(kind):
    ids = st.binary(min_size=5, max_size=5).map(bytes.hex)
    return st.builds(
        Entry, st.integers(1, 10**9), ids, st.integers(0, 10**6), values_of(inspect.type_info(kind))
    )


# Shared events are tried once, with the last ruleset.
CODECS = {
    kind: codec_for(ruleset)
    for ruleset in (find_presenter(name).ruleset for name in RULESETS)
    for kind in event_types(ruleset)
}


@pytest.mark.parametrize("kind", CODECS, ids=lambda kind: f"{kind.__module__}.{kind.__name__}")
def test_an_event_round_trips_in_the_documented_record(kind):
    codec, topic = CODECS[kind], f"{kind.topic}.v{kind.version}"

    @settings(max_examples=6)
    @given(entries_of(kind), HEADS)
    def round_trips(entry, head):
        record = seal(head, entry.position, codec.topics[kind], body_of(entry))
        assert codec.read(record) == entry
        assert body_of(codec.read(record)) == body_of(entry)
        digest = sha256(head + topic.encode() + b"\0" + record.state[35:]).digest()
        assert msgpack.unpackb(record.state, strict_map_key=False)[:3] == [digest, entry.id, entry.cycle]
        assert next_head(head, topic, record.state) == record.hash == digest
        assert record.id_bytes == entry.id.encode()

    round_trips()


@given(
    st.sampled_from(list(CODECS)),
    st.dictionaries(st.sampled_from(["rule", "cause", "x"]), ANYTHING),
    st.data(),
)
def test_a_strangers_record_is_read_or_called_damaged(kind, fields, data):
    body = msgpack.packb(["0123456789", 1, fields])[1:]
    record = seal(bytes(32), 7, CODECS[kind].topics[kind], body[: data.draw(st.integers(1, len(body)))])
    try:
        assert type(CODECS[kind].read(record).event) is kind
    except Damaged as damage:
        assert damage.position == 7
