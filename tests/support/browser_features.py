"""The web features that the pages use, found by name in MDN's compatibility data.

A name such as `.at` may belong to several objects. It counts as supported if any of them has it.
"""

import json
import re
from collections import defaultdict
from functools import cache
from math import inf

from tests.support.catalogues import ROOT

_COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
_STRING = re.compile(r'"[^"\n]*"')
_EVERYDAY_OBJECTS = re.compile(
    r"(HTML\w*|SVG)?Element|Node|Document|Window|Navigator|Event|EventTarget|Location|History|URL|"
    r"URLSearchParams|Storage|Response|Blob|AbortSignal|Crypto|VisualViewport|Animation|DOMTokenList|"
    r"Array|String|Map|Set|Promise|RegExp|Number|Date"
)


@cache
def _data():
    return json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def _children(feature):
    return {name: child for name, child in feature.items() if name != "__compat"}


def _is_experimental(feature):
    return feature.get("__compat", {}).get("status", {}).get("experimental")


def _since(feature, browser):
    statements = feature["__compat"]["support"].get(browser, [])
    versions = [
        float(found[0])
        for statement in (statements if isinstance(statements, list) else [statements])
        if not statement.keys() & {"flags", "prefix", "alternative_name"}
        # Partial support ends where full support begins.
        and (statement.get("partial_implementation") or "version_removed" not in statement)
        and (found := re.search(r"\d+(\.\d+)?", str(statement["version_added"])))
    ]
    return min(versions, default=inf)


@cache
def _script_features():
    features = defaultdict(list)
    for owner, feature in (_data()["api"] | _data()["javascript"]["builtins"]).items():
        features[owner].append(feature)
        for name, member in _children(feature).items():
            features[f"{owner}.{name.removesuffix('_static')}"].append(member)
            if _EVERYDAY_OBJECTS.fullmatch(owner) and not _is_experimental(member):
                features[f".{name}"].append(member)
    return features


@cache
def _style_features():
    css, features = _data()["css"], defaultdict(list)
    for name, feature in css["properties"].items():
        features[name].append(feature)
        for value, child in _children(feature).items():
            features[f"{name}: {value}"].append(child)
    for name, feature in css["selectors"].items():
        features[f":{name}"].append(feature)
    for name, feature in css["at-rules"].items():
        features[f"@{name}"].append(feature)
    for kind, feature in css["types"].items():
        for name, child in {kind: feature, **_children(feature)}.items():
            features[f"{name}()"].append(child)
    features["&"] = features[":nesting"]
    for size, prefix in (("dynamic", "d"), ("small", "s"), ("large", "l")):
        for unit in ("vh", "vw"):
            features[prefix + unit].append(css["types"]["length"][f"viewport_percentage_units_{size}"])
    return features


def _script_names(source):
    code = _STRING.sub("", source)
    yield from re.findall(r"\bnew ([A-Z]\w+)", code)
    yield from re.findall(r"\b[A-Z]\w+\.\w+", code)
    yield from re.findall(r"(?<!\.)\.[a-z]\w+", code)


def _style_names(source):
    for name, value in re.findall(r"[{;]\s*([a-z][\w-]+): ([\w-]*)", source):
        yield from (name, f"{name}: {value}")
    yield from re.findall(r"[:@][a-z][\w-]+|&|(?<=\d)[dsl]v[hw]", source)
    yield from (f"{name}()" for name in re.findall(r"(?<![:\w-])([a-z][\w-]+)\(", source))


def first_versions(path, browser):
    """For each feature in a script or a stylesheet, the browser's first version that has it."""
    source = _COMMENT.sub("", path.read_text("utf-8"))
    is_script = path.suffix == ".js"
    features = _script_features() if is_script else _style_features()
    names = set(_script_names(source) if is_script else _style_names(source)) & features.keys()
    return {
        name: min(_since(feature, browser) for feature in features[name] if "__compat" in feature)
        for name in names
    }
