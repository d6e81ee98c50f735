"""What an amendment changes, in the scenario and on the board: before it is recorded, and after."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from domain.amending.changes import edits_of
from domain.chance import SeededChance
from domain.commands import Amend, BranchOpened, ScenarioAmended
from domain.event import Entry
from domain.game import Game
from domain.language import Lang
from domain.viewer import THE_ORGANIZER
from projections.amendments import ShownEdit, edits_shown
from projections.document import Block, Document, Heading, Item, Items, Paragraph
from projections.game_view import GameView
from replay import snapshots
from replay.amending.proposals import Proposal, amendment_of, change_of
from replay.amending.scenarios import version_of
from replay.history import RecordedHistory
from replay.transaction import Transaction
from replay.whatif import WhatIf, compare, decide_branch, outcome_document
from replay.wording import TEXT


class Amended(WhatIf):
    """The JSON of `wargame amend`. From now, `since` is the open cycle and `rewrites` is false.

    `version` is that of the scenario in force: send a preview's back with the amendment.
    """

    number: int
    reason: str
    recorded: bool
    rewrites: bool
    version: str
    changes: list[ShownEdit]
    joined: list[str]
    retired: list[str]


def preview(history: RecordedHistory, proposal: Proposal, lang: Lang) -> Amended:
    """Like a what-if, it stores nothing and throws no die that is still to come."""
    if proposal.since is None:
        game = snapshots.copy_of(history.ruleset, history.game)
        transaction = Transaction(history.ruleset, game, history.head, SeededChance(bytes(32)), None)
        transaction.run(ScenarioAmended(time=game.time, nonce=b"", amendment=amendment_of(history, proposal)))
    else:
        transaction = decide_branch(history, [change_of(history, proposal, b"")])[0]
    return _amended(history, transaction.game, transaction.entries, lang, recorded=False)


def amended_between(history: RecordedHistory, first: int, last: int, lang: Lang) -> Amended:
    """For the amendment whose transaction lies between these positions."""
    entries = list(history.all_entries(first, last))
    return _amended(history.until(first - 1), history.at(last), entries, lang, recorded=True)


def _amended(
    before: RecordedHistory, game: Game[Any], entries: Sequence[Entry], lang: Lang, recorded: bool
) -> Amended:
    match entries[0].event:
        case BranchOpened(fork=fork, changes=[Amend(amendment=amendment)]):
            rewrites = True
        case ScenarioAmended(amendment=amendment):
            fork, rewrites = before.game.position, False
        case _:
            raise AssertionError("not an amendment's transaction")
    view, was = GameView(before, THE_ORGANIZER, lang), before.game
    outcome = compare(before, view, game, entries, fork)
    changes = edits_shown(before.presenter, edits_of(before.ruleset.amender(), amendment), lang)
    joined = [code for code in game.playing if code not in was.playing]
    retired = [code for code in was.playing if code not in game.playing]
    items = [
        *(Item(change.message) for change in changes),
        *(Item(TEXT.say("amendments.joins", lang, code=code)) for code in joined),
        *(Item(TEXT.say("amendments.leaves", lang, code=code)) for code in retired),
    ]
    blocks: list[Block] = [Paragraph(TEXT.say("slip.reason", lang, reason=amendment.reason)), Items(items)]
    if rewrites:
        replayed = outcome_document(view, outcome)
        blocks += [Heading(replayed.title), *replayed.blocks]
    when = TEXT("amendments.since") if rewrites else TEXT("amendments.from_now")
    title = TEXT("amendments.recorded") if recorded else TEXT("amendments.previewed")
    dated = when.filled(cycle=before.presenter.cycle_word, since=outcome.since)
    return Amended(
        **asdict(outcome),
        compensation=None,
        scene=view.scene(game),
        document=Document(title.say(lang, number=amendment.number, when=dated), blocks),
        number=amendment.number,
        reason=amendment.reason,
        recorded=recorded,
        rewrites=rewrites,
        version=version_of(amendment.after if recorded else amendment.before),
        changes=changes,
        joined=joined,
        retired=retired,
    )
