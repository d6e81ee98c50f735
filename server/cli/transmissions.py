"""What `send` and `check` share: their arguments, and how an answer is shown."""

from argparse import Namespace
from typing import Any

from domain.game import Game
from domain.language import Lang, Phrase
from domain.moments import past_moment
from projections.presenter import Json
from server.cli import DONE, REFUSED
from server.cli.console import say, say_json
from server.cli.usage import Usage

_STATUS = {"accepted": Phrase("ok", "ok"), "refused": Phrase("REFUSED", "REFUSÉE")}
_WARNING = Phrase("Warning: {warning}", "Attention : {warning}")
_RECEIPT = Phrase(
    "Receipt {number}. Lines accepted: {accepted}; refused: {refused}.",
    "Reçu {number}. Lignes acceptées : {accepted} ; refusées : {refused}.",
)
_CHECKED = Phrase(
    "Nothing was sent. Lines that would be accepted: {accepted}; refused: {refused}.",
    "Rien n'a été envoyé. Lignes qui seraient acceptées : {accepted} ; refusées : {refused}.",
)
_UNUSED_DICE = Phrase("Table dice left unused: {faces}.", "Dés de table non utilisés : {faces}.")


def declare_transmission(usage: Usage) -> None:
    usage.game()
    usage.option(
        "owner", "an owner's code, or organizer", "le code d'un propriétaire, ou organizer", metavar="OWNER"
    )
    usage.option(
        "file", "the orders; - is standard input", "les ordres ; - désigne l'entrée standard", metavar="FILE"
    )
    usage.option(
        "--handed-in",
        "when a paper order was handed in, in the game's time zone",
        "heure de remise d'un ordre sur papier, dans le fuseau de la partie",
        metavar="14:58",
    )
    usage.json()


def handed_in(args: Namespace, game: Game[Any], now: int) -> int | None:
    return None if args.handed_in is None else past_moment(args.handed_in, game.time_zone, now)


def show_answer(args: Namespace, answer: Json) -> int:
    if args.json:
        say_json(answer)
    else:
        say("\n".join(_answer_lines(answer, args.lang)))
    return REFUSED if answer["refused"] else DONE


def _answer_lines(answer: Json, lang: Lang) -> list[str]:
    lines = []
    for line in answer["lines"]:
        lines.append(
            f"{line['line'] or '':>3} {_STATUS[line['status']].say(lang):7} {line['text'].strip()[:200]}"
        )
        message = line["message"] + (
            f" ({line['rule']})" if line["status"] == "refused" and line["rule"] else ""
        )
        notes = [*message.split("\n"), *(_WARNING.say(lang, warning=warning) for warning in line["warnings"])]
        lines += [f"{'':12}{note}" for note in notes]
    lines += [
        f"  > {effect['message']}" + (f"  [{effect['id']}]" if effect["id"] else "")
        for effect in answer["effects"]
    ]
    if answer["unused_dice"]:
        lines.append(_UNUSED_DICE.say(lang, faces=" ".join(map(str, answer["unused_dice"]))))
    counts = {"accepted": answer["accepted"], "refused": answer["refused"]}
    receipt = answer["receipt"]
    return [
        *lines,
        _RECEIPT.say(lang, number=receipt["number"], **counts) if receipt else _CHECKED.say(lang, **counts),
    ]
