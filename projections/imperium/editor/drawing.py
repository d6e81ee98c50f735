"""The plan on the map: each piece where its orders leave it, and the way there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from msgspec.structs import replace

from domain.event import ORGANIZER
from domain.imperium.model.geography import Geography
from domain.imperium.orders import order as orders
from domain.imperium.rules.cycle.queue import known_orders
from domain.imperium.state import State
from domain.language import Lang
from projections.imperium.editor.itinerary import Stage, itineraries
from projections.imperium.view.board import board
from projections.imperium.view.layout import cell_spot, spot_of
from projections.imperium.view.scene import scene
from projections.imperium.wording import TEXT
from projections.planning import Draft, with_moves_drawn
from projections.scene import Arrow, Scene, Spot

_Kind = Literal["plan", "attack", "support"]


def planned_scene(draft: Draft[State], scenes: tuple[Scene, Scene], lang: Lang) -> Scene:
    game, owner = draft.after, draft.sender
    if owner == ORGANIZER:
        return with_moves_drawn(*scenes)
    geography, view = game.state.geography, board(game, draft.viewer)
    shown = {piece.public_code or code: piece for code, piece in view.pieces.items()}
    ordered = {waiting.piece for waiting in known_orders(game.state, owner)}
    arrows: dict[str, list[Arrow]] = defaultdict(list)
    for code, itinerary in itineraries(game, owner, ordered).items():
        piece = shown[code]
        if piece.cell:
            piece.cell = itinerary.at
        else:
            piece.place = itinerary.at or None
        for stage in itinerary.stages:
            for kind, spots in _lines(geography, stage, underground=bool(piece.cell)):
                for on, arrow in _arrows(spots, kind, owner):
                    arrows[on].append(arrow)
    drawn = scene(geography, view, lang)
    boards = tuple(replace(it, arrows=(*it.arrows, *arrows[it.id])) for it in drawn.boards)
    return Scene(boards, (TEXT.say("editor.plan_shown", lang), *drawn.status) if arrows else drawn.status)


def _lines(geography: Geography, stage: Stage, *, underground: bool) -> Iterator[tuple[_Kind, list[Spot]]]:
    path = [cell_spot(place) if underground else spot_of(geography, place) for place in stage.path if place]
    yield "plan", path
    match stage.waiting.order:
        case orders.Patrol(at=start, to=end):
            yield "plan", [spot_of(geography, place) for place in (start, end, start)]
        case orders.Attack(target_at=aim) | orders.Ram(target_at=aim):
            yield "attack", [*path[-1:], spot_of(geography, aim)]
        case orders.Support(target_at=aim):
            yield "support", [*path[-1:], spot_of(geography, aim)]


def _arrows(spots: Sequence[Spot], kind: _Kind, owner: str) -> Iterator[tuple[str, Arrow]]:
    """One for each board that the line crosses."""
    for on, stretch in groupby(spots, lambda spot: spot.board):
        points = tuple(point for point, _ in groupby((spot.x, spot.y) for spot in stretch))
        if len(points) > 1:
            yield on, Arrow(points, kind, owner)
