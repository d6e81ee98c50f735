"""One sentence for each event."""

from msgspec.structs import asdict

from domain.event import Event, Value
from domain.imperium.events import economy, orders, pieces, story, travel
from domain.imperium.orders.order import form_of
from domain.language import Lang, Phrase
from projections.imperium.wording.read_back import describe
from projections.imperium.wording.reasons import because
from projections.imperium.wording.sentences import SENTENCES
from projections.imperium.wording.template import fill

_VERBS = {
    "ground": Phrase("moves", "va"),
    "flight": Phrase("flies", "vole"),
    "warp": Phrase("jumps through the warp", "saute par le Warp"),
}
_PURPOSES = {
    "patrol": Phrase(", on patrol", ", en patrouille"),
    "attack": Phrase(", to attack", ", pour attaquer"),
    "ram": Phrase(", to ram", ", pour éperonner"),
    "support": Phrase(", in support", ", en soutien"),
    "follow": Phrase(", as an escort", ", en escorte"),
    "tow": Phrase(", towing a wreck", ", en remorquant une épave"),
    "towed": Phrase(", under tow", ", en remorque"),
}
_ENDINGS = {
    "new_order": Phrase("it has a new order", "un nouvel ordre l'emporte"),
    "rest": Phrase("it rests", "mise au repos"),
    "cancelled": Phrase("the order was cancelled", "l'ordre est annulé"),
    "stopped": Phrase("it cannot go on", "impossible de continuer"),
    "displaced": Phrase("its situation has changed", "sa situation a changé"),
    "target_lost": Phrase("contact is lost", "le contact est perdu"),
    "whole": Phrase("all is mended", "tout est remis en état"),
}
SHORTFALLS = {
    "output": Phrase("its output is used up", "son rendement est atteint"),
    "resource": Phrase("the stock ran out", "le stock est épuisé"),
    "energy": Phrase("the energy ran out", "l'énergie a manqué"),
}


def narrate(event: Event, lang: Lang) -> str:
    values = asdict(event)
    variant = values.get("how") or values.get("why") or values.get("outcome")
    if isinstance(event, story.StoryTold):
        variant = form_of(event.order)
    if isinstance(event, pieces.PieceCreated) and event.at == event.piece:
        variant = "body"
    if isinstance(event, orders.OrderEvent):
        values["text"] = event.text.strip()
    sentence = SENTENCES.get(f"{event.topic}/{variant}") or SENTENCES[event.topic]
    return fill(sentence, lang, values | _worded(event, lang))


def in_words(order: Value, lang: Lang) -> str:
    return describe(form_of(order), asdict(order), lang)


def _worded(event: Event, lang: Lang) -> dict[str, object]:
    match event:
        case travel.UnitMoved():
            ends = {"start": event.path[0], "end": event.path[-1]}
            return {**ends, "verb": _VERBS.get(event.how), "purpose": _PURPOSES.get(event.why, "")}
        case orders.OrderIgnored() | orders.OrderHeld():
            return {"because": because(event.reason, event.details, lang)}
        case orders.OrderQueued():
            return {"what": in_words(event.order, lang)}
        case story.StoryTold():
            what = in_words(event.order, lang)
            return {"what": what[0].lower() + what[1:]}
        case orders.PatrolEnded() | orders.SupportEnded() | pieces.RepairEnded():
            return {"ending": _ENDINGS[event.why]}
        case travel.CometAppeared(track=path) | travel.CometMoved(path=path):
            return {"start": path[0], "end": path[-1]}
        case economy.GoodsRefined():
            return {"shortfall": SHORTFALLS.get(event.limit)}
        case economy.GoodsTraded():
            return {"sold": event.amount < 0, "quantity": abs(event.amount)}
        case story.TransmissionCopied():
            return {"text": " | ".join(filter(None, map(str.strip, event.text.splitlines())))}
    return {}
