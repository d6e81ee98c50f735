"""Checking the pages' catalogues against the scripts that say their messages."""

import re

from tests.support.catalogues import PAGES_TEXT, ROOT, entries, fields, forms, placeholders

_COMMENT = re.compile(r"^\s*(//|/\*|\*).*", re.MULTILINE)
_CALL = re.compile(r'(?<![\w$])t\(\s*(?:"(?P<key>[^"]*)"|`(?P<start>[^`$]*)\$)')
_KEY = re.compile(r'"(\w+\.[\w.]+)"')
_FORMATS = ("", "number")


def page_key_faults(root=ROOT):
    """Keys that are missing or unused, values that a call forgets, and formats that pages do not have.

    A key that a script computes is known only by its start: all that share the start count as used.
    """
    folder = root / PAGES_TEXT
    english = {entry.msgid: entry for _, entry in entries(folder, "en")}
    used = {key for path in folder.parent.glob("*.py") for key in _KEY.findall(path.read_text("utf-8"))}
    for name, script in _scripts(root):
        used.update(_KEY.findall(script))
        for call in _CALL.finditer(script):
            if call["key"] is None:
                matching = {key for key in english if "." in call["start"] and key.startswith(call["start"])}
                used |= matching
                if not matching:
                    yield f"{name}: no message {call['start']}*"
            elif call["key"] not in english:
                yield f"{name}: no message {call['key']}"
            else:
                for value in _forgotten(english[call["key"]], _rest_of_call(script, call.end())):
                    yield f"{name}: {call['key']} needs {value}"
    yield from (f"nothing uses {key}" for key in english.keys() - used)
    yield from _format_faults(folder)


def _scripts(root):
    static = root / "server/web/static"
    for path in sorted(static.rglob("*.js")):
        name = path.relative_to(static).as_posix()
        if not name.startswith("vendor/"):
            yield name, _COMMENT.sub("", path.read_text("utf-8"))


def _rest_of_call(script, start):
    depth = 1
    for bracket in re.finditer(r"[()]", script[start:]):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return script[start : start + bracket.start()]
    return script[start:]


def _forgotten(entry, arguments):
    """Only values that are written out in the call can be checked."""
    if "..." in arguments or re.match(r"\s*,\s*\w", arguments):
        return set()
    needed = placeholders(entry) | ({entry.msgid_plural} - {""})
    return needed - set(re.findall(r"[{,]\s*(\w+)\s*(?=[:,}])", arguments))


def _format_faults(folder):
    for lang in sorted(path.name for path in folder.iterdir()):
        for _, entry in entries(folder, lang):
            for name, spec in {field for form in forms(entry) for field in fields(form)}:
                if not name.isidentifier() or spec not in _FORMATS:
                    yield f"{lang}: {entry.msgid}: pages cannot fill {{{name}:{spec}}}"
