"""Every message exists in every language, and a new language needs only files."""

import os
import re
import subprocess
import sys

import pytest

from domain.language import LANGUAGES
from tests.support.catalogues import ROOT, folders, key_faults, translation_faults
from tests.support.third_language import copy_with_a_third_language


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("folder", folders(), ids=lambda folder: str(folder.relative_to(ROOT)))
def test_each_message_is_translated_with_the_same_placeholders(folder, lang):
    assert list(translation_faults(folder, lang)) == []


def test_the_code_and_the_catalogues_name_the_same_keys():
    assert list(key_faults()) == []


def test_the_checks_find_each_kind_of_fault(tmp_path):
    files = {
        "domain/text/en/said.po": {
            "said.a": "{x:?{y}}",
            "said.b": "b",
            "said.c": "c",
            "said.idle": "{@said.z}",
        },
        "domain/text/fr/said.po": {"said.a": "{x}", "said.b": "", "said.idle": "-", "said.extra": "-"},
    }
    for name, messages in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("".join(f'msgid "{k}"\nmsgstr "{v}"\n\n' for k, v in messages.items()))
    (tmp_path / "domain/code.py").write_text(
        'TEXT("said.a"), TEXT.say("said.typo", lang), "said.b", "said.c"'
    )
    assert sorted(translation_faults(tmp_path / "domain/text", "fr")) == [
        "said.a: placeholders differ: ['y']",
        "said.b: not translated",
        "said.c: not translated",
        "said.extra: not in English",
    ]
    assert sorted(key_faults(tmp_path)) == [
        "domain/code.py: no message said.typo",
        "domain/text: no message said.z",
        "domain/text: nothing uses said.idle",
    ]


@pytest.fixture(scope="module")
def with_a_third_language(tmp_path_factory):
    """Runs Python on a copy of the packages that has the language `zz`: English, each message in ‹ ›."""
    root = copy_with_a_third_language(tmp_path_factory.mktemp("third"))

    def run(code, *words, **variables):
        inherited = {
            name: value for name, value in os.environ.items() if name not in ("WARGAME_LANG", "LC_ALL")
        }
        done = subprocess.run(
            [sys.executable, "-X", "utf8", "-c", code, *words],
            cwd=root,
            env=inherited | variables,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_a_third_language_reaches_the_terminal(with_a_third_language):
    def wargame(*words, **variables):
        return with_a_third_language(
            "import sys, server.cli; sys.exit(server.cli.main())", *words, **variables
        )

    assert "SWP-1 ‹Order of play› (‹from the book, with a ruling›)" in wargame(
        "rules", "SWP-1", "--lang", "zz"
    )
    wargame("new", "game.db", "first-steps")
    assert re.search("‹The game begins: .+›", wargame("log", "game.db", LANG="zz_ZZ.UTF-8"))


def test_a_third_language_has_its_own_conventions_and_falls_back_to_english(with_a_third_language):
    said = with_a_third_language(
        """
import pickle
from aiohttp.test_utils import make_mocked_request
from domain.language import NotFound, number_in
from domain.wording.po_files import plural_rule
from projections.wording import TEXT
from server.web.call import language_of

lang = language_of(make_mocked_request("GET", "/", {"Accept-Language": "de, fr;q=0.5, zz-ZZ;q=0.9"}))
error = pickle.loads(pickle.dumps(NotFound(TEXT("report.more", count=2))))
print(lang, number_in(lang, 1.5), *map(plural_rule(lang), (1, 2, 5)), TEXT.say("report.nothing", lang))
print(error.phrase.say(lang))
"""
    )
    assert said.splitlines() == ["zz 1·5 0 1 2 Nothing.", "‹2 more in the log.›"]
