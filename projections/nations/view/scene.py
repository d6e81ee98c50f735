"""The zone map, for the renderers. All of it is public."""

from collections.abc import Iterator

from domain.game import Game
from domain.language import Lang, labelled
from domain.nations.model.values import HERO
from domain.nations.rules.combat import is_garrisoned
from domain.nations.state import State, Zone
from domain.viewer import Viewer
from projections.nations.view import descriptions
from projections.nations.view.board import pieces_in
from projections.nations.view.layout import Layout, layout_of
from projections.nations.wording import TEXT, lot, word
from projections.scene import Area, Arrow, Board, Glyph, Link, Mark, Piece, Scene

MAP = "map"
_GLYPHS: dict[str, Glyph] = {HERO: "hero", "tower": "tower", "citadel": "citadel"}


def scene(game: Game[State], viewer: Viewer, lang: Lang) -> Scene:
    state, layout = game.state, layout_of(game.state)
    spots, zones = layout.spots, state.zones.items()
    board = Board(
        id=MAP,
        title=TEXT.say("board.map", lang),
        width=layout.width,
        height=layout.height,
        backdrop="map",
        areas=tuple(_area(name, zone, layout, lang) for name, zone in zones),
        links=tuple(
            Link(
                (spots[name], spots[near]),
                "road" if zone.kind == state.zones[near].kind == "land" else "route",
            )
            for name, zone in zones
            for near in zone.adjacent
            if name < near
        ),
        pieces=tuple(piece for name, zone in zones for piece in _pieces(name, zone, layout, lang)),
        marks=tuple(mark for name, zone in zones for mark in _marks(name, zone, layout, lang)),
        arrows=tuple(
            Arrow((spots[zone], spots[facing]), "attack", nation)
            for encounter in state.encounters[:1]
            for (nation, zone), (_, facing) in (encounter.stacks, encounter.stacks[::-1])
            if nation in encounter.chargers
        ),
    )
    return Scene((board,), tuple(descriptions.game_lines(state, lang)))


def _area(name: str, zone: Zone, layout: Layout, lang: Lang) -> Area:
    return Area(
        name,
        *layout.spots[name],
        radius=layout.radius,
        ground="sea" if zone.kind == "sea" else "land",
        label=name,
        owner=next(iter(zone.stacks)) if len(zone.stacks) == 1 else "",
        contested=len(zone.stacks) > 1,
        details=tuple(descriptions.zone_lines(name, zone, lang)),
    )


def _pieces(name: str, zone: Zone, layout: Layout, lang: Lang) -> Iterator[Piece]:
    for code, piece in pieces_in(name, zone).items():
        kind, nation = piece.type, piece.owner
        yield Piece(
            code,
            nation if kind == "troops" else word(kind, lang),
            nation,
            _GLYPHS.get(kind, "ship" if zone.kind == "sea" else "infantry"),
            *layout.spots[name],
            place=name,
            count=piece.count if kind == "troops" else None,
            state="impaired" if kind == "citadel" and not is_garrisoned(zone) else "active",
            details=(labelled(nation, descriptions.forces(zone, nation, lang), lang),),
        )


def _marks(name: str, zone: Zone, layout: Layout, lang: Lang) -> Iterator[Mark]:
    x, y = layout.spots[name]
    edge = layout.radius * 0.75
    if zone.sites or zone.pile:
        goods = dict.fromkeys((site.good for site in zone.sites), 0) | zone.pile
        label = ", ".join(
            lot({good: count}, lang) if count else word(good, lang) for good, count in goods.items()
        )
        yield Mark("goods", x, y + edge, label=label)
    if zone.battle:
        yield Mark("battle", x + edge, y - edge, owner=zone.battle.attacker)
