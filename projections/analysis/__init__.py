"""A game in figures and as a story, for any ruleset, as far as one viewer may know it."""

from collections.abc import Iterator

from msgspec.structs import asdict

from domain.common import Result
from projections.analysis import combat, economy, mistakes
from projections.analysis.awards import Award, awards_earned
from projections.analysis.chronicle import Chapter, chapters_of
from projections.analysis.fairness import Fairness, fairness_of_dice
from projections.analysis.luck import Luck, luck_of_owners
from projections.analysis.pieces import KnownPiece, known_pieces
from projections.analysis.survey import Survey
from projections.analysis.turning import Shifts, TurningPoint, find_shifts, turning_point
from projections.game_view import BoardHeading, GameView
from projections.shown import ShownOwner


class Analysis(BoardHeading, kw_only=True):
    """`docs/analysis.md` describes each key."""

    result: Result | None
    partial: bool
    ranked: bool
    cycle_word: str
    score_word: str
    damage_meaning: str
    owners: list[ShownOwner]
    words: dict[str, str]
    cycles: list[int]
    standings: dict[str, list[float]]
    stocks: list[economy.Stock]
    flows: list[economy.Flow]
    waste: list[economy.Wasted]
    fights: list[combat.Fights]
    heat: list[combat.Heat]
    luck: list[Luck]
    dice: list[Fairness]
    orders: list[mistakes.LinesSent]
    ignored: list[mistakes.Mistake]
    typing_errors: list[mistakes.Mistake]
    forbidden: list[mistakes.Mistake]
    turning_points: list[TurningPoint]
    searched_whole_game: bool
    chronicle: list[Chapter]
    awards: list[Award]
    pieces: list[KnownPiece]


def analyse(view: GameView) -> Analysis:
    return next(analyse_each(view))


def analyse_each(*views: GameView) -> Iterator[Analysis]:
    """For views that differ only in language: the game is searched once, and told in each."""
    survey, pieces = Survey(views[0]), list(known_pieces(views[0]).values())
    shifts = find_shifts(survey, len(views[0].pieces()))
    return (_told(survey.through(view), shifts, pieces) for view in views)


def _told(survey: Survey, shifts: Shifts, pieces: list[KnownPiece]) -> Analysis:
    view = survey.view
    game, presenter, lang = view.history.game, view.presenter, view.lang
    luck, orders = luck_of_owners(survey), mistakes.lines_sent(survey)
    stocks, flows, waste = economy.stocks(survey), economy.flows(survey), economy.waste(survey)
    codes = {stock.good for stock in stocks}
    codes.update(*((flow.good, flow.why) for flow in flows), *((lost.good, lost.why) for lost in waste))
    return Analysis(
        **asdict(view.heading(game)),
        result=game.result,
        partial=not view.viewer.sees_all,
        ranked=survey.is_ranked,
        cycle_word=presenter.cycle_word.say(lang),
        score_word=presenter.score_word.say(lang),
        damage_meaning=presenter.damage_meaning.say(lang),
        owners=[ShownOwner(owner.code, owner.name, owner.colour) for owner in game.owners],
        words={code: presenter.word(code, lang) for code in sorted(codes)},
        cycles=list(survey.scores),
        standings={
            owner: [then.get(owner, 0) for then in survey.scores.values()] for owner in survey.final_scores
        },
        stocks=stocks,
        flows=flows,
        waste=waste,
        fights=combat.fights(survey),
        heat=combat.heat(survey),
        luck=luck,
        dice=fairness_of_dice(survey),
        orders=orders,
        ignored=mistakes.ignored_orders(survey),
        typing_errors=mistakes.refused_lines(survey, understood=False),
        forbidden=mistakes.refused_lines(survey, understood=True),
        turning_points=[turning_point(survey, shift) for shift in shifts.greatest],
        searched_whole_game=shifts.complete,
        chronicle=chapters_of(survey, shifts),
        awards=awards_earned(survey, luck, orders),
        pieces=pieces,
    )
