"""From a scenario file's bytes to what a game's first event stores."""

import re
import tomllib
from typing import Any

from domain.authoring.checking import FindRuleset, Scenario, check_scenario
from domain.authoring.vocabulary import SHARED_WORDS
from domain.autocorrect import DOUBLE_QUOTES
from domain.language import LazyPhrase
from domain.ruleset import ReadFile
from domain.schema import ScenarioError
from domain.text import decode, split_lines
from domain.wording import TEXT

__all__ = ["MAX_SCENARIO_BYTES", "Scenario", "parse_toml", "read_scenario"]

MAX_SCENARIO_BYTES = 2_000_000
MAX_NESTING = 20

_ODD_SPACE = re.compile("[\xa0\u2007\u2009\u202f]")
_CURLY = DOUBLE_QUOTES.replace('"', "")
_TYPOGRAPHIC_QUOTES = re.compile(f"(?<=[=\\[,])(\\s*)[{_CURLY}]([^{DOUBLE_QUOTES}]*)[{_CURLY}]")
_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
_TOKEN = re.compile(
    r"""\"{3}(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?|'{3}(?:[^']|'(?!''))*+(?:'{3,5})?"""  # Long strings.
    r"""|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+"""  # Short ones, and comments.
    r"""|(?P<value>=[ \t]*+)?(?P<word>[\w\u0300-\u036f-]++(?:['’][^\W\d][\w-]*+)*+)""",
    re.DOTALL,
)
# `tomllib` takes time by the square of a dotted key's length.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){50}""")


def parse_toml(content: bytes) -> dict[str, Any]:
    """In any usual encoding. Odd spaces, curly quotes, bare accents and such are mended if they break it."""
    if len(content) > MAX_SCENARIO_BYTES:
        limit = MAX_SCENARIO_BYTES // 1_000_000
        raise ScenarioError("", TEXT("scenario.too_large", limit=limit))
    text = "\n".join(split_lines(decode(content))).replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a")
    try:
        if _ENDLESS_KEY.search(text):
            raise RecursionError
        try:
            data = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            plain = _FENCE.sub("", _ODD_SPACE.sub(" ", text))
            text = _TOKEN.sub(_as_toml, _TYPOGRAPHIC_QUOTES.sub(_straightened, plain))
            data = tomllib.loads(text)
        _check_nesting(data, MAX_NESTING)
    except tomllib.TOMLDecodeError as error:
        cause = TEXT.translating("scenario.tomllib.", str(error))
        line = _line_of(error, text)
        raise ScenarioError("", TEXT("scenario.not_toml", cause=cause, line=line)) from None
    except ValueError:  # Python's own limit on converting digits.
        raise ScenarioError("", TEXT("scenario.endless_number")) from None
    except RecursionError:
        raise ScenarioError("", TEXT("scenario.too_deep", most=MAX_NESTING)) from None
    return data


def _line_of(error: tomllib.TOMLDecodeError, text: str) -> str:
    found = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
    if not found:
        return ""
    start = max(int(found[2]) - 40, 0)
    return text.split("\n")[int(found[1]) - 1][start : start + 70].strip()


def _as_toml(token: re.Match[str]) -> str:
    """TOML wants quotes around a key that has an accent, and its own words for true and false."""
    word = token["word"]
    if not word:
        return token[0]
    if token["value"]:
        truths = SHARED_WORDS.values("boolean", ("true", "false"))
        return token["value"] + (truths.find(word) or word)
    return word if word.isascii() and "'" not in word else f'"{word}"'


def _straightened(quoted: re.Match[str]) -> str:
    return f'{quoted[1]}"{quoted[2].strip()}"'


def _check_nesting(data: object, levels_left: int) -> None:
    if isinstance(data, dict | list):
        if not levels_left:
            raise RecursionError
        for item in data.values() if isinstance(data, dict) else data:
            _check_nesting(item, levels_left - 1)


def read_scenario(data: dict[str, Any], find_ruleset: FindRuleset, read_file: ReadFile) -> Scenario:
    """The scenario, or a `ScenarioError` that tells all its errors, one a line."""
    checked = check_scenario(data, find_ruleset, read_file)
    if checked.scenario is None:
        lines = [found.error.phrase for found in checked.errors]
        raise ScenarioError("", LazyPhrase(lambda lang: "\n".join(line.say(lang) for line in lines)))
    return checked.scenario
