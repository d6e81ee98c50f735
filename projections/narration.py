"""A sentence for any event: the shared ones here, a ruleset's own through its presenter."""

from typing import Any

from domain import commands, common
from domain.event import ORGANIZER, Event
from domain.language import Lang, Phrase, capitalised, number_in, of_name
from domain.lines import UNCHECKED, WHY
from projections.presenter import Presenter
from projections.refusals import refusal_in_words
from projections.times import local_time

_SENTENCES: dict[type[Event], Phrase] = {
    commands.GameCreated: Phrase(
        "The game is created under {ruleset}, revision {revision} of its rules.",
        "La partie est créée : {ruleset}, révision {revision} des règles.",
    ),
    common.GameAnnounced: Phrase("The game begins: {name}.", "La partie commence : {name}."),
    commands.TransmissionReceived: Phrase(
        "Transmission {number} from {whom} is received at {time}.",
        "Transmission {number} reçue {whom} le {time}.",
    ),
    commands.AdvanceRequested: Phrase("Resolution begins at {time}.", "La résolution commence le {time}."),
    commands.DisputeFiled: Phrase(
        "{owner} files dispute {number}: {text}", "{owner} dépose la contestation {number} : {text}"
    ),
    commands.RulingMade: Phrase(
        "Ruling {number}, {verdict}: {reason}", "Décision {number}, {verdict} : {reason}"
    ),
    commands.BranchOpened: Phrase(
        "A new branch of history starts after event {fork}: {changes}.",
        "Une nouvelle branche de l'historique part de l'événement {fork} : {changes}.",
    ),
    common.HistoryRewritten: Phrase(
        "By a ruling, play is decided again from {cycle} {since}.",
        "Sur décision de l'organisateur, la partie est rejouée à partir du {cycle} {since}.",
    ),
    common.CycleOpened: Phrase("{Cycle} {number} opens.", "Le {cycle} {number} s'ouvre."),
    common.CycleClosed: Phrase(
        "{Cycle} {number} closes, and the secret of its dice is revealed.",
        "Le {cycle} {number} est clos ; le secret de ses dés est dévoilé.",
    ),
    common.CheckpointSigned: Phrase(
        "The record is signed up to {cycle} {closed}.", "Le registre est signé jusqu'au {cycle} {closed}."
    ),
    common.GameEnded: Phrase("The game is over. {result}", "La partie est terminée. {result}"),
    common.ResultCorrected: Phrase("The result is corrected. {result}", "Le résultat est corrigé. {result}"),
    common.FacesUnused: Phrase("Table dice left unused: {values}.", "Dés de table non utilisés : {values}."),
    common.LineAccepted: Phrase(
        "{sender}, receipt {receipt}, line {line}: {answer}",
        "{sender}, reçu {receipt}, ligne {line} : {answer}",
    ),
    common.LineRefused: Phrase(
        "{sender}, receipt {receipt}, line {line} refused: {answer}",
        "{sender}, reçu {receipt}, ligne {line} refusée : {answer}",
    ),
    common.DiceRolled: Phrase(
        "{actor} throws {values} ({purpose}{origin}).", "{actor} obtient {values} ({purpose}{origin})."
    ),
}
_CHANGES: dict[type[commands.Change], Phrase] = {
    commands.Replace: Phrase("receipt {receipt} has another text", "le reçu {receipt} change de texte"),
    commands.Drop: Phrase("receipt {receipt} is dropped", "le reçu {receipt} est retiré"),
    commands.Admit: Phrase("receipt {receipt} came in time", "le reçu {receipt} est admis"),
    commands.Swap: Phrase(
        "receipts {receipt} and {other} change places", "les reçus {receipt} et {other} sont échangés"
    ),
    commands.SetDie: Phrase("throw {key} is set to {values}", "le jet {key} est fixé à {values}"),
}
_WHOLE_REFUSED = Phrase(
    "{sender}, receipt {receipt} refused whole: {answer}",
    "{sender}, reçu {receipt} refusé en entier : {answer}",
)
_SET_UP_CLOSED = Phrase("The set-up is complete.", "La mise en place est terminée.")
_CLOCK = {
    "stopped": Phrase("The clock is stopped.", "L'horloge est arrêtée."),
    "paused": Phrase("The clock is paused.", "L'horloge est en pause."),
    "running": Phrase(
        "The clock runs; next deadline: {deadline}.", "L'horloge tourne ; échéance : {deadline}."
    ),
    "held": Phrase(
        "Orders close at {deadline}; resolution waits for the organizer.",
        "Clôture des ordres le {deadline} ; la résolution attend l'organisateur.",
    ),
}
VERDICTS = {
    "uphold": Phrase("the outcome stands", "résultat maintenu"),
    "compensate": Phrase("compensation", "compensation"),
    "rewrite": Phrase("history rewritten", "historique réécrit"),
}
_ORIGINS = {
    "table": Phrase(", at the table", ", sur table"),
    "kept": Phrase(", as first thrown", ", jet d'origine conservé"),
    "new": Phrase(", new throw", ", nouveau jet"),
    "set": Phrase(", set by the organizer", ", fixé par l'organisateur"),
}
_GOODS = {
    (True, True): Phrase(
        "{good}: {amount} from {giver} to {taker} ({why}).", "{good} : {amount}, {giver} → {taker} ({why})."
    ),
    (False, True): Phrase(
        "{good}: +{amount} for {taker} ({why}).", "{good} : +{amount} pour {taker} ({why})."
    ),
    (True, False): Phrase(
        "{good}: -{amount} for {giver} ({why}).", "{good} : -{amount} pour {giver} ({why})."
    ),
    (False, False): Phrase("{good}: {amount} ({why}).", "{good} : {amount} ({why})."),
}
_UNCHECKED = Phrase(
    "Well written; whether it is allowed depends on dice not yet thrown.",
    "Bien écrite ; sa validité dépend de dés qui ne sont pas encore lancés.",
)
_WHY = Phrase("Asks why: {subject}.", "Demande pourquoi : {subject}.")
_ORGANIZER = Phrase("the organizer", "l'organisateur")
_MINOR = (
    commands.GameCreated,
    commands.TransmissionReceived,
    commands.AdvanceRequested,
    commands.BranchOpened,
    common.CycleClosed,
    common.CheckpointSigned,
    common.LineAccepted,
    common.GoodsMoved,
)


