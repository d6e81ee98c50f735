"""A game in figures and as a story, for any ruleset, as far as one viewer may know it."""

from collections.abc import Iterator

import msgspec

from projections.analysis import combat, economy, mistakes
from projections.analysis.awards import awards_json
from projections.analysis.chronicle import chronicle_json
from projections.analysis.fairness import dice_json
from projections.analysis.luck import luck_json
from projections.analysis.pieces import known_pieces
from projections.analysis.survey import Survey
from projections.analysis.turning import Shifts, find_shifts, shift_json
from projections.game_view import GameView
from projections.presenter import Json


def analysis_json(view: GameView) -> Json:
    """`docs/analysis.md` describes each key."""
    return next(analyses_json(view))


def analyses_json(*views: GameView) -> Iterator[Json]:
    """For lenses that differ only in language: the game is searched once, and told in each."""
    survey, pieces = Survey(views[0]), known_pieces(views[0])
    shifts = find_shifts(survey, len(views[0].pieces()))
    return (_told(survey.through(view), shifts, pieces) for view in views)


def _told(survey: Survey, shifts: Shifts, pieces: Json) -> Json:
    view = survey.view
    board, presenter, lang = view.board(), view.presenter, view.lang
    luck, orders = luck_json(survey), mistakes.orders_json(survey)
    goods = {
        "stocks": economy.stocks_json(survey),
        "flows": economy.flows_json(survey),
        "waste": economy.waste_json(survey),
    }
    codes = {
        item[key] for items in goods.values() for item in items for key in ("good", "why") if key in item
    }
    return {
        **{key: board[key] for key in ("game", "title", "ruleset", "viewer", "cycle", "open_cycle")},
        "result": board.get("result"),
        "partial": not view.viewer.sees_all,
        "ranked": survey.is_ranked,
        "cycle_word": presenter.cycle_word.say(lang),
        "score_word": presenter.score_word.say(lang),
        "damage_meaning": presenter.damage_meaning.say(lang),
        "owners": [msgspec.structs.asdict(owner) for owner in view.history.game.owners],
        "words": {code: presenter.word(code, lang) for code in sorted(codes)},
        "cycles": list(survey.scores),
        "standings": {
            owner: [then.get(owner, 0) for then in survey.scores.values()] for owner in survey.final_scores
        },
        **goods,
        "fights": combat.fights_json(survey),
        "heat": combat.heat_json(survey),
        "luck": luck,
        "dice": dice_json(survey),
        "orders": orders,
        "ignored": mistakes.ignored_json(survey),
        "typing_errors": mistakes.refused_json(survey, understood=False),
        "forbidden": mistakes.refused_json(survey, understood=True),
        "turning_points": [shift_json(survey, shift) for shift in shifts.greatest],
        "searched_whole_game": shifts.complete,
        "chronicle": chronicle_json(survey, shifts),
        "awards": awards_json(survey, luck, orders),
        "pieces": list(pieces.values()),
    }
