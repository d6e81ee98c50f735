"""`wargame balance`, with real worker processes."""

from statistics import fmean

from domain.language import Phrase
from projections.analysis.balance import Outcome, balance_document, balance_of
from tests.support.cli import succeeds, wargame


def test_each_game_is_the_one_that_its_seed_gives(tmp_path):
    ran = succeeds("balance", "knoll", "--seeds", 4, "--cycles", 9, "--json")
    games = ran.json["games"]
    assert [(game["seed"], game["cycles"], game["ended"]) for game in games] == [
        (seed, 9, False) for seed in "1234"
    ]
    assert ran.err.endswith("4/4\n")
    for game in games:
        path = tmp_path / f"{game['seed']}.db"
        succeeds("new", path, "knoll", "--seed", game["seed"])
        assert succeeds("simulate", path, "--cycles", 9, "--json").json["standings"] == game["standings"]
    for seat in ran.json["seats"]:
        assert seat["mean"] == fmean(game["standings"][seat["owner"]] for game in games)


def test_one_game_claims_no_margin():
    table = succeeds("balance", "knoll", "--seeds", 1, "--lang", "fr").out.split("Chaque")[0]
    assert "1 partie jouée" in table and "green" in table and "±" not in table


def test_games_that_agree_claim_no_certainty():
    outcomes = [Outcome(str(seed), 1, True, "a", {"a": 3 + seed, "b": 1}) for seed in (1, 2)]
    first, second = balance_document(balance_of("T", outcomes), Phrase("x", "x"), "en").blocks[0].rows
    assert (first[1], first[3], second[1]) == ("4.5 ± 6.4", "1", "1")


def test_bad_requests_are_refused_before_any_game():
    for arguments in (["knoll", "--seeds", 0], ["knoll", "--seeds", 10**6], ["nowhere"]):
        ran = wargame("balance", *arguments)
        assert ran.status == 2 and ran.err.count("\n") == 1
