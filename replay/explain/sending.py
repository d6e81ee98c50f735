"""Who sent a transmission, how, and when against the deadline."""

from domain.commands import RulingMade, TransmissionReceived
from domain.event import Entry
from domain.language import Lang, Phrase, of_name
from projections.game_view import GameView
from projections.narration import sender_word
from projections.times import local_time
from replay.history import RecordedHistory

_ACCESS = Phrase("Sent as {sender}, through: {access}.", "Envoyée au nom {sender}, par : {access}.")
_ACCESS_WORDS = {
    "": Phrase("a program", "un programme"),
    "command line": Phrase("the command line", "la ligne de commande"),
    "bot": Phrase("a bot", "un automate"),
}
_PAPER = Phrase("Handed in on paper at {time}.", "Remise sur papier le {time}.")
_IN_TIME = Phrase(
    "In time: {margin} before the deadline of {cycle} {number} ({deadline}).",
    "À l'heure : {margin} avant l'échéance du {cycle} {number} ({deadline}).",
)
_LATE = Phrase(
    "Late: {margin} after the deadline of {cycle} {number} ({deadline}).",
    "En retard : {margin} après l'échéance du {cycle} {number} ({deadline}).",
)
_NO_DEADLINE = Phrase(
    "{Cycle} {number} was open, and no deadline was running.",
    "Le {cycle} {number} était ouvert, et aucune échéance ne courait.",
)
_AFTER_CLOSE = Phrase(
    "{Cycle} {number} had closed {margin} before ({closed}).",
    "Le {cycle} {number} était clos depuis {margin} ({closed}).",
)
_AFTER_END = Phrase("The game had already ended.", "La partie était déjà terminée.")
_ADMITTED = Phrase("A ruling admitted it as in time.", "Une décision l'a admise comme arrivée à temps.")
_CORRECTED = Phrase("A ruling replaced its text.", "Une décision en a remplacé le texte.")
_NOTE = Phrase("Private note: {note}", "Note privée : {note}")
_SALT_BYTES = 16


def sending_lines(history: RecordedHistory, view: GameView, entry: Entry) -> list[str]:
    sent, lang = entry.event, view.lang
    if not isinstance(sent, TransmissionReceived):
        return _note_lines(history, view, sent.note_hash) if isinstance(sent, RulingMade) else []
    access = _ACCESS_WORDS[sent.access].say(lang) if sent.access in _ACCESS_WORDS else sent.access
    by_whom = f"{access} ({sent.person})" if sent.person and sent.person not in access else access
    lines = [_ACCESS.say(lang, sender=of_name(sender_word(sent.sender, lang)), access=by_whom)]
    if sent.handed_in is not None:
        lines.append(_PAPER.say(lang, time=local_time(sent.handed_in, history.game.time_zone, lang)))
    lines += timing_lines(history, view, entry, sent)
    if sent.line_keys:
        lines.append(_CORRECTED.say(lang))
    return lines + _note_lines(history, view, sent.note_hash)


def _note_lines(history: RecordedHistory, view: GameView, note_hash: bytes) -> list[str]:
    note = history.log.off_log("note", note_hash.hex()) if note_hash and view.is_organizer else None
    return [_NOTE.say(view.lang, note=note[_SALT_BYTES:].decode(errors="replace"))] if note else []


def timing_lines(
    history: RecordedHistory, view: GameView, entry: Entry, sent: TransmissionReceived
) -> list[str]:
    game, lang = history.at(entry.position), view.lang
    word = view.presenter.cycle_word.say(lang)
    names = {"cycle": word, "Cycle": word.capitalize()}
    time = sent.time if sent.handed_in is None else sent.handed_in
    if sent.admitted:
        return [_ADMITTED.say(lang)]
    if game.ended:
        lines = [_AFTER_END.say(lang)]
    elif game.deadline is not None and game.clock in ("running", "held"):
        verdict, deadline = (
            _LATE if game.is_late(sent) else _IN_TIME,
            local_time(game.deadline, game.time_zone, lang),
        )
        margin = _duration(abs(game.deadline - time), lang)
        lines = [verdict.say(lang, margin=margin, number=game.cycle, deadline=deadline, **names)]
    else:
        lines = [_NO_DEADLINE.say(lang, number=game.cycle, **names)]
    if game.closed and time >= (closed := game.closed_at[game.closed]):
        margin, when = _duration(time - closed, lang), local_time(closed, game.time_zone, lang)
        lines.append(_AFTER_CLOSE.say(lang, margin=margin, number=game.closed, closed=when, **names))
    return lines


def _duration(milliseconds: int, lang: Lang) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    parts = [
        f"{amount} {unit}" for amount, unit in ((hours, "h"), (minutes, "min"), (seconds, "s")) if amount
    ]
    return " ".join(parts) or Phrase("less than 1 s", "moins de 1 s").say(lang)
