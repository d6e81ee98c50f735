"""Shared fixtures, and the collection of rule cases: each `case` of a `.cases` file is a test."""

from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from server.web.workers import Worker, Workers
from tests.support.cases import CaseFailure, CaseRun, read_cases
from tests.support.postgres import Postgres

# The same few examples on every run, however loaded the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


@pytest.fixture(scope="session", autouse=True)
def _state_of_no_real_user(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    monkeypatch.setenv("WARGAME_LANG", "en")
    monkeypatch.delenv("WARGAME_STORE", raising=False)


def pytest_collect_file(parent, file_path):
    return CaseFile.from_parent(parent, path=file_path) if file_path.suffix == ".cases" else None


class CaseFile(pytest.File):
    def collect(self):
        for case in read_cases(self.path):
            yield CaseItem.from_parent(self, name=case.title, case=case)


class CaseItem(pytest.Item):
    def __init__(self, *, case, **details):
        super().__init__(**details)
        self.case = case

    def runtest(self):
        CaseRun(self.case).run()

    def repr_failure(self, excinfo, style=None):
        if isinstance(excinfo.value, CaseFailure):
            return f"{self.path.name}, {excinfo.value}"
        return super().repr_failure(excinfo, "short")

    def reportinfo(self):
        return self.path, self.case.line - 1, self.name


@pytest.fixture
def eager_workers(monkeypatch):
    """At their usual low priority, worker processes would crawl on a loaded machine."""
    monkeypatch.setattr(Workers, "new", lambda: Workers(*(Worker(niceness=0) for _ in Workers._fields)))
