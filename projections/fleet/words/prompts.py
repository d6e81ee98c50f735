"""The question that an open prompt puts, and labels for its answers."""

from domain.fleet.events.flow import PromptOpened
from domain.language import Lang
from domain.language import Phrase as P
from projections.fleet.phrasing import say
from projections.fleet.words.commands import translated
from projections.presenter import Suggestion

_QUESTIONS = {
    "dice": P(
        "{e.owner}, throw {e.count:die} for {e.unit} ({e.purpose:purpose}, {e.rule}) and send: dice VALUE...",
        "{e.owner}, jetez {e.count:die} pour {e.unit} ({e.purpose:purpose}, {e.rule}) et envoyez : "
        "des VALEUR...",
    ),
    "scatter": P(
        '{e.owner}, throw the scatter die for {e.unit} ({e.rule}) and send "dice hit" or "dice DEGREES".',
        "{e.owner}, jetez le dé de dispersion pour {e.unit} ({e.rule}) et envoyez « des cible » ou "
        "« des DEGRÉS ».",
    ),
    "initiative": P("{e.owner}, who starts?", "{e.owner}, qui commence ?"),
    "brace": P(
        "{e.owner}, does {e.unit} brace against {against}?",
        "{e.owner}, {e.unit} passe-t-il en Alerte Impact contre {against} ?",
    ),
    "reroll": P(
        "{e.owner}, spend a re-roll on the {e.purpose:purpose} of {e.unit}?",
        "{e.owner}, dépensez-vous une relance pour le {e.purpose:purpose} de {e.unit} ?",
    ),
    "bomber_reroll": P(
        "{e.owner}, do the bombers of {e.unit} re-roll their low dice?",
        "{e.owner}, les bombardiers de {e.unit} relancent-ils leurs dés faibles ?",
    ),
    "target": P(
        "{e.owner}, which of these equally near targets does {e.unit} fire on?",
        "{e.owner}, sur laquelle de ces cibles à égale distance {e.unit} tire-t-il ?",
    ),
    "turrets": P(
        "{e.owner}, do the turrets of {e.unit} fire on {against}?",
        "{e.owner}, les tourelles de {e.unit} tirent-elles sur {against} ?",
    ),
    "repair": P(
        "{e.owner}, choose {e.count:critical} for {e.unit} to repair, among {e.choices}.",
        "{e.owner}, choisissez {e.count:critical} à réparer sur {e.unit}, parmi {e.choices}.",
    ),
    "clear": P(
        "{e.owner}, choose {e.count:blast} to clear, among {e.choices}.",
        "{e.owner}, choisissez {e.count:blast} à dissiper, parmi {e.choices}.",
    ),
    "set_down": P(
        '{e.owner}, where does {e.unit} leave the rift, within {e.count} cm? Send "choose x:y HEADING".',
        "{e.owner}, où {e.unit} ressort-il de la faille, à {e.count} cm au plus ? "
        "Envoyez « choisir x:y CAP ».",
    ),
}
_ANSWERS = P(" Answers: {lines}.", " Réponses : {lines}.")
_LABELS = {
    "pass": P("No", "Non"),
    "brace": P("Brace for Impact", "Alerte Impact"),
    "reroll": P("Re-roll", "Relancer"),
}
_MOST_QUOTED = 3


def question(prompt: PromptOpened, lang: Lang) -> str:
    kind = "scatter" if (prompt.kind, prompt.purpose) == ("dice", "scatter") else prompt.kind
    against = say(P("{name:thing}", "{name:thing}"), lang, name=prompt.against)
    asked = say(_QUESTIONS[kind], lang, e=prompt, against=against)
    lines = " / ".join(translated(line, lang) for line in prompt.answers[:_MOST_QUOTED])
    return asked + (say(_ANSWERS, lang, lines=lines) if lines else "")


def answers(prompt: PromptOpened, lang: Lang) -> list[Suggestion]:
    lines = [(line.partition(" ")[0], translated(line, lang)) for line in prompt.answers]
    return [Suggestion(_LABELS[verb].say(lang) if verb in _LABELS else line, line) for verb, line in lines]
