"""Whether the faces of the dice came up about equally often."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from domain.language import Lang
from projections.analysis.figures import percent
from projections.analysis.statistics import chi_square, chi_square_tail
from projections.analysis.survey import Survey
from projections.presenter import Json
from projections.wording import TEXT

ALARM_LEVEL = 0.05
THROWS_A_FACE = 5
"""With fewer expected of each face, the test's own chances are wrong."""
MOST_SIDES = 20
"""A throw with more, such as a bearing, is never repeated often enough to test."""


def dice_json(survey: Survey) -> list[Json]:
    """Server and table apart, then each owner's table dice. Faces that a ruling set were never thrown."""
    lang = survey.view.lang
    faces: dict[tuple[str, int, str], Counter[int]] = defaultdict(Counter)
    for die in survey.dice:
        if f"fairness.sources.{die.source}" in TEXT and 1 < die.sides <= MOST_SIDES:
            faces[die.source, die.sides, ""][die.face] += 1
            if die.source == "table" and die.owner:
                faces[die.source, die.sides, die.owner][die.face] += 1
    found = []
    for (source, sides, owner), counts in sorted(faces.items()):
        if not owner or counts != faces[source, sides, ""]:
            title = TEXT("fairness.of_owner", owner=owner) if owner else TEXT(f"fairness.sources.{source}")
            title = title if sides == 6 else TEXT("fairness.sided", title=title, sides=sides)
            group = {"source": source, "sides": sides, "owner": owner or None, "title": title.say(lang)}
            found.append(group | fairness([counts[face] for face in range(1, sides + 1)], lang))
    return found


def fairness(counts: Sequence[int], lang: Lang) -> Json:
    count, needed = sum(counts), THROWS_A_FACE * len(counts)
    distance = chi_square(counts) if count >= needed else None
    chance = None if distance is None else chi_square_tail(distance, len(counts) - 1)
    verdict = "too_few" if chance is None else "suspect" if chance < ALARM_LEVEL else "fair"
    message = TEXT.say(
        f"fairness.verdicts.{verdict}",
        lang,
        count=count,
        needed=needed,
        chance=percent(lang, chance or 1e-9),
        level=percent(lang, ALARM_LEVEL),
    )
    return {
        "faces": list(counts),
        "count": count,
        "chi_square": distance,
        "p_value": chance,
        "level": ALARM_LEVEL,
        "verdict": verdict,
        "message": message,
    }
