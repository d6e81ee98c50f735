"""One line of the organizer's: what it does is checked, then told to its audience, then done."""

from functools import partial

from domain.commands import TransmissionReceived
from domain.cycle import end_game
from domain.dice import Dice
from domain.event import PUBLIC, Audience, Steps, audience_of, caused_by
from domain.imperium.events.story import StoryTold
from domain.imperium.model.reasons import Hindrance
from domain.imperium.model.worth import final_result
from domain.imperium.orders import story
from domain.imperium.orders.story_parser import read_story
from domain.imperium.rules.story import changes, pieces, signals, world
from domain.imperium.state import Imperium, State
from domain.layout import read_as_meant
from domain.lines import Line, Refusal, accepted


def tell(game: Imperium, transmission: TransmissionReceived, line: Line, dice: Dice) -> Steps[None]:
    """It raises a `Refusal` only before its first event."""
    told, form, parts, rule = read_as_meant(partial(read_story, game), line.text)
    order = told.order
    audience = _usual_audience(game.state, order) if told.audience is None else told.audience
    steps = _effects(game, order, signals.Intervention(transmission, line.number, audience))
    try:
        first = next(steps, None)
    except Hindrance as hindrance:
        raise Refusal(hindrance.reason, rule, **hindrance.details) from None
    position = yield accepted(transmission, line, form, parts, rule)
    position = yield StoryTold(order=order, reason=told.reason, rule=rule, cause=position, audience=audience)
    if first is not None:
        yield from caused_by(position, steps, first)
    if isinstance(order, story.EndGame):
        yield from end_game(game, dice, final_result(game.state), rule, position)


def _usual_audience(state: State, order: story.StoryOrder) -> Audience:
    """Those whom it concerns. The sender of a transmission that is tampered with is not told."""
    match order:
        case story.GrantGoods() | story.GrantUnit() | story.GrantBuilding() | story.CopyTransmission():
            return audience_of(order.to)
        case story.TransferGoods():
            return audience_of(order.giver, order.to)
        case story.RemoveGoods():
            return audience_of(order.giver)
        case story.TransferPiece():
            return audience_of(state.pieces[order.piece].owner, order.to)
        case story.ForgeTransmission():
            return audience_of(order.author)
        case story.DelayTransmission() | story.DropTransmission():
            return audience_of()
        case story.SetWind() | story.SetPrice() | story.LaunchComet() | story.Announce() | story.EndGame():
            return PUBLIC
    return audience_of(state.pieces[order.piece].owner)


def _effects(game: Imperium, order: story.StoryOrder, intervention: signals.Intervention) -> Steps[None]:
    match order:
        case story.GrantUnit() | story.GrantBuilding():
            yield from pieces.grant(game.state, order)
        case story.MovePiece():
            yield from pieces.relocate(game.state, order)
        case story.TransferPiece() | story.RemovePiece():
            yield from pieces.take_away(game.state, order)
        case story.ChangePiece() | story.ChangeCargo() | story.ChangeUpgrade() | story.ChangeMishap():
            yield from changes.change(game.state, order)
        case story.GrantGoods() | story.TransferGoods() | story.RemoveGoods():
            yield from world.move_goods(game.state, order)
        case story.SetWind() | story.SetPrice() | story.LaunchComet():
            yield from world.stir(game, order)
        case story.DelayTransmission() | story.DropTransmission():
            yield from signals.hold_up(game, order, intervention)
        case story.CopyTransmission():
            yield from signals.copy(game.state, order)
        case story.ForgeTransmission():
            yield from signals.forge(game, order, intervention)
