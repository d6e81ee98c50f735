"""What forms, workbooks and checks know of a scenario, beyond its types."""

from msgspec.structs import replace

from domain.authoring.guide import Guide
from domain.authoring.vocabulary import Vocabulary
from domain.imperium.model.terms import PROFILES
from domain.imperium.preparing.prepare import usual_price
from domain.imperium.scenario import Scenario
from domain.imperium.wording import TEXT


class ImperiumGuide(Guide[Scenario]):
    words = Vocabulary(TEXT)
    references = {"owner": "owners", "known_to": "owners", "between": "bodies"}
    roles = {"at": "place", "blocked": "place", "through": "place", "track": "place", "colour": "colour"}
    foundations = (
        "bodies.name",
        "bodies.kind",
        "bodies.main",
        "bodies.size",
        "routes",
        "rails",
        "profiles",
        "options.storage_per_level",
    )

    def as_written(self, scenario: Scenario) -> Scenario:
        changed = {
            kind: {stat: value for stat, value in profile.items() if value != PROFILES[kind][stat]}
            for kind, profile in scenario.profiles.items()
        }
        return replace(
            scenario,
            market=tuple(price for price in scenario.market if price != usual_price(price.good)),
            profiles={kind: figures for kind, figures in changed.items() if figures},
        )
