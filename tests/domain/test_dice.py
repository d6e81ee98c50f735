import hmac
from collections import Counter

from domain.chance import derive_faces
from domain.common import CycleClosed, CycleOpened, DiceRolled
from tests.support.games import Table
from tests.support.played import entries_of_kind

# The chi-squared values that fair dice exceed one time in a thousand.
LIMIT_FOR_5_DEGREES, LIMIT_FOR_35_DEGREES = 20.515, 66.619


def chi_squared(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_million_dice_are_fair_singly_and_in_pairs():
    throws = (derive_faces(b"secret", b"digest", f"1/{n}/1/attack/A/0", 6, 10) for n in range(100_000))
    faces = [face for throw in throws for face in throw]
    assert len(faces) == 1_000_000
    assert chi_squared(Counter(faces), 6) < LIMIT_FOR_5_DEGREES
    assert chi_squared(Counter(zip(faces[::2], faces[1::2], strict=True)), 36) < LIMIT_FOR_35_DEGREES


def test_words_that_would_favour_low_faces_are_skipped():
    sides = 3 * 2**30  # A quarter of all words lie past the last whole multiple.
    faces = derive_faces(b"secret", b"", "key", sides, 3000)
    assert 0.30 < sum(face <= 2**30 for face in faces) / len(faces) < 0.37  # A third; a half if none were.


def test_a_face_follows_the_documented_recipe():
    word = int.from_bytes(hmac.digest(b"secret", b"6469|7/1/2/attack/A/0|0", "sha256")[:4], "big")
    assert derive_faces(b"secret", b"di", "7/1/2/attack/A/0", 6, 1) == (word % 6 + 1,)


def played(seed, wait=0, comment=""):
    table = Table.new("knoll", seed=seed)
    table.clock.random_bytes(wait)
    for _ in range(10):
        table.clock.wait(wait)
        table.order("red", f"climb {comment}")
        table.order("blue", "shove red")
        table.advance()
    return [entry.event.values for entry in entries_of_kind(table, DiceRolled)]


def test_the_same_seed_and_orders_give_the_same_dice_whatever_the_time():
    assert played(1) == played(1, wait=7) != played(2)


def test_other_orders_give_other_dice():
    assert played(1) != played(1, comment="# up we go")


def test_a_secret_is_committed_to_before_its_dice_and_revealed_after():
    table = Table.new("knoll")
    table.order("red", "climb")
    table.order("blue", "shove red")
    secret = table.referee.chance.secret(1)
    assert not any(secret in record.state for record in table.log.records)
    table.advance()
    kinds = [
        type(entry.event) for entry in table.history.entries(kinds=[CycleOpened, DiceRolled, CycleClosed])
    ]
    assert kinds == [CycleClosed, CycleOpened, DiceRolled, CycleClosed, CycleOpened]
    assert entries_of_kind(table, CycleClosed)[1].event.secret == secret


def test_table_faces_come_first_and_those_left_are_reported():
    table = Table.new("knoll")
    table.order("red", "climb")
    answer = table.order("blue", "shove red", faces=[2, 6, 1])
    (throw,) = entries_of_kind(table, DiceRolled)
    assert (throw.event.values, throw.event.source, answer["unused_dice"]) == ((2,), "table", [6, 1])
