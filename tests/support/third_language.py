"""A copy of the packages with a made-up language, added as a translator would: as files alone."""

import shutil

import polib

from tests.support.catalogues import OWN_TO_A_LANGUAGE, PAGES_TEXT, ROOT, entries, folders

UNTRANSLATED = ("report.nothing", "lobby.new_game", "answer.lines_refused")
_CONVENTIONS = """msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n == 1 ? 0 : n % 100 == 2 ? 1 : 2;\\n"

msgid "language.decimal_mark"
msgstr "·"
"""
_PAGES_CONVENTIONS = """msgid "language.name"
msgstr "Zedish"

msgid "language.locale"
msgstr "de-DE"
"""


def copy_with_a_third_language(root):
    """`zz` is English with each message in ‹ ›. It has a dual, in ‹‹ ››, and German numbers."""
    for package in ("domain", "projections", "replay", "server"):
        shutil.copytree(ROOT / package, root / package)
    for folder in folders(root):
        files = {}
        for subject, entry in entries(folder, "en"):
            if not (subject == "language" or entry.msgid in UNTRANSLATED or _is_grammar(entry)):
                files.setdefault(subject, polib.POFile()).append(_translated(entry))
        (folder / "zz").mkdir()
        for subject, file in files.items():
            file.save(folder / "zz" / f"{subject}.po")
    (root / "domain/text/zz/language.po").write_text(_CONVENTIONS, "utf-8")
    (root / PAGES_TEXT / "zz/language.po").write_text(_PAGES_CONVENTIONS, "utf-8")
    return root


def _is_grammar(entry):
    return bool(OWN_TO_A_LANGUAGE.match(entry.msgid))


def _translated(entry):
    if not entry.msgid_plural:
        return polib.POEntry(msgid=entry.msgid, msgstr=f"‹{entry.msgstr}›")
    one, many = entry.msgstr_plural.values()
    forms = {0: f"‹{one}›", 1: f"‹‹{many}››", 2: f"‹{many}›"}
    return polib.POEntry(msgid=entry.msgid, msgid_plural=entry.msgid_plural, msgstr_plural=forms)
