"""Where the game stands, in sentences: for the scene, `status` and explanations."""

from collections.abc import Iterable

from domain.language import Lang, Phrase, of_name
from domain.sweep.events import Presence, TerritoryCount
from domain.sweep.occupation import count_territories, held
from domain.sweep.scoring import formation_scores, victory_points
from domain.sweep.state import State, SweepGame
from projections.sweep import words
from projections.sweep.words import named, names_of

_DISPUTE = Phrase("{owner} disputes report {report}", "{owner} conteste le rapport {report}")
_SCORE = Phrase("{player}: {territories}, {points}", "{player} : {territories}, {points}")
_CLAIM = Phrase(
    "{name} ({owner}) claims it with a weight of {weight} out of {out_of}, over half (SWP-20)",
    "{name} ({owner}) le revendique avec un poids de {weight} sur {out_of}, plus de la moitié (SWP-20)",
)
_CONTEST = Phrase(
    "{name} ({owner}) contests it with a weight of {weight}; one unit is enough (SWP-21)",
    "{name} ({owner}) le conteste avec un poids de {weight} ; une unité suffit (SWP-21)",
)
_NO_CLAIM = Phrase(
    "{name} ({owner}), {weight} out of {out_of} here, cannot claim it: {why} ({rule})",
    "{name} ({owner}), {weight} sur {out_of} ici, ne peut pas le revendiquer : {why} ({rule})",
)
_BROKEN = Phrase(
    "{name} does not contest it either: broken formations never do (SWP-21)",
    "{name} ne le conteste pas non plus : une formation démoralisée ne conteste jamais (SWP-21)",
)
_INELIGIBLE = Phrase(
    "{name} does not contest it either: the option ineligible_contest is off (SWP-23)",
    "{name} ne le conteste pas non plus : l'option ineligible_contest est désactivée (SWP-23)",
)
_ENDINGS = {
    "territories": Phrase("Game over: {winner} wins on territories", "Fin : victoire territoriale {winner}"),
    "points": Phrase("Game over: {winner} wins on points", "Fin : victoire {winner} aux points"),
    "concession": Phrase("Game over: {winner} wins by concession", "Fin : victoire {winner} par abandon"),
}


def status_lines(game: SweepGame, lang: Lang) -> list[str]:
    state, names = game.state, names_of(game)
    lines = [headline(game, lang)]
    if not state.setting_up:
        occupied = held(state, count_territories(state))
        lines += [
            _SCORE.say(
                lang,
                player=names[player],
                territories=words.territories(occupied[player], lang),
                points=words.points(points, lang),
            )
            for player, points in victory_points(state, formation_scores(state)).items()
        ]
    lines += [
        _DISPUTE.say(lang, owner=names[each.owner], report=key)
        for key, each in list(state.disputes.items())[:3]
    ]
    return lines


def headline(game: SweepGame, lang: Lang) -> str:
    state, names = game.state, names_of(game)
    if game.result:
        if game.result.winner is None:
            return Phrase("Game over: a draw", "Fin : match nul").say(lang)
        return _ENDINGS[state.won_by].say(lang, winner=of_name(names[game.result.winner]))
    if state.setting_up:
        stage = Phrase("Set-up: {stage}", "Mise en place : {stage}").say(
            lang, stage=words.STAGES[state.stage]
        )
    else:
        stage = Phrase("Turn {turn} of 4", "Tour {turn} sur 4").say(lang, turn=game.cycle)
    if state.stage == "terrain":
        stage += f" ({len(state.terrain)}/{state.options.terrain_count})"
    if state.stage == "zones" and not state.first_player:
        return Phrase("{stage}; a die must break the tie", "{stage} ; départage au dé").say(lang, stage=stage)
    if player := awaited(state):
        waiting = Phrase("{stage}; waiting for {player}", "{stage} ; on attend {player}")
        return waiting.say(lang, stage=stage, player=names[player])
    return stage


def awaited(state: State) -> str:
    """The one player whom the game waits for, if it waits for only one."""
    return state.to_play or next((state.opponent(player) for player in state.ready), "")


def named_counts(game: SweepGame) -> list[TerritoryCount]:
    names = names_of(game)
    return [named(count, names) for count in count_territories(game.state)]


def shares(presences: Iterable[Presence]) -> str:
    return ", ".join(f"{each.formation} {each.weight}/{each.out_of}" for each in presences)


def verdict_on(count: TerritoryCount, lang: Lang) -> str:
    if count.occupied_by:
        verdict = Phrase("{name} is occupied by {owner}", "{name} est occupé par {owner}")
    elif count.claims:
        verdict = Phrase("{name} is contested: nobody occupies it", "{name} est contesté : nul ne l'occupe")
    else:
        verdict = Phrase("Nobody claims {name}", "Personne ne revendique {name}")
    return verdict.say(lang, name=count.territory, owner=count.occupied_by)


def territory_lines(count: TerritoryCount, lang: Lang) -> list[str]:
    """The verdict on a territory, then each formation's part in it."""
    parts = [(_CLAIM, each) for each in count.claims] + [(_CONTEST, each) for each in count.contests]
    for each in count.others:
        parts.append((_NO_CLAIM, each))
        if any(claim.owner != each.owner for claim in count.claims):
            parts.append((_BROKEN if each.hindrance == "broken" else _INELIGIBLE, each))
    return [verdict_on(count, lang)] + [
        phrase.say(
            lang,
            name=each.formation,
            owner=each.owner,
            weight=each.weight,
            out_of=each.out_of,
            why=words.HINDRANCES.get(each.hindrance),
            rule="SWP-20" if each.hindrance == "no_majority" else "SWP-22",
        )
        for phrase, each in parts
    ]
