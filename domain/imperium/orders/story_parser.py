"""Reading the organizer's lines: `ORDER @audience : reason` (IMP-47)."""

import re
from collections.abc import Callable

from msgspec.structs import asdict

from domain.event import NOBODY, ORGANIZER, PUBLIC, Audience, Details, audience_of
from domain.game import Game
from domain.imperium.orders import story, words
from domain.imperium.orders.cursor import MAX_LINE, Cursor, whole_number
from domain.imperium.orders.order import form_of
from domain.imperium.orders.piece_orders import ARROW, fitted_nature
from domain.imperium.orders.places import need_place
from domain.imperium.orders.reading import CYCLE
from domain.imperium.orders.story import Story, StoryOrder
from domain.imperium.orders.vocabulary import Vocabulary
from domain.imperium.state import State
from domain.lines import Reading, Refusal, Unreadable
from domain.text import DOUBLE_QUOTES

_RULE = "IMP-47"
_LONGEST_NAME = 80
_HEADING = re.compile(r"\W*(?:cycle\s*)?[0-9]+[\s\])]*:", re.IGNORECASE)
_BULLET = re.compile(r"[-•· ]*")
_QUOTED = re.compile(rf"[{DOUBLE_QUOTES}](.*?)[{DOUBLE_QUOTES}](?=\s*(?:[:@]|$))")
_AUDIENCE = re.compile(r"(?<!\w)@([^:]*)")
_NEWS = re.compile(r"[^\W\d_]*?(?:annonce|announce|nouvelle|news)r?\b[\s:]*", re.IGNORECASE)
_COMMA = re.compile(r" ?,")
_NEW_NAME = re.compile(r"([^(]+?) ?(?=\()")
_COMET = re.compile(r"([^(]+) ([0-9]+) ?(?=\()")
_NEXT_WORD = re.compile(r" ?\S+")


def read_story(game: Game[State], text: str) -> Reading[Story]:
    """Read one of the organizer's lines, or raise a `Refusal`."""
    if len(text) > MAX_LINE:
        raise Unreadable("line_too_long", "IMP-6", limit=MAX_LINE)
    vocabulary = Vocabulary(game, ORGANIZER)
    heading = _HEADING.match(text)
    head, _, _ = text[heading.end() if heading else 0 :].partition(":")
    cursor = Cursor(f"{heading[0] if heading else ''} {head}", vocabulary)
    verb = _verb(cursor, game.cycle)
    body = text[heading.end() if heading else 0 :]
    quoted = _QUOTED.search(body) if verb == "forge" else None
    if quoted:
        body = body[: quoted.start()] + body[quoted.end() :]
    audience, body = _audience(body, vocabulary)
    order: StoryOrder
    if verb == "news":
        order, reason = _news(cursor, body), ""
    else:
        head, _, reason = body.partition(":")
        cursor = Cursor(head, vocabulary)
        _verb(cursor, game.cycle)
        order = _forge(cursor, quoted[1] if quoted else "") if verb == "forge" else _ORDERS[verb](cursor)
        cursor.need_end()
        if not reason.strip() and verb != "end_game":
            raise Refusal("no_reason", _RULE)
    told = Story(order, reason.strip(), audience)
    parts: Details = {**asdict(order), "reason": told.reason, "audience": audience}
    return Reading(told, form_of(order), parts, _RULE)


def _verb(cursor: Cursor, open_cycle: int) -> str:
    if cycle := cursor.take(CYCLE):
        if whole_number(cycle[1]) != open_cycle or cycle[2]:
            raise Refusal("story_is_now", _RULE, cycle=open_cycle)
    else:
        cursor.take(_BULLET)
    cursor.form = "story"
    cursor.form = cursor.need_word(words.STORY_VERBS, "unknown_story_order", _RULE)
    return cursor.form


def _audience(text: str, vocabulary: Vocabulary) -> tuple[Audience | None, str]:
    """Wherever it is written: left inside a reason, it would make a secret public."""
    found = _AUDIENCE.search(text)
    if not found:
        return None, text
    rest = text[: found.start()] + text[found.end() :]
    cursor = Cursor(found[1], vocabulary)
    cursor.form = "story"
    wide = cursor.word(words.AUDIENCES)
    if wide and not cursor.rest:
        return PUBLIC if wide == "public" else NOBODY, rest
    cursor.position = 0
    owners = [cursor.need_owner()]
    while cursor.rest:
        cursor.take(_COMMA)
        owners.append(cursor.need_owner())
    return audience_of(*owners), rest


def _news(cursor: Cursor, body: str) -> StoryOrder:
    keyword = _NEWS.search(body)
    text = body[keyword.end() :].strip() if keyword else ""
    if not text:
        raise cursor.bad_syntax()
    return story.Announce(text)


def _forge(cursor: Cursor, quoted: str) -> StoryOrder:
    apparent = cursor.need_owner()
    author = cursor.need_owner() if cursor.word(words.BY) else ""
    lines = tuple(line.strip() for line in quoted.split("|") if line.strip())
    if not lines:
        raise cursor.bad_syntax()
    return story.ForgeTransmission(apparent, author, lines)


