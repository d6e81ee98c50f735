"""Whatever is picked in a page's form, the parser reads the line as that form."""

from functools import cache
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from domain.nations.orders.reading import read
from tests.domain.nations.support import ford
from tests.support.page_forms import Filler

table_at_the_ford = cache(ford)


@given(st.sampled_from(["north", "organizer"]), st.sampled_from(["en", "fr"]), st.integers())
def test_a_filled_form_is_read_as_itself(sender, lang, seed):
    table = table_at_the_ford()
    filler = Filler(table, sender, Random(seed))
    for form in table.presenter.page_forms(table.game, sender, lang):
        assert read(filler.line(form), table.game.state).form == form.name
