"""The plan on the map: the course of each move, and a line from each firer to its target."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.fleet.events.motion import ShipMoved
from domain.fleet.events.ordnance import OrdnanceMoved
from domain.fleet.model.battle import Battle
from domain.fleet.model.geometry import Point
from domain.fleet.orders.reading import parse
from domain.fleet.state import State
from domain.language import Lang
from domain.refusals import Refusal
from projections.fleet.view.scene import drawn
from projections.fleet.wording import TEXT
from projections.planning import Draft
from projections.scene import Arrow, Scene


def planned_scene(draft: Draft[State], scenes: tuple[Scene, Scene], lang: Lang) -> Scene:
    """The status lines stay those of the game: the draft has closed no step yet."""
    before, after = scenes
    battle = draft.after.state.battle
    courses = [
        Arrow(tuple(drawn(battle, point) for point in event.path), "plan", event.owner)
        for event in draft.events
        if isinstance(event, ShipMoved | OrdnanceMoved) and len(set(event.path)) > 1
    ]
    status = before.status
    if battle.step != draft.before.state.battle.step:
        status += (TEXT.say("hints.after_the_draft", lang, battle=battle),)
    (board,) = after.boards
    return Scene((replace(board, arrows=(*board.arrows, *courses, *_shots(draft))),), status)


def _shots(draft: Draft[State]) -> Iterator[Arrow]:
    battle = draft.after.state.battle
    for text in (*(line.text for line in draft.lines), *draft.waiting):
        try:
            command = parse(text.partition("#")[0], battle.spellings)
        except Refusal:
            continue
        if command.verb in ("fire", "nova", "teleport"):
            start = _place(battle, command.unit)
            end = command.points[0] if command.points else _place(battle, command.target)
            if start and end:
                yield Arrow((drawn(battle, start), drawn(battle, end)), "attack", draft.sender)


def _place(battle: Battle, name: str) -> Point | None:
    """A squadron's is that of its first ship in action."""
    ships = battle.survivors(name) if name in battle.squadrons else []
    piece = ships[0] if ships else battle.ships.get(name) or battle.ordnance.get(name)
    return piece.at if piece else None
