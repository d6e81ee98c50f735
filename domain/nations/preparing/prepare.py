"""Checking a new scenario, and spelling each of its references as it was declared."""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from domain.authoring.gathering import report
from domain.kit.dialect import Names
from domain.kit.parts import Word, Words, meanings_of
from domain.language import Phrase
from domain.nations.model.values import (
    ANY_RAW,
    ANY_REFINED,
    COSTS,
    OR,
    PRODUCTS,
    RAW_GOODS,
    Lot,
    add,
    is_choice,
)
from domain.nations.orders.dialect import DIALECT
from domain.nations.orders.words import PIECES, good_names
from domain.nations.scenario import Force, NationTable, Scenario, ZoneTable
from domain.nations.wording import TEXT
from domain.schema import ScenarioError, unknown

_ZONE, _GOOD, _RAW_GOOD = TEXT("scenario.zone"), TEXT("scenario.good"), TEXT("scenario.raw_good")
_RAW_NAMES = {name: good for name, good in good_names().items() if good in RAW_GOODS}
_CHOICES = Words(Word(ANY_RAW, "brute"), Word(ANY_REFINED, "raffinée")).meanings(DIALECT)


def prepare(scenario: Scenario) -> Scenario:
    taken: dict[str, str] = {}
    zone_names = _declare("zones", (zone.id for zone in scenario.zones), taken)
    nation_names = _declare("nations", (nation.id for nation in scenario.nations), taken)
    products = _products(scenario.products)
    goods = good_names(product for row in products.values() for product in row)
    zones = _zones(scenario.zones, zone_names, goods)
    nations = tuple(
        _nation(nation, f"nations[{number}]", zone_names, goods)
        for number, nation in enumerate(scenario.nations, 1)
    )
    _check_placement(nations, {zone.id for zone in zones if zone.kind == "sea"})
    feuds = _feuds(scenario.feuds, nation_names)
    costs = _costs(scenario.costs, goods)
    return replace(scenario, zones=zones, nations=nations, feuds=feuds, products=products, costs=costs)


def _declare(key: str, ids: Iterable[str], taken: dict[str, str]) -> Names:
    names = {}
    for number, name in enumerate(ids, 1):
        spelled = _typable(name, f"{key}[{number}].id")
        if spelled in taken:
            report(
                ScenarioError(
                    f"{key}[{number}].id", TEXT("scenario.same_id", name=name, taken=taken[spelled])
                )
            )
        taken[spelled] = names[spelled] = name
    return names


def _typable(name: str, key: str) -> str:
    words = DIALECT.key(name).split()
    usable = 0 < len(words) <= DIALECT.words_in_a_name and words[0].isalnum() and name.isprintable()
    if not usable or "#" in name or {",", ";", ">"} & set(words):
        report(
            ScenarioError(
                key, TEXT("scenario.untypable_id", name=name, words_in_a_name=DIALECT.words_in_a_name)
            )
        )
    return " ".join(words)


def _find(name: str, names: Names, what: Phrase, key: str) -> str:
    if (found := names.get(DIALECT.key(name))) is None:
        report(unknown(key, what, name, dict.fromkeys(names.values())))
    return found or name


def _lot(typed: Mapping[str, int], goods: Names, key: str) -> Lot:
    lot: Lot = {}
    for name, amount in typed.items():
        add(lot, _find(name, goods, _GOOD, key), amount)
    return lot


