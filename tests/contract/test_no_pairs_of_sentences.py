"""Sentences are in catalogues. Only order keywords are spelled in code, in both languages."""

import ast
import re

import pytest

from tests.support.catalogues import ROOT

PACKAGES = ("domain", "projections", "replay", "server")
# `Phrase` itself, for programs written against 1.0.0, and what reads and spells order keywords.
EXEMPT = re.compile(r"domain/(wording/phrases|kit/parts|\w+/orders/)|projections/nations/editor/forms")
FRENCH = re.compile(r"\b(le|la|les|des|du|une|est|pas|et|pour|avec|sur|dans|aucune?|au) \w|\w[éèêàç]\w* \w")


def _is_text(node):
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str))


def _names_a_language(node):
    return isinstance(node, ast.Constant) and node.value == "fr"


def _is_a_pair(node):
    match node:
        case ast.Call(func=ast.Name("Phrase" | "UserError" | "Declined" | "NotFound"), args=[_, second]):
            return _is_text(second)
        case ast.Call(func=ast.Name("ScenarioError"), args=[_, _, _]):
            return True
        case ast.Compare():
            return any(map(_names_a_language, (node.left, *node.comparators)))
        case ast.Dict():
            return any(map(_names_a_language, node.keys))
        case ast.Constant(str(text)):
            return FRENCH.search(text) is not None
    return False


def lines_with_pairs(source):
    tree = ast.parse(source)
    docstrings = {
        node.value for node in ast.walk(tree) if isinstance(node, ast.Expr) and _is_text(node.value)
    }
    return sorted({node.lineno for node in ast.walk(tree) if node not in docstrings and _is_a_pair(node)})


@pytest.mark.parametrize("package", PACKAGES)
def test_no_module_holds_a_pair_of_sentences(package):
    modules = [path.relative_to(ROOT).as_posix() for path in sorted((ROOT / package).rglob("*.py"))]
    found = [
        f"{module}:{line}"
        for module in modules
        if not EXEMPT.match(module)
        for line in lines_with_pairs((ROOT / module).read_text("utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'Phrase("ship", "vaisseau")',
        'raise UserError(f"{name}: empty", f"{name} : vide")',
        'ScenarioError("units", "too many", "trop")',
        'Forbidden("no card", "il faut une carte")',
        'mark = "," if lang == "fr" else "."',
        '{"en": "ship", "fr": "vaisseau"}',
    ],
)
def test_each_way_to_write_a_pair_is_found(source):
    assert lines_with_pairs(f'"""Une partie est un registre."""\n{source}') == [2]
