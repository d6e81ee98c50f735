"""The pages' scripts and their catalogues agree. `test_catalogues.py` compares the languages."""

from tests.support.catalogues import PAGES_TEXT, ROOT, folders
from tests.support.page_words import page_key_faults
from tests.support.serving import served


def test_the_scripts_and_the_catalogues_name_the_same_keys():
    assert ROOT / PAGES_TEXT in folders()
    assert list(page_key_faults()) == []


def test_the_check_finds_each_kind_of_fault(tmp_path):
    messages = {
        "a.plain": "Plain",
        "a.hello": "Hello {name}, {n:number}",
        "a.kind_x": "X",
        "a.chosen": "Chosen",
        "a.idle": "Idle",
        "a.listed": "{all:and}",
    }
    files = {
        f"{PAGES_TEXT}/en/a.po": "".join(f'msgid "{k}"\nmsgstr "{v}"\n\n' for k, v in messages.items()),
        "server/web/static/a.js": """
            // t("a.idle")
            t("a.plain"); t("a.typo"); t("Close", "Fermer"); split("a.no_call");
            t("a.hello", { name: first(names), n }); t("a.hello", values); t("a.hello", { who: name, n });
            t(`a.kind_${kind}`); t(`a.sort_${sort}`); t(yes ? "a.chosen" : "a.listed");
        """,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    assert sorted(page_key_faults(tmp_path)) == [
        "a.js: a.hello needs name",
        "a.js: no message Close",
        "a.js: no message a.sort_*",
        "a.js: no message a.typo",
        "en: a.listed: pages cannot fill {all:and}",
        "nothing uses a.idle",
    ]


async def test_a_browser_downloads_a_page_and_the_catalogues_once():
    async with served() as client:
        for path, words in (
            ("/", "a besoin de JavaScript"),
            ("/static/lib/catalogues.js", "Nouvelle partie"),
        ):
            first = await client.get(path, headers={"If-None-Match": '"an-earlier-release"'})
            assert words in first.body.decode()
            again = await client.get(path, headers={"If-None-Match": first.headers["ETag"]})
            assert (again.status, again.body) == (304, b"")
