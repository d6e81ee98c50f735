from tests.support.games import Table


def test_a_changed_profile_is_listed_among_the_options():
    table = Table.new(
        'ruleset = "imperium"\nname = "Forced march"\nowners = [{ code = "RED" }]\n'
        'bodies = [{ name = "Prima" }]\nprofiles.troop = { speed = 2, hull = 2 }'
    )
    changed = [row for row in table.presenter.options(table.game, "en").rows if "profiles" in row[0]]
    assert changed == [["profiles.troop.speed", "2", "IMP-12", "instead of the book's 1"]]


def test_the_rule_on_profiles_gives_their_figures(table):
    [rule] = [rule for rule in table.presenter.rules() if rule.id == "IMP-12"]
    assert "Free trader (3, 8, 2, 5, 5, 5, 10, 400, 25)." in rule.text.en
