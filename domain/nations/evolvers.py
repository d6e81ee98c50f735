"""How each event changes the state."""

from collections.abc import Mapping

from msgspec.structs import replace

from domain.common import GoodsMoved, Holder
from domain.game import Game
from domain.nations import events
from domain.nations.model.values import Lot, add
from domain.nations.scenario import Gem
from domain.nations.state import Accord, Battle, Encounter, Offer, Site, State, Work, Zone
from domain.ruleset import Evolvers
from domain.text import fold

EVOLVERS: Evolvers[State] = Evolvers()
EVOLVERS.inert(
    events.NationTallied,
    events.SpecialUsed,
    events.SpecialDescribed,
    events.AdjustmentMade,
    events.TollCharged,
    events.DisciplineTested,
    events.GiftMade,
    events.GoodsRefined,
)
on = EVOLVERS.on


def _arrive(game: Game[State], zone_id: str, nation: str, troops: Mapping[str, int]) -> None:
    zone = game.state.zones[zone_id]
    stack = zone.stacks.setdefault(nation, {})
    for kind, count in troops.items():
        add(stack, kind, count)
    zone.arrivals[nation] = game.position


def _leave(zone: Zone, nation: str, troops: Mapping[str, int]) -> None:
    stack = zone.stacks[nation]
    for kind, count in troops.items():
        add(stack, kind, -count)
    if not stack:
        del zone.stacks[nation], zone.arrivals[nation]


def _battle(game: Game[State], zone: str) -> Battle:
    battle = game.state.zones[zone].battle
    assert battle is not None
    return battle


def _lot_of(state: State, holder: Holder) -> Lot:
    return state.nations[holder.owner].goods if holder.owner else state.zones[holder.name].pile


@on(GoodsMoved)
def _goods_moved(game: Game[State], event: GoodsMoved) -> None:
    if event.giver:
        add(_lot_of(game.state, event.giver), event.good, -event.amount)
    if event.taker:
        add(_lot_of(game.state, event.taker), event.good, event.amount)
        if not event.taker.owner:
            game.state.zones[event.taker.name].last_supply = game.position


@on(events.PileHarvested)
def _pile_harvested(game: Game[State], event: events.PileHarvested) -> None:
    game.state.zones[event.zone].last_harvest = game.position


@on(events.PhaseChanged)
def _phase_changed(game: Game[State], event: events.PhaseChanged) -> None:
    state = game.state
    if event.phase == "running":
        # A battle does not grow stale while the game stands still.
        for zone in state.zones.values():
            if zone.battle:
                zone.battle.idle_from = game.time - max(0, state.phase_from - zone.battle.idle_from)
    state.phase, state.phase_from = event.phase, game.time


@on(events.DayBegan)
def _day_began(game: Game[State], event: events.DayBegan) -> None:
    game.state.day = event.day


@on(events.CouponsChanged)
def _coupons_changed(game: Game[State], event: events.CouponsChanged) -> None:
    add(game.state.nations[event.owner].coupons[event.kind], event.day, event.change)


@on(events.CardGiven)
def _card_given(game: Game[State], event: events.CardGiven) -> None:
    nation = game.state.nations[event.owner]
    nation.former_holders = sorted({*nation.former_holders, fold(event.before)} - {fold(event.holder), ""})
    nation.holder = event.holder
    if event.rule == "NAT-50":
        nation.issued_to = event.holder


@on(events.GemGiven)
def _gem_given(game: Game[State], event: events.GemGiven) -> None:
    gems = game.state.gems
    if event.number > len(gems):
        gems.append(Gem(event.holder))
    else:
        gems[event.number - 1] = replace(gems[event.number - 1], holder=event.holder)


@on(events.FeudChanged)
def _feud_changed(game: Game[State], event: events.FeudChanged) -> None:
    for name, enemy in ((event.owner, event.enemy), (event.enemy, event.owner)):
        nation = game.state.nations[name]
        others = [other for other in nation.enemies if other != enemy]
        nation.enemies = sorted([*others, enemy]) if event.active else others


@on(events.TroopsPlaced)
def _troops_placed(game: Game[State], event: events.TroopsPlaced) -> None:
    _arrive(game, event.zone, event.owner, event.troops)


@on(events.TroopsRemoved)
def _troops_removed(game: Game[State], event: events.TroopsRemoved) -> None:
    _leave(game.state.zones[event.zone], event.owner, event.troops)


