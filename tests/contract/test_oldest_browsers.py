"""The oldest browsers that the manual and the pages name are those that the code needs."""

import pytest

from server.web.pages.sources import OLDEST_BROWSERS, STATIC
from tests.support.browser_features import first_versions
from tests.support.catalogues import ROOT

IN_THE_DATA = {
    "chrome": "chrome",
    "chrome_android": "chrome",
    "firefox": "firefox",
    "firefox_android": "firefox",
    "safari": "safari",
    "safari_ios": "safari",
}
# A browser without these only looks plainer, or the code tests for them, or gives their prefixed form too.
OPTIONAL = {
    *("@page", "accent-color", "break-after", "cursor", "mask-image", "print-color-adjust", "resize"),
    *("scrollbar-width", "user-select", ".fullscreenElement", ".requestFullscreen"),
}
# The pages' own fields and methods that share a name with a browser's.
OUR_OWN = {".command"}


@pytest.mark.parametrize("browser", IN_THE_DATA)
def test_the_newest_feature_in_use_came_with_the_oldest_browser_named(browser):
    files = [
        path for path in STATIC.rglob("*") if path.suffix in (".js", ".css") and "vendor" not in path.parts
    ]
    needed = {
        f"{path.name}: {name}": version
        for path in files
        for name, version in first_versions(path, browser).items()
        if name.partition(": ")[0] not in OPTIONAL | OUR_OWN
    }
    oldest = OLDEST_BROWSERS[IN_THE_DATA[browser]]
    assert {name: version for name, version in needed.items() if version > oldest} == {}
    assert oldest in needed.values(), "an older version would do"


def test_a_newer_feature_is_noticed(tmp_path):
    (tmp_path / "new.js").write_text("Object.groupBy(items, kind); menu.showPopover();")
    (tmp_path / "new.css").write_text("p { color: light-dark(red, blue); & b { text-wrap: balance; } }")
    found = first_versions(tmp_path / "new.js", "safari") | first_versions(tmp_path / "new.css", "safari")
    newer = {name for name, version in found.items() if version > 16}
    assert newer >= {"Object.groupBy", ".showPopover", "light-dark()", "&", "text-wrap"}


def test_the_manual_names_them():
    named = "Chrome or Edge {chrome}, Firefox {firefox} and Safari {safari}".format(**OLDEST_BROWSERS)
    assert named in (ROOT / "docs/weekend.md").read_text("utf-8")
