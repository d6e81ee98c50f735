"""What `wargame board` leaves unimported, since its start-up time is mostly imports."""

import subprocess
import sys

from server.games import create_game, refereeing
from server.scenarios import load_bundled
from server.stores import Location

LISTING = "import sys; from server.cli import main; main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
NOT_NEEDED = (
    "aiohttp",
    "eventsourcing",
    "domain.amending",
    "domain.authoring.guide",
    "domain.imperium.events",
    "domain.imperium.evolvers",
    "domain.kit.forms",
    "projections.imperium.editor",
    "projections.imperium.words",
    "projections.planning",
    "replay.audit",
    "replay.witness",
)


def test_a_board_from_a_snapshot_imports_no_event_order_or_editor(tmp_path):
    war = Location(str(tmp_path / "war.db"))
    create_game(war, load_bundled("weekend"), "1")
    with refereeing(war) as referee:
        referee.advance()
    run = subprocess.run(
        [sys.executable, "-c", LISTING, "board", war.game], capture_output=True, text=True, check=True
    )
    modules = run.stderr.split()
    assert "projections.imperium.view.scene" in modules
    assert [name for name in modules if name.startswith(NOT_NEEDED)] == []
