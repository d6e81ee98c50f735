"""The exact odds of a round and of a discipline test."""

from fractions import Fraction
from itertools import product

from domain.event import Event
from domain.nations import events
from domain.nations.rules.combat import bonus_of
from projections.facts import Odds
from projections.nations.wording import TEXT

_FACES = range(1, 7)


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
        measure = TEXT("working.round", attacker=event.attacker.nation, defender=event.defender.nation)
        return Odds(measure, {1: chance, -1: 1 - chance}, damage(event))
    if isinstance(event, events.DisciplineTested) and event.face:
        chance = Fraction(sum(face + event.bonus >= event.needed for face in _FACES), len(_FACES))
        return Odds(TEXT("working.control"), {1: chance, 0: 1 - chance}, int(event.passed))
    return None


def damage(event: events.RoundFought) -> int:
    return 1 if event.winner == event.attacker.nation else -1
