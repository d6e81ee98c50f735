"""Reading the project's catalogues, and the keys that its code names, to check one against the other."""

import ast
import re
from functools import cache
from pathlib import Path
from string import Formatter

import polib

ROOT = Path(__file__).parents[2]
PACKAGES = ("domain", "projections", "replay", "server", "examples")
PAGES_TEXT = "server/web/pages/text"
OWN_TO_A_LANGUAGE = re.compile(r"\w+\.(as|gender)\.")


def folders(root=ROOT):
    """Each `text` folder that holds catalogues."""
    return sorted({path.parents[1] for top in PACKAGES for path in (root / top).glob("**/text/en/*.po")})


@cache
def entries(folder, lang):
    return [
        (path.stem, entry) for path in sorted((folder / lang).glob("*.po")) for entry in polib.pofile(path)
    ]


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def fields(text):
    """Each placeholder's name and format, nested ones included."""
    for _, name, spec, _ in Formatter().parse(text):
        if name:
            yield name, spec
            yield from fields(spec)


def placeholders(entry):
    return {name for form in forms(entry) for name, _ in fields(form) if name[0] != "@"}


def translation_faults(folder, lang):
    english = {entry.msgid: entry for _, entry in entries(folder, "en")}
    seen = set()
    for subject, entry in entries(folder, lang):
        key, source = entry.msgid, english.get(entry.msgid)
        if key in seen or not key.startswith(f"{subject}."):
            yield f"{key}: twice, or in the wrong file"
        seen.add(key)
        if source is None:
            if not OWN_TO_A_LANGUAGE.match(key):
                yield f"{key}: not in English"
        elif not entry.translated() and any(forms(source)):
            yield f"{key}: not translated"
        elif key != "language.fraction_counts_as" and placeholders(entry) != placeholders(source):
            yield f"{key}: placeholders differ: {sorted(placeholders(entry) ^ placeholders(source))}"
    yield from (f"{key}: not translated" for key in english.keys() - seen if not OWN_TO_A_LANGUAGE.match(key))


def _strings(source):
    """Each string, or the start of an f-string with `*` after it, and whether a catalogue is asked for it."""
    tree = ast.parse(source)
    asked = {
        call.args[0]
        for call in ast.walk(tree)
        if isinstance(call, ast.Call)
        and call.args
        and re.fullmatch(r"(\w*TEXT|LANGUAGE)(\.say|\.fill)?", ast.unparse(call.func))
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value, node in asked
        elif isinstance(node, ast.JoinedStr) and node.values and isinstance(node.values[0], ast.Constant):
            yield f"{node.values[0].value}*", node in asked


def _included(folder):
    """The keys that messages themselves name."""
    for lang in folder.iterdir():
        for _, entry in entries(folder, lang.name):
            for name, spec in (field for form in forms(entry) for field in fields(form)):
                if name[0] == "@":
                    yield name[1:]
                yield from (f"{start}.*" for start in re.findall(r"(?:^|\|)say ([\w.]+)", spec))


def key_faults(root=ROOT):
    """Keys that are asked for and missing, and keys that nothing names.

    A key that code computes is known only by its start: all that share the start count as used.
    """
    keys = {folder: {entry.msgid for _, entry in entries(folder, "en")} for folder in folders(root)}
    subjects = "|".join({key.partition(".")[0] for known in keys.values() for key in known})
    named = set()

    def is_among(key, where):
        known = (keys[folder] for folder in where)
        if key.endswith("*"):
            return any(other.startswith(key[:-1]) for some in known for other in some)
        return any(key in some for some in known)

    for path in (path for top in PACKAGES for path in (root / top).rglob("*.py")):
        source = path.read_text("utf-8")
        if not re.search(rf'(TEXT|LANGUAGE)[(.]|"({subjects})\.', source):
            continue
        # A module may use the catalogues of the packages that hold it, and of those it imports from.
        near = [
            folder
            for folder in keys
            if folder.parent in path.parents
            or ".".join(folder.parent.relative_to(root).parts[-2:]) + "." in source
        ]
        for key, is_asked in _strings(source):
            named.add(f"{key}*" if key.endswith(".") else key)
            named |= {f"{key}.title", f"{key}.columns"}  # The kit's `grid` reads these two.
            if is_asked and not is_among(key, near):
                yield f"{path.relative_to(root)}: no message {key}"
    for folder in keys:
        for key in _included(folder):
            named.add(key)
            if not is_among(key, [folder]):
                yield f"{folder.relative_to(root)}: no message {key}"
    starts = (
        "words.",
        "labels.",
        "codes.",
        "language.as.",
        *(key[:-1] for key in named if re.fullmatch(r"\w+\..*\*", key)),
    )
    keys.pop(root / PAGES_TEXT, None)  # Scripts use these: see `page_key_faults`.
    for folder, known in keys.items():
        unused = sorted(key for key in known - named if not key.startswith(starts))
        yield from (f"{folder.relative_to(root)}: nothing uses {key}" for key in unused)
