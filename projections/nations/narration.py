"""One sentence for each event."""

from msgspec.structs import asdict

from domain.event import Event
from domain.language import Lang, Phrase, listed
from domain.nations import events
from domain.nations.combat import bonus_of
from projections.nations.words import count, lot, noun, signed, word

# By topic, or by topic and variant.
_SENTENCES = {
    "phase.changed/started": Phrase("The game begins.", "La partie commence."),
    "phase.changed/running": Phrase("The game resumes.", "La partie reprend."),
    "phase.changed/paused": Phrase("The game is paused.", "La partie est mise en pause."),
    "phase.changed/ended": Phrase("The organizer ends the game.", "L'organisateur met fin à la partie."),
    "nation.tallied": Phrase(
        "{owner} finishes with {troops}, {works} and {zones} to itself; goods: {goods}.",
        "{owner} termine avec {troops}, {works} et {zones} sans partage ; denrées : {goods}.",
    ),
    "day.began": Phrase("It is now {day}.", "Nous sommes désormais {day}."),
    "coupons.changed/spent": Phrase(
        "{owner} spends {coupons} ({day}); left of these: {left}.",
        "{owner} dépense {coupons} ({day}) ; il en reste {left}.",
    ),
    "coupons.changed/lapsed": Phrase(
        "{owner} loses {coupons} left over from {day}.", "{owner} perd son reliquat de {day} : {coupons}."
    ),
    "coupons.changed/adjusted": Phrase(
        "The organizer adjusts the card of {owner}: {change} ({day}).",
        "L'organisateur ajuste la carte de la nation {owner} : {change} ({day}).",
    ),
    "special.used": Phrase("{owner} uses its special power.", "{owner} utilise son pouvoir spécial."),
    "special.described": Phrase(
        "Power of {owner}, for the organizer to apply: {power} (note: {note}).",
        "Pouvoir de la nation {owner}, à appliquer par l'organisateur : {power} (note : {note}).",
    ),
    "card.given": Phrase(
        "{holder} now holds the card of {owner}.", "{holder} détient désormais la carte de la nation {owner}."
    ),
    "gem.given": Phrase(
        "{holder} now holds strategist's gem {number}.",
        "{holder} détient désormais la gemme de stratège n° {number}.",
    ),
    "feud.changed/True": Phrase(
        "{owner} and {enemy} are now ancestral enemies.",
        "Une haine ancestrale oppose désormais {owner} et {enemy}.",
    ),
    "feud.changed/False": Phrase(
        "The feud between {owner} and {enemy} is over.", "La haine entre {owner} et {enemy} s'éteint."
    ),
    "adjustment.made": Phrase(
        "The organizer makes an adjustment: {reason}", "L'organisateur procède à un ajustement : {reason}"
    ),
    "troops.placed/starting": Phrase(
        "{owner} starts with {troops} in {zone}.", "{owner} commence avec {troops} à {zone}."
    ),
    "troops.placed/raised": Phrase("{owner} raises {troops} in {zone}.", "{owner} lève {troops} à {zone}."),
    "troops.placed/adjusted": Phrase(
        "The organizer gives {owner} {troops} in {zone}.",
        "{owner} reçoit de l'organisateur {troops} à {zone}.",
    ),
    "troops.removed": Phrase(
        "The organizer takes {troops} from {owner} in {zone}.",
        "{owner} perd {troops} à {zone}, sur décision de l'organisateur.",
    ),
    "troops.moved/march": Phrase(
        "{owner} marches {troops} from {origin} to {destination}.",
        "{owner} envoie {troops} depuis {origin} vers {destination}.",
    ),
    "troops.moved/charge": Phrase(
        "The charge carries {troops} of {owner} from {origin} into {destination}.",
        "La charge entraîne {troops} de la nation {owner} depuis {origin} vers {destination}.",
    ),
    "toll.charged": Phrase(
        "{owner} pays {toll} to embark or land {crossing}.",
        "{owner} paie {toll} pour embarquer ou débarquer {crossing}.",
    ),
    "work.built/starting": Phrase(
        "{owner} starts with a {work} in {zone}.", "{owner} commence avec une {work} à {zone}."
    ),
    "work.built/raised": Phrase("{owner} builds a {work} in {zone}.", "{owner} bâtit une {work} à {zone}."),
    "work.built/adjusted": Phrase(
        "The organizer gives {owner} a {work} in {zone}.",
        "{owner} reçoit de l'organisateur une {work} à {zone}.",
    ),
    "work.lost/demolished": Phrase(
        "{owner} demolishes its {work} in {zone}.", "{owner} démolit sa {work} à {zone}."
    ),
    "work.lost/abandoned": Phrase(
        "{owner} loses its {work} in {zone}, left without a garrison.",
        "{owner} perd sa {work} à {zone}, laissée sans garnison.",
    ),
    "work.lost/stormed": Phrase(
        "{owner} loses its {work} in {zone} with the last of its garrison, beaten by {by}.",
        "{owner} perd sa {work} à {zone} avec sa dernière troupe, vaincue par {by}.",
    ),
    "work.lost/razed": Phrase(
        "{by} razes the empty {work} of {owner} in {zone}.",
        "{by} rase la {work} déserte de la nation {owner} à {zone}.",
    ),
    "work.lost/adjusted": Phrase(
        "The organizer removes the {work} of {owner} in {zone}.",
        "{owner} perd sa {work} à {zone}, sur décision de l'organisateur.",
    ),
    "reserve.changed/bought": Phrase(
        "{owner} buys {pieces} in town, for its reserve.",
        "{owner} achète {pieces} en ville, pour sa réserve.",
    ),
    "reserve.changed/raised": Phrase(
        "{owner} takes {pieces} from its reserve.", "{owner} tire {pieces} de sa réserve."
    ),
    "reserve.changed/adjusted": Phrase(
        "The organizer adjusts the reserve of {owner}: {change}.",
        "L'organisateur ajuste la réserve de la nation {owner} : {change}.",
    ),
    "battle.opened/0": Phrase(
        "{attacker} attacks {defender} in {zone}.", "{attacker} attaque {defender} à {zone}."
    ),
    "battle.opened/1": Phrase(
        "{attacker} charges {defender} in disorder in {zone}.",
        "{attacker} charge {defender} en désordre à {zone}.",
    ),
    "battle.opened/2": Phrase(
        "{attacker} and {defender} charge each other in {zone}.",
        "{attacker} et {defender} se chargent mutuellement à {zone}.",
    ),
    "round.tied": Phrase(
        "{zone}, round {number}: {attacker} against {defender}; a tie, to be thrown again.",
        "{zone}, assaut {number} : {attacker} contre {defender} ; égalité, on relance.",
    ),
    "round.fought/False": Phrase(
        "{zone}, round {number}: {attacker} against {defender}; {loser} loses {casualty}.",
        "{zone}, assaut {number} : {attacker} contre {defender} ; {loser} perd {casualty}.",
    ),
    "round.fought/True": Phrase(
        "{zone}, round {number}: {attacker} against {defender}; "
        "the citadel wins the tie and {loser} loses {casualty}.",
        "{zone}, assaut {number} : {attacker} contre {defender} ; "
        "la citadelle emporte l'égalité et {loser} perd {casualty}.",
    ),
    "stop.declared": Phrase(
        "{owner} is ready to stop in {zone}; the other side must stop too.",
        "{owner} accepte de cesser le combat à {zone} ; l'autre camp doit cesser aussi.",
    ),
    "battle.ended/won": Phrase(
        "{winner} wins the battle in {zone}.", "{winner} remporte la bataille à {zone}."
    ),
    "battle.ended/stopped": Phrase(
        "The fighting between {attacker} and {defender} stops in {zone}.",
        "Le combat cesse à {zone} entre {attacker} et {defender}.",
    ),
    "battle.ended/closed": Phrase(
        "The organizer closes the battle between {attacker} and {defender} in {zone}.",
        "L'organisateur clôt la bataille entre {attacker} et {defender} à {zone}.",
    ),
    "target.chosen": Phrase(
        "{owner} will strike enemy {kind} first.", "{owner} frappera d'abord les {kind} adverses."
    ),
    "encounter.arose": Phrase(
        "{owner} in {zone} faces {enemy} in {enemy_zone}: discipline is tested.",
        "{owner} à {zone} fait face à {enemy} à {enemy_zone} : la discipline est mise à l'épreuve.",
    ),
    "charge.awaited": Phrase(
        "Charge by {chargers}: the organizer must choose the field, {zone} or {enemy_zone} "
        "(suggested: {suggested}).",
        "Charge lancée par {chargers} : l'organisateur doit choisir le terrain, {zone} ou {enemy_zone} "
        "(suggestion : {suggested}).",
    ),
    "encounter.ended/calm": Phrase(
        "{owner} and {enemy} both hold their troops back.", "{owner} et {enemy} retiennent leurs troupes."
    ),
    "encounter.ended/charge": Phrase(
        "The encounter of {owner} and {enemy} turns into a charge.",
        "La rencontre entre {owner} et {enemy} tourne à la charge.",
    ),
    "encounter.ended/gone": Phrase(
        "The encounter of {owner} and {enemy} is dropped: one side is no longer there.",
        "La rencontre entre {owner} et {enemy} est annulée : l'un des camps n'est plus là.",
    ),
    "encounter.ended/battle": Phrase(
        "The encounter of {owner} and {enemy} is dropped: a battle is already open.",
        "La rencontre entre {owner} et {enemy} est annulée : une bataille est déjà en cours.",
    ),
    "discipline.tested/True": Phrase(
        "{owner} keeps control in {zone}: {score}, needing {needed}.",
        "{owner} garde le contrôle à {zone} : {score}, pour un seuil de {needed}.",
    ),
    "discipline.tested/False": Phrase(
        "{owner} loses control in {zone}: {score}, needing {needed}.",
        "{owner} perd le contrôle à {zone} : {score}, pour un seuil de {needed}.",
    ),
    "discipline.tested/hero": Phrase(
        "{owner} keeps control in {zone}: a lone hero throws no die.",
        "{owner} garde le contrôle à {zone} : un héros seul ne lance pas de dé.",
    ),
    "production.ticked": Phrase(
        "Production {number}: {sites} at work.", "Production {number} : {sites} en activité."
    ),
    "site.opened/False": Phrase(
        "A passing site ({good}) opens in {zone}.", "Un site éphémère ({good}) apparaît à {zone}."
    ),
    "site.opened/True": Phrase(
        "A passing site ({good}) opens in {zone} for {ticks}.",
        "Un site éphémère ({good}) apparaît à {zone} pour {ticks}.",
    ),
    "site.closed": Phrase(
        "The passing site ({good}) in {zone} closes.", "Le site éphémère ({good}) disparaît à {zone}."
    ),
    "pile.harvested": Phrase("{owner} harvests {goods} in {zone}.", "{owner} récolte {goods} à {zone}."),
    "accord.given": Phrase(
        "{owner} gives {to} its accord in {zone}.", "{owner} donne son accord à {to} pour {zone}."
    ),
    "accord.ended/revoked": Phrase(
        "{owner} revokes its accord to {to} in {zone}.", "{owner} retire son accord à {to} pour {zone}."
    ),
    "accord.ended/left": Phrase(
        "{owner} has no troop left in {zone}: its accord to {to} ends.",
        "{owner} n'a plus de troupe à {zone} : son accord avec {to} prend fin.",
    ),
    "accord.ended/battle": Phrase(
        "The battle in {zone} ends the accord that {owner} gave {to}.",
        "La bataille à {zone} rompt l'accord donné par {owner} à {to}.",
    ),
    "gift.made": Phrase("{owner} gives {to} {goods}.", "{owner} donne {goods} à {to}."),
    "goods.refined": Phrase(
        "{owner} has {raw} refined into {products}.", "{owner} fait raffiner {raw} en {products}."
    ),
    "offer.made": Phrase(
        "Offer {offer}: {owner} offers {to} {goods} for {wanted}.",
        "Offre {offer} : {owner} propose à {to} {goods} contre {wanted}.",
    ),
    "offer.closed/accepted": Phrase(
        "{to} accepts offer {offer} from {owner}.", "{to} accepte l'offre {offer} faite par {owner}."
    ),
    "offer.closed/withdrawn": Phrase(
        "{owner} withdraws offer {offer} to {to}.", "{owner} retire l'offre {offer} faite à {to}."
    ),
    "offer.closed/declined": Phrase(
        "{to} declines offer {offer} from {owner}.", "{to} décline l'offre {offer} faite par {owner}."
    ),
}


