"""Every order of Sweep: its words, its rule, what follows its verb, and the stages that take it."""

from collections.abc import Sequence
from functools import partial

from domain.dice import Dice
from domain.event import Steps
from domain.kit.forms import Form, Grammar
from domain.kit.parts import Arg, Either, Filler, IfMore, Many, Maybe, Part, Values, Word
from domain.lines import Refusal
from domain.sweep.events import Stage
from domain.sweep.orders import arguments as a
from domain.sweep.orders import words
from domain.sweep.orders.arguments import A_FORMATION, A_PLACE, A_UNIT, PLACINGS, Line
from domain.sweep.orders.order import Order, Rule
from domain.sweep.rules.battle import disputes, reports
from domain.sweep.rules.set_up import deployment, scenery, stages
from domain.sweep.rules.victory import turns
from domain.sweep.state import SweepGame


class SweepForm(Form[Rule | None], frozen=True):
    """With no rule to carry it out, it is a question. With no `stages`, it is taken even after the end."""

    stages: tuple[Stage, ...] = ()
    is_report: bool = False
    """Whether the organizer may give it as a correction."""


def read_verb(cursor: Line) -> SweepForm:
    if verb := GRAMMAR.take_verb(cursor):
        return GRAMMAR[verb]
    raise cursor.expected("command", (word for form in GRAMMAR for word in (form.verb.en, form.verb.fr)))


def read_order(cursor: Line, form: SweepForm, player: str = "") -> Order:
    """All that follows a form's verb."""
    values: Values = {}
    GRAMMAR.read_parts(cursor, form.name, values)
    cursor.finish()
    return Order(form=form.name, rule=form.rule, player=player, **values)


def _correction(whole: Line) -> Values:
    """The reason is set aside first, since a report may itself end with free text."""
    cursor = whole.until(words.BECAUSE.pattern)
    reason = words.BECAUSE.read(whole, {}) and whole.free_text().strip().lstrip(":,").strip()
    if not reason:
        raise Refusal("reason_needed", "SWP-33")
    report = a.REPORT.read(cursor) or ""
    if cursor.done:
        raise cursor.expected("report")
    form = read_verb(cursor)
    if not form.is_report:
        raise Refusal("not_correctable", "SWP-33", form=form.name)
    return {"report": report, "text": reason, "correction": read_order(cursor, form)}


