import re
from pathlib import Path
from random import Random

import pytest

import domain.sweep
from domain.language import UserError
from domain.viewer import THE_PUBLIC
from projections import page_forms
from projections.document import Verbatim
from projections.game_view import GameView
from projections.presenter import Pointing
from projections.scene import Spot
from projections.sweep.presenter import PRESENTER
from projections.sweep.wording import TEXT
from server.writing.bot_play import Bots
from tests.domain.sweep.battles import BOTH_DONE, at_vanguard, in_battle, random_line
from tests.support.games import Table
from tests.support.played import in_mid_game


def latest(table, topic):
    return next(entry for entry in reversed(table.entries()) if entry.event.topic == topic)


def test_every_refusal_has_its_words_and_every_rule_its_text():
    source = "".join(path.read_text("utf-8") for path in Path(domain.sweep.__file__).parent.rglob("*.py"))
    raised = set(re.findall(r'(?:Refusal|Unreadable|unknown)\(\s*(?:cursor, )?"(\w+)"', source))
    raised |= {"too_slow", "line_too_long"}
    assert {f"refusals.{reason}" for reason in raised} == TEXT.notes("refusals").keys() - {"refusals._hint"}
    assert {f"labels.{reason}" for reason in raised} <= TEXT.notes("labels").keys()
    assert [rule.id for rule in PRESENTER.rules()] == [f"SWP-{number}" for number in range(1, 35)]


def test_the_manuals_scenario_loads():
    manual = (Path(__file__).parents[3] / "docs" / "sweep.md").read_text("utf-8")
    assert Table.new(re.search(r"```toml\n(.*?)```", manual, re.S)[1]).board()["stage"] == "terrain"


def test_the_scene_shows_claims_and_contests_with_row_1_at_the_bottom():
    table = in_battle()
    table.order("organizer", "as red move bikes 50,45", "as red move tanks C2", "as blue move mob m1=C2")
    scene = PRESENTER.scene(table.game, THE_PUBLIC, "fr")
    areas = {area.place: area for area in scene.boards[0].areas}
    assert areas["A1"].points == ((0, 80), (45, 80), (45, 120), (0, 120))
    assert [(areas[name].owner, areas[name].contested) for name in ("B2", "C2")] == [
        ("red", False),
        ("", True),
    ]
    pieces = {(piece.label, piece.place): piece for piece in scene.boards[0].pieces}
    assert (pieces["bikes", "B2"].x, pieces["bikes", "B2"].y, pieces["bikes", "B2"].count) == (50, 75, 5)
    assert (pieces["mob", "C2"].count, pieces["mob", "D3"].count) == (1, 2)
    assert scene.status == ("Tour 1 sur 4", "red : 2 territoires, 0 point", "blue : 1 territoire, 0 point")


def test_a_secret_plan_shows_nowhere_until_the_end():
    table = Table.new("ash-plains")
    table.order("red", *(f"terrain t{n} {15 * n},{10 * n}" for n in range(12)))
    table.order("organizer", *BOTH_DONE, "as red tiebreak 6 1", "as red zone A1 B1", *BOTH_DONE)
    table.order("red", "spacecraft cruiser at dawn")

    def shown_to(name):
        viewer = table.game.disclosed_to(table.view(name).viewer)
        views = [PRESENTER.tables(table.game, viewer, "en"), PRESENTER.scene(table.game, viewer, "en")]
        return [("at dawn" in str(view)) for view in (*views, table.board(name), table.events(name))]

    assert shown_to("blue") == shown_to("public") == [False] * 4
    assert "at dawn" not in str(PRESENTER.report(table.game, "blue", "en"))
    assert shown_to("red") == [True, False, True, True]
    table.order("blue", "concede")
    assert shown_to("public") == [True, False, True, True]


def test_the_working_of_a_territory_and_of_a_score():
    table = in_battle()
    table.order("red", "move bikes B2 b4=C2 b5=C2")
    table.order("blue", "move buggies b1=B2", "kill warband", "kill mob.fort")
    table.advance(cycles=4)
    count, outcome = latest(table, "territories.counted").event, latest(table, "outcome.decided").event
    assert (
        "B2: buggies (blue) contests it with a weight of 1; one unit is enough (SWP-21)"
        in PRESENTER.working(count, "en")
    )
    assert "Total pour red : 400 + 137,5 = 537,5 points" in PRESENTER.working(outcome, "fr")
    judged = {event.count.territory: event for event in (table.history.entry(at).event for at in count.also)}
    assert latest(table, "formation.moved").position in judged["B2"].also
    assert latest(table, "formation.moved").position not in judged["A1"].also
    assert latest(table, "units.lost").position in outcome.also


def test_facts_count_each_point_of_weight_once():
    table = in_battle()
    table.order("red", "move mech B2", "damage titan.t 2", "damage titan.t 3")
    move, *strikes = [fact for entry in table.entries() for fact in PRESENTER.facts(table.game, entry.event)]
    assert (move.piece, [spot.place for spot in move.path]) == ("mech.apc", ["A1", "B2"])
    assert [(strike.attacker, strike.damage) for strike in strikes] == [("blue", 2), ("blue", 1)]


