"""What events mean for explanations and statistics: their subjects, arithmetic and exact odds."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from domain.common import GoodsMoved, LineRefused
from domain.event import Event
from domain.language import Lang, Phrase, labelled, listed
from domain.nations import events
from domain.nations.catalogue import CALM_IN_SAME_ZONE, HERO, TROOPS_PER_TOLL
from domain.nations.combat import bonus_of
from domain.nations.marching import toll_for
from domain.nations.state import State
from projections.facts import About, Fact, Movement, Odds, Strike
from projections.nations.board import piece_code
from projections.nations.layout import layout_of
from projections.nations.scene import MAP
from projections.nations.words import count, word
from projections.scene import Spot

_FACES = range(1, 7)
_POWER = Phrase(
    "{nation}: power {power} against {enemy_power}, {ratio}: {dice} (NAT-30).",
    "{nation} : puissance {power} contre {enemy_power}, {ratio} : {dice} (NAT-30).",
)
_RATIOS = {
    1: Phrase("less than double", "moins du double"),
    2: Phrase("at least double", "au moins le double"),
    3: Phrase("at least triple", "au moins le triple"),
}
_SCORE = Phrase(
    "{nation} throws {faces} ({source}) and keeps {best}{sum}.",
    "{nation} obtient {faces} ({source}) et garde {best}{sum}.",
)
_HIGHER = Phrase(
    "{high} beats {low}: {winner} wins the round.", "{high} bat {low} : {winner} gagne l'assaut."
)
_CITADEL_TIE = Phrase(
    "{high} each: the citadel gives {winner} the tie (NAT-27).",
    "{high} partout : la citadelle donne l'égalité à {winner} (NAT-27).",
)
_TIE = Phrase(
    "{score} each: both throw again (NAT-27).", "{score} partout : les deux camps relancent (NAT-27)."
)
_NEEDED = {
    True: Phrase(
        "The enemy is in the same zone: {needed} or more.",
        "L'ennemi est dans la même zone : {needed} ou plus.",
    ),
    False: Phrase(
        "The enemy is next door: {needed} or more.", "L'ennemi est dans une zone voisine : {needed} ou plus."
    ),
}
_TEST = Phrase("Die {face}{bonus} {sign} {needed}.", "Dé {face}{bonus} {sign} {needed}.")
_IDLE_CITADEL = Phrase(
    "{nation}: the citadel has fewer than 3 troops, so it adds nothing and wins no tie (NAT-15).",
    "{nation} : la citadelle a moins de 3 troupes, elle n'ajoute rien et n'emporte pas l'égalité (NAT-15).",
)
_CASUALTY = Phrase(
    "{loser} loses {casualty}: power {before} - 1 = {after} (NAT-28).",
    "{loser} perd {casualty} : puissance {before} - 1 = {after} (NAT-28).",
)
_PILE = Phrase(
    "{good} in {zone}: {before} in the pile - {taken} harvested = {left} left (NAT-33).",
    "{good} à {zone} : {before} dans le tas - {taken} pour la récolte = {left} sur place (NAT-33).",
)
_TOLL = Phrase("{troops} / {per}, rounded up = {toll}.", "{troops} / {per}, arrondi au-dessus = {toll}.")
_AGREED = Phrase("Accord given by {others} (NAT-34).", "Accord donné par {others} (NAT-34).")
_ALONE = Phrase(
    "{owner} is alone in {zone}, with no battle or encounter (NAT-34).",
    "{owner} occupe {zone} sans partage, sans bataille ni rencontre (NAT-34).",
)
_ROUND = Phrase(
    "round won by {attacker} (1) or by {defender} (-1)",
    "assaut gagné par {attacker} (1) ou par {defender} (-1)",
)
_CONTROL = Phrase("control kept (1) or lost (0)", "contrôle gardé (1) ou perdu (0)")


def attackers_chance(attacker: events.Side, defender: events.Side) -> Fraction:
    """The chance that the attacker wins the round, ties being thrown again unless a citadel takes them."""
    wins = losses = 0
    for mine, theirs in product(_FACES, _FACES):
        ways = _ways_to_keep(mine, attacker.dice) * _ways_to_keep(theirs, defender.dice)
        ours = mine + bonus_of(attacker), attacker.wins_ties
        others = theirs + bonus_of(defender), defender.wins_ties
        wins += ways * (ours > others)
        losses += ways * (ours < others)
    return Fraction(wins, wins + losses)


def _ways_to_keep(face: int, dice: int) -> int:
    return int(face**dice - (face - 1) ** dice)


def odds(event: Event) -> Odds | None:
    if isinstance(event, events.RoundFought):
        chance = attackers_chance(event.attacker, event.defender)
        measure = _ROUND.filled(attacker=event.attacker.nation, defender=event.defender.nation)
        return Odds(measure, {1: chance, -1: 1 - chance}, _damage(event))
    if isinstance(event, events.DisciplineTested) and event.face:
        chance = Fraction(sum(face + event.bonus >= event.needed for face in _FACES), len(_FACES))
        return Odds(_CONTROL, {1: chance, 0: 1 - chance}, int(event.passed))
    return None


def _damage(event: events.RoundFought) -> int:
    return 1 if event.winner == event.attacker.nation else -1


def working(event: Event, lang: Lang) -> list[str]:
    match event:
        case events.RoundTied():
            return [*_sides(event.attacker, event.defender, lang), _TIE.say(lang, score=event.attacker.score)]
        case events.RoundFought():
            low, high = sorted((event.attacker.score, event.defender.score))
            verdict = (_CITADEL_TIE if low == high else _HIGHER).say(
                lang, high=high, low=low, winner=event.winner
            )
            before = (event.attacker if event.loser == event.attacker.nation else event.defender).power
            casualty = _CASUALTY.say(
                lang,
                loser=event.loser,
                casualty=count(1, event.casualty, lang),
                before=before,
                after=before - 1,
            )
            return [*_sides(event.attacker, event.defender, lang), verdict, casualty]
        case events.DisciplineTested(face=face, bonus=bonus, needed=needed) if face:
            sign = "≥" if event.passed else "<"
            added = f" + {bonus} ({word(HERO, lang)}) = {face + bonus}" if bonus else ""
            return [
                _NEEDED[needed == CALM_IN_SAME_ZONE].say(lang, needed=needed),
                _TEST.say(lang, face=face, bonus=added, sign=sign, needed=needed),
            ]
        case events.TollCharged():
            return [
                _TOLL.say(
                    lang,
                    troops=count(group, "troop", lang),
                    per=TROOPS_PER_TOLL,
                    toll=count(toll_for(group), "raw", lang),
                )
                for group in event.groups
            ]
        case events.PileHarvested():
            return _harvest(event, lang)
    return []


def _harvest(event: events.PileHarvested, lang: Lang) -> list[str]:
    right = _AGREED if event.accords else _ALONE
    lines = [right.say(lang, others=listed(event.accords, lang), owner=event.owner, zone=event.zone)]
    for good, before in event.pile.items():
        taken, name = event.goods.get(good, 0), word(good, lang).capitalize()
        lines.append(
            _PILE.say(lang, good=name, zone=event.zone, before=before, taken=taken, left=before - taken)
        )
    return lines


def _sides(attacker: events.Side, defender: events.Side, lang: Lang) -> list[str]:
    lines = []
    for side, enemy in ((attacker, defender), (defender, attacker)):
        bonuses = "".join(f" + {each.value} ({word(each.piece, lang)}, {each.rule})" for each in side.bonuses)
        values = {
            "nation": side.nation,
            "power": side.power,
            "enemy_power": enemy.power,
            "ratio": _RATIOS[side.dice],
            "dice": count(side.dice, "die", lang),
            "faces": listed(map(str, side.faces), lang),
            "source": word(side.source, lang),
            "best": max(side.faces),
            "sum": labelled("", f"{max(side.faces)}{bonuses} = {side.score}", lang) if bonuses else "",
        }
        lines += [_POWER.say(lang, **values), _SCORE.say(lang, **values)]
        if side.idle_citadel:
            lines.append(_IDLE_CITADEL.say(lang, nation=side.nation))
    return lines


def rules_cited(event: Event) -> list[str]:
    rules = [event.rule]
    if isinstance(event, events.RoundFought | events.RoundTied):
        sides = (event.attacker, event.defender)
        rules += ["NAT-30" for side in sides if side.dice > 1]
        rules += [bonus.rule for side in sides for bonus in side.bonuses]
        rules += ["NAT-15" for side in sides if side.idle_citadel]
        rules += ["NAT-28"] if isinstance(event, events.RoundFought) else []
    elif isinstance(event, events.PileHarvested):
        rules.append("NAT-34")
    return list(dict.fromkeys(rules))


def about(event: Event) -> About:
    places = [getattr(event, name, "") for name in ("origin", "zone", "destination", "enemy_zone")]
    if isinstance(event, GoodsMoved):
        places = [holder.name for holder in (event.giver, event.taker) if holder]
    elif isinstance(event, LineRefused):
        places = [str(event.details.get("zone", ""))]
    # A stack's code changes as it marches, so the nation's own id finds all its pieces.
    pieces = list(_pieces(event))
    codes = dict.fromkeys([*(piece_code(*piece) for piece in pieces), *(nation for nation, _, _ in pieces)])
    return About(tuple(codes), tuple(dict.fromkeys(filter(None, places))))


def _pieces(event: Event) -> Iterable[tuple[str, str, str]]:
    """Each as (nation, kind, zone)."""
    match event:
        case events.TroopsPlaced() | events.TroopsRemoved():
            return [(event.owner, kind, event.zone) for kind in event.troops]
        case events.TroopsMoved():
            return [
                (event.owner, kind, zone)
                for zone in (event.origin, event.destination)
                for kind in event.troops
            ]
        case events.WorkBuilt() | events.WorkLost():
            return [(event.owner, event.work, event.zone)]
        case events.BattleOpened() | events.BattleEnded():
            return [(nation, "troops", event.zone) for nation in (event.attacker, event.defender)]
        case events.RoundFought() | events.RoundTied():
            return [
                (side.nation, kind, event.zone)
                for side in (event.attacker, event.defender)
                for kind in ("troops", *(bonus.piece for bonus in side.bonuses))
            ]
        case events.EncounterEvent():
            return [(event.owner, "troops", event.zone), (event.enemy, "troops", event.enemy_zone)]
        case events.DisciplineTested() | events.PileHarvested() | events.StopDeclared():
            return [(event.owner, "troops", event.zone)]
    return []


def facts(state: State, event: Event) -> list[Fact]:
    def spot(zone: str) -> Spot:
        return Spot(MAP, *layout_of(state).spots[zone], zone)

    if isinstance(event, events.TroopsMoved):
        path = spot(event.origin), spot(event.destination)
        codes = dict.fromkeys(piece_code(event.owner, kind, event.destination) for kind in event.troops)
        return [Movement(event.owner, code, path) for code in codes]
    if isinstance(event, events.RoundFought):
        attacker, defender = event.attacker.nation, event.defender.nation
        piece, target = (piece_code(nation, "troops", event.zone) for nation in (attacker, defender))
        return [Strike(attacker, defender, piece, target, _damage(event), spot(event.zone), duel=True)]
    return []
