"""The work of every cycle: refining, hauling and drilling. An owner's report proposes the same lines."""

from domain.imperium.model.places import STEPS, cell_of
from domain.imperium.model.terms import ACTIONS, FUEL, ORE, PRODUCT_LETTERS, REFINED
from projections.imperium.bot.plan import Plan
from projections.imperium.view.shown import PieceView

_KEPT_FOR_BUILDING = 6
_PRODUCTS_WANTED = 4
_WORTH_A_TRIP = 4
_ENOUGH_FUEL = 200


def refine(plan: Plan) -> None:
    """Fuel first, and ahead of the units that will ask for it."""
    batches = []
    for plant in sorted(plan.idle("manufactorium"), key=lambda plant: plant.resource != "lourdonium"):
        if amount := min(plant.output, _to_refine(plan, plant.resource)):
            plan.stock[plant.resource] -= amount
            batches.append((plant, amount))
    options = plan.view.options
    wanted = sum(amount for _, amount in batches) - options.free_energy // len(plan.view.owners)
    rate = options.energy_per_promethium
    paid = min(plan.stock[FUEL], -(-wanted // rate)) if rate else 0
    if paid > 0 and not any(order.form == "energy" for order in plan.me.orders):
        plan.deal("energy", str(paid))
        plan.stock[FUEL] -= paid
    for plant, amount in batches:
        good = REFINED[plant.resource]
        plan.order(plant, f"({plant.at}) P {amount} {PRODUCT_LETTERS[good]}")
        plan.stock[good] += amount * (options.promethium_yield if good == FUEL else 1)
    for camp in plan.idle("camp"):
        if amount := min(camp.output, plan.stock["slaves"]):
            plan.order(camp, f"({camp.at}) P {amount} E")
            plan.stock["slaves"] -= amount


def _to_refine(plan: Plan, resource: str) -> int:
    good, market = REFINED[resource], plan.view.market
    if good == FUEL:
        return plan.stock[resource] if plan.stock[FUEL] < _ENOUGH_FUEL else 0
    gain = (market[good].price if good in market else 1) - market[resource].price
    if gain > 1 or (good in market and plan.stock[good] < _PRODUCTS_WANTED):
        return max(0, plan.stock[resource] - _KEPT_FOR_BUILDING)
    return 0


def haul(plan: Plan) -> None:
    """Each free hauler makes the best round trip that it can pay for."""
    waiting = {mine.code: mine.stored for mine in plan.own["mine"]}
    haulers = [unit for unit in plan.idle("transporter", "train") if "immobile" not in unit.mishaps]
    patrolled = {end for unit in haulers for end in unit.patrol_ends}
    mines = [mine for mine in plan.own["mine"] if mine.at not in patrolled]
    for unit in haulers:
        if unit.patrol:
            continue
        trips = [trip for mine in mines if (trip := _trip(plan, unit, mine, waiting[mine.code]))]
        home = plan.nearest(unit.at, plan.own["manufactorium"])
        if trips and not unit.cargo:
            _, mine, plant = max(trips, key=lambda trip: trip[0])
            waiting[mine.code] -= unit.hold
            plan.order(unit, plan.go(unit, mine.at, plant.at))
        elif home and (unit.cargo or unit.fuel < unit.tank // 2) and plan.can_reach(unit, home.at):
            plan.order(unit, plan.go(unit, home.at))


def _trip(
    plan: Plan, unit: PieceView, mine: PieceView, stored: int
) -> tuple[float, PieceView, PieceView] | None:
    """What a trip earns for each UDS, with its mine and its plant."""
    plant = plan.nearest(mine.at, plan.own["manufactorium"])
    if plant is None or stored < min(_WORTH_A_TRIP, unit.hold, max(1, mine.storage)):
        return None
    length = plan.steps(unit, unit.at, mine.at) + plan.steps(unit, mine.at, plant.at)
    if length * unit.consumption > unit.fuel or length > 4 * ACTIONS * unit.speed:
        return None
    urgent = mine.resource == "lourdonium" and not plan.has_fuel_to_spare
    worth = min(stored, unit.hold) * plan.view.market[mine.resource].price * (10 if urgent else 1)
    return worth / max(1, length), mine, plant


def drill(plan: Plan) -> None:
    """Two new cells and the ore sent up, whenever the mine has room for it."""
    for unit in plan.idle("drill"):
        mine = plan.view.pieces.get(unit.mine)
        if mine is None or mine.gone or mine.stored >= mine.storage:
            continue
        room = unit.hold - unit.carried(ORE)
        steps = min(ACTIONS - 1, room, unit.fuel // max(1, unit.consumption))
        directions = [] if unit.mishaps else _fresh_rock(plan, unit.cell, steps)
        plan.order(unit, *(["-> " + " -> ".join(directions)] if directions else []), "R")


def _fresh_rock(plan: Plan, start: str, steps: int) -> list[str]:
    cell, known, directions = cell_of(start), set(plan.me.galleries), []
    surface = plan.geography.surfaces[plan.geography.main.name]
    for _ in range(steps):
        ways = [(direction, cell.towards(direction)) for direction in sorted(STEPS)]
        ways = [
            (direction, to)
            for direction, to in ways
            if surface.holds((to.column, to.row)) and 1 <= to.depth <= plan.view.options.subsoil_depth
        ]
        if not ways:
            break
        turn = len(known) // 3 % len(ways)
        direction, cell = min(ways[turn:] + ways[:turn], key=lambda way: str(way[1]) in known)
        known.add(str(cell))
        directions.append(direction)
    return directions
