"""The amendments that an audit meets, on every branch, as they were made."""

from typing import Any, NamedTuple

from msgspec import Struct

from domain.amending.changes import edits_of
from domain.commands import Amend, Amendment, BranchOpened, ScenarioAmended
from domain.event import Entry
from domain.language import Lang
from projections.amendments import ShownEdit, edits_in_a_sentence, edits_shown
from projections.presenter import Presenter
from replay.wording import TEXT


class AuditedAmendment(NamedTuple):
    presenter: Presenter[Any]
    position: int
    time: int
    since_cycle: int
    rewrites: bool
    amendment: Amendment


class ReportedAmendment(Struct):
    position: int
    time: int
    number: int
    since_cycle: int
    rewrites: bool
    reason: str
    changes: list[ShownEdit]
    retire: tuple[str, ...]
    message: str


def amendments_made(presenter: Presenter[Any], opening: Entry) -> list[AuditedAmendment]:
    """The one that a command makes, if any. A rewrite's copy makes none."""
    match opening.event:
        case ScenarioAmended(replayed=False, time=time, amendment=amendment):
            return [AuditedAmendment(presenter, opening.position, time, opening.cycle, False, amendment)]
        case BranchOpened(time=time, changes=[Amend(since=since, amendment=amendment)]):
            return [AuditedAmendment(presenter, opening.position, time, since, True, amendment)]
    return []


def reported_amendment(audited: AuditedAmendment, lang: Lang) -> ReportedAmendment:
    presenter, position, time, since, rewrites, amendment = audited
    number, reason, retire = amendment.number, amendment.reason, amendment.retire
    edits = edits_of(presenter.ruleset.amender(), amendment)
    when = TEXT("amendments.since") if rewrites else TEXT("amendments.from_now")
    message = TEXT(
        "amendments.audited",
        position=position,
        number=number,
        when=when.filled(cycle=presenter.cycle_word, since=since),
        reason=reason,
        retire=retire,
        **edits_in_a_sentence(presenter, tuple(edits), lang),
    )
    changes = edits_shown(presenter, edits, lang)
    return ReportedAmendment(
        position, time, number, since, rewrites, reason, changes, retire, message.say(lang)
    )
