"""Putting a refusal's details into its sentence."""

from domain.event import Detail, Details
from domain.language import Lang, Phrase
from projections.sweep import words
from projections.sweep.commands import command, usage
from projections.sweep.refusal_texts import REFUSALS

_HINT = Phrase(' Did you mean "{near}"?', " Vouliez-vous dire « {near} » ?")


def refusal(reason: str, details: Details, lang: Lang) -> str:
    if reason not in REFUSALS:
        return reason
    values = {name: _worded(name, detail, lang) for name, detail in details.items()}
    if form := values.get("form"):
        values |= {"command": command(form, lang), "usage": usage(form, lang)}
    hint = _HINT.say(lang, near=details["near"]) if details.get("near") else ""
    return REFUSALS[reason].say(lang, hint=hint, **values)


def _worded(name: str, detail: Detail, lang: Lang) -> str:
    if isinstance(detail, tuple | list):
        return words.listed(detail, lang)
    if isinstance(detail, float):
        return words.number(detail, lang)
    if name in ("stage", "role"):
        return (words.STAGES if name == "stage" else words.ROLES)[str(detail)].say(lang)
    return str(detail)
