"""The words that stand among an order's arguments. The verbs are in `forms`."""

import re
from typing import Any

from domain.kit.cursor import Cursor
from domain.kit.parts import Values, Word


class Pattern(Word):
    """A word that is read by a regular expression, since people write it in many ways."""

    def __init__(self, en: str, fr: str, pattern: str) -> None:
        super().__init__(en, fr)
        self.pattern = re.compile(pattern)

    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        return cursor.take(self.pattern) is not None


AS = Pattern("as", "pour", r"(?:as|pour)\b")
BECAUSE = Pattern("because", "motif", r"(?<![^ ,;(])(?:because|motif)\b")
OFF = Pattern("off", "hors", r"(?:off(?:[ -](?:the )?table)?|hors(?:[ -](?:de la |de )?table)?)\b")
TO = Pattern("to", "en", r"(?:to|in|at|en|vers|dans|sur) ")
AND = Pattern("and", "et", r"[-+/&]|(?:and|et)\b")
YES = Pattern("yes", "oui", r"(?:yes|oui)\b")
NO = Pattern("no", "non", r"non?\b")
EQUALS = Pattern("=", "=", "=")
