"""A scenario's errors and warnings, worded for their reader."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from domain.authoring.checking import Checked, Finding
from domain.authoring.paths import row_name, value_at
from domain.language import ENGLISH, LANGUAGE, Lang, capitalised
from domain.mismatches import Path, path_text
from domain.schema import UnknownName
from projections.presenter import Presenter
from projections.scenario_data import choice_label, shape_of
from projections.scenario_schema import Shape, scenario_schema
from projections.wording import TEXT


class Problem(Struct):
    path: list[str | int]
    """The schema's keys, and indexes from 0. It is empty for the scenario as a whole."""
    place: str
    message: str
    """What is wrong, and what to do about it."""
    fix: str = ""
    """The name that was probably meant, if there is one."""


class ScenarioReport(Struct):
    errors: list[Problem]
    warnings: list[Problem]


def scenario_report(checked: Checked, lang: Lang, place: Callable[[Finding], str]) -> ScenarioReport:
    def problem(finding: Finding) -> Problem:
        error = finding.error
        fix = error.meant if isinstance(error, UnknownName) else ""
        return Problem(list(finding.path), place(finding), error.advice.say(lang), fix)

    return ScenarioReport([*map(problem, checked.errors)], [*map(problem, checked.warnings)])


def place_in_words(presenter: Presenter[Any] | None, data: Any, path: Path, lang: Lang) -> str:
    """Such as "Units, no. 2 (Mule), owner"."""
    shape = scenario_schema(presenter, lang).shape if presenter else Shape("text")
    parts = []
    for step in path:
        shape, data = shape_of(data, shape), value_at(data, (step,))
        key = next((key for key in shape.keys if key.key == step), None)
        if isinstance(step, int):
            parts.append(TEXT.say("scenario.row", lang, number=step + 1, name=row_name(data)[:80]))
        else:
            parts.append(key.label if key else choice_label(step[:80], shape.index or shape))
        shape = key.shape if key else shape.item or Shape("text")
    return capitalised(LANGUAGE.say("language.comma", lang).join(parts)) or TEXT.say("scenario.whole", lang)


def place_as_typed(presenter: Presenter[Any], data: Any, path: Path) -> str:
    """Such as `unités[2].type`, with the keys that `data` has. "" if those are the schema's own."""
    shape, words = scenario_schema(presenter, ENGLISH).shape, presenter.ruleset.scenario_guide().words
    steps: list[str | int] = []
    for step in path:
        shape, typed = shape_of(data, shape), step
        if isinstance(data, dict) and shape.keys:
            known = words.keys(shape.table, (key.key for key in shape.keys))
            typed = next((name for name in data if known.find(name) == step), step)
        steps.append(typed)
        data = value_at(data, (typed,))
        shape = next((key.shape for key in shape.keys if key.key == step), shape.item or Shape("text"))
    return "" if tuple(steps) == path else path_text(tuple(steps), first_index=1).removeprefix(".")
