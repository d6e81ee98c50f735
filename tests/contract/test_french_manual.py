"""The organizers' pages say the same in English and in French."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
ONLY_IN_FRENCH = {"README.md", "orders.md"}
TWINS = sorted(
    {page.relative_to(DOCS / "fr").as_posix() for page in (DOCS / "fr").rglob("*.md")} - ONLY_IN_FRENCH
)


def outline(page):
    text = page.read_text("utf-8")
    shell = "".join(re.findall(r"^```sh\n(.*?)^```", text, re.M | re.S))
    return {
        "headings": re.findall(r"^(#+) ", text, re.M),
        "commands": re.findall(r"wargame (?:scenario )?[a-z]+| --[a-z-]+", shell),
        "flags": set(re.findall(r"(?<=[ `\[])--[a-z-]+", text)) - {"--lang"},
        "tables": re.findall(r"<!-- (?:keys|orders): (.*) \w+ -->", text),
    }


def test_each_page_for_organizers_has_a_french_twin():
    readme = (DOCS.parent / "README.md").read_text("utf-8")
    rows = readme[readme.index("| Organizers |") : readme.index("| Analysts |")]
    pages = re.findall(r"\(docs/([\w-]+\.md)\)", rows)
    keys = [f"keys/{page.name}" for page in (DOCS / "keys").glob("*.md")]
    assert "tutorial.md" in pages
    assert {*pages, *keys} <= set(TWINS)


@pytest.mark.parametrize("name", TWINS)
def test_twins_have_the_same_headings_commands_and_flags(name):
    assert outline(DOCS / "fr" / name) == outline(DOCS / name)


@pytest.mark.parametrize("name", TWINS)
def test_twins_link_to_each_other(name):
    english, french = DOCS / name, DOCS / "fr" / name
    for page, twin, label in ((english, french, "En français"), (french, english, "In English")):
        target = re.search(rf"\[{label}]\((.*?)\)", page.read_text("utf-8"))
        assert target and (page.parent / target[1]).resolve() == twin.resolve()
