"""The manual's tables of a scenario's keys, from the schema."""

import json

from projections.scenario_schema import scenario_schema
from server.registry import find_presenter

_WORDS = {
    "en": {
        "columns": ("Key", "In French", "Takes", "Default", "Meaning"),
        "see": "see `{}`",
        "top": "At the top",
        "text": "text",
        "integer": "whole number",
        "number": "number",
        "boolean": "true or false",
        "list": "a list ({})",
        "map": "by name: {}",
        "list_of_tables": "a list: see `{}`",
        "map_of_tables": "by name: see `{}`",
        "keyed": "by {}: {}",
        "or": "; or ",
        "bounds": "{}, {:,.10g} to {:,.10g}",
    },
    "fr": {
        "columns": ("Clé", "En anglais", "Prend", "Défaut", "Sens"),
        "see": "voir `{}`",
        "top": "En tête",
        "text": "texte",
        "integer": "entier",
        "number": "nombre",
        "boolean": "oui ou non",
        "list": "une liste ({})",
        "map": "par nom : {}",
        "list_of_tables": "une liste : voir `{}`",
        "map_of_tables": "par nom : voir `{}`",
        "keyed": "par {} : {}",
        "or": " ; ou ",
        "bounds": "{}, de {:.10g} à {:.10g}",
    },
}


def key_tables(ruleset, lang):
    """A section for each table, where it first occurs. Required keys are in bold."""
    english, french = (scenario_schema(find_presenter(ruleset), each).shape for each in ("en", "fr"))
    words, sections, titles = _WORDS[lang], [], {}

    def takes(shape, other):
        if shape.kind == "table":
            return words["see"].format(titles[shape.table])
        if shape.kind == "either":
            return words["or"].join(map(takes, shape.options, other.options))
        if shape.kind == "choice":
            pairs = zip(shape.choices, other.choices, strict=True)
            return ", ".join(_named(str(one.value), two.label, lang) for one, two in pairs)
        if shape.kind == "map" and shape.index.kind == "choice":
            return words["keyed"].format(takes(shape.index, other.index), takes(shape.item, other.item))
        if shape.item and shape.item.kind == "table":
            return words[f"{shape.kind}_of_tables"].format(titles[shape.item.table])
        if shape.item:
            return words[shape.kind].format(takes(shape.item, other.item))
        if shape.kind in ("integer", "number") and None not in (shape.minimum, shape.maximum):
            return words["bounds"].format(words[shape.kind], shape.minimum, shape.maximum)
        return words[shape.kind]

    def describe(table, other, path):
        titles[table.table] = ".".join(path)
        sections.append("")
        slot, rows = len(sections) - 1, [words["columns"], ["---"] * 5]
        for key, twin in zip(table.keys, other.keys, strict=True):
            names = [key.key, twin.label.replace(" ", "_")][:: 1 if lang == "en" else -1]
            inner, inner_twin = key.shape, twin.shape
            while inner.item:
                inner, inner_twin = inner.item, inner_twin.item
            if inner.kind == "table" and inner.table not in titles:
                describe(inner, inner_twin, (*path, names[0]))
            has_default = key.default not in (None, "", [], {}) and inner.kind != "table"
            rows.append(
                [
                    f"**`{names[0]}`**" if key.required else f"`{names[0]}`",
                    f"`{names[1]}`",
                    takes(key.shape, twin.shape),
                    f"`{_default(twin, lang)}`" if has_default else "",
                    (key if lang == "en" else twin).note,
                ]
            )
        title = f"`{'.'.join(path)}`" if path else words["top"]
        sections[slot] = f"\n## {title}\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)

    describe(english, french, ())
    return "".join(sections) + "\n"


def _default(french_key, lang):
    value = french_key.default
    if lang == "fr" and isinstance(value, bool):
        return "oui" if value else "non"
    if lang == "fr" and isinstance(value, str):
        shapes = [french_key.shape, *french_key.shape.options]
        value = next((each.label for shape in shapes for each in shape.choices if each.value == value), value)
    return json.dumps(value, ensure_ascii=False)


def _named(value, french, lang):
    first, second = (value, french) if lang == "en" else (french, value)
    return f"`{first}`" + (f" ({second})" if french.lower() != value.replace("_", " ").lower() else "")
