"""Where a draft comes from, and the files that it becomes."""

import re
from collections.abc import Mapping
from typing import Any, Literal

import msgspec
from msgspec import Struct

from domain.authoring.guide import Data
from domain.language import Lang, UserError, labelled
from domain.scenario import Scenario
from domain.text import fold
from projections.scenario_data import scenario_data, scenario_toml
from projections.scenario_report import ScenarioReport
from server.registry import find_presenter
from server.scenarios import check_data, check_upload
from server.workshop.drafts import ScenarioDraft
from server.workshop.preview import drafter_for

FileFormat = Literal["xlsx", "toml"]


class ScenarioFile(Struct):
    name: str
    content: bytes


def draft_of(scenario: Scenario) -> ScenarioDraft:
    presenter = find_presenter(scenario.ruleset.name)
    return ScenarioDraft(tables=scenario_data(presenter, scenario.tables, scenario.calendar))


def draft_of_upload(name: str, files: Mapping[str, bytes], lang: Lang) -> ScenarioDraft:
    """It opens with its errors, unless not even its ruleset can be read."""
    checked, report = check_upload(name, files[name], files, lang)
    if checked.ruleset is None:
        raise UserError("\n".join(_lines(report, lang)))
    if checked.scenario and any(_is_named(other, checked.data) for other in files):
        return draft_of(checked.scenario)  # With the army lists read in, so that it needs them no more.
    attached = {other: content for other, content in files.items() if _is_named(other, checked.data)}
    tables = msgspec.json.decode(msgspec.json.encode(checked.data))
    return ScenarioDraft(tables=tables, files=attached, notes=tuple(_lines(report, lang)))


def scenario_of(data: Data, files: Mapping[str, bytes], lang: Lang) -> Scenario:
    checked, report = check_data(data, lang, files)
    if checked.scenario is None:
        raise UserError("\n".join(_lines(report, lang)))
    return checked.scenario


def file_of(data: Data, kind: FileFormat, lang: Lang) -> ScenarioFile:
    """Errors and all, so that the work can go on in a spreadsheet."""
    presenter = drafter_for(data, lang).presenter
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(str(data.get("name", ""))[:80]))) or "scenario"
    if kind == "toml":
        return ScenarioFile(f"{stem}.toml", scenario_toml(presenter, data, lang).encode())
    from server.workbooks.writing import workbook_bytes  # noqa: PLC0415 - XlsxWriter, for workbooks only.

    return ScenarioFile(f"{stem}.xlsx", workbook_bytes(presenter, data, lang))


def _lines(report: ScenarioReport, lang: Lang) -> list[str]:
    return [labelled(error.place, error.message, lang) for error in report.errors]


def _is_named(file: str, value: Any) -> bool:
    if isinstance(value, dict | list | tuple):
        return any(_is_named(file, item) for item in (value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and value.rpartition("/")[2] == file
