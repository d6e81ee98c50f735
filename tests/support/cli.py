"""Running the `wargame` command in this process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from replay.log import Commit
from server.cli import main
from server.stores import Location, create_store


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


def wargame(*arguments, stdin=""):
    out, err = io.StringIO(), io.StringIO()
    typed = io.TextIOWrapper(io.BytesIO(stdin if isinstance(stdin, bytes) else stdin.encode()))
    with redirect_stdout(out), redirect_stderr(err), patch.object(sys, "stdin", typed):
        status = main([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


def succeeds(*arguments, stdin=""):
    ran = wargame(*arguments, stdin=stdin)
    assert ran.status == 0, ran
    return ran


def saved(table, path):
    """A game played in memory, as a file."""
    log = table.log
    commits = [
        Commit(log.records, off_log=log.kept_off_log),
        *(Commit([], snapshot) for snapshot in log.snapshots),
    ]
    create_store(Location(str(path)), commits)
    return path
