"""How a line was understood: its form's title, then its arguments."""

from domain.common import LineAccepted
from domain.event import Details
from domain.language import Lang
from projections.sweep.editor.forms import FORMS
from projections.sweep.wording import TEXT

_NAMES = ("subject", "name", "formation", "formations", "units", "territories", "dice", "damage")


def read_back(line: LineAccepted, lang: Lang) -> str:
    parts = line.reading
    form = str(parts.get("corrects", line.form))
    if form not in FORMS.forms:
        return line.text.strip()
    values = {"title": FORMS.title(form, lang), "arguments": _arguments(form, parts, lang)}
    return TEXT.fill("readings._line", lang, {**parts, **values})


def _arguments(form: str, parts: Details, lang: Lang) -> list[str]:
    names = [item for name in _NAMES for item in _items(parts, name)]
    if form == "embark":
        return [TEXT.say("readings._aboard", lang, unit=names[0], transport=names[1])]
    placings = [f"{names.pop()}={parts['at']}"] if "at" in parts else []
    for placing in placings + _items(parts, "placings"):
        name, _, place = placing.rpartition("=")
        names.append(TEXT.say("readings._placed", lang, name=name, place=place))
    names += [f"({point})" for point in _items(parts, "points")]
    return names + [TEXT.fill(key, lang, parts) for name in parts if (key := f"readings.{name}") in TEXT]


def _items(parts: Details, name: str) -> list[str]:
    part = parts.get(name, ())
    return [str(item) for item in part] if isinstance(part, tuple | list) else [str(part)]
