"""What a branch inherits, as docs/formats.md has it."""

import pytest

from domain.commands import Admit, BranchOpened, Replace, SetDie
from domain.language import UserError
from replay.branch import plan_branch
from server.writing.rulings import rule
from tests.support.played import entries_of_kind, server_throws, transmissions
from tests.support.small_games import hill

KEY = "1/2/1/shove/blue/0"


@pytest.fixture
def table():
    table = hill()
    table.send("red", "climb")
    table.send("blue", "shove red")
    return table


@pytest.mark.parametrize(
    ("old", "new", "keys"),
    [
        ("climb\nshove red", "shove red\nclimb", (2, 1)),
        ("climb\nshove red", "shove reed\nclimbs\nxyz", (2, 1, 0)),
        ("climb\nclimb", "climb\n\nclimb\nclimb", (1, 0, 2, 0)),
        ("climb # a\nshove red # b # c", "shove red # a\nclimb # b # c", (2, 1)),
        ("climb\nshove red", "shove reed", (2,)),
    ],
)
def test_a_replaced_line_takes_the_number_of_the_old_line_most_like_it(old, new, keys):
    table = hill()
    table.send("blue", old)
    assert plan_branch(table.history, [Replace(1, new)]).commands[0].line_keys == keys


@pytest.mark.parametrize("face", [1, 6])
def test_a_set_die_is_a_table_die_with_no_digest_and_outlives_later_rewrites(table, face):
    rule(table.referee, "rewrite", "cocked", changes=[SetDie(KEY, (3,))])
    rule(table.referee, "rewrite", "misread", changes=[SetDie(KEY, (face,))])
    (throw,) = plan_branch(table.history, [Replace(1, "grimper")]).kept[KEY]
    assert (throw.values, throw.source, throw.digest, throw.mark) == ((face,), "table", b"", "set")


@pytest.mark.parametrize("faces", [(), (0,), (7,), (1, 1)])
def test_a_set_die_has_one_possible_face_for_each_die(table, faces):
    with pytest.raises(UserError, match="that throw is 1d6"):
        plan_branch(table.history, [SetDie(KEY, faces)])


def test_a_branch_takes_fifty_changes_at_most(table):
    assert plan_branch(table.history, [Replace(1, "climb")] * 50)
    with pytest.raises(UserError, match="50 changes at most"):
        plan_branch(table.history, [Replace(1, "climb")] * 51)


def test_a_die_is_set_by_its_id_and_the_branch_forks_at_its_own_command(table):
    (throw,) = server_throws(table)
    table.advance()
    table.send("red", "climb")
    table.send("blue", "shove red")
    assert plan_branch(table.history, [SetDie(KEY, (1,))]).fork == transmissions(table)[1].position - 1
    with pytest.raises(UserError, match='no throw has the key or id "1/9"'):
        plan_branch(table.history, [SetDie("1/9", (1,))])
    rule(table.referee, "rewrite", "cocked", changes=[SetDie(throw.id, (1,))])
    assert entries_of_kind(table, BranchOpened)[0].event.changes == (SetDie(KEY, (1,)),)


def test_admitting_goes_back_one_close_however_many_have_followed(table):
    missed = table.advance()[0].position
    table.send("red", "climb")
    table.advance()
    assert plan_branch(table.history, [Admit(3)]).fork == missed - 1


def test_a_ruling_with_too_many_changes_or_too_long_a_text_is_refused_whole(table):
    before = table.game.position
    for changes in ([Replace(1, "climb")] * 51, [Replace(1, "x" * 10**7)]):
        with pytest.raises(UserError):
            rule(table.referee, "rewrite", "misread", changes=changes)
    assert table.log.last_position() == before
