"""A small grammar that uses every kind of part."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.kit.cursor import Cursor
from domain.kit.dialect import Dialect
from domain.kit.forms import Form, Grammar
from domain.kit.parts import Arg, Either, Filler, IfMore, Many, Maybe, Word, Words, named, number, one_of
from domain.lines import Unreadable

DIALECT = Dialect()
PORTS = DIALECT.keyed(["Saint-Éloi", "Saint-Éloi 2", "Brest"])
PORT = named("port", lambda ports: ports)
GOODS = Words(Word("wood", "bois"), Word("salt", "sel"))
LOT = Many(
    "lot",
    Arg("count", number(1, 99)),
    Filler(Word("of", "de")),
    Arg("good", one_of("good", GOODS)),
    between=Word("+", "+", "et"),
    item=lambda count, good: (count, good),
    most=4,
)
SET = Word("set", "régler")
GRAMMAR = Grammar(
    Form(Word("ship", "expédier"), "R-1", None, (LOT, Word("to", "vers"), Arg("port", PORT))),
    Form(
        Word("->", name="sail"), "R-2", None, [Many("ports", Arg("port", PORT), to_the_end=True)], sign="-+>"
    ),
    Form(
        Word("look", "voir"),
        "R-3",
        None,
        [IfMore(Either(Word("all", "tout", sets="all"), Arg("port", PORT)))],
    ),
    Form(SET, "R-4", None, (Word("wind", "vent"), Arg("force", number(0, 9))), variant="set_wind"),
    Form(SET, "R-5", None, [Word("calm", "calme")], variant="set_calm"),
    lead=[Maybe(Word("at", "à"), Arg("hour", number(0, 23)))],
)


SOUP = "ship look set -> wind 3 100 wood + to Brest all at x ( é"


def read(text):
    form, values = GRAMMAR.read(Cursor(text, DIALECT, PORTS))
    return form.name, values


@given(
    st.lists(st.tuples(st.integers(1, 99), st.sampled_from(["wood", "salt"])), min_size=1, max_size=4),
    st.sampled_from(sorted(PORTS.values())),
    st.sampled_from([("en", "ship", " + ", "to"), ("fr", "EXPEDIER", " et ", "vers")]),
    st.sampled_from([" ", " de "]),
)
def test_a_line_reads_back_as_what_it_was_written_from(lot, port, language, filler):
    lang, verb, plus, to = language
    goods = plus.join(f"{count}{filler}{GOODS.spelled(good, lang)}" for count, good in lot)
    assert read(f"{verb} {goods} {to} {port}") == ("ship", {"lot": tuple(lot), "port": port})


@given(st.lists(st.sampled_from(SOUP.split()), max_size=7))
def test_any_line_is_read_or_refused_with_what_was_expected(words):
    try:
        assert read(" ".join(words))[0] in GRAMMAR.forms
    except Unreadable as refusal:
        assert refusal.reason == "out_of_range" or refusal.details["expected"]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("à 0 --> brest saint eloi 2", ("sail", {"hour": 0, "ports": ("Brest", "Saint-Éloi 2")})),
        ("look", ("look", {})),
        ("voir tout", ("look", {"all": "all"})),
        ("set wind 0", ("set_wind", {"force": 0})),
        ("régler calme.", ("set_calm", {})),
    ],
)
def test_readings(text, reading):
    assert read(text) == reading


@pytest.mark.parametrize(
    ("text", "reason", "rule", "details"),
    [
        ("shp 2 wood", "unknown", "", {"expected": "command", "near": "ship"}),
        ("ship 2 Wod to Brest", "unknown", "R-1", {"expected": "good", "found": "Wod", "near": "wood"}),
        ("ship 2 wood +", "incomplete", "R-1", {"expected": "number", "form": "ship"}),
        ("ship" + " 1 salt +" * 5, "too_many", "R-1", {"most": 4}),
        ("-> Brest Paris", "unknown", "R-2", {"expected": "port", "found": "Paris"}),
        ("look Brest now", "unexpected", "R-3", {"expected": "line_end", "found": "now"}),
        ("set wnd 3", "unknown", "R-5", {"form": "set", "near": "wind"}),
        ("set wind 10", "out_of_range", "R-4", {"least": 0, "most": 9}),
    ],
)
def test_refusals(text, reason, rule, details):
    with pytest.raises(Unreadable) as caught:
        read(text)
    assert (caught.value.reason, caught.value.rule) == (reason, rule)
    assert caught.value.details.items() >= details.items()
