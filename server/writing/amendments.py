"""An amendment from start to end, for a caller that has a referee to itself."""

from domain.language import Lang
from replay.amending.outcome import Amended, amended_between
from replay.amending.proposals import Proposal, prepare_amendment
from server.writing.referee import Referee
from server.writing.requests import AmendScenario, Origin


def amend(referee: Referee, proposal: Proposal, access: str = "", lang: Lang = "en") -> Amended:
    prepared = prepare_amendment(referee.history, proposal, referee.environment.random_bytes(16))
    entries = referee.submit(AmendScenario(proposal), Origin(access, lang=lang), prepared).entries
    return amended_between(referee.history, entries[0].position, entries[-1].position, lang)
