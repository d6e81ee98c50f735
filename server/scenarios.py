"""Finding and loading scenarios: files, uploads, and those bundled with a ruleset."""

import sys
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from domain.authoring.checking import Checked, check_scenario
from domain.authoring.guide import Data
from domain.language import LANGUAGE, Lang, NotFound, UserError
from domain.ruleset import ReadFile
from domain.scenario import MAX_SCENARIO_BYTES, Scenario, parse_toml, read_scenario
from domain.text import fold, nearest
from projections.presenter import Presenter
from projections.scenario_report import ScenarioReport, place_in_words, scenario_report
from server.files import read_bytes
from server.registry import find_presenter, registered
from server.wording import TEXT

MAX_ATTACHMENT_BYTES = 20_000_000


def bundled_path(presenter: Presenter[Any], name: str) -> Path:
    module_file = sys.modules[type(presenter).__module__].__file__
    assert module_file is not None
    return Path(module_file).parent / "scenarios" / f"{name}.toml"


def bundled_names() -> dict[str, str]:
    """The ruleset of each bundled scenario."""
    return {name: ruleset for ruleset in registered() for name in find_presenter(ruleset).scenarios}


def load_bundled(name: str) -> Scenario:
    for ruleset in registered():
        presenter = find_presenter(ruleset)
        if fold(name) in presenter.scenarios:
            return load_file(bundled_path(presenter, fold(name)))
    names = bundled_names()
    choices = nearest(name, names) or ", ".join(names)
    raise NotFound(TEXT("scenarios.not_found", name=name, choices=choices))


def load_scenario(name_or_path: str) -> Scenario:
    path = Path(name_or_path)
    is_a_file = path.is_file() or path.suffix or len(path.parts) > 1
    return load_file(path) if is_a_file else load_bundled(name_or_path)


def load_file(path: Path) -> Scenario:
    content = read_bytes(path, MAX_SCENARIO_BYTES)
    return _load(str(path), content, lambda name: read_bytes(path.parent / name, MAX_ATTACHMENT_BYTES))


def load_upload(name: str, content: bytes, attachments: Mapping[str, bytes]) -> Scenario:
    return _load(name, content, _attached(attachments))


def check_data(
    data: Data, lang: Lang, attachments: Mapping[str, bytes] = {}
) -> tuple[Checked, ScenarioReport]:
    """Every error and warning of a scenario that is in no file, with places in words."""
    checked = check_scenario(data, lambda name: find_presenter(name).ruleset, _attached(attachments))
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


def _load(name: str, content: bytes, read_file: ReadFile) -> Scenario:
    try:
        return read_scenario(parse_toml(content), lambda ruleset: find_presenter(ruleset).ruleset, read_file)
    except UserError as error:
        raise UserError(LANGUAGE("language.labelled", label=name, text=error.phrase)) from None
