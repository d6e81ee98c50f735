"""What each event concerns, what it means for statistics, and the arithmetic behind it."""

from collections.abc import Iterator
from fractions import Fraction

from domain.event import Event
from domain.language import Lang, Phrase, labelled
from domain.sweep import events as ev
from domain.sweep.geometry import Place
from domain.sweep.state import State, formation_of
from projections.facts import About, Fact, Movement, Odds, Strike
from projections.sweep import words
from projections.sweep.scene import spot
from projections.sweep.summary import territory_lines

_EMPTY = Phrase("No unit was reported there", "Aucune unité n'y était signalée")
_SCORE_LINES = {
    "SWP-27": Phrase("destroyed", "détruite"),
    "SWP-28": Phrase("broken", "démoralisée"),
    "SWP-29": Phrase("half lost", "réduite de moitié"),
}


def about(event: Event) -> About:
    """A unit is named with its formation, so that either finds the event.

    Losses and damage name no place: a question about a territory is about who holds it, and its
    verdict cites the losses that bear on that.
    """
    codes = [getattr(event, field, "") for field in ("formation", "unit", "transport")]
    places: list[Place] = [event.at] if isinstance(event, ev.FortificationPlaced | ev.UnitRevived) else []
    for move in getattr(event, "moves", ()):
        codes.append(move.unit)
        places += (move.origin, move.to)
    names = [place.territory for place in places]
    match event:
        case ev.UnitsLost():
            codes += [loss.unit for loss in event.losses] + list(event.on_foot)
        case ev.TerrainPlaced():
            names.append(event.territory)
        case ev.ZoneAssigned():
            names += event.deployment + event.vanguard
        case ev.TerritoryJudged():
            names.append(event.count.territory)
        case ev.TerritoriesCounted():
            codes += [presence.formation for count in event.territories for presence in count.present]
        case ev.OutcomeDecided():
            codes += [score.formation for score in event.formations]
    pieces = dict.fromkeys(name for code in codes if code for name in (code, formation_of(code)))
    return About(tuple(pieces), tuple(dict.fromkeys(filter(None, names))))


def facts(state: State, event: Event) -> list[Fact]:
    match event:
        case ev.FormationMoved():
            return list(_movements(state, event))
        case ev.UnitsLost():
            return [_strike(state, event.owner, loss.unit, loss.weight, loss.at) for loss in event.losses]
        case ev.DamageReported() if event.damage > event.before:
            return [_strike(state, event.owner, event.unit, event.damage - event.before, event.at)]
    return []


def _movements(state: State, event: ev.FormationMoved) -> Iterator[Movement]:
    """One for each group that travels together, named like the scene's piece after its first unit."""
    leaders: dict[tuple[str, str], ev.Move] = {}
    for move in event.moves:
        if move.origin.territory and move.to.territory and move.origin != move.to:
            leaders.setdefault((move.origin.territory, move.to.territory), move)
    for move in leaders.values():
        yield Movement(event.owner, move.unit, (spot(state.table, move.origin), spot(state.table, move.to)))


def _strike(state: State, owner: str, unit: str, damage: int, at: Place) -> Strike:
    """Reports say who was hurt, never by which piece."""
    return Strike(
        state.opponent(owner), owner, "", unit, damage, spot(state.table, at) if at.territory else None
    )


def odds(event: Event) -> Odds | None:
    if not isinstance(event, ev.TiebreakThrown):
        return None
    (first, one), (_, other) = event.faces
    measure = Phrase(f"lead of {first}'s die", f"avance du dé de {first}")
    return Odds(measure, {lead: Fraction(6 - abs(lead), 36) for lead in range(-5, 6)}, one - other)


