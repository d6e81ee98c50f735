from datetime import date
from typing import Annotated, Literal

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta

from domain.commands import Change
from domain.language import UserError
from domain.mismatches import mismatches
from domain.schema import Count, Name, Table, read_table, table_errors
from server.web.routing import Body, Number, Query, read_body, read_query


class Unit(Table, frozen=True):
    code: Name
    kind: Literal["mule", "gull"] = "mule"
    at: str | int | None = None
    stock: dict[Name, Count] = {}


class Army(Table, frozen=True):
    units: Annotated[tuple[Unit, ...], Meta(max_length=3)] = ()
    size: tuple[Count, Count] = (1, 1)
    speed: Annotated[float, Meta(gt=0, le=9)] = 1
    colour: Annotated[str, Meta(pattern="^#")] = "#"
    level: Literal[1, 2] = 1
    hidden: bool = False


def unit(**keys):
    return {"units": [{"code": "A"}, {"code": "B", **keys}]}


@pytest.mark.parametrize(
    ("data", "english", "french"),
    [
        (unit(code=""), "units[2].code: write text in quotes of length >= 1", "de longueur >= 1"),
        (unit(at=[]), "units[2].at: write a whole number or text in quotes", "entier ou un texte"),
        (unit(stock={"a": 1, "b.c": -1}), "units[2].stock.b.c: write a whole number >= 0", "entier >= 0"),
        (unit(stock={"a": True}), "units[2].stock.a: write a whole number", "un nombre entier"),
        (unit(stock={"": 1}), "units[2].stock.: write text in quotes of length >= 1", "de longueur"),
        (unit(stock=3), "units[2].stock: write a table in {braces}", "une table entre {accolades}"),
        (unit(kind=3), "units[2].kind: write text in quotes", "un texte entre guillemets"),
        ({"units": [{"code": "A"}] * 4}, "units: write a list in [brackets] of length <= 3", "<= 3"),
        ({"size": [1]}, "size: write a list in [brackets] of length 2", "de longueur 2"),
        ({"size": [1, 10**10]}, "size[2]: write a whole number <= 1000000000", "<= 1000000000"),
        ({"speed": 0}, "speed: write a number > 0.0", "écrivez un nombre > 0.0"),
        ({"speed": date(2027, 1, 1)}, "speed: write a number", "écrivez un nombre"),
        ({"colour": "red"}, "colour: write text in quotes matching regex '^#'", "de la forme '^#'"),
        ({"level": 3}, "level: Invalid enum value 3", "valeur incorrecte"),
        ({"hidden": "no"}, "hidden: write true or false", "écrivez true ou false"),
    ],
)
def test_a_bad_value_is_told_with_its_place_and_what_to_write(data, english, french):
    with pytest.raises(UserError) as raised:
        read_table(data, Army)
    assert raised.value.phrase.en == english
    assert french in raised.value.phrase.fr


def test_every_error_of_a_table_can_be_had_at_once_and_each_once():
    data = {
        "units": [{"cod": "A", "Kind": "mulle"}, {"code": 2}, {"code": "C", "CODE": "D"}, {"code": "E"}],
        "speed": float("inf"),
        "size": [-1, "2"],
    }
    assert [error.phrase.en for error in table_errors(data, Army)] == [
        'units[1]: unknown key "cod"; did you mean "code"?',
        'units[1].kind: unknown value "mulle"; did you mean "mule"?',
        'units[1]: add the missing key "code"',
        'units[3]: "code" is given twice',
        "speed: write a finite number",
        "units: write a list in [brackets] of length <= 3",
        "units[2].code: write text in quotes",
        "size[1]: write a whole number >= 0",
        "size[2]: write a whole number",
    ]


KEYS = st.sampled_from([*Army.__struct_fields__, *Unit.__struct_fields__])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.sampled_from(["", "#", "mule", "7"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_each_mismatch_is_at_a_place_of_the_data_and_msgspec_agrees(data):
    found = list(mismatches(data, Army))
    if found:
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert(data, Army)
        with pytest.raises(UserError):
            read_table(data, Army)
    else:
        msgspec.convert(data, Army)
    for mismatch in found:
        holder = data
        for step in mismatch.path[:-1]:
            holder = holder[step]
        if mismatch.cause == "wrong":
            assert holder[mismatch.path[-1]] is mismatch.value
        else:
            assert (mismatch.path[-1] in holder) == (mismatch.cause == "unknown")


class Changes(Body, frozen=True):
    changes: list[Change]
    files: dict[str, bytes] = {}


class Paged(Query, frozen=True):
    after: Number = 0
    limit: Number = 0


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ([], "the body must be a JSON object"),
        ({}, "`changes` is missing"),
        ({"changes": [], "a` - at `$.b": 1}, "unknown key `a` - at `$.b`"),
        ({"changes": [{"receipt": 1}]}, "`changes[0].type` is missing"),
        ({"changes": [{"type": "swap", "receipt": 1}]}, "`changes[0].other` is missing"),
        ({"changes": [{"type": "drop", "receipt": 1, "other": 2}]}, "unknown key `changes[0].other`"),
        ({"changes": [{"type": "burn"}]}, "wrong value for `changes[0].type`: Invalid value 'burn'"),
        ({"changes": [{"type": 1}]}, "wrong value for `changes[0].type`: Expected `str`, got `int`"),
        ({"changes": [], "files": {"a": 1}}, "wrong value for `files.a`: Expected `bytes`, got `int`"),
    ],
)
def test_a_bad_body_is_told_with_its_place(body, told):
    with pytest.raises(UserError) as raised:
        read_body(msgspec.json.encode(body), Changes, as_text=False)
    assert raised.value.phrase.en == told


def test_the_bad_parameter_of_a_query_is_named_and_not_its_neighbour():
    with pytest.raises(UserError, match="wrong value for `limit`: Expected `int` >= 0"):
        read_query({"after": "3", "limit": "-1"}, Paged)
