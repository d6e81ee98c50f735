import os
from argparse import Namespace
from zoneinfo import available_timezones

from msgspec import Struct
from msgspec.structs import asdict

from domain.calendar_table import read_calendar
from domain.language import UserError
from domain.scenario import Scenario
from replay.signing import fingerprint
from server.cli import DONE
from server.cli.shared import location_of, tell
from server.cli.usage import Usage
from server.games import create_game
from server.scenarios import load_scenario
from server.stores import reading
from server.wording import TEXT


class Created(Struct):
    game: str
    owners: list[str]
    title: str
    ruleset: str
    fingerprint: str
    time_zone: str


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("scenario", TEXT("help.new.scenario"), metavar="SCENARIO")
    usage.option("--seed", TEXT("help.new.seed"), metavar="S")
    usage.option("--time-zone", TEXT("help.new.time_zone"), metavar="ZONE")
    usage.json()


def run(args: Namespace) -> int:
    create_game(location_of(args), _in_zone(load_scenario(args.scenario), args.time_zone), args.seed)
    with reading(location_of(args)) as history:
        game = history.game
    owners = [owner.code for owner in game.owners]
    created = Created(
        game.name, owners, game.title, game.ruleset, fingerprint(game.public_key), game.time_zone
    )
    tell(args, created, TEXT("cli.new.created", **asdict(created) | {"game": args.game}))
    return DONE


def _in_zone(scenario: Scenario, asked: str | None) -> Scenario:
    if scenario.calendar is None:
        zone = asked or _machine_zone()
        return scenario._replace(calendar=read_calendar({"time_zone": zone})) if zone else scenario
    if asked:
        raise UserError(TEXT("cli.new.has_calendar"))
    return scenario


def _machine_zone() -> str | None:
    """None on UTC, and where the system gives its zone no IANA name, as on Windows."""
    setting = os.environ.get("TZ") or os.path.realpath("/etc/localtime")
    name = setting.removeprefix(":").rpartition("zoneinfo/")[2]
    return name if not name.endswith("UTC") and name in available_timezones() else None
