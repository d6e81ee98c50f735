"""How a server is set up."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from server.access import as_token
from server.clock.awake import AwakeClock
from server.stores import REAL_ENVIRONMENT, Location
from server.writing.environment import Environment
from server.writing.witnesses import WITNESS_SECONDS


class Rate(NamedTuple):
    a_second: int
    burst: int


@dataclass(frozen=True)
class Limits:
    """Sixty phones behind one address, or a room full of spectators, stay far below each."""

    body_bytes: int = 1_000_000
    upload_bytes: int = 30_000_000
    backup_bytes: int = 1_000_000_000
    of_a_token: Rate = field(default=Rate(100, 2_000))
    of_an_address: Rate = field(default=Rate(2_000, 30_000))
    lock_seconds: float = 8
    sockets: int = 20_000
    sockets_a_token: int = 200
    backlog_bytes: int = 1_000_000
    # Jobs that wait in one queue. An asker is a card, or an address with none.
    jobs_an_asker: int = 1_000
    jobs_a_game: int = 5_000
    unread_bytes_an_asker: int = 64_000_000
    unread_bytes: int = 256_000_000
    stalled_seconds: float = 30


@dataclass(frozen=True)
class Settings:
    """Created games go in the database at `store`, or else in `folder`."""

    games: Sequence[Location] = ()
    folder: Path = Path("games")
    store: str | None = None
    host: str = "127.0.0.1"
    address: str = ""
    """For the cards of every game served, in place of any earlier choice."""
    public_url: str = ""
    backups: Path | None = None
    host_token: str = field(default_factory=lambda: as_token(os.urandom(20)))
    limits: Limits = Limits()
    witness_seconds: float = WITNESS_SECONDS
    environment: Environment = REAL_ENVIRONMENT
    steady: Callable[[], int] = field(default_factory=AwakeClock)
    """Milliseconds that never jump, even over sleep, to detect a jump of the machine's clock."""