def carry_out_by_form(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    if carry_out := GRAMMAR[order.form].carry_out:
        yield from carry_out(game, order, dice)


def _report(
    verb: Word,
    rule: str,
    carry_out: Rule,
    parts: Sequence[Part],
    example: str,
    when: tuple[Stage, ...] = ("battle",),
) -> SweepForm:
    return SweepForm(verb, rule, carry_out, parts, example, stages=when, is_report=True)


def _text(label: str) -> Maybe:
    return Maybe(Arg("text", a.TEXT, label))


_PLAY: tuple[Stage, ...] = (*stages.SET_UP, "battle")
_CORRECT = Word("correct", "corriger")
_DISPUTE = (Arg("report", a.DISPUTED), _text("text"))
_REASON = (words.BECAUSE, Arg("text", a.TEXT, "reason"))

_PLAYERS = (
    SweepForm(
        Word("terrain", "décor"),
        "SWP-4",
        scenery.place_terrain,
        (Arg("name", a.NAME_BEFORE_POINT), a.ONE_POINT),
        "terrain ruin 30,40",
        stages=("terrain",),
    ),
    SweepForm(
        Word("road", "route"),
        "SWP-5",
        scenery.lay_road,
        (Arg("name", a.NAME_BEFORE_POINT), a.PATH),
        "road high 0,60 180,60",
        stages=("terrain",),
    ),
    SweepForm(
        Word("remove", "retirer"),
        "SWP-4",
        scenery.remove,
        [Arg("name", a.NAME)],
        "remove ruin",
        stages=("terrain", "fortifications"),
    ),
    SweepForm(
        Word("done", "fini"),
        "SWP-1",
        stages.done,
        (),
        "done",
        stages=("terrain", "fortifications", "spacecraft", "assault", "vanguard", "reserves"),
    ),
    SweepForm(
        Word("tiebreak", "départage", "tie break"),
        "SWP-7",
        stages.tiebreak,
        [Maybe(Arg("faces", a.TWO_FACES))],
        "tiebreak 5 2",
        stages=("zones",),
    ),
    SweepForm(
        Word("zone"),
        "SWP-8",
        stages.choose_zone,
        (Arg("territory", a.TERRITORY, "corner"), Filler(words.AND), Arg("neighbour", a.TERRITORY, "beside")),
        "zone A1 B1",
        stages=("zones",),
    ),
    SweepForm(
        Word("fortify", "fortifier"),
        "SWP-11",
        scenery.fortify,
        (Arg("name", a.NAME_BEFORE_PLACE), A_PLACE),
        "fortify redoubt B2",
        stages=("fortifications",),
    ),
    SweepForm(
        Word("spacecraft", "vaisseau"),
        "SWP-11",
        partial(deployment.keep_off_table, "spacecraft"),
        (A_FORMATION, _text("note")),
        "spacecraft cruiser turn 2",
        stages=("spacecraft",),
    ),
    SweepForm(
        Word("drop", "assaut"),
        "SWP-11",
        partial(deployment.keep_off_table, "assault"),
        (A_FORMATION, _text("note")),
        "drop shock turn 2 on C2",
        stages=("assault",),
    ),
    SweepForm(
        Word("vanguard", "avantgarde", "avant garde"),
        "SWP-12",
        deployment.place_vanguard,
        [PLACINGS],
        "vanguard bikes B2",
        stages=("vanguard",),
    ),
    SweepForm(
        Word("reserve", "réserve"),
        "SWP-13",
        partial(deployment.keep_off_table, "reserve"),
        [A_FORMATION],
        "reserve tanks",
        stages=("reserves",),
    ),
    SweepForm(
        Word("deploy", "déployer"),
        "SWP-14",
        deployment.place_main_body,
        [PLACINGS],
        "deploy titan A1",
        stages=("main_body",),
    ),
    _report(Word("move", "déplacer"), "SWP-31", reports.move, [PLACINGS], "move bikes B2 b3=C1"),
    _report(
        Word("kill", "perte", "pertes"),
        "SWP-31",
        reports.kill,
        [Many("losses", Arg("loss", a.LOSS), to_the_end=True)],
        "kill bikes.b1 bikes.b2",
    ),
    _report(
        Word("damage", "dégâts"),
        "SWP-31",
        reports.damage,
        (A_UNIT, Arg("damage", a.DAMAGE)),
        "damage titan.t 2",
    ),
    _report(
        Word("broken", "démoralisée", "démoralisé"), "SWP-31", reports.morale, [A_FORMATION], "broken bikes"
    ),
    _report(Word("rally", "ralliée", "rallié"), "SWP-31", reports.morale, [A_FORMATION], "rally bikes"),
    _report(
        Word("holds", "contrôle"),
        "SWP-22",
        reports.holds,
        (A_FORMATION, Arg("holds", a.YES_OR_NO)),
        "holds flyers no",
    ),
    _report(
        Word("embark", "embarquer"),
        "SWP-15",
        reports.embark,
        (A_UNIT, Arg("transport", a.UNIT, "transport")),
        "embark lancers.left1 lancers.apc2",
        _PLAY,
    ),
    _report(
        Word("disembark", "débarquer"),
        "SWP-15",
        reports.disembark,
        [A_UNIT],
        "disembark lancers.left1",
        _PLAY,
    ),
    SweepForm(
        Word("roll", "lancer"),
        "SWP-32",
        reports.throw,
        (a.SERVER_DICE, _text("label")),
        "roll 3d6 saves",
        stages=_PLAY,
    ),
    _report(
        Word("dice", "dés"),
        "SWP-32",
        reports.throw,
        (a.TABLE_DICE, _text("label")),
        "dice 3d6 6 4 1 saves",
        _PLAY,
    ),
    SweepForm(
        Word("endturn", "fintour", "end turn", "fin tour", "fin de tour", "fin du tour"),
        "SWP-25",
        turns.end_turn,
        (),
        "endturn",
        stages=("battle",),
    ),
    SweepForm(Word("concede", "abandon"), "SWP-26", turns.concede, (), "concede", stages=_PLAY),
    SweepForm(
        Word("dispute", "contester"),
        "SWP-33",
        disputes.dispute,
        (a.REPORT_OR_FORMATION, _text("text")),
        "dispute bikes too far",
        stages=_PLAY,
    ),
    SweepForm(Word("withdraw", "désister"), "SWP-33", disputes.withdraw, _DISPUTE, "withdraw 3fa2c91b07"),
    SweepForm(
        Word("reveal", "révéler"), "SWP-34", deployment.reveal, [A_FORMATION], "reveal shock", stages=_PLAY
    ),
)
_ANY_REPORT = Either(*((form.verb, *form.parts) for form in _PLAYERS if form.is_report))

GRAMMAR: Grammar[SweepForm] = Grammar(
    *_PLAYERS,
    SweepForm(
        Word("status", "état"), "SWP-33", None, [IfMore(Arg("territory", a.TERRITORY))], "status B2", "anyone"
    ),
    SweepForm(Word("why", "pourquoi"), "SWP-33", None, [Arg("subject", a.SUBJECT)], "why SWP-20", "anyone"),
    SweepForm(
        Word("uphold", "confirmer"), "SWP-33", disputes.uphold, _DISPUTE, "uphold 3fa2c91b07", "organizer"
    ),
    SweepForm(
        _CORRECT,
        "SWP-33",
        partial(disputes.correct, carry_out_by_form),
        [a.Together(_correction, Maybe(Arg("report", a.DISPUTED)), _ANY_REPORT, *_REASON)],
        "correct 3fa2c91b07 move bikes B2 because remeasured",
        "organizer",
    ),
    # Only ever part of a correction, which has read the reason already.
    SweepForm(
        Word("revive", "rétablir"),
        "SWP-33",
        reports.revive,
        (A_UNIT, A_PLACE, a.Together(lambda cursor: {}, *_REASON)),
        "correct revive bikes.b1 B2 because the save was made",
        "organizer",
        before=[_CORRECT],
        is_report=True,
    ),
)
