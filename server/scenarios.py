"""Finding and loading scenarios: files, uploads, and those bundled with a ruleset."""

import sys
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from domain.authoring.checking import Checked
from domain.authoring.guide import Data
from domain.language import Lang, NotFound, UserError
from domain.ruleset import ReadFile
from domain.scenario import MAX_SCENARIO_BYTES, Scenario
from domain.text import fold, nearest
from projections.presenter import Presenter
from projections.scenario_report import ScenarioReport, place_in_words, scenario_report
from server.files import WARN, file_errors, read_bytes
from server.registry import find_presenter, registered
from server.scenario_files import CSV_ENDINGS, MAX_WORKBOOK_BYTES, CheckedFile, check_content, check_parsed
from server.wording import TEXT

MAX_ATTACHMENT_BYTES = 20_000_000
FILE_ENDINGS = (".toml", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", *CSV_ENDINGS)


def bundled_path(presenter: Presenter[Any], name: str) -> Path:
    module_file = sys.modules[type(presenter).__module__].__file__
    assert module_file is not None
    return Path(module_file).parent / "scenarios" / f"{name}.toml"


def bundled_names() -> dict[str, str]:
    """The ruleset of each bundled scenario."""
    return {name: ruleset for ruleset in registered() for name in find_presenter(ruleset).scenarios}


def load_bundled(name: str) -> Scenario:
    return load_file(_bundled_path_of(name))


def _bundled_path_of(name: str) -> Path:
    for ruleset in registered():
        presenter = find_presenter(ruleset)
        if fold(name) in presenter.scenarios:
            return bundled_path(presenter, fold(name))
    names = bundled_names()
    choices = nearest(name, names) or ", ".join(names)
    raise NotFound(TEXT("scenarios.not_found", name=name, choices=choices))


def load_scenario(name_or_path: str) -> Scenario:
    """Its warnings are told, since one may be about a column that was left out."""
    file = check_named(name_or_path)
    scenario = file.scenario()
    for remark in file.warnings:
        WARN.get()(TEXT("scenarios.warning", text=remark.in_file(file.name)))
    return scenario


def load_file(path: Path) -> Scenario:
    return check_file(path).scenario()


def load_upload(name: str, content: bytes, attachments: Mapping[str, bytes]) -> Scenario:
    return _check_upload(name, content, attachments).scenario()


def check_named(name_or_path: str) -> CheckedFile:
    path = Path(name_or_path)
    is_a_folder = path.is_dir() and name_or_path and fold(name_or_path) not in bundled_names()
    is_a_path = path.is_file() or is_a_folder or path.suffix or len(path.parts) > 1
    return check_file(path if is_a_path else _bundled_path_of(name_or_path))


def check_file(path: Path) -> CheckedFile:
    """TOML, a workbook, a folder of CSV files, or one of those files, which stands for them all."""
    folder = path if path.is_dir() else path.parent
    content: bytes | dict[str, bytes] = b"" if path.is_dir() else read_bytes(path, MAX_WORKBOOK_BYTES)
    if path.is_dir() or _is_csv(path.name):
        content = _csv_files(folder)
    return check_content(str(path), content, lambda name: read_bytes(folder / name, MAX_ATTACHMENT_BYTES))


def _is_csv(name: str) -> bool:
    return name.lower().endswith(CSV_ENDINGS) and not name.startswith((".", "~"))


def _csv_files(folder: Path) -> dict[str, bytes]:
    with file_errors(folder):
        paths = sorted(path for path in folder.iterdir() if _is_csv(path.name))
        size = sum(path.stat().st_size for path in paths)
    if not paths:
        raise UserError(TEXT("scenarios.no_csv", path=folder))
    if size > MAX_SCENARIO_BYTES:
        raise UserError(TEXT("files.too_large", path=folder, limit=MAX_SCENARIO_BYTES))
    return {path.name: read_bytes(path, MAX_SCENARIO_BYTES) for path in paths}


def _check_upload(name: str, content: bytes, attachments: Mapping[str, bytes]) -> CheckedFile:
    sheets = {other: sent for other, sent in {**attachments, name: content}.items() if _is_csv(other)}
    return check_content(name, sheets if _is_csv(name) else content, _attached(attachments))


def check_upload(
    name: str, content: bytes, attachments: Mapping[str, bytes], lang: Lang
) -> tuple[Checked, ScenarioReport]:
    """Every error and warning of an uploaded file, at their places in it."""
    file = _check_upload(name, content, attachments)
    return file.checked, file.report(lang)


def check_data(
    data: Data, lang: Lang, attachments: Mapping[str, bytes] = {}
) -> tuple[Checked, ScenarioReport]:
    """Every error and warning of a scenario that is in no file, with places in words."""
    checked = check_parsed(data, _attached(attachments))
    presenter = find_presenter(checked.ruleset.name) if checked.ruleset else None
    return checked, scenario_report(
        checked, lang, lambda found: place_in_words(presenter, checked.data, found.path, lang)
    )


def _attached(attachments: Mapping[str, bytes]) -> ReadFile:
    """An uploaded scenario reaches the files sent with it, and none of the server's."""

    def attached(wanted: str) -> bytes:
        if (found := attachments.get(PurePosixPath(wanted).name)) is None:
            raise UserError(TEXT("scenarios.attachment_missing", wanted=wanted))
        return found

    return attached
