"""The amendments on a game's latest branch, as far as a viewer may know them."""

from msgspec import Struct

from domain.amending.changes import edits_of
from domain.commands import ScenarioAmended
from domain.common import AmendmentAnnounced, AmendmentDisclosed, Edit, OwnerJoined, OwnerRetired
from projections.amendments import ShownEdit, edits_shown
from projections.document import Item
from projections.game_view import GameView
from projections.wording import TEXT

_KINDS = (ScenarioAmended, AmendmentAnnounced, AmendmentDisclosed, OwnerJoined, OwnerRetired)


class KnownAmendment(Struct):
    """It holds from `cycle` on. `event` is the id of its announcement."""

    number: int
    reason: str
    cycle: int
    event: str
    changes: list[ShownEdit]
    joined: list[str]
    retired: list[str]


def amendments_known(view: GameView, last: int | None = None) -> list[KnownAmendment]:
    """In the order in which they took effect, up to position `last`."""
    presenter, known = view.presenter, list[KnownAmendment]()
    whole: list[Edit] | None = None
    for entry in view.visible(view.history.entries(last=last, kinds=_KINDS)):
        match event := entry.event:
            case ScenarioAmended():
                whole = edits_of(presenter.ruleset.amender(), event.amendment)
            case AmendmentAnnounced():
                changes = edits_shown(presenter, event.changes if whole is None else whole, view.lang)
                known.append(
                    KnownAmendment(event.number, event.reason, entry.cycle, entry.id, changes, [], [])
                )
            case AmendmentDisclosed() if whole is None:
                known[-1].changes += edits_shown(presenter, event.changes, view.lang)
            case OwnerJoined():
                known[-1].joined.append(event.owner)
            case OwnerRetired():
                known[-1].retired.append(event.owner)
    return known


def amendment_items(view: GameView, last: int | None = None, most_changes: int | None = None) -> list[Item]:
    if not view.history.game.amendments:
        return []
    lang, items = view.lang, []
    for known in amendments_known(view, last):
        heading = TEXT("amendments.in_force", number=known.number, reason=known.reason, since=known.cycle)
        lines = [
            *(TEXT.say("events.owner.joined", lang, owner=code, name="") for code in known.joined),
            *(TEXT.say("events.owner.retired", lang, owner=code) for code in known.retired),
            *(change.message for change in known.changes),
        ]
        if most_changes is not None and len(lines) > most_changes:
            lines[most_changes:] = [TEXT.say("report.more", lang, count=len(lines) - most_changes)]
        items.append(Item(heading.say(lang, cycle=view.presenter.cycle_word), known.event))
        items += [Item(line, depth=1) for line in lines]
    return items
