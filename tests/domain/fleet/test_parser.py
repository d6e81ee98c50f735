import pytest

from domain.fleet.orders.reading import parse
from domain.lines import Refusal

READINGS = {
    "Déployer vigil 60,5 : 20 90°": "deploy vigil 60.5:20 90",
    "ordre vigil avant éperonner ruin": "order vigil ahead ram ruin",
    "ORDRE vigil rétrofusées.": "order vigil retros",
    "ordre vigil alerte": "brace vigil",
    "bouger vigil gb45 10 cm t22,5 max aborder ruin": "move vigil gp45 10 s22.5 max board ruin",
    "bouger\u00a0vigil\u202fstop": "move vigil hold",
    "tirer a b artillerie = 1, tout colonne c arc bâbord": "fire a b lances=1 all column c arc port",
    "nova vigil (60:85)": "nova vigil 60:85",
    "lancer vigil torpilles–abordage=3 −30": "launch vigil boarding-torpedoes=3 330",
    "lancer vigil chasseurs=1 débarquement=2 vague": "launch vigil fighters=1 boats=2 wave",
    "voler w1 10:10 20:20 ruin": "fly w1 10:10 20:20 ruin",
    "scinder w1 torpilleurs=1": "split w1 torpedo-bombers=1",
    "écran w1 fin": "screen w1 off",
    "tourelles ruin avec kin, twin": "turrets ruin with kin twin",
    "réparer ruin 7,4": "repair ruin 7 4",
    "dés 3,4, 5": "dice 3 4 5",
    "des cible": "dice hit",
    "auto swords.2 tourelles jamais": "auto swords.2 turrets never",
    "portée vigil ruin": "range vigil ruin",
    "Suite !": "next",
}


@pytest.mark.parametrize(("typed", "english"), READINGS.items())
def test_a_line_has_an_english_form_that_reads_the_same(typed, english):
    command = parse(typed, {})
    assert command.text == english
    assert parse(english, {}) == command


@pytest.mark.parametrize(
    ("typed", "reason", "details"),
    [
        ("mouve vigil 10", "unknown_command", {"suggestion": "move"}),
        ("order vigil lok", "expected", {"expected": "order", "suggestion": "lock"}),
        ("move vigil", "expected", {"expected": "leg", "found": ""}),
        ("move vigil 10 left", "expected", {"expected": "leg", "found": "left"}),
        ("move vigil -10", "expected", {"expected": "leg"}),
        ("move vigil 1e9", "expected", {"expected": "leg"}),
        ("move vigil max s45 max", "max_twice", {}),
        ("move vigil" + " 1" * 21, "too_many", {"limit": 20}),
        ("fire vigil ruin guns=0", "expected", {"expected": "amount"}),
        ("launch vigil torpedoes", "expected", {"expected": "heading"}),
        ("launch vigil torpedoes 361", "expected", {"expected": "heading"}),
        ("launch vigil bombers", "expected", {"expected": "amount"}),
        ("launch vigil bomber=2", "expected", {"expected": "ordnance", "suggestion": "bombers"}),
        ("deploy vigil 60 20 0", "expected", {"expected": "point"}),
        ("dice three", "expected", {"expected": "number"}),
        ("next please", "expected", {"expected": "end", "found": "please"}),
        ("dice " + "9" * 5000, "line_too_long", {"limit": 4000}),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_place(typed, reason, details):
    with pytest.raises(Refusal) as caught:
        parse(typed, {})
    assert (caught.value.reason, caught.value.understood) == (reason, False)
    assert details.items() <= caught.value.details.items()