def test_advance_waits_for_the_set_up_and_for_disputes():
    with pytest.raises(UserError, match="Turn 1 has not begun"):
        at_vanguard().advance()
    table = in_battle()
    table.order("red", "move bikes C2")
    report = latest(table, "formation.moved").id
    table.order("blue", f"dispute {report} too far")
    with pytest.raises(UserError, match=report):
        table.advance()
    [(owner, alert)] = PRESENTER.alerts(table.game, 0, "en")
    assert owner == "blue"
    assert "too far" in alert
    [withdrawal] = PRESENTER.waiting(table.game, "blue", "fr")
    table.order("blue", withdrawal.text)
    assert table.advance()


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("lang", "verb"), [("en", "correct"), ("fr", "corriger")])
def test_compensation_reaches_the_wanted_table(seed, lang, verb):
    random, tables = Random(seed), (in_battle(), in_battle())
    for table in tables:
        for player in ("red", "blue"):
            table.send(player, "\n".join(random_line(random, table.game.state, player) for _ in range(60)))
    actual, wanted = tables
    lines = PRESENTER.compensation(actual.game, wanted.game, "dispute #2\nbecause", lang)
    assert {line.split()[0] for line in lines} == {verb}
    actual.order("organizer", *lines)
    assert actual.board() == wanted.board()
    assert PRESENTER.compensation(actual.game, wanted.game, "again", lang) == []


def test_a_report_offers_the_positions_as_they_are():
    table = in_battle()
    table.order("red", "move bikes B2 b5=off", "kill tanks", "move mech C1")
    [orders] = [block for block in PRESENTER.report(table.game, "red", "fr") if isinstance(block, Verbatim)]
    assert orders.text.splitlines() == [
        "déplacer bikes B2 b5=hors",
        "déplacer titan A1",
        "déplacer mech C1",
        "déplacer foot A1",
    ]


def test_composed_lines_are_accepted_at_every_stage():
    table, random, forms = Table.new("ash-plains"), Random(1), set()
    for _ in Bots(table.referee).play_cycle():
        sender, lang = random.choice(["red", "blue", "organizer"]), random.choice(["en", "fr"])
        pieces = list(table.game.state.units)
        spot = Spot("table", random.uniform(0, 180), random.uniform(0, 120))
        piece = random.choice(pieces)
        taps = [Pointing(), Pointing(spot=spot), Pointing(piece), Pointing(piece, spot)]
        for pointing in [*taps, Pointing(piece, target=random.choice(pieces))]:
            for line in PRESENTER.compose(table.game, sender, pointing, lang):
                [answer] = table.check(sender, line.text)["lines"]
                assert answer["status"] == "accepted", answer
                forms.add(answer["form"])
    assert forms >= {"terrain", "done", "reserve", "move", "kill", "broken", "endturn"}


def test_the_keys_of_the_board_are_worded_in_french():
    table = Table.new("ash-plains").simulate(4)
    board = table.presenter.board(table.game, THE_PUBLIC)
    items = [
        item for key in ("owners", "formations", "pieces", "territories") for item in board[key].values()
    ]
    keys = {*board, *(key for item in items for key in item)}
    worded_by_the_core = {"owners", "pieces", "owner", "at", "status", "stock"}
    alike_in_both = {"formation", "formations", "fortifications", "points", "table", "type"}
    assert {key for key in keys if PRESENTER.word(key, "fr") == key} <= worded_by_the_core | alike_in_both


def test_sentences_name_the_armies_and_the_score_table_gives_their_ids():
    table = in_mid_game("sweep")
    view = GameView(table.history, THE_PUBLIC, "fr")
    told = [event["message"] for event in view.events(table.entries())]
    told += [step for entry in table.entries() for step in view.working(entry.event)]
    told += view.scene().status
    assert any(sentence.startswith("Ember Legion déplace") for sentence in told)
    assert [sentence for sentence in told if re.search(r"\b(red|blue)\b", sentence)] == []
    score, _, army, *_ = PRESENTER.tables(table.game, THE_PUBLIC, "fr")
    assert (score.rows[0][0], army.title) == ("Ember Legion (red)", "Armée d'Ember Legion")


def test_a_page_form_offers_a_player_their_own_formations_and_the_organizer_any_report():
    game = in_battle().game
    forms = {form.name: form for form in PRESENTER.page_forms(game, "blue", "fr")}
    verb, formation = forms["broken"].parts
    assert (verb.text, formation.choices) == ("démoralisée", [each.id for each in game.state.army("blue")])
    [correction] = [form for form in PRESENTER.page_forms(game, "organizer", "en") if form.name == "correct"]
    [reports] = [part for part in correction.parts if isinstance(part, page_forms.Alternatives)]
    offered = " ".join(branch[0].text for branch in reports.branches)
    assert offered == "move kill damage broken rally holds embark disembark dice"
