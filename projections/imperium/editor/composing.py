"""Whole lines, made by pointing at the map."""

from collections.abc import Mapping

from msgspec.structs import replace

from domain.event import ORGANIZER
from domain.imperium.model import scores
from domain.imperium.model.names import name_key
from domain.imperium.model.places import STEPS, parcel_of
from domain.imperium.model.sight import find_piece
from domain.imperium.model.terms import (
    BODY_PIECES,
    BUILDING_UPGRADES,
    COST_PER_LEVEL,
    HEAVY_CLASS,
    PLANTS,
    PRODUCT_LETTERS,
    REFINED,
    SHIPS,
    UNIT_UPGRADES,
)
from domain.imperium.rules.pieces.upgrades import can_have
from domain.imperium.state import Imperium, Piece, State
from domain.language import Lang, capitalised
from projections.imperium.editor.forms import FORMS
from projections.imperium.editor.itinerary import Itinerary, itineraries
from projections.imperium.wording import TEXT, typed_in
from projections.presenter import Pointing, Suggestion


def compose(game: Imperium, sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
    piece, target = (seen(game.state, sender, code) for code in (pointing.piece, pointing.target))
    if piece is None or game.ended or sender not in (piece.owner, ORGANIZER):
        return []
    if sender == ORGANIZER:
        return _story_lines(piece, target.at if target else _place(pointing), lang)
    plans = itineraries(game, sender, {piece.code, target.code if target else ""})
    return lines_for(game, piece, pointing, plans, lang)


def seen(state: State, sender: str, code: str) -> Piece | None:
    piece = find_piece(state, sender, name_key(code))
    return piece if piece and not piece.gone else None


def _place(pointing: Pointing) -> str:
    return pointing.spot.place if pointing.spot else ""


def lines_for(
    game: Imperium, piece: Piece, pointing: Pointing, plans: Mapping[str, Itinerary], lang: Lang
) -> list[Suggestion]:
    """The piece, and a target of the same owner, are taken to be where their `plans` leave them."""
    state, plan, place = game.state, plans[piece.code], _place(pointing)
    at, target = plan.at, seen(state, piece.owner, pointing.target)
    if target and target is not piece and target.at:
        if target.code in plans and target.kind != "drill":
            target = replace(target, at=plans[target.code].at)
        lines = _towards_piece(state, piece, at, target, lang)
    elif place and place != at:
        lines = _towards_place(state, piece, at, place, lang)
    elif pointing.spot and not place:
        lines = []
    else:
        lines = _in_place(state, piece, at, lang) if at else []
    later = plan.cycle if plan.cycle > game.cycle else 0
    return [
        Suggestion(
            TEXT.say("editor.order", lang, label=capitalised(label), later=later),
            f"{plan.cycle} {piece.code} {line}",
        )
        for label, line in lines
    ]


def _towards_piece(state: State, piece: Piece, at: str, target: Piece, lang: Lang) -> list[tuple[str, str]]:
    if piece.kind == "drill":
        own_mine = target.kind == "mine" and target.owner == piece.owner
        return [(TEXT.word("assign", lang), FORMS.line("assign", lang, target.code))] if own_mine else []
    lines = _towards_place(state, piece, at, target.at, lang) if target.at != at else []
    if not scores.is_unit(piece) or target.kind == "drill":
        return lines
    hostile = target.owner != piece.owner or target.status == "wreck"
    forms = ["attack"] * hostile + ["support"] + ["ram"] * (hostile and scores.is_unit(target))
    aimed = [
        (TEXT.word(form, lang), f"({at}) {FORMS.line(form, lang)} {target.code} ({target.at})")
        for form in forms
    ]
    if target.kind == "troop" != piece.kind and target.owner == piece.owner:
        aimed.append((TEXT.word("load", lang), f"({at}) {FORMS.line('load', lang)} {target.code}"))
    return aimed + lines[:1] if hostile else lines + aimed


def _towards_place(state: State, piece: Piece, at: str, place: str, lang: Lang) -> list[tuple[str, str]]:
    in_space = parcel_of(place) is None
    if piece.kind == "drill":
        return _in_place(state, piece, at, lang)
    if scores.is_deed(piece):
        return [] if in_space else [(TEXT.word("build", lang), f"({place}) C")]
    if piece.kind in SHIPS:
        forms = ["move"] + ["warp"] * (in_space and scores.score(state, piece, "class") >= HEAVY_CLASS)
    elif piece.kind in BODY_PIECES:
        forms = ["move"] * (in_space and piece.speed > 0)
    else:
        forms = [] if in_space or not scores.is_unit(piece) else ["move", "patrol"]
    lines = [(TEXT.word(form, lang), f"({at}) {FORMS.line(form, lang)} ({place})") for form in forms]
    if "patrol" in forms:
        lines.insert(1, (TEXT.say("editor.there_and_back", lang), f"({at}) -> ({place}) -> ({at})"))
    return lines


def _in_place(state: State, piece: Piece, at: str, lang: Lang) -> list[tuple[str, str]]:
    if piece.kind == "drill":
        digs = [
            (f"{TEXT.word('drill', lang, 'form')} ({TEXT.word(step, lang)})", f"-> {step}") for step in STEPS
        ]
        return [*digs, (TEXT.word("rest", lang), "R")]
    lines = []
    if piece.kind in SHIPS and (parcel := parcel_of(at)):
        orbit = parcel.body or state.geography.main.name
        lines.append((TEXT.say("editor.take_off", lang), f"({at}) -> ({orbit})"))
    if scores.is_unit(piece):
        lines.append((TEXT.word("explore", lang), f"X ({at})"))
    if piece.cargo or piece.freight or piece.passengers:
        lines.append((TEXT.word("unload", lang), f"({at}) {FORMS.line('unload', lang)}"))
    for troop in piece.passengers:
        lines.append((f"{TEXT.word('unload', lang)} {troop}", f"({at}) {FORMS.line('unload', lang, troop)}"))
    if piece.kind in PLANTS and piece.level:
        letter = PRODUCT_LETTERS[REFINED.get(piece.resource, "slaves")]
        lines.append(
            (TEXT.word("produce", lang), f"({at}) P {scores.output(state, piece, piece.level)} {letter}")
        )
    if piece.kind in COST_PER_LEVEL:
        lines.append((TEXT.word("build", lang), f"({at}) C"))
    if scores.is_deed(piece):
        return lines
    natures = (*UNIT_UPGRADES, *BUILDING_UPGRADES)
    names = [TEXT.word(nature, typed_in(lang)) for nature in natures if can_have(state, piece, nature)]
    upgrades = [(f"{TEXT.word('upgrade', lang)} ({name})", f"({at}) A ({name})") for name in names]
    return [*lines, (TEXT.word("rest", lang), f"({at}) R"), *upgrades]


def _story_lines(piece: Piece, place: str, lang: Lang) -> list[Suggestion]:
    hull = TEXT.word("hull", typed_in(lang))
    arguments = {"change_piece": [hull, str(piece.hull)], "remove_piece": []}
    if place and place != piece.at:
        arguments = {"move_piece": [f"({place})"]}
    reason = TEXT.say("editor.reason", lang)
    return [
        Suggestion(capitalised(TEXT.word(form, lang)), FORMS.line(form, lang, piece.code, *rest, ":", reason))
        for form, rest in arguments.items()
    ]
