"""Each command printed in the manual works, in its page's order, from an empty folder."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.cli import succeeds
from tests.support.serving import new_game, running, tokens_of

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EDITOR = ROOT / "tests/support/edit_workbook.py"
# `check` and `scenario check` are shown finding a mistake, which is status 1.
PRELUDE = """set -euo pipefail
wargame() { "$PYTHON" -m server "$@" || [[ "$? $1 $2" =~ ^"1 "(scenario )?check ]]; }
python() { "$PYTHON" "$@"; }
"""


def name_of(page):
    return page.relative_to(ROOT).as_posix().removeprefix("docs/")


def language_of(page):
    return {"WARGAME_LANG": "fr" if name_of(page).startswith("fr/") else "en"}


def blocks_of(page, kind="sh"):
    text = re.sub(r"<!-- edit: (\S+) -->\n.*\n.*\n((?:\|.*\n)+)", edits_as_a_block, page.read_text("utf-8"))
    return re.findall(rf"^```{kind}\n(.*?)^```", text, re.M | re.S)


def edits_as_a_block(table):
    """Each row gives a sheet, a cell, and the texts to type from there on."""
    rows = [[cell.strip() for cell in row.split("|")[1:4]] for row in table[2].splitlines()]
    edits = [[sheet, cell, *re.findall("`(.*?)`", typed)] for sheet, cell, typed in rows]
    lines = [shlex.join(["python", str(EDITOR), table[1], *edit]) for edit in edits]
    return "\n".join(["```sh", *lines, "```\n"])


def run_blocks(blocks, folder, variables=None):
    """Servers are started on loopback once the other commands have run. Contributors' tools are left out."""
    lines = [
        line for block in blocks for line in block.splitlines() if not line.startswith(("scripts/", ".venv/"))
    ]
    servers = [line for line in lines if re.match("wargame (serve|demo)", line)]
    script = PRELUDE + "\n".join(line for line in lines if line not in servers)
    environment = {**os.environ, "PYTHON": sys.executable, "no_proxy": "127.0.0.1", **(variables or {})}
    done = subprocess.run(["bash", "-c", script], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-1500:] + done.stderr
    for line in servers:
        words = shlex.split(re.sub(r"--port \d+", "", line).replace("0.0.0.0", "127.0.0.1"), comments=True)
        with running(*words[1:], cwd=folder, env=variables) as server:
            assert server.request("GET", "/api/health").ok["status"] == "ok"
    return done.stdout


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if blocks_of(page) and page.stem not in ("api", "deployment")],
    ids=name_of,
)
def test_a_page_that_needs_nothing_beforehand(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    printed = run_blocks(blocks_of(page), tmp_path, language_of(page))
    if page.stem == "tutorial":
        for line in "".join(blocks_of(page, "text")).splitlines():
            assert " ".join(line.split()) in " ".join(printed.split())


def test_the_api_page(tmp_path):
    location = new_game(tmp_path, "first-steps")
    (tmp_path / "orders.txt").write_text("BEGIN\n1 Mule (B4) -> (B1)\nEND-TRANSMISSION")
    with running("serve", location.game) as server:
        blocks = [
            block.replace("http://127.0.0.1:8000", server.url) for block in blocks_of(ROOT / "docs/api.md")
        ]
        assert '"accepted":1' in run_blocks(blocks, tmp_path, {"TOKEN": tokens_of(location)["RED"]})


@pytest.mark.parametrize("page", [page for page in PAGES if page.stem == "deployment"], ids=name_of)
def test_the_deployment_page(page, tmp_path, postgres):
    new_game(tmp_path, "first-steps")
    card = succeeds("tokens", tmp_path / "war.db", "--json").json["tokens"][-1]["id"]
    (tmp_path / "stick").mkdir()
    local, tokens, shared = blocks_of(page)
    run_blocks([local.replace("/media/stick", "stick"), tokens.replace(" ID", f" {card}")], tmp_path)
    run_blocks([shared], tmp_path, {"WARGAME_STORE": postgres.new_database(), "WARGAME_HOST_TOKEN": "a" * 40})


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for target in re.findall(r"]\(([^)\s]+)\)", page.read_text("utf-8")):
        if "://" not in target:
            name, _, anchor = target.partition("#")
            linked = page.parent / name if name else page
            assert linked.exists(), target
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M) if anchor else []
            assert not anchor or anchor in [
                re.sub(r"[^\w\- ]", "", it.lower()).replace(" ", "-") for it in headings
            ], target


def test_the_french_example_scenario_has_no_error_with_the_french_calendar(tmp_path):
    pages = [ROOT / "docs/fr/imperium-scenarios.md", ROOT / "docs/fr/deployment.md"]
    (tmp_path / "vallee.toml").write_text("".join(blocks_of(page, "toml")[0] for page in pages), "utf-8")
    succeeds("scenario", "check", tmp_path / "vallee.toml")


@pytest.mark.parametrize("folder", [ROOT / "docs", ROOT / "docs/fr"], ids=["en", "fr"])
def test_the_readme_lists_every_page(folder):
    readme = folder / "README.md" if folder.name == "fr" else ROOT / "README.md"
    pages = {*folder.glob("*.md"), *folder.glob("keys/*.md")} - {readme}
    linked = {readme.parent / name for name in re.findall(r"]\(([^)#]+)", readme.read_text("utf-8"))}
    assert pages <= linked
