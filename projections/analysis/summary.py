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
from projections.wording import TEXT

_OWNER, _GOOD = TEXT("summary.owner"), TEXT("summary.good")
_COUNT, _NOBODY = TEXT("summary.count"), TEXT("summary.nobody")

_MOST_COLUMNS = 8
_MOST_PLACES = 5


def analysis_document(view: GameView, analysis: Json) -> Document:
    lang, result = view.lang, view.history.game.result
    sections = (
        (TEXT("summary.scores"), _standings(view, analysis)),
        (TEXT("summary.turning_points"), _turning_points(view, analysis)),
        (TEXT("summary.goods"), _goods(lang, analysis)),
        (TEXT("summary.fighting_and_traffic"), _fights(lang, analysis)),
        (TEXT("summary.luck"), _luck(lang, analysis)),
        (TEXT("summary.orders"), _orders(lang, analysis)),
        (TEXT("summary.chronicle"), _chronicle(view, analysis)),
        (TEXT("summary.awards"), _awards(lang, analysis)),
    )
    blocks: list[Block] = [Paragraph(result_in_words(result, lang))] if result else []
    blocks += [Paragraph(TEXT.say("summary.partial", lang))] if analysis["partial"] else []
    for heading, section in sections:
        if content := list(section):
            blocks += [Heading(heading.say(lang)), *content]
    return Document(TEXT.say("summary.title", lang, title=analysis["title"]), blocks)


def _grid(lang: Lang, title: Phrase, columns: Sequence[Phrase], rows: Iterable[list[Cell]]) -> list[Block]:
    grid = Grid(title.say(lang), [column.say(lang) for column in columns], list(rows))
    return [grid] if grid.rows else []


def _items(items: Iterable[Item]) -> list[Block]:
    listed = list(items)
    return [Items(listed)] if listed else []


def _labelled(lang: Lang, label: str, text: str) -> str:
    return TEXT.say("summary.labelled", lang, label=label, text=text)


def _standings(view: GameView, analysis: Json) -> Iterator[Block]:
    cycles = analysis["cycles"]
    shown = sorted({round(step * (len(cycles) - 1) / (_MOST_COLUMNS - 1)) for step in range(_MOST_COLUMNS)})
    rows = list(analysis["standings"].items())
    if analysis["ranked"]:
        rows.sort(key=lambda item: -item[1][-1])
    else:
        yield Paragraph(TEXT.say("summary.unranked", view.lang))
    title = TEXT.say(
        "summary.by", view.lang, score=analysis["score_word"].capitalize(), cycle=analysis["cycle_word"]
    )
    names = [
        TEXT.say("summary.now", view.lang) if cycle == analysis["open_cycle"] else str(cycle)
        for cycle in cycles
    ]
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
        yield Paragraph(TEXT.say("summary.sampled", view.lang))


def _goods(lang: Lang, analysis: Json) -> Iterator[Block]:
    words = analysis["words"]
    accounts: dict[tuple[str, str], list[Json]] = defaultdict(list)
    for flow in analysis["flows"]:
        accounts[flow["owner"], flow["good"]].append(flow)

    def side(flows: list[Json], key: str) -> str:
        return ", ".join(f"{words[flow['why']]} {flow[key]}" for flow in flows if flow[key])

    yield from _grid(
        lang,
        TEXT("summary.where_goods_came_from"),
        (_OWNER, _GOOD, TEXT("summary.left"), TEXT("summary.in"), TEXT("summary.out")),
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
        TEXT("summary.production_lost"),
        (_OWNER, _GOOD, TEXT("summary.why"), TEXT("summary.amount")),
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
        TEXT("summary.who_fought_whom"),
        (
            TEXT("summary.attacker"),
            TEXT("summary.defender"),
            TEXT("summary.attacks"),
            TEXT("summary.damage_dealt"),
            TEXT("summary.taken_in_return"),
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
        "traffic": TEXT("summary.busiest_places_pieces_entering"),
        "fighting": TEXT("summary.most_fought_over_places"),
    }
    for layer, title in titles.items():
        spots: list[list[Cell]] = [
            [spot["place"] or f"{spot['x']:.0f}:{spot['y']:.0f}", heat["board"]["title"], spot["count"]]
            for heat in analysis["heat"]
            for spot in heat[layer]
        ]
        hottest = sorted(spots, key=lambda row: -int(row[-1]))[:_MOST_PLACES]
        yield from _grid(lang, title, (TEXT("summary.place"), TEXT("summary.map"), _COUNT), hottest)


def _luck(lang: Lang, analysis: Json) -> Iterator[Block]:
    expected = TEXT("summary.expected")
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
        TEXT("summary.damage_that_dice_decided"),
        (
            _OWNER,
            TEXT("summary.attacks_made_or_met"),
            TEXT("summary.dealt"),
            expected,
            TEXT("summary.taken"),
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
        "accepted": TEXT("summary.accepted"),
        "ignored": TEXT("summary.then_ignored"),
        "forbidden": TEXT("summary.forbidden"),
        "unreadable": TEXT("summary.unreadable"),
    }
    rows = ([item[key] for key in columns] for item in analysis["orders"])
    yield from _grid(lang, TEXT("summary.lines_sent"), list(columns.values()), rows)
    titles = {
        "ignored": TEXT("summary.why_orders_were_ignored"),
        "typing_errors": TEXT("summary.commonest_typing_errors"),
        "forbidden": TEXT("summary.why_lines_were_forbidden"),
    }
    for key, title in titles.items():
        if analysis[key]:
            yield Paragraph(title.say(lang))
            yield Items([Item(_mistake(lang, item)) for item in analysis[key]])


def _mistake(lang: Lang, item: Json) -> str:
    example = TEXT("summary.such_as")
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
