"""The draft as a plan: each line's fate, the map after it, and what a tap can add to it."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from msgspec import Struct

from domain.budget import Budget
from domain.common import LineRefused
from domain.event import ORGANIZER
from domain.game import Game
from domain.language import Lang
from domain.text import split_lines
from projections.game_view import GameView, sender_named
from projections.narration import is_minor, line_answer
from projections.page_forms import PageForm
from projections.planning import Choice, Draft, Prompt
from projections.presenter import Pointing, Presenter
from projections.scene import Scene
from replay.history import RecordedHistory
from replay.limits import checked_text
from replay.rehearsal import LineFate, Rehearsal
from replay.wording import TEXT

CHOICE_STEPS = 600_000
"""The work allowed for trying one list of choices. Those left untried are not offered."""
MOST_CHOICES = 80
MOST_SENTENCES = 20


class Plan(Struct, kw_only=True):
    """It holds only what the owner may know before sending."""

    owner: str
    ended: bool
    lines: list[LineFate]
    ready: int
    """How many of the draft's lines can be sent now, from the top. The others must wait."""
    scene: Scene | None
    """Null if there is no line, drafted or waiting, to draw."""
    hint: str = ""
    prompt: Prompt | None = None
    outcome: list[str] = []
    """How the latest throw turned out, whoever caused it."""
    suggestions: list[Choice] = []
    why_none: str = ""
    """Why what was tapped gave no whole line."""
    withdrawals: list[Choice] = []
    """Each order or offer that was sent and waits, with the line that withdraws it."""
    forms: list[PageForm] = []
    """Those that the suggestions and the prompt's answers open."""


class _Vetted(NamedTuple):
    choices: list[Choice]
    refusals: list[LineRefused]


def plan(history: RecordedHistory, sender: str, text: str, pointing: Pointing, now: int, lang: Lang) -> Plan:
    """`text` is the draft, without the markers of a transmission. Nothing is thrown or stored."""
    presenter, sender = history.presenter, sender_named(history.game, sender)
    rehearsal = Rehearsal(history, sender, split_lines(checked_text(text)) if text else [], now)
    draft = rehearsal.draft()
    result = Plan(
        owner=sender,
        ended=history.game.ended,
        lines=rehearsal.fates(lang),
        ready=rehearsal.ready,
        scene=None,
    )
    result.outcome = _outcome(history, draft, lang)
    if draft.after.ended and sender != ORGANIZER:
        # The end discloses every secret, so a draft that brings it about is not drawn.
        result.hint = "" if result.ended else TEXT.say("plan.ends_the_game", lang)
        result.why_none = result.hint if pointing != Pointing() else ""
        return result
    if presenter.has_plan(draft):
        result.scene = presenter.planned_scene(draft, _scenes(presenter, draft, lang), lang)
    result.prompt = _prompt(history, sender, now, lang)
    result.withdrawals = _vetted(presenter, rehearsal, _withdrawals(presenter, draft, lang)).choices
    result.suggestions, refusals = _vetted(presenter, rehearsal, presenter.choices(draft, pointing, lang))
    result.hint = "" if result.ended else presenter.hint(draft, pointing, lang)
    only_forms_are_left = refusals and all(choice.form for choice in result.suggestions)
    if pointing != Pointing() and (only_forms_are_left or not result.suggestions):
        result.why_none = (
            presenter.why_no_choice(draft, pointing, lang)
            or next((line_answer(presenter, refusal, lang) for refusal in refusals), "")
            or TEXT.say("plan.nothing_here", lang)
        )
    result.forms = _forms(presenter, draft.after, sender, result.suggestions, lang)
    if result.prompt:
        result.forms += _forms(presenter, draft.before, sender, result.prompt.answers, lang)
    return result


def _forms(
    presenter: Presenter[Any], game: Game[Any], sender: str, choices: list[Choice], lang: Lang
) -> list[PageForm]:
    opened = {choice.form for choice in choices if choice.form}
    return [it for it in presenter.page_forms(game, sender, lang) if it.name in opened] if opened else []


def _outcome(history: RecordedHistory, draft: Draft[Any], lang: Lang) -> list[str]:
    outcome = history.presenter.outcome(history.game)
    if outcome is None:
        return []
    view = GameView(history, draft.viewer, lang)
    events = (entry.event for entry in view.visible(history.entries(outcome.first, kinds=outcome.kinds)))
    told = (view.narrate(event) for event in events if not is_minor(history.presenter, event))
    return list(islice(told, MOST_SENTENCES))


def _scenes(presenter: Presenter[Any], draft: Draft[Any], lang: Lang) -> tuple[Scene, Scene]:
    viewer = draft.viewer
    return presenter.scene(draft.before, viewer, lang), presenter.scene(draft.after, viewer, lang)


def _prompt(history: RecordedHistory, sender: str, now: int, lang: Lang) -> Prompt | None:
    presenter = history.presenter
    if prompt := presenter.prompt(history.game, sender, lang):
        alone = Rehearsal(history, sender, [], now)
        return Prompt(prompt.question, _vetted(presenter, alone, prompt.answers).choices)
    return None


def _withdrawals(presenter: Presenter[Any], draft: Draft[Any], lang: Lang) -> list[Choice]:
    """Those that the draft has neither added nor withdrawn."""
    if draft.sender == ORGANIZER:
        return []
    left = {line.text for line in presenter.waiting(draft.after, draft.sender, lang)}
    sent = presenter.waiting(draft.before, draft.sender, lang)
    return [Choice(line.label, line.text) for line in sent if line.text in left]


def _vetted(presenter: Presenter[Any], rehearsal: Rehearsal, choices: Iterable[Choice]) -> _Vetted:
    vetted, budget = _Vetted([], []), Budget(CHOICE_STEPS)
    for choice in islice(choices, 10 * MOST_CHOICES):
        if budget.is_spent or len(vetted.choices) == MOST_CHOICES:
            break
        if choice in vetted.choices:
            continue
        refusal = _refusal(rehearsal, choice)
        if refusal and not presenter.must_wait(refusal):
            vetted.refusals.append(refusal)
        else:
            vetted.choices.append(choice)
    return vetted


def _refusal(rehearsal: Rehearsal, choice: Choice) -> LineRefused | None:
    if choice.form:
        return None
    if choice.replaces:
        return rehearsal.refusal_in_place_of(choice.replaces, choice.text)
    return rehearsal.refusal_of(choice.text)
