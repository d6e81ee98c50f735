"""Lines that a player may mean by pointing. The rules themselves vet each one before it is offered."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from domain.chance import NoChance
from domain.commands import TransmissionReceived
from domain.common import LineAccepted
from domain.dice import Dice
from domain.fleet.events.flow import PromptOpened
from domain.fleet.model.battle import Battle
from domain.fleet.model.geometry import Point, figure, written
from domain.fleet.orders.answering import transmit
from domain.fleet.orders.reading import translated
from domain.fleet.state import State
from domain.game import Game
from domain.language import Lang, capitalised
from projections.fleet.editor import offers
from projections.fleet.editor.advice import forecast
from projections.fleet.editor.offers import Offer
from projections.fleet.view.scene import pointed
from projections.fleet.wording import TEXT
from projections.presenter import Pointing, Suggestion

MOST_SUGGESTIONS = 12


def compose(game: Game[State], sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
    battle, prompt = game.state.battle, game.state.prompt
    if game.ended or sender not in battle.sides:
        return []
    spot = pointed(battle, pointing.spot) if pointing.spot else None
    if prompt and prompt.owner != sender:
        return []
    if prompt:
        extra = _vetted(game, sender, _further_answers(battle, prompt, spot), lang)
        return [*extra, *(_answer(line, lang) for line in prompt.answers)]
    return list(
        islice(_vetted(game, sender, _offers(battle, sender, pointing, spot), lang), MOST_SUGGESTIONS)
    )


def _offers(battle: Battle, sender: str, pointing: Pointing, spot: Point | None) -> Iterator[Offer]:
    target = battle.ships.get(pointing.target) or battle.ordnance.get(pointing.target)
    goal = target.at if target else spot
    ship, marker = battle.ships.get(pointing.piece), battle.ordnance.get(pointing.piece)
    if ship and ship.owner == sender:
        yield from offers.for_ship(battle, ship, goal, target.id if target else "")
    elif marker and marker.owner == sender:
        yield from offers.for_marker(marker, goal, target.id if target else "")
    elif not pointing.piece:
        yield from offers.for_step(battle, sender, goal)
    if piece := ship or marker:
        to = target.id if target else written(goal) if goal else ""
        if to:
            yield Offer(TEXT("offers.measure"), [f"range {piece.id} {to}"])
        else:
            yield Offer(TEXT("offers.show"), [f"show {piece.id}"])


def _answer(english: str, lang: Lang) -> Suggestion:
    line, label = translated(english, lang), f"offers.answer.{english.partition(' ')[0]}"
    return Suggestion(TEXT.say(label, lang) if label in TEXT else line, line)


def _further_answers(battle: Battle, prompt: PromptOpened, spot: Point | None) -> Iterator[Offer]:
    if prompt.kind == "set_down" and spot:
        heading = figure(battle.ships[prompt.unit].heading)
        yield Offer(TEXT("offers.come_out"), [f"choose {written(spot)} {heading}"])
    elif prompt.purpose == "scatter":
        yield Offer(TEXT("offers.on_target"), ["dice hit"])
    elif prompt.kind == "dice" and prompt.count == 1:
        yield from (Offer(TEXT("offers.face", face=face), [f"dice {face}"]) for face in range(1, 7))


def _vetted(game: Game[State], sender: str, offered: Iterator[Offer], lang: Lang) -> Iterator[Suggestion]:
    seen = set()
    for label, lines in offered:
        line = next((line for line in lines if _is_accepted(game, sender, line)), None)
        if line and line not in seen:
            seen.add(line)
            if line.startswith("fire ") and (dice := forecast(game.state.battle, sender, line)):
                label = TEXT("offers.with_forecast", label=label, dice=dice)
            yield Suggestion(capitalised(label.say(lang)), translated(line, lang))


def _is_accepted(game: Game[State], sender: str, line: str) -> bool:
    """The verdict is a line's first event. No event is applied and no die is thrown."""
    trial = TransmissionReceived(time=game.time, nonce=b"", number=0, sender=sender, text=line, salt=b"")
    return isinstance(next(transmit(game, trial, Dice(game, NoChance(), deque(), None)), None), LineAccepted)