def rules_cited(event: Event) -> list[str]:
    rules = [event.rule]
    match event:
        case ev.FormationDeployed(case=ev.VanguardCase()):
            rules.append("SWP-16")
        case ev.TerritoryJudged(count=count) if count.present:
            hindrances = {presence.hindrance for presence in count.present}
            rules += ["SWP-20", "SWP-21"]
            rules += ["SWP-22"] if hindrances - {"", "no_majority"} else []
            rules += ["SWP-23"] if hindrances & {"cannot_hold", "one_unit"} else []
        case ev.OutcomeDecided(by="points"):
            rules += sorted(rule for score in event.formations for rule in score.rules)
    return list(dict.fromkeys(rules))


def working(event: Event, lang: Lang) -> list[str]:
    match event:
        case ev.FormationDeployed(case=ev.VanguardCase() as case):
            return _vanguard_working(case, event.rule, lang)
        case ev.TerritoryJudged():
            return territory_lines(event.count, lang)[1:] or [_EMPTY.say(lang)]
        case ev.TerritoriesCounted():
            return [
                labelled(count.territory, line, lang)
                for count in event.territories
                for line in territory_lines(count, lang)[1:]
            ]
        case ev.OutcomeDecided():
            return list(_outcome_working(event, lang))
    return []


def _vanguard_working(case: ev.VanguardCase, rule: str, lang: Lang) -> list[str]:
    if rule == "SWP-17":
        right = Phrase(
            "Slowest unit not carried: {speed} cm > 20 cm (SWP-17)",
            "Unité non transportée la plus lente : {speed} cm > 20 cm (SWP-17)",
        )
    else:
        right = Phrase(
            "Scouts: 2 × {scouts} ≥ {weight} (SWP-18)", "Éclaireurs : 2 × {scouts} ≥ {weight} (SWP-18)"
        )
    budget = f"3 × ({case.spent - case.points} + {case.points}) = {3 * case.spent} ≤ {case.base} (SWP-16)"
    return [
        right.say(lang, speed=words.number(case.slowest or 0, lang), scouts=case.scouts, weight=case.weight),
        labelled("Budget", budget, lang),
    ]


def _outcome_working(event: ev.OutcomeDecided, lang: Lang) -> Iterator[str]:
    yield Phrase(
        "Territories in turn {turn}: {held}; from turn 3, a lead of 2 wins (SWP-25)",
        "Territoires au tour {turn} : {held} ; dès le tour 3, une avance de 2 l'emporte (SWP-25)",
    ).say(lang, turn=event.turn, held=", ".join(f"{player} {total}" for player, total in event.held))
    for player, total in event.points:
        enemies = [score for score in event.formations if score.owner != player]
        yield from (_score_working(score, lang) for score in enemies)
        terms = [words.number(score.points, lang) for score in enemies if score.points]
        addition = f"{' + '.join(terms)} = " if len(terms) > 1 else ""
        yield Phrase("Total for {player}: {sum}", "Total pour {player} : {sum}").say(
            lang, player=player, sum=addition + words.points(total, lang)
        )
    if event.by == "points":
        (_, one), (_, other) = event.points
        yield Phrase(
            "Lead: {lead}; a win needs more than {margin} (SWP-26)",
            "Écart : {lead} ; il faut plus de {margin} pour gagner (SWP-26)",
        ).say(lang, lead=words.number(abs(one - other), lang), margin=words.number(event.margin, lang))


def _score_working(score: ev.FormationScore, lang: Lang) -> str:
    reasons = "".join(f", {_SCORE_LINES[rule].say(lang)}" for rule in score.rules if rule in _SCORE_LINES)
    reasons = reasons or Phrase(", under half", ", moins de la moitié").say(lang)
    return Phrase(
        "{name} (worth {value}; losses {losses} of {weight}{reasons}): {points} ({rules})",
        "{name} (valeur {value} ; pertes {losses} sur {weight}{reasons}) : {points} ({rules})",
    ).say(
        lang,
        name=score.formation,
        value=score.value,
        losses=score.losses,
        weight=score.weight,
        reasons=reasons,
        points=words.points(score.points, lang),
        rules=", ".join(score.rules or ("SWP-29",)),
    )
