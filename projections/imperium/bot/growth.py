"""Prospecting, building, staffing, upgrading and repairing."""

from random import Random

from domain.imperium.model.scores import level_cost
from domain.imperium.rules.economy.construction import SPACING, materials
from projections.imperium.bot.plan import FAR, Plan
from projections.imperium.view.shown import PieceView

_SEARCH_RADIUS = 5
_HIGHEST_LEVEL = 4
_IMPROVEMENTS = (
    ("transporter", "hold"), ("transporter", "hold"), ("transporter", "shield"), ("mine", "storage"),
    ("mine", "productivity"), ("troop", "weapons"), ("troop", "infiltration"),
    ("transporter_shuttle", "prospection"), ("transporter_shuttle", "crew"),
)  # fmt: skip


def _fits_a_mine(plan: Plan, place: str) -> bool:
    plants = (piece for piece in plan.built_on.values() if piece.type == "manufactorium")
    return place not in plan.built_on and all(plan.distance(place, plant.at) >= SPACING for plant in plants)


def refuel(plan: Plan, unit: PieceView, errand: int) -> bool:
    """Send a unit home if, after an errand of that many UDS and back, it could not get there."""
    home = plan.nearest(unit.at, plan.own["manufactorium"])
    if home is None:
        return False
    back = plan.steps(unit, unit.at, home.at)
    if (back + 2 * errand) * unit.consumption <= unit.fuel:
        return False
    if back * unit.consumption <= unit.fuel:
        plan.order(unit, plan.go(unit, home.at))
    return True


def prospect(plan: Plan, searched: set[str], random: Random) -> None:
    """Search the parcels near home where a mine could stand."""
    for unit in plan.idle("explorer"):
        home = plan.nearest(unit.at, plan.own["manufactorium"]) or unit
        if "prospection" not in unit.upgrades or "immobile" in unit.mishaps:
            continue
        places = [
            place
            for place in plan.parcels_around(home.at, _SEARCH_RADIUS)
            if place not in searched and place not in plan.deposits and _fits_a_mine(plan, place)
        ]
        random.shuffle(places)
        places.sort(key=lambda place: plan.distance(place, home.at) + plan.distance(place, unit.at) / 4)
        if places and not refuel(plan, unit, plan.steps(unit, unit.at, places[0])):
            searched.add(places[0])
            plan.order(
                unit, *([plan.go(unit, places[0])] if unit.at != places[0] else []), f"X ({places[0]})"
            )


def found(plan: Plan) -> None:
    """Turn one deed into a building."""
    home = next(iter(plan.own["manufactorium"]), None)
    for deed in plan.deeds if home else ():
        assert home is not None
        sites = []
        if deed.type == "mine":
            sites = [
                place
                for place, ores in plan.deposits.items()
                if any(amount and deed.resource in ("", ore) for ore, amount in ores.items())
                and _fits_a_mine(plan, place)
            ]
        elif deed.type == "camp" and plan.geography.body_under(home.at).atmosphere and plan.cycle > 3:
            sites = [place for place in plan.parcels_around(home.at, 1) if place not in plan.built_on]
        sites = [site for site in sites if plan.distance(site, home.at) < FAR and deed.site in ("", site)]
        if sites and deed.code not in plan.busy and plan.afford(materials(level_cost(deed.type, 1))):
            plan.order(deed, f"({min(sites, key=lambda site: plan.distance(site, home.at))}) C")
            return


def staff(plan: Plan) -> None:
    """Bring a worker to a mine that lacks one and can keep order with it."""
    for mine in plan.own["mine"]:
        if mine.workers >= min(mine.level, mine.control):
            continue
        for unit in plan.idle("explorer", "transporter"):
            here = plan.built_on.get(unit.at)
            steps = plan.steps(unit, unit.at, mine.at)
            at_a_plant = here is not None and here.type == "manufactorium" and here.owner == plan.owner
            ready = (
                not (unit.cargo or unit.patrol or unit.mishaps) and 2 * steps * unit.consumption <= unit.fuel
            )
            on_its_way = any(other.carried("workers") for other in plan.own[unit.type])
            if at_a_plant and ready and steps < FAR and not on_its_way and plan.afford({"workers": 1}):
                load, unload = plan.keyword("load"), plan.keyword("unload")
                plan.order(
                    unit,
                    f"({unit.at}) {load} 1 workers",
                    plan.go(unit, mine.at),
                    f"({mine.at}) {unload} 1 workers",
                )
                return


