"""One sentence for each event. `e` is the event."""

from collections.abc import Callable
from typing import Any

from domain.event import Event
from domain.fleet.events import boarding, command, fire, flow, harm, motion, ordnance
from domain.language import Lang
from domain.language import Phrase as P
from projections.fleet.phrasing import both, craft_list, say
from projections.fleet.sentence_variants import VARIANTS
from projections.fleet.sentences import SENTENCES
from projections.fleet.words.commands import translated
from projections.fleet.words.prompts import question

_NOTHING = P("", "")


def narrate(event: Event, lang: Lang) -> str:
    if isinstance(event, flow.PromptOpened):
        return question(event, lang)
    sentence = SENTENCES[type(event)]
    if variant := _CHOOSERS.get(type(event), lambda event: None)(event):
        sentence = VARIANTS[type(event)].get(variant, sentence)
    return say(sentence, lang, e=event, **_further_values(event))


_CHOOSERS: dict[type[Event], Callable[[Any], str | None]] = {
    boarding.BoardingFought: lambda e: "locked" if not e.difference else "lost" if e.difference < 0 else None,
    boarding.BoardingEnded: lambda e: e.why,
    boarding.RaidersLanded: lambda e: "teleport" if e.teleport else None,
    boarding.RaidMade: lambda e: None if e.succeeded else "failed" if e.roll else "foiled",
    command.LeadershipTested: lambda e: "automatic" if not e.dice else None if e.passed else "failed",
    command.SpeedBoosted: lambda e: "ram" if e.ram else None,
    fire.WeaponUsed: lambda e: "target" if e.target else None,
    fire.NovaFired: lambda e: "hit" if e.direction is None else None,
    fire.AttackRolled: lambda e: None if e.needs else "automatic",
    harm.HitsStopped: lambda e: e.by,
    harm.CriticalSuffered: lambda e: "moved" if e.rolled != e.result else None,
    harm.RepairsMade: lambda e: None if e.effects else "none",
    harm.ShipWrecked: lambda e: "again" if e.again else None if e.roll else e.fate,
    harm.BlastMarkersPlaced: lambda e: None if e.ship else "loose",
    motion.ShipPlaced: lambda e: e.why,
    motion.ShipMoved: lambda e: "drifting" if e.drifting else None if e.distance else "still",
    motion.ShipDisengaged: lambda e: e.why,
    ordnance.OrdnanceLaunched: lambda e: None if e.source else "placed",
    ordnance.OrdnanceMoved: lambda e: "alongside" if e.alongside else None,
    ordnance.OrdnanceEndangered: lambda e: "lost" if e.roll >= e.lost_on else None,
    ordnance.OrdnanceReduced: lambda e: "craft" if e.craft else None,
    ordnance.OrdnanceRemoved: lambda e: "scored" if e.points else None,
    ordnance.ScreenSet: lambda e: None if e.ship else "off",
    ordnance.CraftSaveRolled: lambda e: None if e.saved else "failed",
    ordnance.MinefieldSearched: lambda e: None if e.detected else "missed",
}


def _further_values(event: Event) -> dict[str, object]:
    match event:
        case flow.CommandGiven(text=text) | flow.PromptAnswered(answer=text):
            return {"line": P(text, translated(text, "fr"))}
        case flow.BattleScored():
            held = P(" {holder} holds the field.", " {holder} tient le terrain.")
            return {"held": both(held, holder=event.holder) if event.holder else _NOTHING}
        case command.LeadershipTested():
            order = event.purpose == "command_check"
            issue = both(P(" ({order:order})", " ({order:order})"), order=event.against) if order else ""
            return {"total": sum(event.dice), "issue": issue}
        case boarding.BoardingFought():
            return {"margin": abs(event.difference)}
        case boarding.RaidersLanded():
            return {"count": len(event.bonuses)}
        case fire.VolleyFired():
            return {"range": min((pool.range for pool in event.pools), default=0)}
        case fire.AttackRolled():
            return {"count": len(event.dice)}
        case harm.BlastMarkersPlaced():
            return {"count": len(event.markers), "names": [marker.name for marker in event.markers]}
        case motion.ShipMoved() | ordnance.OrdnanceMoved():
            return {"end": event.path[-1]}
        case ordnance.OrdnanceLaunched():
            return {"load": _load(event)}
        case ordnance.WaveSplit():
            return {"load": craft_list(event.craft)}
    return {}


def _load(event: ordnance.OrdnanceLaunched) -> P | list[P]:
    if event.kind == "craft":
        return craft_list(event.craft)
    if event.kind == "mine":
        return P("a mine", "une mine")
    salvo = P(
        "{e.kind:thing}, strength {e.strength}, heading {e.heading:deg}",
        "{e.kind:thing}, force {e.strength}, cap {e.heading:deg}",
    )
    return both(salvo, e=event)
