"""The figures beside the map, and the options in force."""

from domain.language import Lang, Phrase, of_name
from domain.sweep.occupation import count_territories, held
from domain.sweep.scoring import formation_score, formation_scores, victory_points
from domain.sweep.state import Formation, State, SweepGame
from domain.viewer import Viewer
from projections.document import Cell, Grid
from projections.sweep import words
from projections.sweep.board import visible_note
from projections.sweep.summary import named_counts, shares
from projections.sweep.words import names_of

_OPTIONS = {
    "terrain_count": ("SWP-4", Phrase("Terrain pieces to place", "Nombre de décors à placer")),
    "fortification_zone": (
        "SWP-11",
        Phrase(
            "Fortifications go in their owner's zones (own) or anywhere (any)",
            "Fortifications dans les zones de leur camp (own) ou partout (any)",
        ),
    ),
    "vanguard_base": (
        "SWP-16",
        Phrase(
            "The vanguard's third is taken from the army list (list) or the agreed limit (limit)",
            "Le tiers de l'avant-garde se calcule sur la liste (list) ou sur le format convenu (limit)",
        ),
    ),
    "points_limit": ("SWP-16", Phrase("The agreed size of an army", "Format convenu, en points d'armée")),
    "lone_war_engine_claims": (
        "SWP-22",
        Phrase(
            "A lone war engine with a damage capacity of 2 or more can claim",
            "Un engin de guerre seul, de capacité de dommage 2 ou plus, peut revendiquer",
        ),
    ),
    "ineligible_contest": (
        "SWP-23",
        Phrase(
            "Lone units and formations that cannot hold objectives still contest",
            "Les unités isolées et les formations qui ne tiennent pas d'objectif contestent quand même",
        ),
    ),
    "vp_margin": (
        "SWP-26",
        Phrase("A win on points needs a greater lead", "Écart à dépasser pour gagner aux points"),
    ),
    "vp_stack": (
        "SWP-30",
        Phrase(
            "Broken and at half strength gives the full value",
            "Une formation démoralisée et réduite de moitié rapporte toute sa valeur",
        ),
    ),
}


def tables(game: SweepGame, viewer: Viewer, lang: Lang) -> list[Grid]:
    armies = [army(game, player, lang) for player in game.state.players]
    grids = [_players(game, lang), _territories(game, lang), *armies, _plans(game.state, viewer, lang)]
    return [grid for grid in grids if grid.rows]


def army(game: SweepGame, player: str, lang: Lang) -> Grid:
    state = game.state
    columns = Phrase(
        "Formation|Points|Role|Where|Losses|State|Points given away",
        "Formation|Points|Rôle|Position|Pertes|État|Points cédés",
    )
    rows = [_formation_row(state, formation, lang) for formation in state.army(player)]
    title = Phrase("Army of {name}", "Armée {name}").filled(name=of_name(names_of(game)[player]))
    return _grid(title, columns, rows, lang)


def options(state: State, lang: Lang) -> Grid:
    rows: list[list[Cell]] = []
    for name, (rule, meaning) in _OPTIONS.items():
        value = getattr(state.options, name)
        if isinstance(value, bool):
            value = (Phrase("yes", "oui") if value else Phrase("no", "non")).say(lang)
        elif isinstance(value, float):
            value = words.number(value, lang)
        rows.append([name, "-" if value is None else value, rule, meaning.say(lang)])
    columns = Phrase("Option|Value|Rule|Meaning", "Option|Valeur|Règle|Signification")
    return _grid(Phrase("Options", "Options"), columns, rows, lang)


def _grid(title: Phrase, columns: Phrase, rows: list[list[Cell]], lang: Lang) -> Grid:
    return Grid(title.say(lang), columns.say(lang).split("|"), rows)


def _players(game: SweepGame, lang: Lang) -> Grid:
    state, names = game.state, names_of(game)
    occupied = held(state, count_territories(state))
    points = victory_points(state, formation_scores(state))
    columns = Phrase(
        "Player|Territories|Victory points|Strategy|Army|Deployment|Vanguard",
        "Joueur|Territoires|Points de victoire|Stratégie|Armée|Déploiement|Avant-garde",
    )
    rows: list[list[Cell]] = [
        [
            name if names[name] == name else f"{names[name]} ({name})",
            occupied[name],
            points[name],
            player.strategy,
            player.army_points,
            " ".join(player.deployment_zone),
            " ".join(player.vanguard_zone),
        ]
        for name, player in state.players.items()
    ]
    return _grid(Phrase("Score", "Score"), columns, rows, lang)


def _territories(game: SweepGame, lang: Lang) -> Grid:
    columns = Phrase(
        "Territory|Occupied by|Claims|Contests", "Territoire|Occupé par|Revendiqué par|Contesté par"
    )
    rows: list[list[Cell]] = [
        [count.territory, count.occupied_by or "-", shares(count.claims), shares(count.contests)]
        for count in named_counts(game)
        if count.claims
    ]
    return _grid(Phrase("Territories", "Territoires"), columns, rows, lang)


def _formation_row(state: State, formation: Formation, lang: Lang) -> list[Cell]:
    living, score = state.living(formation), formation_score(state, formation)
    places = sorted({unit.at.territory or words.TERMS["off"].say(lang) for unit in living})
    condition = ""
    if not living:
        condition = words.TERMS["destroyed"].say(lang)
    elif formation.broken or not formation.holds:
        condition = words.HINDRANCES["broken" if formation.broken else "cannot_hold"].say(lang)
    role = words.ROLES[formation.role].say(lang) if formation.role else ""
    losses = f"{score.losses}/{score.weight}"
    return [formation.id, formation.points, role, ", ".join(places), losses, condition, score.points]


def _plans(state: State, viewer: Viewer, lang: Lang) -> Grid:
    secret, revealed = Phrase("secret", "secret"), Phrase("revealed", "révélé")
    rows: list[list[Cell]] = [
        [formation.id, note, (revealed if formation.revealed or state.won_by else secret).say(lang)]
        for formation in state.formations.values()
        if (note := visible_note(formation, viewer))
    ]
    return _grid(Phrase("Plans", "Plans"), Phrase("Formation|Plan|State", "Formation|Plan|État"), rows, lang)
