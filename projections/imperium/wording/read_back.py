"""An order in words, as it was understood."""

from collections.abc import Mapping

from domain.event import PUBLIC
from domain.language import Lang, Phrase
from projections.imperium.wording.template import fill, say
from projections.imperium.wording.terms import word

_ORDERS = {
    "move": Phrase(
        "{piece} goes from {at} to {to}{via:? by way of {via}}",
        "{piece} va {at:de} à {to}{via:? en passant par {via}}",
    ),
    "patrol": Phrase("{piece} patrols between {at} and {to}", "{piece} patrouille entre {at} et {to}"),
    "ram": Phrase(
        "{piece}, from {at}, rams {target} {target_at:at}",
        "{piece}, depuis {at}, éperonne {target} {target_at:at}",
    ),
    "warp": Phrase(
        "{piece} jumps through the warp from {at} to {to}", "{piece} saute par le Warp {at:de} à {to}"
    ),
    "drill": Phrase("{piece} drills {course}", "{piece} fore vers {course}"),
    "assign": Phrase("{piece} moves to the mine {mine}", "{piece} passe à la mine {mine}"),
    "attack": Phrase(
        "{piece}, from {at}, attacks {target:?{target}}{target:!whatever is} {target_at:at}",
        "{piece}, depuis {at}, attaque {target:?{target}}{target:!ce qui se trouve} {target_at:at}",
    ),
    "support": Phrase(
        "{piece}, from {at}, supports {target} {target_at:at}",
        "{piece}, depuis {at}, soutient {target} {target_at:at}",
    ),
    "explore": Phrase("{piece} explores {at}", "{piece} explore {at}"),
    "produce": Phrase(
        "{piece} {at:at} produces {amount:of good}", "{piece}, {at:at}, produit {amount:of good}"
    ),
    "make_fuel": Phrase(
        "{piece} {at:at} refines {amount} lourdonium into promethium",
        "{piece}, {at:at}, raffine {amount} lourdonium en prométhéum",
    ),
    "train_people": Phrase(
        "{piece} {at:at} trains {amount:of good}", "{piece}, {at:at}, forme {amount:of good}"
    ),
    "build": Phrase("{piece} is built one level higher {at:at}", "{piece} se construit d'un niveau {at:at}"),
    "upgrade": Phrase(
        "{piece}{at:? {at:at}} gets an upgrade: {nature:word}",
        "{piece} reçoit{at:? {at:at}} une amélioration : {nature:word}",
    ),
    "convert": Phrase(
        "{piece} {at:at} is converted to {resource:word}",
        "{piece}, {at:at}, se reconvertit : {resource:word}",
    ),
    "rest": Phrase(
        "{piece} rests{at:? {at:at}}{teams:? and hires {teams:repair team/repair teams}}",
        "{piece} se met au repos{at:? {at:at}}{teams:? et engage {teams:équipe/équipes} de réparation}",
    ),
    "load": Phrase(
        "{piece} loads {troop:?{troop}}{good:?{amount:of good}} {at:at}",
        "{piece} charge {troop:?{troop}}{good:?{amount:of good}} {at:at}",
    ),
    "unload": Phrase(
        "{piece} unloads {troop:?{troop}}{good:?{amount:of good}}{troop:!{good:!everything}} {at:at}",
        "{piece} décharge {troop:?{troop}}{good:?{amount:of good}}{troop:!{good:!tout}} {at:at}",
    ),
    "cede": Phrase("{piece} is ceded to {to}", "cession {piece:de} à {to}"),
    "cancel": Phrase("the orders of {piece} are withdrawn", "retrait des ordres {piece:de}"),
    "cancel_trade": Phrase(
        "your orders of this kind are withdrawn: {form:word}",
        "retrait de vos ordres de ce type : {form:word}",
    ),
    "give": Phrase("give {amount:of good} to {to}", "donner {amount:of good} à {to}"),
    "sell": Phrase("sell {amount:of good}", "vendre {amount:of good}"),
    "buy": Phrase("buy {amount:of good}", "acheter {amount:of good}"),
    "buy_lot": Phrase("buy {lot}", "acheter {lot}"),
    "energy": Phrase("turn {amount:of promethium} into energy", "changer {amount:of promethium} en énergie"),
}