def narrate(event: Event, lang: Lang) -> str:
    values = {name: _say(name, value, lang) for name, value in asdict(event).items()}
    variant = _variant(event)
    key = event.topic if variant is None else f"{event.topic}/{variant}"
    return _SENTENCES[key].say(lang, **values | _worded(event, lang))


def _say(name: str, value: object, lang: Lang) -> object:
    if isinstance(value, dict):
        return lot(value, lang)
    if isinstance(value, events.Side):
        bonus = f" +{bonus_of(value)}" if value.bonuses else ""
        throw = f" ({' '.join(map(str, value.faces))}{bonus})" if bonus or value.dice > 1 else ""
        return f"{value.nation} {value.score}{throw}"
    return word(str(value), lang) if name in ("day", "good", "work") else value


def _variant(event: Event) -> object:
    match event:
        case events.PhaseChanged():
            return "started" if (event.before, event.phase) == ("waiting", "running") else event.phase
        case events.FeudChanged():
            return event.active
        case events.BattleOpened():
            return len(event.chargers)
        case events.RoundFought():
            return event.attacker.score == event.defender.score
        case events.DisciplineTested():
            return event.passed if event.face else "hero"
        case events.SiteOpened():
            return event.ticks is not None
    return getattr(event, "why", None)


def _worded(event: Event, lang: Lang) -> dict[str, object]:
    """The values that need more than their field as it stands."""
    match event:
        case events.NationTallied():
            tally = {"troop": event.troops, "work": event.works, "zone": event.zones}
            return {f"{code}s": count(number, code, lang) for code, number in tally.items()}
        case events.CouponsChanged() | events.ReserveChanged():
            amount = count(abs(event.change), event.kind, lang)
            return {"coupons": amount, "pieces": amount, "change": signed(event.change, event.kind, lang)}
        case events.SpecialDescribed():
            return {"power": event.power or "-", "note": event.note or "-"}
        case events.TollCharged():
            return {
                "toll": count(event.toll, "raw", lang),
                "crossing": count(sum(event.groups), "troop", lang),
            }
        case events.RoundFought():
            return {"casualty": count(1, event.casualty, lang)}
        case events.TargetChosen():
            return {"kind": noun(event.kind, lang, plural=True)}
        case events.ChargeAwaited():
            return {"chargers": listed(event.chargers, lang)}
        case events.DisciplineTested():
            return {"score": f"{event.face} + {event.bonus}" if event.bonus else event.face}
        case events.ProductionTicked():
            return {"sites": count(event.sites, "site", lang)}
        case events.SiteOpened():
            return {"ticks": count(event.ticks or 0, "tick", lang)}
    return {}