def develop(plan: Plan, random: Random) -> None:
    """Raise a mine, or turn a plant whose product is worth less than its resource."""
    market = plan.view.market
    for plant in plan.idle("manufactorium"):
        wasteful = plant.resource == "gold" and plant.level == 1 and market["gold"].price > 1
        if wasteful and plan.stock["wealth"] > 50 and plan.afford(materials(level_cost(plant.type, 1))):
            plan.order(plant, f"({plant.at}) A (adamantium)")
            return
    mines = [mine for mine in plan.idle("mine") if mine.workers >= mine.level and mine.level < _HIGHEST_LEVEL]
    if mines and plan.stock["wealth"] > 100:
        mine = random.choice(mines)
        if plan.afford(materials(level_cost(mine.type, mine.level + 1))):
            plan.order(mine, f"({mine.at}) C")


def improve(plan: Plan, random: Random) -> None:
    kind, nature = random.choice(_IMPROVEMENTS)
    for piece in plan.idle(kind):
        cost = piece.unit_class or piece.level
        price = {"technology": cost} | ({"arms": cost} if nature == "weapons" else {})
        if (
            nature not in piece.upgrades
            and not piece.patrol
            and plan.stock["wealth"] > 40
            and plan.afford(price)
        ):
            plan.order(piece, f"({piece.at}) A ({nature})")
            return


def repair(plan: Plan) -> None:
    """Damaged vehicles go home and rest there until they are whole."""
    for piece in plan.idle("transporter", "explorer", "mine", "manufactorium"):
        if piece.hull >= piece.full_hull and not piece.mishaps:
            continue
        home = piece if piece.level else plan.nearest(piece.at, plan.own["manufactorium"])
        if home is None or not plan.afford({"ceramite": 1}):
            continue
        if piece.at == home.at:
            if not piece.repairing:
                plan.order(piece, f"({piece.at}) R")
            elif not piece.level:
                plan.busy.add(piece.code)
        elif plan.can_reach(piece, home.at):
            plan.order(piece, plan.go(piece, home.at))


def shift_drill(plan: Plan) -> None:
    """A drill digs for fuel when that is short, and for the emptiest mine when it is not."""
    served = {unit.mine for unit in plan.own["drill"]}
    free = [mine for mine in plan.own["mine"] if mine.code not in served and "/" not in mine.at]
    for unit in plan.idle("drill")[:1]:
        current = plan.view.pieces.get(unit.mine)
        for_fuel = current is not None and not current.gone and current.resource == "lourdonium"
        if plan.has_fuel_to_spare:
            better = [mine for mine in free if not current or mine.stored + 4 < current.stored]
        else:
            better = [] if for_fuel else [mine for mine in free if mine.resource == "lourdonium"]
        if better and not unit.mishaps:
            plan.order(unit, f"{plan.keyword('assign')} {better[0].code}")


def keep_patrols(plan: Plan, random: Random) -> None:
    """Put a hauler on a shuttle service while its mine overflows, and call it off once it does not."""
    for unit in plan.idle("transporter"):
        mine = next(
            (
                plan.built_on[end]
                for end in unit.patrol_ends
                if end in plan.built_on and plan.built_on[end].type == "mine"
            ),
            None,
        )
        if unit.patrol and (mine is None or mine.stored <= mine.output or not plan.has_fuel_to_spare):
            plan.order(unit, f"({unit.at}) R")
        elif not unit.patrol and plan.has_fuel_to_spare and random.random() < 0.3:
            here, mine = plan.built_on.get(unit.at), plan.nearest(unit.at, plan.own["mine"])
            at_a_plant = here is not None and here in plan.own["manufactorium"]
            if (
                at_a_plant
                and mine
                and mine.stored >= mine.storage
                and plan.steps(unit, unit.at, mine.at) <= unit.speed
            ):
                plan.order(unit, f"({unit.at}) <-> ({mine.at})")
