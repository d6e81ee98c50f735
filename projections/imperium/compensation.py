"""The organizer's lines that turn one board into another, as far as story orders can."""

from collections.abc import Iterator

from domain.imperium import scores
from domain.imperium.state import Imperium, Piece, State
from domain.imperium.terms import GOODS, MISHAPS


def compensation(actual: Imperium, wanted: Imperium, reason: str) -> list[str]:
    # A reason is one line, and an @ in it would name an audience.
    reason = " ".join(reason.replace("@", " ").split()) or "-"
    now, then = actual.state, wanted.state
    lines = [*_pieces(now, then), *_stocks(now, then)]
    lines += [
        f"PRICE {good} {quote.price}"
        for good, quote in then.market.items()
        if quote.price != now.market[good].price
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
        if wanted.gone:
            continue
        piece = now.pieces.get(code)
        if piece is None:
            yield _grant(wanted)
        elif piece.owner != wanted.owner and wanted.owner:
            yield f"TRANSFER {code} {wanted.owner}"
        if piece and wanted.at and (piece.gone or piece.at != wanted.at):
            yield f"MOVE {code} ({wanted.at})"
        if wanted.at:
            yield from _changes(piece if piece and piece.at and not piece.gone else None, wanted)


def _grant(piece: Piece) -> str:
    resource = piece.resource if piece.kind in ("mine", "manufactorium", "camp") else ""
    kind = f"{piece.kind} {resource}".strip()
    if piece.at:
        return f"GRANT {kind} {piece.code} ({piece.at}) {piece.owner}"
    return f"GRANT DEED {kind} {piece.code} {piece.owner}"


def _changes(piece: Piece | None, wanted: Piece) -> Iterator[str]:
    """With no `piece` to compare, as for one just granted or brought back, every figure is set."""
    before, after = _figures(piece) if piece else {}, _figures(wanted)
    # A level, an upgrade or a mishap moves the hull or the crew with it.
    moved = any(
        before.get(name, 0) != after.get(name, 0)
        for name in {*before, *after}
        if name.startswith(("level", "upgrade", "mishap"))
    )
    for name in (*(name for name in before if name not in after), *after):
        value = after.get(name, 0)
        if value != before.get(name, 0 if piece or " " in name else None) or (
            moved and name in ("hull", "crew")
        ):
            yield f"CHANGE {wanted.code} {name} {value}"


def _figures(piece: Piece) -> dict[str, int]:
    """Each limit comes before the figure that it bounds."""
    upgrades = {f"upgrade {nature}": count for nature, count in piece.upgrades.items()}
    if not scores.is_unit(piece):
        staff = {"workers": piece.workers, "guards": piece.guards, "stored": piece.stored}
        return {
            "level": piece.level,
            **upgrades,
            "hull": piece.hull,
            **{name: count for name, count in staff.items() if count},
        }
    mishaps = {f"mishap {mishap}": 1 for mishap in MISHAPS if mishap in piece.mishaps}
    cargo = {f"cargo {good}": amount for good, amount in scores.aboard(piece).items()}
    return {**upgrades, **mishaps, "hull": piece.hull, "crew": piece.crew, "fuel": piece.fuel, **cargo}
