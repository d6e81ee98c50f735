"""The organizer's lines that turn one board into another, as far as story orders can."""

from collections.abc import Iterator

from domain.imperium import scores
from domain.imperium.state import Imperium, Piece, State
from domain.imperium.terms import BODY_PIECES, GOODS, ORE, PLANTS, PRODUCERS

_MOVES = {"level": ("hull",), "upgrade hull": ("hull",), "upgrade crew": ("crew",), "crew": ("mishap crew",)}


def compensation(actual: Imperium, wanted: Imperium, reason: str) -> list[str]:
    # A reason is one line, and an @ in it would name an audience.
    reason = " ".join(reason.replace("@", " ").split()) or "-"
    now, then = actual.state, wanted.state
    lines = [*_pieces(now, then), *_stocks(now, then)]
    lines += [
        f"PRICE {good} {quote.paid}"
        for good, quote in then.market.items()
        if quote.paid != now.market[good].paid
    ]
    if now.wind != then.wind:
        lines.append(f"WIND {then.wind}")
    return [f"{line} : {reason}" for line in lines]


def _stocks(now: State, then: State) -> Iterator[str]:
    for owner, faction in then.owners.items():
        for good in GOODS:
            if gap := faction.stock.get(good, 0) - now.owners[owner].stock.get(good, 0):
                yield f"{'GRANT' if gap > 0 else 'REMOVE'} {abs(gap)} {good} {owner}"


def _pieces(now: State, then: State) -> Iterator[str]:
    """Removals come first, to free the parcels that other buildings should have."""
    for code, present in now.pieces.items():
        if not present.gone and (code not in then.pieces or then.pieces[code].gone):
            yield f"REMOVE {code}"
    for code, wanted in then.pieces.items():
        piece = now.pieces.get(code)
        # No story order builds from a deed, unbuilds, or takes a lot off the market.
        if wanted.gone or code in now.lots or (piece and scores.is_deed(piece) != scores.is_deed(wanted)):
            continue
        if piece is None:
            yield _grant(wanted)
        elif wanted.at and (piece.gone or piece.at != wanted.at):
            yield f"MOVE {code} ({wanted.at})"
        if piece and piece.owner != wanted.owner and wanted.owner:
            yield f"TRANSFER {code} {wanted.owner}"
        if wanted.at:
            yield from _changes(_figures(piece) if piece and not piece.gone else {}, wanted)


def _grant(piece: Piece) -> str:
    resource = piece.resource if piece.kind in ("mine", *PLANTS) else ""
    kind = f"{piece.kind} {resource}".strip()
    if piece.at:
        return f"GRANT {kind} {piece.code} ({piece.at}) {piece.owner}"
    return f"GRANT DEED {kind} {piece.code} {piece.owner}"


def _changes(before: dict[str, int], wanted: Piece) -> Iterator[str]:
    """A figure is set when it differs, or when setting an earlier one has moved it."""
    after = _figures(wanted)
    moved: set[str] = set()
    for name in before:
        if (
            name not in after
            and (name.startswith(("cargo", "upgrade")) or wanted.status == "active")
            and before[name]
        ):
            moved.update(_MOVES.get(name, ()))
            yield f"CHANGE {wanted.code} {name} 0"
    for name, value in after.items():
        if name in moved or value != before.get(name):
            moved.update(_MOVES.get(name, ()))
            yield f"CHANGE {wanted.code} {name} {value}"


def _figures(piece: Piece) -> dict[str, int]:
    """Each limit comes before the figure that it bounds."""
    figures = {f"upgrade {nature}": count for nature, count in piece.upgrades.items() if count}
    if not scores.is_unit(piece):
        figures |= {"level": piece.level, "hull": piece.hull}
        if piece.kind not in BODY_PIECES:
            figures |= {"workers": piece.workers, "guards": piece.guards}
        return figures | ({"stored": piece.stored} if piece.kind in PRODUCERS else {})
    figures["hull"] = piece.hull
    if piece.status == "active":
        figures["crew"] = piece.crew + piece.hurt_crew
        figures |= {f"mishap {mishap}": 1 for mishap in piece.mishaps}
    cargo = {f"cargo {good}": amount for good, amount in scores.aboard(piece).items() if good != ORE}
    return figures | {"fuel": piece.fuel} | cargo
