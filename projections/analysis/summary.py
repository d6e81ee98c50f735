"""The analysis as a document, for a terminal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from domain.language import Lang, Phrase
from projections.analysis.figures import figure, signed
from projections.analysis.pieces import cycle_name
from projections.document import Block, Cell, Document, Grid, Heading, Item, Items, Paragraph
from projections.game_view import GameView
from projections.narration import result_in_words
from projections.presenter import Json

_TITLE = Phrase("{title}: the game in figures", "{title} : la partie en chiffres")
_PARTIAL = Phrase(
    "The game goes on: these figures count only what this viewer may know.",
    "La partie continue : ces chiffres ne comptent que ce que ce point de vue permet de savoir.",
)
_UNRANKED = Phrase(
    "This is no ranking: a score counts only what this viewer knows of it.",
    "Ce n'est pas un classement : de chaque score, seule compte la part connue de ce point de vue.",
)
_SAMPLED = Phrase(
    "This game is so large that only its liveliest cycles were searched.",
    "La partie est si vaste que seuls ses cycles les plus animés ont été examinés.",
)
_LABELLED = Phrase("{label}: {text}", "{label} : {text}")
_OWNER, _GOOD = Phrase("Owner", "Propriétaire"), Phrase("Good", "Bien")
_COUNT, _NOBODY = Phrase("Count", "Nombre"), Phrase("nobody", "personne")
_NOW = Phrase("now", "en cours")
_MOST_COLUMNS = 8
_MOST_PLACES = 5


def analysis_document(view: GameView, analysis: Json) -> Document:
    lang, result = view.lang, view.history.game.result
    sections = (
        (Phrase("Scores", "Scores"), _standings(view, analysis)),
        (Phrase("Turning points", "Tournants"), _turning_points(view, analysis)),
        (Phrase("Goods", "Biens"), _goods(lang, analysis)),
        (Phrase("Fighting and traffic", "Combats et circulation"), _fights(lang, analysis)),
        (Phrase("Luck", "Chance"), _luck(lang, analysis)),
        (Phrase("Orders", "Ordres"), _orders(lang, analysis)),
        (Phrase("Chronicle", "Chronique"), _chronicle(view, analysis)),
        (Phrase("Awards", "Palmarès"), _awards(lang, analysis)),
    )
    blocks: list[Block] = [Paragraph(result_in_words(result, lang))] if result else []
    blocks += [Paragraph(_PARTIAL.say(lang))] if analysis["partial"] else []
    for heading, section in sections:
        if content := list(section):
            blocks += [Heading(heading.say(lang)), *content]
    return Document(_TITLE.say(lang, title=analysis["title"]), blocks)


def _grid(lang: Lang, title: Phrase, columns: Sequence[Phrase], rows: Iterable[list[Cell]]) -> list[Block]:
    grid = Grid(title.say(lang), [column.say(lang) for column in columns], list(rows))
    return [grid] if grid.rows else []


def _items(items: Iterable[Item]) -> list[Block]:
    listed = list(items)
    return [Items(listed)] if listed else []


def _labelled(lang: Lang, label: str, text: str) -> str:
    return _LABELLED.say(lang, label=label, text=text)


def _standings(view: GameView, analysis: Json) -> Iterator[Block]:
    cycles = analysis["cycles"]
    shown = sorted({round(step * (len(cycles) - 1) / (_MOST_COLUMNS - 1)) for step in range(_MOST_COLUMNS)})
    rows = list(analysis["standings"].items())
    if analysis["ranked"]:
        rows.sort(key=lambda item: -item[1][-1])
    else:
        yield Paragraph(_UNRANKED.say(view.lang))
    title = Phrase("{score}, by {cycle}", "{score}, par {cycle}").say(
        view.lang, score=analysis["score_word"].capitalize(), cycle=analysis["cycle_word"]
    )
    names = [_NOW.say(view.lang) if cycle == analysis["open_cycle"] else str(cycle) for cycle in cycles]
    columns = [_OWNER.say(view.lang), *(names[index] for index in shown)]
    yield Grid(title, columns, [[owner, *(scores[index] for index in shown)] for owner, scores in rows])


def _turning_points(view: GameView, analysis: Json) -> Iterator[Block]:
    items = []
    for point in analysis["turning_points"]:
        moved = ", ".join(f"{owner} {signed(view.lang, by)}" for owner, by in point["changes"].items())
        when = cycle_name(view, point["cycle"])
        items.append(Item(_labelled(view.lang, when, f"{point['message']} ({moved})"), point["event"]))
    yield from _items(items)
    if not analysis["searched_whole_game"]:
        yield Paragraph(_SAMPLED.say(view.lang))


def _goods(lang: Lang, analysis: Json) -> Iterator[Block]:
    words = analysis["words"]
    accounts: dict[tuple[str, str], list[Json]] = defaultdict(list)
    for flow in analysis["flows"]:
        accounts[flow["owner"], flow["good"]].append(flow)

    def side(flows: list[Json], key: str) -> str:
        return ", ".join(f"{words[flow['why']]} {flow[key]}" for flow in flows if flow[key])

    yield from _grid(
        lang,
        Phrase("Where goods came from and went", "D'où sont venus les biens, et où ils sont allés"),
        (_OWNER, _GOOD, Phrase("Left", "Reste"), Phrase("In", "Entrées"), Phrase("Out", "Sorties")),
        (
            [
                owner,
                words[good],
                sum(f["gained"] - f["lost"] for f in flows),
                side(flows, "gained"),
                side(flows, "lost"),
            ]
            for (owner, good), flows in accounts.items()
        ),
    )
    yield from _grid(
        lang,
        Phrase("Production lost", "Production perdue"),
        (_OWNER, _GOOD, Phrase("Why", "Cause"), Phrase("Amount", "Quantité")),
        (
            [item["owner"], words[item["good"]], words[item["why"]], item["amount"]]
            for item in analysis["waste"]
        ),
    )


def _fights(lang: Lang, analysis: Json) -> Iterator[Block]:
    nobody = _NOBODY.say(lang)
    if analysis["fights"]:
        yield Paragraph(analysis["damage_meaning"])
    yield from _grid(
        lang,
        Phrase("Who fought whom", "Qui a combattu qui"),
        (
            Phrase("Attacker", "Attaquant"),
            Phrase("Defender", "Défenseur"),
            Phrase("Attacks", "Attaques"),
            Phrase("Damage dealt", "Dégâts infligés"),
            Phrase("Taken in return", "Subis en retour"),
        ),
        (
            [
                item["attacker"] or nobody,
                item["defender"] or nobody,
                item["strikes"],
                item["damage"],
                item["suffered"],
            ]
            for item in analysis["fights"]
        ),
    )
    titles = {
        "traffic": Phrase(
            "Busiest places (pieces entering)", "Lieux les plus fréquentés (entrées de pièces)"
        ),
        "fighting": Phrase("Most fought-over places (attacks)", "Lieux les plus disputés (attaques)"),
    }
    for layer, title in titles.items():
        spots: list[list[Cell]] = [
            [spot["place"] or f"{spot['x']:.0f}:{spot['y']:.0f}", heat["board"]["title"], spot["count"]]
            for heat in analysis["heat"]
            for spot in heat[layer]
        ]
        hottest = sorted(spots, key=lambda row: -int(row[-1]))[:_MOST_PLACES]
        yield from _grid(lang, title, (Phrase("Place", "Lieu"), Phrase("Map", "Carte"), _COUNT), hottest)


def _luck(lang: Lang, analysis: Json) -> Iterator[Block]:
    expected = Phrase("Expected", "Espérance")
    rows: list[list[Cell]] = [
        [item["owner"], item["strikes"]]
        + [
            cell
            for side in (item["dealt"], item["taken"])
            for cell in (side["actual"], figure(lang, side["expected"]))
        ]
        for item in analysis["luck"]
    ]
    yield from _grid(
        lang,
        Phrase("Damage that dice decided", "Dégâts décidés par les dés"),
        (
            _OWNER,
            Phrase("Attacks made or met", "Attaques menées ou subies"),
            Phrase("Dealt", "Infligés"),
            expected,
            Phrase("Taken", "Subis"),
            expected,
        ),
        rows,
    )
    yield from _items(Item(_labelled(lang, item["owner"], item["message"])) for item in analysis["luck"])
    for dice in analysis["dice"]:
        faces = [str(face) for face in range(1, dice["sides"] + 1)]
        yield Grid(dice["title"], ["Face", *faces], [[_COUNT.say(lang), *dice["faces"]]])
        yield Paragraph(dice["message"])


def _orders(lang: Lang, analysis: Json) -> Iterator[Block]:
    columns = {
        "owner": _OWNER,
        "accepted": Phrase("Accepted", "Acceptées"),
        "ignored": Phrase("Then ignored", "Puis ignorées"),
        "forbidden": Phrase("Forbidden", "Interdites"),
        "unreadable": Phrase("Unreadable", "Illisibles"),
    }
    rows = ([item[key] for key in columns] for item in analysis["orders"])
    yield from _grid(lang, Phrase("Lines sent", "Lignes envoyées"), list(columns.values()), rows)
    titles = {
        "ignored": Phrase("Why orders were ignored:", "Pourquoi des ordres ont été ignorés :"),
        "typing_errors": Phrase("The commonest typing errors:", "Les fautes de saisie les plus courantes :"),
        "forbidden": Phrase("Why lines were forbidden:", "Pourquoi des lignes étaient interdites :"),
    }
    for key, title in titles.items():
        if analysis[key]:
            yield Paragraph(title.say(lang))
            yield Items([Item(_mistake(lang, item)) for item in analysis[key]])


def _mistake(lang: Lang, item: Json) -> str:
    example = Phrase(' (such as "{text}")', " (par exemple « {text} »)")
    return f"{item['count']} × {item['label']}" + (
        example.say(lang, text=item["example"][:80]) if item.get("example") else ""
    )


def _chronicle(view: GameView, analysis: Json) -> Iterator[Block]:
    items = []
    for chapter in analysis["chronicle"]:
        heading = _labelled(view.lang, cycle_name(view, chapter["cycle"]), chapter["summary"])
        items.append(Item(heading.rstrip()))
        items += [Item(event["message"], event["event"], depth=1) for event in chapter["events"]]
    yield from _items(items)


def _awards(lang: Lang, analysis: Json) -> Iterator[Block]:
    yield from _items(
        Item(_labelled(lang, award["title"], f"{', '.join(award['winners'])} ({award['citation']})"))
        for award in analysis["awards"]
    )
