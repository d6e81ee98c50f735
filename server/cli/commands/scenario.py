from argparse import Namespace
from pathlib import Path

from msgspec import Struct

from domain.language import UserError
from domain.scenario import Scenario
from projections.scenario_data import scenario_data, scenario_toml
from replay.amending.scenarios import closing_position, scenario_in_force
from server.cli import DONE, REFUSED
from server.cli.shared import tell
from server.cli.usage import Usage
from server.files import new_file
from server.registry import find_presenter
from server.scenarios import FILE_ENDINGS, bundled_names, check_named, load_scenario
from server.stores import Location, reading
from server.wording import TEXT


class Copied(Struct):
    path: str
    ruleset: str
    lang: str


def declare(usage: Usage) -> None:
    usage.option("action", TEXT("help.scenario.action"), choices=("copy", "check"), type=str.lower)
    usage.option("source", TEXT("help.scenario.source"), metavar="SOURCE")
    usage.option("path", TEXT("help.scenario.path"), metavar="PATH", nargs="?", type=Path)
    usage.number("--cycle", TEXT("help.scenario.cycle"))
    usage.store()
    usage.json()


def run(args: Namespace) -> int:
    if (args.action == "copy") != (args.path is not None):
        raise UserError(TEXT("scenarios.usage"))
    if args.cycle is not None and not (args.action == "copy" and _is_a_game(args)):
        raise UserError(TEXT("scenarios.cycle_needs_a_game"))
    return _copy(args) if args.action == "copy" else _check(args)


def _check(args: Namespace) -> int:
    file = check_named(args.source)
    lines = [remark.in_file(file.name) for remark in file.errors]
    lines += [TEXT("scenarios.warning", text=remark.in_file(file.name)) for remark in file.warnings]
    total = TEXT("scenarios.checked", errors=len(file.errors), warnings=len(file.warnings))
    tell(args, file.report(args.lang), *(line.say(args.lang).replace("\n", " ") for line in lines), total)
    return REFUSED if file.errors else DONE


def _copy(args: Namespace) -> int:
    ending = args.path.suffix.lower()
    if ending not in (".toml", ".xlsx"):
        raise UserError(TEXT("scenarios.copy_ending", path=args.path))
    scenario = _scenario_of_game(args) if _is_a_game(args) else load_scenario(args.source)
    presenter = find_presenter(scenario.ruleset.name)
    data = scenario_data(presenter, scenario.tables, scenario.calendar)
    if ending == ".toml":
        content = scenario_toml(presenter, data, args.lang).encode()
    else:
        from server.workbooks.writing import workbook_bytes  # noqa: PLC0415 - 60 ms that TOML does not need.

        content = workbook_bytes(presenter, data, args.lang)
    with new_file(args.path) as partial:
        partial.write_bytes(content)
    tell(
        args,
        Copied(str(args.path), scenario.ruleset.name, args.lang),
        TEXT("scenarios.copied", path=args.path),
    )
    return DONE


def _is_a_game(args: Namespace) -> bool:
    source = Path(args.source)
    if source.suffix.lower() in FILE_ENDINGS or source.is_dir():
        return False
    return source.is_file() or (bool(args.store) and args.source not in bundled_names())


def _scenario_of_game(args: Namespace) -> Scenario:
    with reading(Location(args.source, None if Path(args.source).is_file() else args.store)) as history:
        return scenario_in_force(history) if args.cycle is None else closing_position(history, args.cycle)
