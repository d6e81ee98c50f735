"""Naming a place in a scenario."""

from typing import Any

from domain.amending.edits import Path
from domain.language import LazyPhrase, Phrase
from domain.ruleset import Ruleset


def place_of(ruleset: Ruleset[Any, Any], path: Path) -> Phrase:
    return LazyPhrase(lambda lang: ", ".join(path))