_STORY = {
    "grant_goods": Phrase("Grant {amount:of good} to {to}", "Accorder {amount:of good} à {to}"),
    "grant_unit": Phrase(
        "Grant {code} ({kind:word}) to {to}, {at:at}", "Accorder {code} ({kind:word}) à {to}, {at:at}"
    ),
    "grant_building": Phrase(
        "Grant {at:!the deed of }{code} ({kind:word}{resource:?, {resource:word}}) to {to}{at:?, {at:at}}",
        "Accorder {at:!l'acte de propriété {code:de}}{at:?{code}} ({kind:word}{resource:?, "
        "{resource:word}}) à {to}{at:?, {at:at}}",
    ),
    "move_piece": Phrase("Put {piece} {to:at}", "Placer {piece} {to:at}"),
    "change_piece": Phrase("Change {piece}: {field:word} {value}", "Modifier {piece} : {field:word} {value}"),
    "change_cargo": Phrase(
        "Change {piece}: {value:of good} aboard", "Modifier {piece} : {value:of good} à bord"
    ),
    "change_upgrade": Phrase(
        "Change {piece}: {value:upgrade/upgrades} ({nature:word})",
        "Modifier {piece} : {value:amélioration/améliorations} ({nature:word})",
    ),
    "change_mishap": Phrase(
        "{suffered:?Inflict a mishap on}{suffered:!Clear a mishap of} {piece} ({mishap:word})",
        "{suffered:?Infliger une avarie à {piece}}{suffered:!Effacer une avarie {piece:de}} ({mishap:word})",
    ),
    "transfer_piece": Phrase("Transfer {piece} to {to}", "Transférer {piece} à {to}"),
    "transfer_goods": Phrase(
        "Transfer {amount:of good} from {giver} to {to}", "Transférer {amount:of good} {giver:de} à {to}"
    ),
    "remove_piece": Phrase("Remove {piece}", "Retirer {piece}"),
    "remove_goods": Phrase("Take {amount:of good} from {giver}", "Retirer {amount:of good} à {giver}"),
    "set_wind": Phrase("Set the wind to force {force}", "Régler le vent sur la force {force}"),
    "set_price": Phrase("Set the price of {good:word} to {price}", "Fixer un cours : {good:word} à {price}"),
    "launch_comet": Phrase(
        "Launch the comet {name} at speed {speed} through {track}",
        "Lancer la comète {name} à la vitesse {speed} par {track}",
    ),
    "announce": Phrase("Announce “{text}”", "Annoncer « {text} »"),
    "delay_transmission": Phrase(
        "Delay transmission {receipt} {cycles:?by {cycles:cycle/cycles}}{cycles:!to the back of the queue}",
        "Retarder la transmission {receipt} {cycles:?de {cycles:cycle/cycles}}{cycles:!jusqu'en fin de file}",
    ),
    "drop_transmission": Phrase("Drop transmission {receipt}", "Intercepter la transmission {receipt}"),
    "copy_transmission": Phrase(
        "Copy transmission {receipt} to {to}", "Copier la transmission {receipt} pour {to}"
    ),
    "forge_transmission": Phrase(
        "Forge in the name of {apparent}{author:?, for {author}}: {lines}",
        "Falsifier au nom {apparent:de}{author:?, pour le compte {author:de}} : {lines}",
    ),
    "end_game": Phrase("End the game", "Terminer la partie"),
}

_DATED = Phrase(
    "{standing:?Every cycle from}{standing:!Cycle} {cycle}: {order}.",
    "{standing:?À chaque cycle dès le}{standing:!Cycle} {cycle} : {order}.",
)
_TOLD = Phrase(
    "{order}.{reason:? Reason: {reason}.}{told:? {told}.}",
    "{order}.{reason:? Motif : {reason}.}{told:? {told}.}",
)
_THEN = Phrase(", then ", ", puis vers ")
_EVERYBODY = Phrase("Everybody is told", "Tout le monde en est informé")
_NOBODY = Phrase("Nobody is told", "Personne n'en est informé")
_SOME = Phrase("Made known to {audience}", "Porté à la connaissance {first:de}{others:?, {others}}")


def describe(form: str, parts: Mapping[str, object], lang: Lang) -> str:
    """An order without its cycle, to use inside a sentence."""
    values = dict(parts)
    waypoints = values.get("waypoints")
    if isinstance(waypoints, tuple | list):
        values |= {"to": waypoints[-1], "via": waypoints[:-1]}
    if isinstance(directions := values.get("directions"), tuple | list):
        values["course"] = _THEN.say(lang).join(word(direction, lang) for direction in directions)
    if form == "produce" and values.get("good") in ("slaves", "workers", "guards"):
        form = "train_people"
    elif form == "produce" and values.get("good") == "promethium":
        form = "make_fuel"  # The amount counts lourdonium, whatever the yield.
    return fill(_ORDERS.get(form) or _STORY[form], lang, values)


def read_back(form: str, parts: Mapping[str, object], lang: Lang) -> str:
    order = describe(form, parts, lang)
    if form in _ORDERS:
        return fill(_DATED, lang, {**parts, "order": order})
    reason = str(parts.get("reason", "")).rstrip(".")
    return say(_TOLD, lang, order=order, reason=reason, told=_told(parts.get("audience"), lang))


def _told(audience: object, lang: Lang) -> str:
    if not isinstance(audience, tuple | list):
        return ""
    if tuple(audience) == PUBLIC or not audience:
        return (_EVERYBODY if audience else _NOBODY).say(lang)
    return say(_SOME, lang, audience=audience, first=audience[0], others=audience[1:])
