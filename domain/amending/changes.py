"""An amendment's edits: which may be made in play, and who may know of each."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from domain.amending.amender import Amender, covers, names
from domain.amending.edits import Path, Tables, carried_over, difference, parts_of
from domain.calendar import Calendar
from domain.commands import Amendment, Edition
from domain.common import Edit

_OF_EVERY_RULESET = ("name", "calendar")
"""These may always change, and everybody is told."""


def edits_of(amender: Amender[Any, Any], amendment: Amendment) -> list[Edit]:
    found = difference(_whole(amendment.before), _whole(amendment.after), amender.identities)
    return [edit for edit in found if not covers(amender.derived, edit.path)]


def carried_to(amender: Amender[Any, Any], amendment: Amendment, other: Edition) -> Edition:
    """Another edition of the scenario, with the amendment's edits."""
    if other == amendment.before:
        return amendment.after
    tables = carried_over(
        _whole(amendment.before), _whole(amendment.after), _whole(other), amender.identities
    )
    calendar = msgspec.convert(tables.pop("calendar"), Calendar)
    return Edition(tables, None if calendar == Calendar() else calendar)


def _whole(edition: Edition) -> Tables:
    """With its calendar as one more table."""
    calendar = msgspec.structs.asdict(edition.calendar or Calendar())
    return {**edition.tables, "calendar": msgspec.msgpack.decode(msgspec.msgpack.encode(calendar))}


def only_for_the_start(
    amender: Amender[Any, Any], amendment: Amendment, leaving: Iterable[str]
) -> list[Edit]:
    """The edits that cannot be made in play. What a retired owner had may leave the scenario with it."""
    retired, owners = tuple(leaving), _owners_by_row(amender, amendment.before)

    def is_allowed(edit: Edit) -> bool:
        if covers((*_OF_EVERY_RULESET, *amender.may_change), edit.path):
            return True
        if edit.action == "add":
            return any(names(pattern, edit.path) for pattern in amender.may_add)
        is_given_up = len(edit.path) == 2 or (edit.path[-1] == "owner" and not edit.after)
        return is_given_up and owners.get(edit.path[:2]) in retired

    return [edit for edit in edits_of(amender, amendment) if not is_allowed(edit)]


def public_edits(amender: Amender[Any, Any], amendment: Amendment) -> tuple[Edit, ...]:
    return tuple(_parts((*_OF_EVERY_RULESET, *amender.public), edits_of(amender, amendment)))


def owners_edits(amender: Amender[Any, Any], amendment: Amendment) -> dict[str, list[Edit]]:
    """By owner, what it alone is told. Of an item that changes hands, neither is told."""
    before, after = (_owners_by_row(amender, edition) for edition in (amendment.before, amendment.after))
    told: dict[str, list[Edit]] = {}
    for edit in _parts(amender.known_to_owner, edits_of(amender, amendment)):
        owners = {rows[edit.path[:2]] for rows in (before, after) if edit.path[:2] in rows}
        if len(owners) == 1 and (owner := owners.pop()):
            told.setdefault(owner, []).append(edit)
    return told


def _owners_by_row(amender: Amender[Any, Any], edition: Edition) -> dict[Path, str]:
    owners: dict[Path, str] = {}
    for table, rows in edition.tables.items():
        for name, row in parts_of((table,), rows, amender.identities).items() if type(rows) is list else ():
            if table == amender.owners_table:
                owners[table, name] = name
            elif isinstance(row, dict):
                owners[table, name] = row.get("owner") or ""
    return owners


def _parts(patterns: tuple[str, ...], edits: Iterable[Edit]) -> Iterator[Edit]:
    """Of a whole row that comes or goes, only the keys that the patterns cover."""
    for edit in edits:
        row = edit.after if edit.action == "add" else edit.before
        if covers(patterns, edit.path):
            yield edit
        elif edit.action != "change" and isinstance(row, dict):
            part = {key: value for key, value in row.items() if covers(patterns, (*edit.path, key))}
            if part:
                yield replace(edit, after=part) if edit.action == "add" else replace(edit, before=part)