def _new_name(cursor: Cursor, fragment: str) -> str:
    name = cursor.as_typed(fragment)
    if not any(map(str.isalnum, name)) or len(name) > _LONGEST_NAME or not name.isprintable():
        raise Refusal("bad_name", _RULE, limit=_LONGEST_NAME)
    return name


def _name_before_place(cursor: Cursor) -> str:
    found = cursor.take(_NEW_NAME)
    if not found:
        raise cursor.bad_syntax()
    return _new_name(cursor, found[1])


def _name_before_owner(cursor: Cursor) -> tuple[str, str]:
    start = cursor.position
    while cursor.take(_NEXT_WORD) and cursor.rest:
        end = cursor.position
        for small_word in (False, True):
            cursor.position = end
            if (not small_word or cursor.word(words.TO)) and (owner := cursor.owner()) and not cursor.rest:
                return _new_name(cursor, cursor.text[start:end]), owner
        cursor.position = end
    cursor.position = start
    raise cursor.bad_syntax()


def _counts_goods(cursor: Cursor) -> bool:
    """Whether an amount of goods comes next, rather than a piece whose name starts with a number."""
    start = cursor.position
    counted = cursor.number() is not None
    cursor.position = start
    named = cursor.piece() is not None
    cursor.position = start
    return counted and not named


def _grant(cursor: Cursor) -> StoryOrder:
    if cursor.rest[:1].isdigit():
        return story.GrantGoods(*cursor.need_goods(), cursor.need_owner())
    if kind := cursor.word(words.UNIT_KINDS):
        return story.GrantUnit(kind, _name_before_place(cursor), need_place(cursor).name, cursor.need_owner())
    deed = cursor.word(words.DEED)
    kind = cursor.need_word(words.UNIT_KINDS | words.BUILDING_KINDS, "unknown_type", _RULE)
    if kind not in words.BUILDING_KINDS.values():
        raise cursor.bad_syntax()
    resource = ""
    if kind in ("mine", "manufactorium", "camp"):
        cursor.word(words.OF)
        resource = cursor.word(words.RESOURCES) or ""
        if not resource and not (deed and kind == "mine"):
            raise Unreadable("no_resource", _RULE, kind=kind)
    if deed:
        code, owner = _name_before_owner(cursor)
        return story.GrantBuilding(kind, resource, code, "", owner)
    code = _name_before_place(cursor)
    return story.GrantBuilding(kind, resource, code, need_place(cursor).name, cursor.need_owner())


def _relocate(cursor: Cursor) -> StoryOrder:
    piece = cursor.need_piece()
    cursor.take(ARROW)
    return story.MovePiece(piece.code, need_place(cursor).name)


def _change(cursor: Cursor) -> StoryOrder:
    piece = cursor.need_piece()
    what = cursor.word(words.CHANGES)
    if what == "upgrade":
        nature = cursor.need_word(words.NATURES, "unknown_upgrade", _RULE)
        return story.ChangeUpgrade(piece.code, fitted_nature(piece, nature), cursor.need_number())
    if what == "mishap":
        mishap = cursor.need_word(words.MISHAPS, "unknown_field", _RULE)
        return story.ChangeMishap(piece.code, mishap, cursor.need_number() > 0)
    if what == "cargo":
        good = cursor.need_word(words.GOODS, "unknown_good", _RULE)
        return story.ChangeCargo(piece.code, good, cursor.need_number())
    return story.ChangePiece(
        piece.code, cursor.need_word(words.FIELDS, "unknown_field", _RULE), cursor.need_number()
    )


def _transfer(cursor: Cursor) -> StoryOrder:
    if _counts_goods(cursor):
        return story.TransferGoods(*cursor.need_goods(), cursor.need_owner(), cursor.need_owner())
    return story.TransferPiece(cursor.need_piece().code, cursor.need_owner())


def _remove(cursor: Cursor) -> StoryOrder:
    if _counts_goods(cursor):
        return story.RemoveGoods(*cursor.need_goods(), cursor.need_owner())
    return story.RemovePiece(cursor.need_piece().code)


def _comet(cursor: Cursor) -> StoryOrder:
    found = cursor.take(_COMET)
    if not found:
        raise cursor.bad_syntax()
    track = [need_place(cursor).name]
    while cursor.take(ARROW):
        track.append(need_place(cursor).name)
    if len(track) < 2 or not whole_number(found[2]):
        raise cursor.bad_syntax()
    return story.LaunchComet(_new_name(cursor, found[1]), whole_number(found[2]), tuple(track))


_ORDERS: dict[str, Callable[[Cursor], StoryOrder]] = {
    "grant": _grant,
    "relocate": _relocate,
    "change": _change,
    "transfer": _transfer,
    "remove": _remove,
    "wind": lambda cursor: story.SetWind(cursor.need_number()),
    "price": lambda cursor: story.SetPrice(
        cursor.need_word(words.GOODS, "unknown_good", _RULE), cursor.need_amount()
    ),
    "comet": _comet,
    "delay": lambda cursor: story.DelayTransmission(cursor.need_number(), cursor.number() or 0),
    "drop": lambda cursor: story.DropTransmission(cursor.need_number()),
    "copy": lambda cursor: story.CopyTransmission(cursor.need_number(), cursor.need_owner()),
    "end_game": lambda cursor: story.EndGame(),
}
