"""What forms, workbooks and checks know of a scenario, beyond its types."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.authoring.guide import Guide
from domain.authoring.vocabulary import Vocabulary
from domain.nations.model.values import ANY_RAW, ANY_REFINED, COSTS, PRODUCTS, RAW_GOODS
from domain.nations.scenario import Scenario
from domain.nations.wording import TEXT
from domain.schema import ScenarioError, numbered

_GOODS = (*RAW_GOODS, *(good for row in PRODUCTS.values() for good in row))


class NationsGuide(Guide[Scenario]):
    words = Vocabulary(TEXT)
    references = {"adjacent": "zones", "home": "zones", "zone": "zones", "feuds": "nations"}
    roles = {"colour": "colour"}
    suggestions = {
        "sites": RAW_GOODS,
        "pile": _GOODS,
        "goods": _GOODS,
        "products": RAW_GOODS,
        "costs": tuple(COSTS),
        "costs.*": (*_GOODS, ANY_RAW, ANY_REFINED),
    }
    foundations = ("zones.kind",)

    def warnings(self, scenario: Scenario) -> Iterator[ScenarioError]:
        borders = {zone.id: zone.adjacent for zone in scenario.zones}
        reached = {max(scenario.zones, key=lambda zone: len(zone.adjacent)).id}
        while joined := {other for zone in reached for other in borders[zone]} - reached:
            reached |= joined
        for key, zone in numbered("zones", scenario.zones):
            if zone.id not in reached:
                yield ScenarioError(f"{key}.adjacent", TEXT("scenario.doomed.cut_off", zone=zone.id))
        for key, nation in numbered("nations", scenario.nations):
            if not nation.home and not nation.forces:
                yield ScenarioError(key, TEXT("scenario.doomed.nowhere", nation=nation.id))

    def as_written(self, scenario: Scenario) -> Scenario:
        """Each border is listed once, so that to remove it there is to remove it."""
        rank = {zone.id: number for number, zone in enumerate(scenario.zones)}
        added = {raw: row[len(PRODUCTS[raw]) :] for raw, row in scenario.products.items()}
        return replace(
            scenario,
            zones=tuple(
                replace(zone, adjacent=tuple(other for other in zone.adjacent if rank[other] > rank[zone.id]))
                for zone in scenario.zones
            ),
            costs={piece: cost for piece, cost in scenario.costs.items() if cost != COSTS[piece]},
            products={raw: row for raw, row in added.items() if row},
        )


GUIDE = NationsGuide()
