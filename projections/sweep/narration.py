"""One sentence for each event."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from domain.event import Event
from domain.language import Lang, Phrase, labelled, of_name
from domain.sweep import events as ev
from domain.sweep.state import formation_of
from projections.sweep import words
from projections.sweep.summary import verdict_on

E = TypeVar("E", bound=Event)

# Events told by filling a sentence with their own fields.
_PLAIN: dict[type[Event], Phrase] = {
    ev.FeatureRemoved: Phrase("{owner} takes {name} off the table.", "{owner} retire {name} de la table."),
    ev.PlanNoted: Phrase(
        '{owner} notes a secret plan for {formation}: "{note}".',
        "{owner} note un plan secret pour {formation} : « {note} ».",
    ),
    ev.PlanRevealed: Phrase(
        '{owner} reveals the plan for {formation}: "{note}".',
        "{owner} révèle le plan de {formation} : « {note} ».",
    ),
    ev.UnitEmbarked: Phrase("{unit} boards {transport}.", "{unit} embarque dans {transport}."),
    ev.UnitDisembarked: Phrase("{unit} gets out of {transport}.", "{unit} débarque de {transport}."),
    ev.FormationBroken: Phrase(
        "Formation {formation} ({owner}) is broken.", "La formation {formation} ({owner}) est démoralisée."
    ),
    ev.FormationRallied: Phrase(
        "Formation {formation} ({owner}) rallies.", "La formation {formation} ({owner}) se rallie."
    ),
    ev.DamageReported: Phrase(
        "Damage on {unit} ({owner}) goes from {before} to {damage}, out of {dc}.",
        "Les dégâts de {unit} ({owner}) passent de {before} à {damage}, sur {dc}.",
    ),
    ev.TurnConfirmed: Phrase(
        "{owner} confirms the end of turn {turn}.", "{owner} confirme la fin du tour {turn}."
    ),
    ev.GameConceded: Phrase("{owner} concedes.", "{owner} abandonne."),
}
_TELLERS: dict[type[Event], Callable[[Any, Lang], str]] = {}


def narrate(event: Event, lang: Lang) -> str:
    if phrase := _PLAIN.get(type(event)):
        return _fill(phrase, event, lang)
    return _TELLERS[type(event)](event, lang)


def _fill(phrase: Phrase, event: Event, lang: Lang, /, **more: object) -> str:
    fields = {name: getattr(event, name) for name in event.__struct_fields__}
    return phrase.say(lang, **fields | more)


def _tells(kind: type[E]) -> Callable[[Callable[[E, Lang], str]], Callable[[E, Lang], str]]:
    def register(teller: Callable[[E, Lang], str]) -> Callable[[E, Lang], str]:
        _TELLERS[kind] = teller
        return teller

    return register


@_tells(ev.StageOpened)
def _stage_opened(event: ev.StageOpened, lang: Lang) -> str:
    phrase = Phrase("Set-up: {stage}.", "Mise en place : {stage}.")
    if event.stage == "battle":
        phrase = Phrase(
            "Both armies are ready: turn 1 begins.", "Les armées sont prêtes : le tour 1 commence."
        )
    elif event.to_play:
        phrase = Phrase("Set-up: {stage}; {to_play} starts.", "Mise en place : {stage} ; {to_play} commence.")
    return _fill(phrase, event, lang, stage=words.STAGES[event.stage])


@_tells(ev.StageConfirmed)
def _stage_confirmed(event: ev.StageConfirmed, lang: Lang) -> str:
    phrase = Phrase("{owner} is done ({stage}).", "{owner} a fini ({stage}).")
    return _fill(phrase, event, lang, stage=words.STAGES[event.stage])


@_tells(ev.TerrainPlaced)
def _terrain_placed(event: ev.TerrainPlaced, lang: Lang) -> str:
    phrase = Phrase(
        "{who} places terrain {name} in {territory} ({point}).",
        "{who} place le décor {name} en {territory} ({point}).",
    )
    return _fill(phrase, event, lang, who=_placer(event.owner), point=words.point(event.point, lang))


@_tells(ev.RoadLaid)
def _road_laid(event: ev.RoadLaid, lang: Lang) -> str:
    phrase = Phrase(
        "{who} lays road {name} from ({start}) to ({end}).",
        "{who} trace la route {name} de ({start}) à ({end}).",
    )
    start, end = words.point(event.points[0], lang), words.point(event.points[-1], lang)
    return _fill(phrase, event, lang, who=_placer(event.owner), start=start, end=end)


def _placer(owner: str) -> str | Phrase:
    return owner or Phrase("The scenario", "Le scénario")


@_tells(ev.FortificationPlaced)
def _fortification_placed(event: ev.FortificationPlaced, lang: Lang) -> str:
    phrase = Phrase("{owner} builds {name} in {at}.", "{owner} place la fortification {name} en {at}.")
    return _fill(phrase, event, lang, at=words.place(event.at, lang))


@_tells(ev.TiebreakThrown)
def _tiebreak_thrown(event: ev.TiebreakThrown, lang: Lang) -> str:
    (first, one), (second, other) = event.faces
    phrase = Phrase(
        "Tie-break: {first} throws {one} and {second} throws {other}{again}.",
        "Départage : {first} fait {one} et {second} fait {other}{again}.",
    )
    again = Phrase("; they must throw again", " ; il faut relancer") if one == other else ""
    return phrase.say(lang, first=first, one=one, second=second, other=other, again=again)


@_tells(ev.FirstPlayerNamed)
def _first_player_named(event: ev.FirstPlayerNamed, lang: Lang) -> str:
    phrase = Phrase(
        "{owner} goes first and chooses a zone ({by}: {figure} against {against}).",
        "{owner} commence et choisit sa zone ({by} : {figure} contre {against}).",
    )
    by = Phrase("strategy rating", "valeur stratégique") if event.by == "strategy" else Phrase("die", "dé")
    return _fill(phrase, event, lang, by=by)


@_tells(ev.ZoneAssigned)
def _zone_assigned(event: ev.ZoneAssigned, lang: Lang) -> str:
    phrase = Phrase(
        "{owner} deploys in {main}, with a vanguard zone of {ahead}.",
        "{owner} se déploie en {main}, avec {ahead} pour zone d'avant-garde.",
    )
    main, ahead = words.listed(event.deployment, lang), words.listed(event.vanguard, lang)
    return _fill(phrase, event, lang, main=main, ahead=ahead)


@_tells(ev.RoleAssigned)
def _role_assigned(event: ev.RoleAssigned, lang: Lang) -> str:
    phrase = Phrase(
        "{owner} keeps {formation} off the table ({role}).", "{owner} garde {formation} hors table ({role})."
    )
    return _fill(phrase, event, lang, role=words.ROLES[event.role])


@_tells(ev.FormationDeployed)
def _formation_deployed(event: ev.FormationDeployed, lang: Lang) -> str:
    phrase = Phrase(
        "{owner} deploys {formation} ({role}){where}.", "{owner} déploie {formation} ({role}){where}."
    )
    where = _destinations(event.moves, lang) or Phrase(
        "aboard its transports", "à bord de ses transports"
    ).say(lang)
    return _fill(phrase, event, lang, role=words.ROLES[event.role], where=labelled("", where, lang))


@_tells(ev.FormationMoved)
def _formation_moved(event: ev.FormationMoved, lang: Lang) -> str:
    phrase = Phrase("{owner} moves {formation}: {where}.", "{owner} déplace {formation} : {where}.")
    if not any(move.origin.territory for move in event.moves) and any(
        move.to.territory for move in event.moves
    ):
        phrase = Phrase(
            "{owner} brings on {formation}: {where}.", "{owner} fait entrer {formation} : {where}."
        )
    return _fill(phrase, event, lang, where=_destinations(event.moves, lang))


def _destinations(moves: Iterable[ev.Move], lang: Lang) -> str:
    arrivals: dict[str, int] = defaultdict(int)
    for move in moves:
        arrivals[move.to.territory] += 1
    return words.listed(
        (f"{words.units(count, lang)} {_in(territory, lang)}" for territory, count in arrivals.items()), lang
    )


def _in(territory: str, lang: Lang) -> str:
    return (Phrase("in {name}", "en {name}") if territory else words.TERMS["off"]).say(lang, name=territory)


@_tells(ev.UnitsLost)
def _units_lost(event: ev.UnitsLost, lang: Lang) -> str:
    named = [loss.unit for loss in event.losses if formation_of(loss.unit) not in event.destroyed]
    last = Phrase("all that was left of {name}", "tout ce qui restait de {name}")
    lost = words.listed(named + [last.say(lang, name=name) for name in event.destroyed], lang)
    phrase = Phrase("{owner} loses {lost}.", "{owner} perd {lost}.")
    if event.on_foot:
        phrase = Phrase(
            "{owner} loses {lost}; now on foot: {riders}.", "{owner} perd {lost} ; à pied : {riders}."
        )
    return _fill(phrase, event, lang, lost=lost, riders=words.listed(event.on_foot, lang))


@_tells(ev.UnitRevived)
def _unit_revived(event: ev.UnitRevived, lang: Lang) -> str:
    phrase = Phrase("{unit} ({owner}) is back in play, {at}.", "{unit} ({owner}) revient en jeu, {at}.")
    return _fill(phrase, event, lang, at=_in(event.at.territory, lang))


@_tells(ev.HoldingReported)
def _holding_reported(event: ev.HoldingReported, lang: Lang) -> str:
    phrase = Phrase("{formation} ({owner}) {can} objectives.", "{formation} ({owner}) {can}.")
    can = Phrase("can hold", "peut tenir un objectif")
    cannot = Phrase("cannot hold", "ne peut pas tenir d'objectif")
    return _fill(phrase, event, lang, can=can if event.holds else cannot)


@_tells(ev.ThrowLabelled)
def _throw_labelled(event: ev.ThrowLabelled, lang: Lang) -> str:
    phrase = Phrase(
        '{owner} throws {count}d{sides} for "{label}": {faces}.',
        "{owner} lance {count}d{sides} pour « {label} » : {faces}.",
    )
    return _fill(phrase, event, lang, count=len(event.values), faces=" ".join(map(str, event.values)))


def _with_text(phrase: Phrase, event: Event, text: str, lang: Lang) -> str:
    return _quoting(_fill(phrase, event, lang), text, lang)


def _quoting(sentence: str, text: str, lang: Lang) -> str:
    return (labelled(sentence, words.quoted(text, lang), lang) if text else sentence) + "."


@_tells(ev.ReportDisputed)
def _report_disputed(event: ev.ReportDisputed, lang: Lang) -> str:
    phrase = Phrase("{owner} disputes report {report}", "{owner} conteste le rapport {report}")
    return _with_text(phrase, event, event.text, lang)


@_tells(ev.DisputeWithdrawn)
def _dispute_withdrawn(event: ev.DisputeWithdrawn, lang: Lang) -> str:
    phrase = Phrase(
        "{owner} no longer disputes report {report}", "{owner} ne conteste plus le rapport {report}"
    )
    return _with_text(phrase, event, event.text, lang)


@_tells(ev.ReportUpheld)
def _report_upheld(event: ev.ReportUpheld, lang: Lang) -> str:
    phrase = Phrase("The organizer upholds report {report}", "L'organisateur confirme le rapport {report}")
    return _with_text(phrase, event, event.text, lang)


@_tells(ev.ReportCorrected)
def _report_corrected(event: ev.ReportCorrected, lang: Lang) -> str:
    sentence = Phrase(
        "The organizer corrects a report of {owner}", "L'organisateur corrige un rapport {owner}"
    ).say(lang, owner=of_name(event.owner))
    if event.report:
        sentence = Phrase(
            "The organizer corrects report {report}", "L'organisateur corrige le rapport {report}"
        ).say(lang, report=event.report)
    return _quoting(sentence, event.reason, lang)


@_tells(ev.TerritoryJudged)
def _territory_judged(event: ev.TerritoryJudged, lang: Lang) -> str:
    phrase = Phrase("End of turn {turn}. {verdict}.", "Fin du tour {turn}. {verdict}.")
    return _fill(phrase, event, lang, verdict=verdict_on(event.count, lang))


@_tells(ev.TerritoriesCounted)
def _territories_counted(event: ev.TerritoriesCounted, lang: Lang) -> str:
    clauses = []
    for player, total in event.held:
        names = [count.territory for count in event.territories if count.occupied_by == player]
        clause = Phrase("{player} occupies {total} ({names})", "{player} occupe {total} ({names})")
        if not names:
            clause = Phrase("{player} occupies no territory", "{player} n'occupe aucun territoire")
        clauses.append(
            clause.say(lang, player=player, total=words.territories(total, lang), names=", ".join(names))
        )
    if contested := [count.territory for count in event.territories if count.contests]:
        label = Phrase("contested", "contestés" if len(contested) > 1 else "contesté").say(lang)
        clauses.append(labelled(label, ", ".join(contested), lang))
    phrase = Phrase("End of turn {turn}: {clauses}.", "Fin du tour {turn} : {clauses}.")
    if event.recount:
        phrase = Phrase(
            "Turn {turn} is counted again: {clauses}.", "Le tour {turn} est recompté : {clauses}."
        )
    return _fill(phrase, event, lang, clauses=(" ; " if lang == "fr" else "; ").join(clauses))


@_tells(ev.OutcomeDecided)
def _outcome_decided(event: ev.OutcomeDecided, lang: Lang) -> str:
    figures = event.held if event.by == "territories" else event.points
    high, low = sorted((figure for _, figure in figures), reverse=True)
    if event.by == "concession":
        phrase = Phrase("{winner} wins by concession.", "{winner} l'emporte par abandon.")
    elif event.by == "territories":
        phrase = Phrase(
            "{winner} wins at the end of turn {turn}, by {high} territories to {low}.",
            "{winner} l'emporte à la fin du tour {turn}, par {high} territoires à {low}.",
        )
    elif event.winner:
        phrase = Phrase(
            "{winner} wins on victory points, {high} to {low}.",
            "{winner} l'emporte aux points de victoire, {high} à {low}.",
        )
    else:
        phrase = Phrase(
            "The game is drawn on victory points, {high} to {low}.",
            "Match nul aux points de victoire, {high} à {low}.",
        )
    return _fill(phrase, event, lang, high=words.number(high, lang), low=words.number(low, lang))
