"""Answers to `status`, warnings, and what players and the organizer should do next."""

from collections.abc import Sequence

from domain.common import LineAccepted
from domain.event import ORGANIZER
from domain.language import Lang, Phrase, labelled
from domain.sweep.occupation import presences
from domain.sweep.orders import FORMS, QUERIES, RULINGS
from domain.sweep.state import State, SweepGame
from projections.document import Block, Heading, Item, Items, Paragraph, Verbatim
from projections.presenter import Advice, Suggestion
from projections.sweep import words
from projections.sweep.commands import HELP, command, usage
from projections.sweep.summary import (
    awaited,
    headline,
    named_counts,
    status_lines,
    territory_lines,
    verdict_on,
)
from projections.sweep.tables import army
from projections.sweep.words import names_of

_PLACINGS = ("vanguard", "deploy", "move")
_TURNING = ("done", "tiebreak", "zone", "vanguard", "deploy", "endturn", "concede", "correct")


def advise(game: SweepGame, lines: Sequence[LineAccepted], lang: Lang) -> dict[int, Advice]:
    """Only the state after the last line is known, so only the last word on a subject gets advice."""
    notes = {line.line: _status(game, line, lang) for line in lines if line.form == "status"}
    for line in [line for line in lines if line.form in _TURNING][-1:]:
        notes[line.line] = headline(game, lang) + "."
    last_placed = {str(line.reading["formation"]): line.line for line in lines if line.form in _PLACINGS}
    warnings = {number: _split(game.state, name, lang) for name, number in last_placed.items()}
    return {
        number: Advice(notes.get(number, ""), warnings.get(number, ()))
        for number in sorted(notes | warnings)
        if notes.get(number) or warnings.get(number)
    }


def _status(game: SweepGame, line: LineAccepted, lang: Lang) -> str:
    counts = named_counts(game)
    if isinstance(asked := line.reading.get("territories"), tuple):
        sentences = next(territory_lines(count, lang) for count in counts if count.territory in asked)
    else:
        sentences = status_lines(game, lang) + [verdict_on(each, lang) for each in counts if each.claims]
    return ". ".join(sentences) + "."


def _split(state: State, name: str, lang: Lang) -> tuple[str, ...]:
    hindrances = {presence.hindrance for _, presence in presences(state, state.formations[name])}
    if hindrances != {"no_majority"}:
        return ()
    warning = Phrase(
        "{name} has no more than half its weight in any territory, so it claims none (SWP-20).",
        "{name} n'a nulle part plus de la moitié de son poids, et ne revendique donc rien (SWP-20).",
    )
    return (warning.say(lang, name=name),)


def open_forms(state: State) -> list[str]:
    """A player's commands that belong to the present stage."""
    return [name for name, form in FORMS.items() if state.stage in form.stages]


def keys(state: State, sender: str, lang: Lang) -> list[Suggestion]:
    forms = [*open_forms(state), *(["withdraw"] if state.disputes else []), *QUERIES]
    extra = []
    if sender == ORGANIZER:
        forms = [
            *RULINGS,
            *(forms if state.stage != "over" else ("move", "kill", "damage", "broken", "rally")),
        ]
        extra = [Phrase("as {name}", "pour {name}").say(lang, name=name) for name in state.players]
        extra.append(Phrase("because", "motif").say(lang))
    elif state.stage == "battle":
        extra = [Phrase("off", "hors").say(lang)]
    texts = [command(form, lang) for form in forms] + extra
    return [Suggestion(text, text + " ") for text in texts] + [Suggestion(sign, sign) for sign in ".=,"]


def waiting(state: State, owner: str, lang: Lang) -> list[Suggestion]:
    label = Phrase("Your dispute of report {report}", "Votre contestation du rapport {report}")
    return [
        Suggestion(label.say(lang, report=report), command("withdraw", lang, report))
        for report, dispute in state.disputes.items()
        if dispute.owner == owner
    ]


def alerts(game: SweepGame, lang: Lang) -> list[tuple[str, str]]:
    state, names = game.state, names_of(game)
    disputed = Phrase(
        '{owner} disputes report {report}{text}: send "uphold {report}" or "correct {report} ...".',
        "{owner} conteste le rapport {report}{text} : "
        "envoyez « confirmer {report} » ou « corriger {report} ... ».",
    )
    found = []
    for report, dispute in state.disputes.items():
        text = f" ({words.quoted(dispute.text, lang)})" if dispute.text else ""
        found.append(
            (dispute.owner, disputed.say(lang, owner=names[dispute.owner], report=report, text=text))
        )
    if player := awaited(state):
        found.append((player, headline(game, lang) + "."))
    return found


def report(game: SweepGame, owner: str, lang: Lang) -> list[Block]:
    state = game.state
    blocks: list[Block] = [Paragraph(". ".join(status_lines(game, lang)) + "."), army(game, owner, lang)]
    if game.ended:
        return blocks
    help_lines = [
        labelled(HELP[form].meaning.say(lang), usage(form, lang), lang) for form in open_forms(state)
    ]
    blocks += [
        Heading(Phrase("Commands of this stage", "Commandes de cette phase").say(lang)),
        Items([Item(line) for line in help_lines]),
    ]
    if state.stage == "battle":
        blocks += [
            Heading(Phrase("Your positions, ready to edit", "Vos positions, prêtes à modifier").say(lang)),
            Verbatim("\n".join(_positions(state, owner, lang)), orders=True),
        ]
    return blocks


def _positions(state: State, owner: str, lang: Lang) -> list[str]:
    lines, off = [], Phrase("off", "hors").say(lang)
    for formation in state.army(owner):
        places = {
            unit.id: unit.at.territory or off for unit in state.living(formation) if not unit.carried_by
        }
        if places:
            main = max(places.values(), key=list(places.values()).count)
            apart = [f"{unit}={place}" for unit, place in places.items() if place != main]
            lines.append(command("move", lang, formation.id, main, *apart))
    return lines
