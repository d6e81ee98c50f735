"""The arithmetic behind an event."""

from collections.abc import Iterator

from domain.event import Event
from domain.language import Lang, labelled
from domain.sweep import events as ev
from projections.sweep.view.summary import presence_lines
from projections.sweep.wording import TEXT


def working(event: Event, lang: Lang) -> list[str]:
    match event:
        case ev.FormationDeployed(case=ev.VanguardCase() as case):
            admission = "working.fast" if event.rule == "SWP-17" else "working.scouts"
            values = {"case": case, "before": case.spent - case.points, "tripled": 3 * case.spent}
            return [TEXT.fill(key, lang, values) for key in (admission, "working.budget")]
        case ev.TerritoryJudged():
            return presence_lines(event.count, lang) or [TEXT.say("working.empty", lang)]
        case ev.TerritoriesCounted():
            return [
                labelled(count.territory, line, lang)
                for count in event.territories
                for line in presence_lines(count, lang)
            ]
        case ev.OutcomeDecided():
            return list(_outcome(event, lang))
    return []


def _outcome(event: ev.OutcomeDecided, lang: Lang) -> Iterator[str]:
    held = [f"{player} {total}" for player, total in event.held]
    yield TEXT.say("working.territories", lang, turn=event.turn, held=held)
    for player, total in event.points:
        enemies = [score for score in event.formations if score.owner != player]
        for score in enemies:
            reasons = [TEXT(key) for rule in score.rules if (key := f"working.reason.{rule}") in TEXT]
            yield TEXT.say(
                "working.score", lang, score=score, reasons=reasons or [TEXT("working.under_half")]
            )
        terms = [TEXT.say("working.term", lang, points=score.points) for score in enemies if score.points]
        addition = " + ".join(terms) if len(terms) > 1 else ""
        yield TEXT.say("working.total", lang, player=player, addition=addition, total=total)
    if event.by == "points":
        (_, one), (_, other) = event.points
        yield TEXT.say("working.lead", lang, lead=abs(one - other), margin=event.margin)
