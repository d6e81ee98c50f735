"""The board as JSON, less what the viewer may not know (NAT-52)."""

from msgspec.structs import asdict

from domain.game import Game
from domain.nations.catalogue import CLASSIC, HERO, RAW_GOODS, TROOPS, classic_count
from domain.nations.combat import next_sides
from domain.nations.state import Battle, State, Zone
from domain.viewer import Viewer
from projections.presenter import Json


def piece_code(nation: str, kind: str, zone: str) -> str:
    """Classic troops have no names of their own: those of one stack are one piece. The hero keeps his."""
    if kind == HERO:
        return f"{nation}:{HERO}"
    return f"{nation}@{zone}" if kind in (*CLASSIC, "troops") else f"{nation}:{kind}@{zone}"


def pieces_in(name: str, zone: Zone) -> dict[str, Json]:
    found = []
    for nation, stack in sorted(zone.stacks.items()):
        found += [(nation, "troops", classic_count(stack)), (nation, HERO, stack.get(HERO, 0))]
    if zone.work:
        found.append((zone.work.owner, zone.work.kind, 1))
    return {
        piece_code(nation, kind, name): {
            "owner": nation,
            "type": kind,
            "at": name,
            "status": "active",
            "count": count,
        }
        for nation, kind, count in found
        if count
    }


def board(game: Game[State], viewer: Viewer) -> Json:
    state = game.state
    return {
        "phase": state.phase,
        "day": state.day,
        "owners": {owner.code: _nation(state, owner.code, owner.name, viewer) for owner in game.owners},
        "pieces": {
            code: piece for name, zone in state.zones.items() for code, piece in pieces_in(name, zone).items()
        },
        "zones": {name: _zone(state, zone) for name, zone in state.zones.items()},
        "encounters": [
            {
                "newcomer": encounter.newcomer,
                "zone": encounter.zone,
                "enemy": encounter.enemy,
                "enemy_zone": encounter.enemy_zone,
                "chargers": list(encounter.chargers),
                "suggested": encounter.suggested or None,
            }
            for encounter in state.encounters
        ],
        "offers": {
            name: {
                "from": offer.giver,
                "to": offer.to,
                "goods": dict(offer.goods),
                "wanted": dict(offer.wanted),
            }
            for name, offer in state.offers.items()
            if viewer.sees((offer.giver, offer.to))
        },
        "gems": [
            {"holder": gem.holder} | ({"text": gem.text} if viewer.sees(state.may_read_gem(gem)) else {})
            for gem in state.gems
        ],
        "options": asdict(state.options),
        "costs": {piece: dict(cost) for piece, cost in state.costs.items()},
        "products": dict(state.raw_of),
    }


def _nation(state: State, code: str, name: str, viewer: Viewer) -> Json:
    nation = state.nations[code]
    public: Json = {
        "name": name,
        "holder": nation.holder,
        "home": list(nation.home),
        "feuds": list(nation.enemies),
        "troops": state.troops(code),
        "works": state.works(code),
        "zones_held": state.zones_held(code),
    }
    if not viewer.knows(code):
        return public
    return public | {
        "stock": {good: nation.goods.get(good, 0) for good in (*RAW_GOODS, *state.raw_of)},
        "coupons": {kind: dict(by_day) for kind, by_day in nation.coupons.items()},
        "usable_coupons": {kind: state.usable_coupons(code, kind) for kind in nation.coupons},
        "reserve": dict(nation.reserve),
        "target": nation.target or None,
        "special": nation.special,
    }


def _zone(state: State, zone: Zone) -> Json:
    present = sorted({*zone.stacks, *([zone.work.owner] if zone.work else [])})
    return {
        "kind": zone.kind,
        "adjacent": list(zone.adjacent),
        "sites": [asdict(site) for site in zone.sites],
        "pile": dict(zone.pile),
        "forces": {
            nation: {kind: zone.stacks.get(nation, {}).get(kind, 0) for kind in TROOPS}
            | {"work": zone.work_of(nation), "power": zone.power(nation)}
            for nation in present
        },
        "accords": [{"from": accord.giver, "to": accord.to} for accord in zone.accords],
        "battle": _battle(state, zone, zone.battle) if zone.battle else None,
    }


def _battle(state: State, zone: Zone, battle: Battle) -> Json:
    return {
        "attacker": battle.attacker,
        "defender": battle.defender,
        "chargers": list(battle.chargers),
        "rounds": battle.rounds,
        "tied": battle.tie is not None,
        "stopping": battle.stopping or None,
        "dice": [side.dice for side in next_sides(state, zone, battle)],
    }
