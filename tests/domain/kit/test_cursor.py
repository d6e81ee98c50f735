"""Whatever is typed, the cursor reads a folded copy and can give back the original."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.kit.cursor import Cursor
from domain.kit.dialect import Dialect
from domain.lines import Unreadable
from domain.text import fold


class Arrows(Dialect):
    rewrites = ((re.compile("→"), "->"), (re.compile("[«»]"), ""), *Dialect.rewrites)


PLAIN, ARROWS = Dialect(), Arrows()
NAME_WORDS = st.text("abcÉéœßZ19", min_size=1, max_size=6)
NAMES = st.lists(NAME_WORDS, min_size=1, max_size=3)
SPACES = st.sampled_from([" ", "  ", "\xa0", "\t", " \u200b"])


@given(NAMES, st.sampled_from([" ", "-", "_", "'", "\xa0"]), st.sampled_from(["{}", "[{}]", "- {}.", '"{}"']))
def test_a_name_is_found_in_any_case_and_punctuation(words, joiner, dress):
    name = " ".join(words)
    cursor = Cursor(dress.format(joiner.join(words).upper()), PLAIN, None)
    assert cursor.name(PLAIN.keyed([name])) == name
    assert cursor.done


@given(NAMES, NAME_WORDS)
def test_the_longer_of_two_names_is_read(words, more):
    short, long = " ".join(words), " ".join([*words, more])
    assert Cursor(long, PLAIN, None).name(PLAIN.keyed([short, long])) == long


@given(st.lists(st.tuples(NAME_WORDS | st.sampled_from(["→", "«a»"]), SPACES), max_size=5), NAMES)
def test_free_text_comes_back_as_typed_after_anything(before, words):
    note = " ".join(words)
    cursor = Cursor("• " + "".join(word + space for word, space in before) + f"note: {note} !", ARROWS, None)
    cursor.position = cursor.text.index("note: ") + len("note: ")
    assert cursor.free_text() == f"{note} !"


@given(st.text(max_size=40))
def test_any_text_can_be_traced_back(typed):
    cursor = Cursor(typed, PLAIN, None)
    assert fold(cursor.text) in fold(cursor.as_typed(0)) or not cursor.text
    assert cursor.as_typed(len(cursor.text)) in typed


@given(st.integers(0, 10**30), st.integers(0, 3))
def test_a_number_is_read_or_refused_by_its_value(number, zeros):
    cursor = Cursor("0" * zeros + str(number), PLAIN, None)
    if 1 <= number <= 1000:
        assert cursor.number(1, 1000) == number
    else:
        with pytest.raises(Unreadable, match="out_of_range"):
            cursor.number(1, 1000)


def test_free_text_stops_at_a_keyword():
    cursor = Cursor("Œil d'Or  BECAUSE a duel", PLAIN, None)
    assert cursor.free_text(re.compile(r" because\b")) == "Œil d'Or"


def test_a_line_past_the_limit_is_refused():
    with pytest.raises(Unreadable, match="line_too_long"):
        Cursor("a" * 2001, PLAIN, None)
