"""Where a viewer's steps begin and end owes nothing to hidden events."""

import pytest
from msgspec.structs import replace

from replay.steps import steps_of
from tests.support.played import in_mid_game


@pytest.mark.parametrize("is_public", [True, False])
def test_steps_are_the_same_whatever_the_hidden_events_were(is_public, monkeypatch):
    table = in_mid_game("imperium").copy()
    view = table.view("public" if is_public else table.game.owners[0].code)
    history, cycles = table.history, range(table.game.closed + 1)

    def steps():
        return [[entry.id for entry in step.entries] for cycle in cycles for step in steps_of(view, cycle)]

    def unlinked(entry):
        return entry if view.sees(entry) else replace(entry, event=replace(entry.event, cause=0))

    real, entry_at, entries_of = steps(), history.entry, history.entries_of
    monkeypatch.setattr(history, "entry", lambda position: unlinked(entry_at(position)))
    monkeypatch.setattr(history, "entries_of", lambda cycle: filter(view.sees, entries_of(cycle)))
    is_the_same = steps() == real
    assert is_the_same and len(real) > len(cycles)