def _products(extra: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    products: dict[str, tuple[str, ...]] = dict(PRODUCTS)
    known = good_names() | _CHOICES
    for typed, row in extra.items():
        key = f"products.{typed}"
        raw = _find(typed, _RAW_NAMES, _RAW_GOOD, "products")
        if raw not in products:
            continue
        for product in row:
            same = known.get(_typable(product, key))
            if same in products[raw]:
                continue
            if same or is_choice(product):
                report(ScenarioError(key, TEXT("scenario.product_taken", product=product)))
            products[raw] += (product,)
            known = meanings_of({product: Word(product)}, DIALECT) | known
    return products


def _costs(typed_costs: Mapping[str, Mapping[str, int]], goods: Names) -> dict[str, Lot]:
    costs = {piece: dict(cost) for piece, cost in COSTS.items()}
    for typed, typed_cost in typed_costs.items():
        key = f"costs.{typed}"
        cost: Lot = {}
        for name, amount in typed_cost.items():
            either = re.split(r"\s+(?:or|ou)\s+", name, flags=re.IGNORECASE)
            choice = _CHOICES.get(DIALECT.key(name))
            add(cost, choice or OR.join(_find(good, goods, _GOOD, key) for good in either), amount)
        if sum(OR in name for name in cost) > 1:
            report(ScenarioError(key, TEXT("scenario.second_choice")))
        costs[_find(typed, PIECES.meanings(DIALECT), TEXT("scenario.piece"), "costs")] = cost
    return costs


def _zones(zones: tuple[ZoneTable, ...], names: Names, goods: Names) -> tuple[ZoneTable, ...]:
    borders: dict[str, set[str]] = {zone.id: set() for zone in zones}
    drawn = any(zone.x is not None or zone.y is not None for zone in zones)
    spots: set[tuple[float | None, float | None]] = set()
    for number, zone in enumerate(zones, 1):
        key = f"zones[{number}]"
        if drawn and (zone.x is None or zone.y is None or (zone.x, zone.y) in spots):
            report(ScenarioError(key, TEXT("scenario.partial_coordinates")))
        spots.add((zone.x, zone.y))
        for typed in zone.adjacent:
            other = _find(typed, names, _ZONE, f"{key}.adjacent")
            if other == zone.id:
                report(ScenarioError(f"{key}.adjacent", TEXT("scenario.borders_itself")))
            borders[zone.id].add(other)
            if other in borders:
                borders[other].add(zone.id)
    return tuple(
        replace(
            zone,
            adjacent=tuple(sorted(borders[zone.id])),
            sites=tuple(_find(good, _RAW_NAMES, _RAW_GOOD, f"zones[{number}].sites") for good in zone.sites),
            pile=_lot(zone.pile, goods, f"zones[{number}].pile"),
        )
        for number, zone in enumerate(zones, 1)
    )


def _nation(nation: NationTable, key: str, zones: Names, goods: Names) -> NationTable:
    return replace(
        nation,
        home=tuple(_find(zone, zones, _ZONE, f"{key}.home") for zone in nation.home),
        goods=_lot(nation.goods, goods, f"{key}.goods"),
        forces=tuple(
            replace(force, zone=_find(force.zone, zones, _ZONE, f"{key}.forces[{number}].zone"))
            for number, force in enumerate(nation.forces, 1)
        ),
    )


def _feuds(typed_feuds: Iterable[tuple[str, ...]], nations: Names) -> tuple[tuple[str, ...], ...]:
    feuds = set()
    for number, typed in enumerate(typed_feuds, 1):
        key = f"feuds[{number}]"
        pair = tuple(sorted({_find(name, nations, TEXT("scenario.nation"), key) for name in typed}))
        if len(pair) < 2:
            report(ScenarioError(key, TEXT("scenario.feud_with_itself")))
        feuds.add(pair)
    return tuple(sorted(feuds))


def _check_placement(nations: Iterable[NationTable], seas: set[str]) -> None:
    fortified: set[str] = set()
    for number, nation in enumerate(nations, 1):
        for zone in nation.home:
            if zone in seas:
                report(ScenarioError(f"nations[{number}].home", TEXT("scenario.home_at_sea", zone=zone)))
        for index, force in enumerate(nation.forces, 1):
            if fault := _fault(force, nation.forces[:index], nation, seas, fortified):
                report(ScenarioError(f"nations[{number}].forces[{index}]", fault))
            if force.work:
                fortified.add(force.zone)


def _fault(
    force: Force, so_far: tuple[Force, ...], nation: NationTable, seas: set[str], fortified: set[str]
) -> Phrase | None:
    if force.hero and sum(other.hero for other in so_far) > 1:
        return TEXT("scenario.second_hero")
    if not force.work:
        return None
    if force.zone in seas:
        return TEXT("scenario.work_at_sea")
    if force.zone in fortified:
        return TEXT("scenario.second_work")
    if sum(other.work == "citadel" for other in so_far) > 1:
        return TEXT("scenario.second_citadel")
    if force.work == "tower" and not any(f.troops() for f in nation.forces if f.zone == force.zone):
        return TEXT("scenario.empty_tower")
    return None
