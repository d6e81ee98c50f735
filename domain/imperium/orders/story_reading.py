"""Reading the organizer's lines: `ORDER @audience : reason` (IMP-47)."""

import re

from msgspec.structs import asdict

from domain.autocorrect import DOUBLE_QUOTES
from domain.event import NOBODY, ORGANIZER, PUBLIC, Audience, Details, audience_of
from domain.imperium.orders.cursor import LineCursor, OrderCursor, unknown_word, whole_number
from domain.imperium.orders.dialect import BULLET, CYCLE, DIALECT, MAX_LINE
from domain.imperium.orders.story import Story
from domain.imperium.orders.story_arguments import AUDIENCE
from domain.imperium.orders.story_forms import STORY
from domain.imperium.orders.vocabulary import Vocabulary
from domain.imperium.rules.story.world import RULE
from domain.imperium.state import Imperium
from domain.kit.parts import Values
from domain.lines import Reading, Refusal

_HEADING = re.compile(r"\W*(?:cycle\s*)?[0-9]+[\s\])]*:", re.IGNORECASE)
_QUOTED = re.compile(rf"[{DOUBLE_QUOTES}](.*?)[{DOUBLE_QUOTES}](?=\s*(?:[:@]|$))")
_AUDIENCE = re.compile(r"(?<!\w)@([^:]*)")
_NEWS = re.compile(r"[^\W\d_]*?(?:annonce|announce|nouvelle|news)r?\b[\s:]*", re.IGNORECASE)


def read_story(game: Imperium, text: str) -> Reading[Story]:
    """Read one of the organizer's lines, or raise a `Refusal`."""
    if len(text) > MAX_LINE:
        raise DIALECT.too_long()
    vocabulary = Vocabulary(game, ORGANIZER)
    heading = found[0] if (found := _HEADING.match(text)) else ""
    body, reason, values = text[len(heading) :], "", Values()
    cursor = OrderCursor(f"{heading} {body.partition(':')[0]}", vocabulary)
    verb = _verb(cursor)
    if verb == "forge" and (quoted := _QUOTED.search(body)):
        values["lines"] = tuple(line.strip() for line in quoted[1].split("|") if line.strip())
        body = body[: quoted.start()] + body[quoted.end() :]
    audience, body = _audience(body, vocabulary)
    if verb == "news":
        values["text"] = body[keyword.end() :].strip() if (keyword := _NEWS.search(body)) else ""
        form = STORY.read_parts(cursor, verb, values)
    else:
        head, _, reason = body.partition(":")
        cursor = OrderCursor(head, vocabulary)
        _verb(cursor)
        form = STORY.read_parts(cursor, verb, values)
        cursor.finish()
        if not reason.strip() and verb != "end_game":
            raise Refusal("no_reason", RULE)
    told = Story(form.built(values), reason.strip(), audience)
    parts: Details = {**asdict(told.order), "reason": told.reason, "audience": audience}
    return Reading(told, form.name, parts, form.rule)


def _verb(cursor: LineCursor) -> str:
    open_cycle, cursor.verb = cursor.context.game.cycle, "story"
    if not (cycle := cursor.take(CYCLE)):
        cursor.take(BULLET)
    elif whole_number(cycle[1]) != open_cycle or cycle[2]:
        raise Refusal("story_is_now", RULE, cycle=open_cycle)
    if verb := STORY.take_verb(cursor):
        return verb
    raise unknown_word(cursor, STORY.verbs, "unknown_story_order", RULE)


def _audience(text: str, vocabulary: Vocabulary) -> tuple[Audience | None, str]:
    """Wherever it is written: left inside a reason, it would make a secret public."""
    found = _AUDIENCE.search(text)
    if not found:
        return None, text
    cursor, values = OrderCursor(found[1], vocabulary), Values()
    cursor.verb = "story"
    AUDIENCE.read(cursor, values)
    rest = text[: found.start()] + text[found.end() :]
    if "wide" in values:
        return PUBLIC if values["wide"] == "public" else NOBODY, rest
    return audience_of(*values["owners"]), rest