def sender_word(sender: str, lang: Lang) -> str:
    return _ORGANIZER.say(lang) if sender == ORGANIZER else sender


def is_minor(presenter: Presenter[Any], event: Event) -> bool:
    return isinstance(event, _MINOR) or presenter.is_minor(event)


def line_answer(presenter: Presenter[Any], line: common.LineAccepted | common.LineRefused, lang: Lang) -> str:
    """How a line was read, or why it was refused."""
    if isinstance(line, common.LineRefused):
        return refusal_in_words(presenter, line, lang)
    if line.form == UNCHECKED:
        return _UNCHECKED.say(lang)
    if line.form == WHY:
        return _WHY.say(lang, subject=line.reading["subject"])
    return presenter.read_back(line, lang)


def narrate(presenter: Presenter[Any], event: Event, lang: Lang, time_zone: str = "UTC") -> str:
    sentence = _sentence_for(event)
    if sentence is None:
        return presenter.narrate(event, lang)
    cycle = presenter.cycle_word.say(lang)
    values = {name: getattr(event, name) for name in event.__struct_fields__}
    for name in ("sender", "owner"):
        if values.get(name) == ORGANIZER:
            values[name] = _ORGANIZER.say(lang).capitalize()
    values |= _worded_fields(presenter, event, lang, time_zone)
    return sentence.say(lang, cycle=cycle, Cycle=cycle.capitalize(), **values)


def _sentence_for(event: Event) -> Phrase | None:
    match event:
        case commands.ClockSet():
            return _CLOCK[event.state]
        case common.GoodsMoved():
            return _GOODS[event.giver is not None, event.taker is not None]
        case common.CycleClosed(number=0):
            return _SET_UP_CLOSED
        case common.LineRefused(line=0):
            return _WHOLE_REFUSED
    return _SENTENCES.get(type(event))


def _worded_fields(presenter: Presenter[Any], event: Event, lang: Lang, time_zone: str) -> dict[str, object]:
    match event:
        case commands.ClockSet():
            deadline = event.deadline
            return {"deadline": "-" if deadline is None else local_time(deadline, time_zone, lang)}
        case commands.RulingMade():
            return {"verdict": VERDICTS[event.verdict]}
        case commands.TransmissionReceived():
            return {
                "time": local_time(event.time, time_zone, lang),
                "whom": of_name(sender_word(event.sender, lang)),
            }
        case commands.BranchOpened():
            return {"changes": ", ".join(_change_in_words(change, lang) for change in event.changes)}
        case commands.Command():
            return {"time": local_time(event.time, time_zone, lang)}
        case common.LineAccepted() | common.LineRefused():
            return {"answer": line_answer(presenter, event, lang)}
        case common.DiceRolled():
            origins = [
                _ORIGINS[origin].say(lang) for origin in (event.source, event.mark) if origin in _ORIGINS
            ]
            return {
                "values": " ".join(map(str, event.values)),
                "actor": event.actor or event.owner,
                "purpose": presenter.word(event.purpose, lang),
                "origin": "".join(origins[-1:] if event.mark == "set" else origins),
            }
        case common.FacesUnused():
            return {"values": " ".join(map(str, event.values))}
        case common.GoodsMoved():
            good = presenter.word(event.good, lang)
            return {
                "good": capitalised(good),
                "why": presenter.word(event.why, lang),
                "giver": _holder(presenter, event.giver, lang),
                "taker": _holder(presenter, event.taker, lang),
            }
        case common.GameEnded() | common.ResultCorrected():
            return {"result": result_in_words(event.result, lang)}
    return {}


def _change_in_words(change: commands.Change, lang: Lang) -> str:
    values = {name: getattr(change, name) for name in change.__struct_fields__}
    if isinstance(change, commands.SetDie):
        values["values"] = " ".join(map(str, change.values))
    return _CHANGES[type(change)].say(lang, **values)


def _holder(presenter: Presenter[Any], holder: common.Holder | None, lang: Lang) -> str:
    if holder is None:
        return ""
    place = holder.name or ("" if holder.kind == "stock" else presenter.word(holder.kind, lang))
    return f"{place} ({holder.owner})" if place and holder.owner else place or holder.owner


def result_in_words(result: common.Result, lang: Lang) -> str:
    ranked = sorted(result.points.items(), key=lambda score: -score[1])
    points = (" ; " if lang == "fr" else ", ").join(
        f"{owner} {number_in(lang, score)}" for owner, score in ranked
    )
    winner = Phrase("{winner} wins.", "{winner} l'emporte.").say(lang, winner=result.winner)
    outcome = (
        winner if result.winner else Phrase("No winner is named.", "Pas de vainqueur désigné.").say(lang)
    )
    return outcome + (
        Phrase(" Points: {points}.", " Points : {points}.").say(lang, points=points) if points else ""
    )
