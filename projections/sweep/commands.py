"""How each command is written, what it means, and how a line is read back."""

from typing import NamedTuple

from domain.common import LineAccepted
from domain.event import Detail, Details
from domain.language import Lang, Phrase, labelled
from domain.sweep.orders import FORMS
from projections.sweep import words


class Help(NamedTuple):
    meaning: Phrase
    arguments: Phrase = Phrase("", "")


_FORMATION = Phrase("FORMATION", "FORMATION")
_PLACING = Phrase("FORMATION [PLACE] [UNIT=PLACE]...", "FORMATION [LIEU] [UNITÉ=LIEU]...")
_PLANNED = Phrase("FORMATION [secret note]", "FORMATION [note secrète]")
_REPORT = Phrase("EVENT-ID [text]", "ID-ÉVÉNEMENT [texte]")

HELP = {
    "terrain": Help(Phrase("Place terrain", "Placer un décor"), Phrase("NAME X,Y", "NOM X,Y")),
    "road": Help(Phrase("Lay a road", "Tracer une route"), Phrase("NAME X,Y X,Y...", "NOM X,Y X,Y...")),
    "remove": Help(Phrase("Remove", "Retirer"), Phrase("NAME", "NOM")),
    "done": Help(Phrase("Done with this stage", "Étape terminée")),
    "tiebreak": Help(Phrase("Break the tie", "Départager"), Phrase("[FACE FACE]", "[DÉ DÉ]")),
    "zone": Help(Phrase("Choose the zone", "Choisir la zone"), Phrase("A1 B1", "A1 B1")),
    "fortify": Help(Phrase("Fortify", "Fortifier"), Phrase("NAME PLACE", "NOM LIEU")),
    "spacecraft": Help(Phrase("Spacecraft", "Vaisseau"), _PLANNED),
    "drop": Help(Phrase("Planetary assault", "Assaut planétaire"), _PLANNED),
    "vanguard": Help(Phrase("Vanguard", "Avant-garde"), _PLACING),
    "reserve": Help(Phrase("Reserve", "Réserve"), _FORMATION),
    "deploy": Help(Phrase("Deploy", "Déployer"), _PLACING),
    "move": Help(Phrase("Move", "Déplacer"), _PLACING),
    "kill": Help(Phrase("Losses", "Pertes"), Phrase("FORMATION[.UNIT]...", "FORMATION[.UNITÉ]...")),
    "damage": Help(
        Phrase("Total damage", "Total des dégâts"), Phrase("FORMATION.UNIT N", "FORMATION.UNITÉ N")
    ),
    "broken": Help(Phrase("Broken", "Démoralisée"), _FORMATION),
    "rally": Help(Phrase("Rallied", "Ralliée"), _FORMATION),
    "holds": Help(
        Phrase("Holds objectives", "Tient les objectifs"), Phrase("FORMATION yes|no", "FORMATION oui|non")
    ),
    "embark": Help(
        Phrase("Embark", "Embarquer"),
        Phrase("FORMATION.UNIT FORMATION.TRANSPORT", "FORMATION.UNITÉ FORMATION.TRANSPORT"),
    ),
    "disembark": Help(Phrase("Disembark", "Débarquer"), Phrase("FORMATION.UNIT", "FORMATION.UNITÉ")),
    "roll": Help(Phrase("Server dice", "Dés du serveur"), Phrase("3d6 [label]", "3d6 [libellé]")),
    "dice": Help(Phrase("Table dice", "Dés de la table"), Phrase("3d6 6 4 1 [label]", "3d6 6 4 1 [libellé]")),
    "endturn": Help(Phrase("End the turn", "Finir le tour")),
    "concede": Help(Phrase("Concede", "Abandonner")),
    "dispute": Help(Phrase("Dispute a report", "Contester un rapport"), _REPORT),
    "withdraw": Help(Phrase("Withdraw the dispute", "Retirer la contestation"), _REPORT),
    "reveal": Help(Phrase("Reveal the plan", "Révéler le plan"), _FORMATION),
    "status": Help(Phrase("Status", "État"), Phrase("[TERRITORY]", "[TERRITOIRE]")),
    "why": Help(Phrase("Explain", "Expliquer"), Phrase("EVENT-ID|SWP-20", "ID-ÉVÉNEMENT|SWP-20")),
    "uphold": Help(Phrase("Uphold the report", "Confirmer le rapport"), _REPORT),
    "correct": Help(
        Phrase("Correction", "Correction"),
        Phrase("[EVENT-ID] REPORT because REASON", "[ID-ÉVÉNEMENT] RAPPORT motif RAISON"),
    ),
    "revive": Help(
        Phrase("Bring back", "Rétablir"),
        Phrase("FORMATION.UNIT PLACE because REASON", "FORMATION.UNITÉ LIEU motif RAISON"),
    ),
}


def command(form: str, lang: Lang, *arguments: object) -> str:
    """A line, as a player of that language would type it."""
    return " ".join([FORMS[form].word.say(lang), *map(str, arguments)])


def usage(form: str, lang: Lang) -> str:
    line = command(form, lang, HELP[form].arguments.say(lang)).strip()
    return command("correct", lang, line) if form == "revive" else line


def read_back(line: LineAccepted, lang: Lang) -> str:
    parts = line.reading
    form = str(parts.get("corrects", line.form))
    if form not in HELP:
        return line.text.strip()
    text = HELP[form].meaning.say(lang)
    if arguments := _arguments(form, parts, lang):
        text = labelled(text, ", ".join(arguments), lang)
    if "corrects" in parts:
        correction = Phrase('Correction ("{reason}"). {text}', "Correction (« {reason} »). {text}")
        text = correction.say(lang, reason=parts["reason"], text=text)
    if "player" in parts:
        text = Phrase("For {player}. {text}", "Pour {player}. {text}").say(
            lang, player=parts["player"], text=text
        )
    return text + "."


def _arguments(form: str, parts: Details, lang: Lang) -> list[str]:
    if form == "embark":
        unit, transport = _items(parts["units"])
        return [
            Phrase("{unit} in {transport}", "{unit} dans {transport}").say(
                lang, unit=unit, transport=transport
            )
        ]
    names = ("subject", "name", "formation", "formations", "units", "territories", "dice", "damage")
    arguments = [item for name in names if name in parts for item in _items(parts[name])]
    if "at" in parts:
        arguments[-1] += _to(str(parts["at"]), lang)
    for placing in _items(parts.get("placings", ())):
        unit, _, place = placing.partition("=")
        arguments.append(unit + _to(place, lang))
    arguments += [f"({point})" for point in _items(parts.get("points", ()))]
    if "faces" in parts:
        arguments.append(" ".join(_items(parts["faces"])))
    if "holds" in parts:
        arguments.append((Phrase("yes", "oui") if parts["holds"] else Phrase("no", "non")).say(lang))
    if "report" in parts:
        arguments.append(Phrase("report {id}", "rapport {id}").say(lang, id=parts["report"]))
    if "text" in parts:
        arguments.append(words.quoted(str(parts["text"]), lang))
    return arguments


def _to(place: str, lang: Lang) -> str:
    if place == "off":
        return " " + words.TERMS["off"].say(lang)
    return Phrase(" in {place}", " en {place}").say(lang, place=f"({place})" if "," in place else place)


def _items(part: Detail) -> list[str]:
    return [str(item) for item in part] if isinstance(part, tuple | list) else [str(part)]
