"""Why a line was refused, and what to write instead."""

from domain.event import Details
from domain.language import Lang, capitalised
from domain.language import Phrase as P
from projections.fleet.phrasing import both, say, word
from projections.fleet.refusals import attack, manoeuvre, reading
from projections.fleet.words.commands import translated, usage, verb_in

REFUSALS = reading.REFUSALS | manoeuvre.REFUSALS | attack.REFUSALS

_WANTED = {
    "name": P("a name", "un nom"),
    "point": P("a point such as 60:20", "un point tel que 60:20"),
    "heading": P("a heading from 0 to 360", "un cap de 0 à 360"),
    "leg": P("a leg (10, max, p30, s30 or hold)", "un segment (10, max, b30, t30 ou stop)"),
    "weapon": P("a weapon, or batteries, lances or all", "une arme, ou batteries, artillerie ou tout"),
    "ordnance": P("torpedoes or a kind of craft", "des torpilles ou un genre d'appareil"),
    "amount": P("an amount such as =2", "une quantité telle que =2"),
    "number": P("a whole number", "un nombre entier"),
    "order": P(
        "ahead, heading, retros, lock or reload", "avant, virage, retrofusees, verrouillage ou rechargement"
    ),
    "arc": P("front, port, starboard or rear", "proue, babord, tribord ou poupe"),
    "column": P("a column from A to E", "une colonne entre A et E"),
    "trait": P(
        "star-pulse, sepulchre, armageddon-gun, daemon or standby",
        "impulsion, sepulcre, armageddon, demon ou reserve",
    ),
    "prompt": P("brace, turrets or reroll", "alerte, tourelles ou relancer"),
    "standing_answer": P("ask, always or never", "demander, toujours ou jamais"),
    "adjustment": P(
        "a point, hits=, critical=, repair= or order=", "un point, ps=, critique=, reparer= ou ordre="
    ),
    "end": P("the end of the line", "finir la ligne"),
}
_HINT = P(' Did you mean "{suggestion}"?', " Vouliez-vous dire « {suggestion} » ?")
_INSTEAD = P('instead of "{found}"', "au lieu de « {found} »")
_AT_THE_END = P("at the end", "à la fin")
_WHOLE = P("{label}: {advice}", "{label} : {advice}")


def refusal(reason: str, details: Details, lang: Lang) -> str:
    label, advice = REFUSALS[reason]
    values: dict[str, object] = {
        **details,
        "hint": both(_HINT, **details) if details.get("suggestion") else "",
    }
    if "verb" in details:
        values |= {"verb": verb_in(str(details["verb"]), lang), "usage": usage(str(details["verb"]), lang)}
    if reason == "expected":
        values["wanted"] = _WANTED[str(details["expected"])]
        values["where"] = both(_INSTEAD, **details) if details.get("found") else _AT_THE_END
    if reason == "prompt_open":
        values |= _awaited(details, lang)
    return capitalised(say(_WHOLE, lang, label=label, advice=say(advice, lang, **values)))


def _awaited(details: Details, lang: Lang) -> dict[str, object]:
    topic = word("prompt", str(details["kind"]), lang)
    if details.get("purpose"):
        thrown = P("{count:die}, {purpose:purpose}", "{count:die}, {purpose:purpose}")
        topic = say(thrown, lang, **details) if details["kind"] == "dice" else topic
    answers = details["answers"]
    lines = [translated(str(line), lang) for line in answers[:3]] if isinstance(answers, tuple) else []
    return {
        "topic": topic,
        "unit": details["unit"] or details["player"],
        "lines": " / ".join(lines) or usage("dice", lang),
    }
