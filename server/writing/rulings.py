"""Disputes and rulings from start to end, for a caller that has a referee to itself."""

from collections.abc import Sequence

from domain.commands import Change, Verdict
from domain.language import Lang
from replay.disputes import Ruled, ruled_between
from replay.prepared_branch import prepare_branch
from server.writing.referee import Referee
from server.writing.requests import FileDispute, MakeRuling, Origin


def file_dispute(referee: Referee, owner: str, text: str, event: str = "") -> int:
    """Return its number. Only its owner and the organizer know of it."""
    return referee.submit(FileDispute(owner, text, event)).game.disputes_filed


def rule(
    referee: Referee,
    verdict: Verdict,
    reason: str,
    *,
    changes: Sequence[Change] = (),
    orders: str = "",
    dispute: int | None = None,
    note: str = "",
    access: str = "",
    lang: Lang = "en",
) -> Ruled:
    request = MakeRuling(verdict, reason, tuple(changes), orders, dispute, note)
    prepared = None
    if request.needs_a_branch:
        prepared = prepare_branch(referee.history, request.changes, referee.environment.random_bytes(16))
    entries = referee.submit(request, Origin(access, lang=lang), prepared).entries
    return ruled_between(referee.history, entries[0].position, entries[-1].position, lang)
