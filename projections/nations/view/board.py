"""The board, less what the viewer may not know (NAT-52)."""

from msgspec import UNSET
from msgspec.structs import replace

from domain.game import Game
from domain.nations.model.values import CLASSIC, HERO, RAW_GOODS, TROOPS, classic_count
from domain.nations.rules.combat import next_sides
from domain.nations.state import Battle, State, Zone
from domain.viewer import Viewer
from projections.nations.view import shown


def piece_code(nation: str, kind: str, zone: str) -> str:
    """Classic troops have no names of their own: those of one stack are one piece. The hero keeps his."""
    if kind == HERO:
        return f"{nation}:{HERO}"
    return f"{nation}@{zone}" if kind in (*CLASSIC, "troops") else f"{nation}:{kind}@{zone}"


def pieces_in(name: str, zone: Zone) -> dict[str, shown.NationsPiece]:
    found = []
    for nation, stack in sorted(zone.stacks.items()):
        found += [(nation, "troops", classic_count(stack)), (nation, HERO, stack.get(HERO, 0))]
    if zone.work:
        found.append((zone.work.owner, zone.work.kind, 1))
    return {
        piece_code(nation, kind, name): shown.NationsPiece(nation, kind, name, "active", count)
        for nation, kind, count in found
        if count
    }


def all_pieces(state: State) -> dict[str, shown.NationsPiece]:
    return {
        code: piece for name, zone in state.zones.items() for code, piece in pieces_in(name, zone).items()
    }


def board(game: Game[State], viewer: Viewer) -> shown.NationsBoard:
    state = game.state
    return shown.NationsBoard(
        phase=state.phase,
        day=state.day,
        owners={owner.code: _nation(state, owner.code, owner.name, viewer) for owner in game.owners},
        pieces=all_pieces(state),
        zones={name: _zone(state, zone) for name, zone in state.zones.items()},
        encounters=[
            shown.Encounter(*each.stacks[0], *each.stacks[1], list(each.chargers), each.suggested or None)
            for each in state.encounters
        ],
        offers={
            name: shown.Offer(offer.giver, offer.to, offer.goods, offer.wanted)
            for name, offer in state.offers.items()
            if viewer.sees((offer.giver, offer.to))
        },
        gems=[
            shown.Gem(gem.holder, gem.text if viewer.sees(state.may_read_gem(gem)) else UNSET)
            for gem in state.gems
        ],
        options=state.options,
        costs=state.costs,
        products=state.raw_of,
    )


def _nation(state: State, code: str, name: str, viewer: Viewer) -> shown.NationsOwner:
    nation = state.nations[code]
    tally = state.troops(code), state.works(code), state.zones_held(code)
    public = shown.NationsOwner(name, nation.holder, list(nation.home), nation.enemies, *tally)
    if not viewer.knows(code):
        return public
    return replace(
        public,
        stock={good: nation.goods.get(good, 0) for good in (*RAW_GOODS, *state.raw_of)},
        coupons=nation.coupons,
        usable_coupons={kind: state.usable_coupons(code, kind) for kind in nation.coupons},
        reserve=nation.reserve,
        target=nation.target or None,
        special=nation.special,
    )


def _zone(state: State, zone: Zone) -> shown.Zone:
    forces = {nation: _force(zone, nation) for nation in zone.present()}
    accords = [shown.Accord(accord.giver, accord.to) for accord in zone.accords]
    battle = _battle(state, zone, zone.battle) if zone.battle else None
    return shown.Zone(zone.kind, list(zone.adjacent), zone.sites, zone.pile, forces, accords, battle)


def _force(zone: Zone, nation: str) -> shown.Force:
    troops = {kind: zone.stacks.get(nation, {}).get(kind, 0) for kind in TROOPS}
    return shown.Force(**troops, work=zone.work_of(nation), power=zone.power(nation))


def _battle(state: State, zone: Zone, battle: Battle) -> shown.Battle:
    # A step of the log can stop between a side's last loss and the end of the battle.
    goes_on = all(side in zone.stacks for side in battle.sides)
    return shown.Battle(
        *battle.sides,
        chargers=list(battle.chargers),
        rounds=battle.rounds,
        tied=battle.tie is not None,
        stopping=battle.stopping or None,
        dice=[side.dice for side in next_sides(state, zone, battle)] if goes_on else [],
    )
