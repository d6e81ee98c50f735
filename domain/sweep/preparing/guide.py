"""What forms, workbooks and checks know of a scenario, beyond its types."""

from domain.authoring.guide import Guide
from domain.authoring.vocabulary import Vocabulary
from domain.sweep.scenario import Scenario
from domain.sweep.wording import TEXT


class SweepGuide(Guide[Scenario]):
    words = Vocabulary(TEXT)
    roles = {"at": "point", "RoadEntry.points": "point", "colour": "colour"}
    foundations = ("table", "options.terrain_count", "options.points_limit")
