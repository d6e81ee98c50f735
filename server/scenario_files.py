"""Checking a scenario's file, whatever its format, with each error at its place in that file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from domain.authoring.checking import Checked, Finding, Scenario, check_scenario
from domain.authoring.gathering import MAX_ERRORS
from domain.authoring.guide import Data
from domain.language import LANGUAGE, Lang, LazyPhrase, Phrase, UserError
from domain.ruleset import ReadFile
from domain.scenario import MAX_SCENARIO_BYTES, parse_toml
from domain.schema import UnknownName
from projections.scenario_report import Problem, ScenarioReport, place_as_typed
from server.registry import find_presenter
from server.wording import TEXT

if TYPE_CHECKING:
    from server.workbooks.sheets import Sheet

MAX_WORKBOOK_BYTES = 5_000_000
CSV_ENDINGS = (".csv", ".tsv")
_GAME_START = b"SQLite format 3\0"
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Remark(NamedTuple):
    place: Phrase | str
    message: Phrase
    path: tuple[str | int, ...] = ()
    fix: str = ""

    def problem(self, lang: Lang) -> Problem:
        place = self.place if isinstance(self.place, str) else self.place.say(lang)
        return Problem(list(self.path), place, self.message.say(lang), self.fix)

    def in_file(self, name: str) -> Phrase:
        text = (
            LANGUAGE("language.labelled", label=self.place, text=self.message) if self.place else self.message
        )
        return LANGUAGE("language.labelled", label=name, text=text)


class BadScenario(UserError):
    """It reads as one text, with an error a line."""

    def __init__(self, lines: list[Phrase]) -> None:
        super().__init__(LazyPhrase(lambda lang: "\n".join(line.say(lang) for line in lines)))
        self._lines = lines

    @property
    def lines(self) -> list[Phrase]:
        return self._lines


@dataclass
class CheckedFile:
    name: str
    checked: Checked
    errors: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

    def report(self, lang: Lang) -> ScenarioReport:
        errors = [remark._replace(place=remark.place or self.name) for remark in self.errors]
        return ScenarioReport(
            [each.problem(lang) for each in errors], [each.problem(lang) for each in self.warnings]
        )

    def scenario(self) -> Scenario:
        if self.checked.scenario is None:
            raise BadScenario([remark.in_file(self.name) for remark in self.errors])
        return self.checked.scenario


def check_content(name: str, content: bytes | Mapping[str, bytes], read_file: ReadFile) -> CheckedFile:
    """`content` is TOML or a workbook, whatever its name says; or else CSV files, by name."""
    try:
        if isinstance(content, bytes) and content.startswith(_GAME_START):
            raise UserError(TEXT("scenarios.is_a_game"))
        if isinstance(content, bytes) and not content.startswith(_WORKBOOK_STARTS):
            return _check_toml(name, parse_toml(content), read_file)
        return _check_sheets(name, _sheets(content), read_file)
    except UserError as error:
        return CheckedFile(name, Checked({}), [Remark("", error.phrase)])


def check_parsed(data: Data, read_file: ReadFile) -> Checked:
    return check_scenario(data, lambda ruleset: find_presenter(ruleset).ruleset, read_file)


def _remark(place: Phrase | str, found: Finding) -> Remark:
    return Remark(
        place,
        found.error.advice,
        found.path,
        found.error.meant if isinstance(found.error, UnknownName) else "",
    )


def _check_toml(name: str, data: Data, read_file: ReadFile) -> CheckedFile:
    checked = check_parsed(data, read_file)
    presenter = find_presenter(checked.ruleset.name) if checked.ruleset else None

    def remark(found: Finding) -> Remark:
        table = found.path[: len(found.path) - len(found.error.inner)]
        typed = presenter and place_as_typed(presenter, data, table)
        return _remark(typed or found.error.key, found)

    return CheckedFile(name, checked, [*map(remark, checked.errors)], [*map(remark, checked.warnings)])


def _sheets(content: bytes | Mapping[str, bytes]) -> "list[Sheet]":
    from server.workbooks.opening import csv_sheets, workbook_sheets  # noqa: PLC0415 - 25 ms that TOML does not need.

    is_zipped = isinstance(content, bytes)
    size = len(content) if isinstance(content, bytes) else sum(map(len, content.values()))
    if size > (most := MAX_WORKBOOK_BYTES if is_zipped else MAX_SCENARIO_BYTES):
        raise UserError(TEXT("workbook.too_large", megabytes=most // 1_000_000))
    return workbook_sheets(content) if isinstance(content, bytes) else csv_sheets(content)


def _check_sheets(name: str, sheets: "list[Sheet]", read_file: ReadFile) -> CheckedFile:
    from server.workbooks.reading import read_sheets  # noqa: PLC0415 - 8 ms that TOML does not need.

    read = read_sheets(sheets)
    checked = check_parsed(read.data, read_file)

    def remark(found: Finding) -> Remark:
        spot = read.spot_of(found.path)
        return _remark(spot.phrase if spot else found.error.key, found)

    told = {spot for spot, _ in read.errors}
    paths = {spot: path for path, spot in read.spots.items()}
    errors = [Remark(spot.phrase, why, paths.get(spot, ())) for spot, why in read.errors[:MAX_ERRORS]]
    errors += [remark(found) for found in checked.errors if read.spot_of(found.path) not in told]
    warnings = [Remark(spot.phrase, why) for spot, why in read.warnings[:MAX_ERRORS]]
    if errors:
        checked.scenario = None
    return CheckedFile(name, checked, errors, [*warnings, *map(remark, checked.warnings)])
