"""Whole lines for what a player has tapped, and for what the game awaits."""

from collections.abc import Iterator
from typing import TypeAlias

from domain.event import ORGANIZER
from domain.language import Lang, labelled
from domain.sweep.model.geometry import PIECES_PER_SQUARE, Point, deployment_zones, written
from domain.sweep.orders.words import AS, OFF
from domain.sweep.rules.set_up.scenery import may_fortify
from domain.sweep.rules.set_up.vanguard import may_be_vanguard
from domain.sweep.state import Formation, State, SweepGame, Unit, formation_of
from projections.roles import Pointing, Suggestion
from projections.sweep.view.scene import flipped
from projections.sweep.wording import TEXT
from projections.sweep.words.forms import FORMS

Proposal: TypeAlias = tuple[str, ...]
"""A command's form, then its arguments."""

_OFF_TABLE_FORMS = {"spacecraft": "spacecraft", "assault": "drop", "reserves": "reserve"}


def compose(game: SweepGame, sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
    state = game.state
    formation = state.formations.get(formation_of(pointing.piece))
    point = _tapped(state, pointing)
    if sender == ORGANIZER:
        if formation:
            prefix = f"{AS.spelled(lang)} {formation.owner} "
            lines = compose(game, formation.owner, pointing, lang)
            return [Suggestion(line.label, prefix + line.text) for line in lines]
        proposals: list[Proposal] = [("uphold", report) for report in state.disputes]
    elif formation and formation.owner == sender and state.stage == "battle":
        proposals = list(_reports(state, formation, pointing, point, lang))
    elif point:
        proposals = list(_at_point(state, sender, point, lang))
        if formation and formation.owner == sender:
            proposals = [proposal for proposal in proposals if formation.id in proposal]
    else:
        proposals = [] if formation else list(_awaited(state, sender))
    return [_suggestion(proposal, lang) for proposal in proposals]


def _suggestion(proposal: Proposal, lang: Lang) -> Suggestion:
    form, *arguments = proposal
    label = FORMS.title(form, lang)
    if arguments:
        label = labelled(label, " ".join(arguments), lang)
    return Suggestion(label, FORMS.line(form, lang, *arguments))


def _tapped(state: State, pointing: Pointing) -> Point | None:
    if pointing.spot is None or not state.table.holds((pointing.spot.x, pointing.spot.y)):
        return None
    x, y = flipped(state.table, (pointing.spot.x, pointing.spot.y))
    return float(int(x)), float(int(y))


def _unassigned(state: State, player: str) -> list[Formation]:
    return [formation for formation in state.army(player) if formation.role is None]


def _awaited(state: State, sender: str) -> Iterator[Proposal]:
    stage = state.stage
    if sender not in state.players or sender in state.ready or state.to_play not in ("", sender):
        return
    if stage == "zones":
        yield from [("zone", *zone) for zone in deployment_zones()] if state.first_player else [("tiebreak",)]
    elif stage == "battle":
        yield from [] if state.disputes else [("endturn",)]
    elif stage == "terrain":
        yield from [("done",)] if len(state.terrain) == state.options.terrain_count else []
    elif stage not in ("main_body", "over"):
        yield ("done",)
        if form := _OFF_TABLE_FORMS.get(stage):
            yield from ((form, formation.id) for formation in _unassigned(state, sender))


def _has_room(state: State, point: Point) -> bool:
    square = state.table.square_at(point)
    beside = sum(piece.square == square for piece in state.terrain.values())
    return beside < PIECES_PER_SQUARE and len(state.terrain) < state.options.terrain_count


def _at_point(state: State, sender: str, point: Point, lang: Lang) -> Iterator[Proposal]:
    player, territory = state.players[sender], state.table.territory_at(point)
    if state.stage == "terrain" and _has_room(state, point):
        stem = TEXT.say("advice.terrain_name", lang)
        names = (f"{stem}{number}" for number in range(1, len(state.terrain) + len(state.roads) + 2))
        name = next(name for name in names if name not in state.terrain and name not in state.roads)
        yield "terrain", name, written(point)
    elif state.stage == "zones" and state.to_play == sender:
        yield from (("zone", *zone) for zone in deployment_zones() if territory in zone)
    elif state.stage == "fortifications" and may_fortify(state, sender, territory):
        yield from (("fortify", work.name, written(point)) for work in player.fortifications.values())
    elif state.stage == "vanguard" and state.to_play == sender and territory in player.vanguard_zone:
        yield from (
            ("vanguard", each.id, territory) for each in state.army(sender) if may_be_vanguard(state, each)
        )
    elif state.stage == "main_body" and state.to_play == sender and territory in player.deployment_zone:
        yield from (("deploy", each.id, territory) for each in _unassigned(state, sender))
    elif state.stage == "battle":
        for formation in state.army(sender):
            if any(not unit.at.territory and not unit.carried_by for unit in state.living(formation)):
                yield "move", formation.id, territory
    yield "status", territory


def _reports(
    state: State, formation: Formation, pointing: Pointing, point: Point | None, lang: Lang
) -> Iterator[Proposal]:
    living = state.living(formation)
    if not living:
        return
    unit = next((each for each in living if each.code == pointing.piece), living[0])
    target = state.units.get(pointing.target)
    territory = state.table.territory_at(point) if point else target.at.territory if target else ""
    if not territory:
        yield from _fates(formation, [each for each in living if each.at.territory == unit.at.territory])
    if any(not each.carried_by for each in living):
        yield "move", formation.id, territory or OFF.spelled(lang)
    if territory and not unit.carried_by and len(living) > 1:
        yield "move", formation.id, f"{unit.id}={territory}"
    if target and _may_board(state, unit, target):
        yield "embark", unit.code, target.code


def _may_board(state: State, unit: Unit, transport: Unit) -> bool:
    friendly = state.owner_of(transport.code) == state.owner_of(unit.code)
    return friendly and transport.alive and all(rider is not transport for rider in state.with_riders(unit))


def _fates(formation: Formation, here: list[Unit]) -> Iterator[Proposal]:
    yield "rally" if formation.broken else "broken", formation.id
    for unit in here:
        if unit.damage + 1 < unit.dc:
            yield "damage", unit.code, str(unit.damage + 1)
        yield "kill", unit.code
    yield from (("disembark", unit.code) for unit in here if unit.carried_by)
    yield "kill", formation.id
