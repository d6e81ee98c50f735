"""The wheel holds the catalogues and the pages, and works away from the source tree."""

import os
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support.serving import ROOT, running


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    return next(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))


def test_the_wheel_holds_every_catalogue_and_page(wheel):
    catalogues = (
        path for top in ("domain", "projections", "replay", "server") for path in (ROOT / top).rglob("*.po")
    )
    pages = (path for path in (ROOT / "server/web/static").rglob("*") if path.is_file())
    wanted = {path.relative_to(ROOT).as_posix() for path in (*catalogues, *pages)}
    assert {"domain/text/fr/language.po", "server/web/pages/text/fr/lobby.po"} < wanted
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


def test_the_installed_wheel_speaks_french(wheel, tmp_path):
    installed = tmp_path / "site [é] packages"
    variables = {"PYTHONPATH": str(installed), "PYTHONUTF8": "1"}

    def python(*words):
        done = subprocess.run(
            [sys.executable, *words],
            cwd=tmp_path,
            env=os.environ | variables,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    python("-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "--target", installed, wheel)
    assert python("-c", "import server; print(server.__file__)").startswith(str(installed))
    python("-m", "server", "new", "war.db", "first-steps")
    assert "La partie commence" in python("-m", "server", "log", "war.db", "--lang", "fr")
    with running("serve", "war.db", cwd=tmp_path, env=variables) as server:
        assert "Nouvelle partie" in server.request("GET", "/static/lib/catalogues.js").body.decode()