@on(events.TroopsMoved)
def _troops_moved(game: Game[State], event: events.TroopsMoved) -> None:
    _leave(game.state.zones[event.origin], event.owner, event.troops)
    _arrive(game, event.destination, event.owner, event.troops)


@on(events.WorkBuilt)
def _work_built(game: Game[State], event: events.WorkBuilt) -> None:
    game.state.zones[event.zone].work = Work(event.owner, event.work, game.position)


@on(events.WorkLost)
def _work_lost(game: Game[State], event: events.WorkLost) -> None:
    game.state.zones[event.zone].work = None


@on(events.ReserveChanged)
def _reserve_changed(game: Game[State], event: events.ReserveChanged) -> None:
    add(game.state.nations[event.owner].reserve, event.kind, event.change)


@on(events.BattleOpened)
def _battle_opened(game: Game[State], event: events.BattleOpened) -> None:
    game.state.zones[event.zone].battle = Battle(
        attacker=event.attacker,
        defender=event.defender,
        chargers=event.chargers,
        garrisoned=event.garrisoned,
        since=game.position,
        idle_from=game.time,
    )


@on(events.RoundTied)
def _round_tied(game: Game[State], event: events.RoundTied) -> None:
    battle = _battle(game, event.zone)
    battle.tie, battle.idle_from = (event.attacker, event.defender), game.time


@on(events.RoundFought)
def _round_fought(game: Game[State], event: events.RoundFought) -> None:
    battle = _battle(game, event.zone)
    battle.rounds, battle.tie, battle.idle_from = event.number, None, game.time
    _leave(game.state.zones[event.zone], event.loser, {event.casualty: 1})


@on(events.StopDeclared)
def _stop_declared(game: Game[State], event: events.StopDeclared) -> None:
    _battle(game, event.zone).stopping = event.owner


@on(events.BattleEnded)
def _battle_ended(game: Game[State], event: events.BattleEnded) -> None:
    zone = game.state.zones[event.zone]
    zone.battle, zone.last_battle = None, game.position


@on(events.TargetChosen)
def _target_chosen(game: Game[State], event: events.TargetChosen) -> None:
    game.state.nations[event.owner].target = event.kind


@on(events.EncounterArose)
def _encounter_arose(game: Game[State], event: events.EncounterArose) -> None:
    game.state.encounters.append(
        Encounter(
            newcomer=event.owner,
            zone=event.zone,
            enemy=event.enemy,
            enemy_zone=event.enemy_zone,
            since=game.position,
        )
    )


@on(events.ChargeAwaited)
def _charge_awaited(game: Game[State], event: events.ChargeAwaited) -> None:
    encounter = game.state.encounters[0]
    encounter.chargers, encounter.suggested, encounter.since = event.chargers, event.suggested, game.position


@on(events.EncounterEnded)
def _encounter_ended(game: Game[State], event: events.EncounterEnded) -> None:
    del game.state.encounters[0]


@on(events.ProductionTicked)
def _production_ticked(game: Game[State], event: events.ProductionTicked) -> None:
    for zone in game.state.zones.values():
        for site in zone.sites:
            if site.ticks_left:
                site.ticks_left -= 1


@on(events.SiteOpened)
def _site_opened(game: Game[State], event: events.SiteOpened) -> None:
    game.state.zones[event.zone].sites.append(Site(event.good, True, event.ticks))


@on(events.SiteClosed)
def _site_closed(game: Game[State], event: events.SiteClosed) -> None:
    del game.state.zones[event.zone].sites[event.index]


@on(events.AccordGiven)
def _accord_given(game: Game[State], event: events.AccordGiven) -> None:
    game.state.zones[event.zone].accords.append(Accord(event.owner, event.to, game.position))


@on(events.AccordEnded)
def _accord_ended(game: Game[State], event: events.AccordEnded) -> None:
    zone = game.state.zones[event.zone]
    zone.accords = [accord for accord in zone.accords if (accord.giver, accord.to) != (event.owner, event.to)]


@on(events.OfferMade)
def _offer_made(game: Game[State], event: events.OfferMade) -> None:
    offer = Offer(event.owner, event.to, dict(event.goods), dict(event.wanted), game.position)
    game.state.offers[event.offer] = offer


@on(events.OfferClosed)
def _offer_closed(game: Game[State], event: events.OfferClosed) -> None:
    del game.state.offers[event.offer]
