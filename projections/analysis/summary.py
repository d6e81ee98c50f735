"""The analysis as a document, for a terminal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from domain.language import Lang, labelled
from projections.analysis import Analysis
from projections.analysis.economy import Flow
from projections.analysis.figures import figure, signed
from projections.analysis.mistakes import Mistake
from projections.analysis.pieces import cycle_name
from projections.document import Block, Cell, Document, Grid, Heading, Item, Items, Paragraph
from projections.game_view import GameView
from projections.kit.view import grid, with_rows
from projections.narration import result_in_words
from projections.wording import TEXT

_MOST_COLUMNS = 8
_MOST_PLACES = 5


def analysis_document(view: GameView, analysis: Analysis) -> Document:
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
    blocks += [Paragraph(TEXT.say("summary.partial", lang))] if analysis.partial else []
    for heading, section in sections:
        if content := list(section):
            blocks += [Heading(heading.say(lang)), *content]
    return Document(TEXT.say("summary.title", lang, title=analysis.title), blocks)


def _grid(key: str, rows: Iterable[list[Cell]], lang: Lang) -> list[Grid]:
    return with_rows(grid(TEXT, key, rows, lang))


def _items(items: Iterable[Item]) -> list[Block]:
    listed = list(items)
    return [Items(listed)] if listed else []


def _standings(view: GameView, analysis: Analysis) -> Iterator[Block]:
    cycles = analysis.cycles
    shown = sorted({round(step * (len(cycles) - 1) / (_MOST_COLUMNS - 1)) for step in range(_MOST_COLUMNS)})
    rows = list(analysis.standings.items())
    if analysis.ranked:
        rows.sort(key=lambda item: -item[1][-1])
    else:
        yield Paragraph(TEXT.say("summary.unranked", view.lang))
    title = TEXT.say(
        "summary.by", view.lang, score=analysis.score_word.capitalize(), cycle=analysis.cycle_word
    )
    names = [
        TEXT.say("summary.now", view.lang) if cycle == analysis.open_cycle else str(cycle) for cycle in cycles
    ]
    columns = [TEXT.say("summary.owner", view.lang), *(names[index] for index in shown)]
    yield Grid(title, columns, [[owner, *(scores[index] for index in shown)] for owner, scores in rows])


def _turning_points(view: GameView, analysis: Analysis) -> Iterator[Block]:
    items = []
    for point in analysis.turning_points:
        moved = ", ".join(f"{owner} {signed(view.lang, by)}" for owner, by in point.changes.items())
        when = cycle_name(view, point.cycle)
        items.append(Item(labelled(when, f"{point.message} ({moved})", view.lang), point.event))
    yield from _items(items)
    if not analysis.searched_whole_game:
        yield Paragraph(TEXT.say("summary.sampled", view.lang))


def _goods(lang: Lang, analysis: Analysis) -> Iterator[Block]:
    words = analysis.words
    accounts: dict[tuple[str, str], list[Flow]] = defaultdict(list)
    for flow in analysis.flows:
        accounts[flow.owner, flow.good].append(flow)

    def side(amounts: Iterable[tuple[str, int]]) -> str:
        return ", ".join(f"{words[why]} {amount}" for why, amount in amounts if amount)

    balances: list[list[Cell]] = [
        [
            owner,
            words[good],
            sum(flow.gained - flow.lost for flow in flows),
            side((flow.why, flow.gained) for flow in flows),
            side((flow.why, flow.lost) for flow in flows),
        ]
        for (owner, good), flows in accounts.items()
    ]
    yield from _grid("summary.flows", balances, lang)
    wasted: list[list[Cell]] = [[it.owner, words[it.good], words[it.why], it.amount] for it in analysis.waste]
    yield from _grid("summary.waste", wasted, lang)


def _fights(lang: Lang, analysis: Analysis) -> Iterator[Block]:
    nobody = TEXT.say("summary.nobody", lang)
    if analysis.fights:
        yield Paragraph(analysis.damage_meaning)
    fights: list[list[Cell]] = [
        [item.attacker or nobody, item.defender or nobody, item.strikes, item.damage, item.suffered]
        for item in analysis.fights
    ]
    yield from _grid("summary.fights", fights, lang)
    layers = {
        "summary.traffic": [(heat.board, heat.traffic) for heat in analysis.heat],
        "summary.fighting": [(heat.board, heat.fighting) for heat in analysis.heat],
    }
    for key, boards in layers.items():
        spots: list[list[Cell]] = [
            [spot.place or f"{spot.x:.0f}:{spot.y:.0f}", board.title, spot.count]
            for board, layer in boards
            for spot in layer
        ]
        hottest = sorted(spots, key=lambda row: -int(row[-1]))[:_MOST_PLACES]
        yield from _grid(key, hottest, lang)


def _luck(lang: Lang, analysis: Analysis) -> Iterator[Block]:
    rows: list[list[Cell]] = [
        [
            item.owner,
            item.strikes,
            item.dealt.actual,
            figure(lang, item.dealt.expected),
            item.taken.actual,
            figure(lang, item.taken.expected),
        ]
        for item in analysis.luck
    ]
    yield from _grid("summary.gambles", rows, lang)
    yield from _items(Item(labelled(item.owner, item.message, lang)) for item in analysis.luck)
    for dice in analysis.dice:
        faces = [str(face) for face in range(1, dice.sides + 1)]
        face, count = TEXT.say("summary.face", lang), TEXT.say("summary.count", lang)
        yield Grid(dice.title, [face, *faces], [[count, *dice.faces]])
        yield Paragraph(dice.message)


def _orders(lang: Lang, analysis: Analysis) -> Iterator[Block]:
    rows: list[list[Cell]] = [
        [sent.owner, sent.accepted, sent.ignored, sent.forbidden, sent.unreadable] for sent in analysis.orders
    ]
    yield from _grid("summary.lines", rows, lang)
    for title, mistakes in (
        (TEXT("summary.why_orders_were_ignored"), analysis.ignored),
        (TEXT("summary.commonest_typing_errors"), analysis.typing_errors),
        (TEXT("summary.why_lines_were_forbidden"), analysis.forbidden),
    ):
        if mistakes:
            yield Paragraph(title.say(lang))
            yield Items([Item(_mistake(lang, mistake)) for mistake in mistakes])


def _mistake(lang: Lang, mistake: Mistake) -> str:
    example = TEXT.say("summary.such_as", lang, text=mistake.example[:80]) if mistake.example else ""
    return f"{mistake.count} × {mistake.label}{example}"


def _chronicle(view: GameView, analysis: Analysis) -> Iterator[Block]:
    items = []
    for chapter in analysis.chronicle:
        heading = labelled(cycle_name(view, chapter.cycle), chapter.summary, view.lang)
        items.append(Item(heading.rstrip()))
        items += [Item(event.message, event.event, depth=1) for event in chapter.events]
    yield from _items(items)


def _awards(lang: Lang, analysis: Analysis) -> Iterator[Block]:
    yield from _items(
        Item(labelled(award.title, f"{', '.join(award.winners)} ({award.citation})", lang))
        for award in analysis.awards
    )
