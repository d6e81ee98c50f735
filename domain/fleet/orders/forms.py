"""Every command of a battle: its words, its rule, and what follows its verb."""

from functools import partial

from domain.fleet.orders import arguments as a
from domain.fleet.orders import words
from domain.fleet.orders.arguments import HEADING, MARKER, POINT, SHIP, TARGET, UNIT
from domain.fleet.orders.names import Names
from domain.fleet.rules import organizer
from domain.fleet.rules.boarding.raids import teleport
from domain.fleet.rules.leadership import brace, special_orders
from domain.fleet.rules.movement import moving
from domain.fleet.rules.ordnance import flight, launch, waves
from domain.fleet.rules.play import Rule
from domain.fleet.rules.sequence import setup, standing_answers, turn, victory
from domain.fleet.rules.shooting import firing, nova, special_weapons
from domain.kit.forms import Form, Grammar
from domain.kit.parts import Arg, Either, IfMore, Maybe, Word, one_of


class FleetForm(Form[Rule | None], frozen=True):
    """With no rule to carry it out, it answers a prompt, or is a query that anyone may send."""

    recorded_usage: str = ""
    """Stored in the details of a refusal, so a replay needs it unchanged. No sentence shows it."""
    has_key: bool = False
    """Whether the editor has a key for its verb. A phone has room for the commonest only."""


_organizers = partial(FleetForm, sender="organizer")
_query = partial(FleetForm, sender="anyone")
_CLEAR = Word("clear", "dissiper")
_FLOWN_AT = Either(
    Arg("target", a.PIECE_OR_TURN, "target"), Arg("target", a.TEXT._replace(sample="p30"), "turn")
)

GRAMMAR = Grammar(
    FleetForm(
        Word("deploy", "deployer"),
        "FLT-B1",
        setup.deploy,
        (SHIP, POINT, HEADING),
        "deploy vigil 60:20 0",
        recorded_usage="SHIP x:y HEADING",
    ),
    FleetForm(
        words.ORDER,
        "FLT-1",
        special_orders.give_order,
        (UNIT, a.ORDER),
        "order vigil ahead ram ruin",
        has_key=True,
        recorded_usage="UNIT ORDER [ram TARGET]",
    ),
    FleetForm(
        Word("leave", "quitter"),
        "FLT-86",
        special_orders.leave_squadron,
        [SHIP],
        "leave vigil",
        recorded_usage="SHIP",
    ),
    FleetForm(
        Word("use", "utiliser"),
        "FLT-B58",
        special_weapons.use,
        (SHIP, Arg("choice", one_of("trait", words.USABLE)), Maybe(TARGET)),
        "use crypt star-pulse",
        recorded_usage="SHIP TRAIT [TARGET]",
    ),
    FleetForm(
        Word("move", "bouger"),
        "FLT-B16",
        moving.move,
        (UNIT, a.LEGS, Maybe(words.BOARD, TARGET)),
        "move vigil 10 s45 max",
        has_key=True,
        recorded_usage="UNIT LEG... [board TARGET]",
    ),
    FleetForm(
        Word("disengage", "desengager"),
        "FLT-B20",
        moving.disengage,
        [UNIT],
        "disengage vigil",
        recorded_usage="UNIT",
    ),
    FleetForm(
        Word("fire", "tirer"),
        "FLT-B22",
        firing.fire,
        (UNIT, TARGET, a.WEAPONS, *a.ARC_AND_COLUMN),
        "fire vigil ruin lances=1 batteries",
        has_key=True,
        recorded_usage="UNIT TARGET WEAPON[=N]... [arc ARC] [column A-E]",
    ),
    FleetForm(
        Word("nova"),
        "FLT-32",
        nova.fire_nova,
        (SHIP, Either(POINT, TARGET, name="name")),
        "nova verdict 90:80",
        recorded_usage="SHIP x:y|TARGET",
    ),
    FleetForm(
        Word("launch", "lancer"),
        "FLT-B37",
        launch.launch,
        (UNIT, a.ORDNANCE),
        "launch bastion fighters=1 bombers=3 wave",
        has_key=True,
        recorded_usage="UNIT torpedoes[=N] HEADING | UNIT CRAFT=N... [wave]",
    ),
    FleetForm(
        Word("fly", "voler"),
        "FLT-B39",
        flight.fly,
        (MARKER, Maybe(a.POINTS), Maybe(_FLOWN_AT)),
        "fly w1 70:50 ruin",
        has_key=True,
        recorded_usage="MARKER x:y... [TARGET] | MARKER [TURN]",
    ),
    FleetForm(
        Word("split", "scinder"),
        "FLT-B42",
        waves.split,
        (Arg("unit", a.OWN_MARKER, "wave"), a.SQUADRONS),
        "split w1 bombers=2",
        recorded_usage="WAVE CRAFT=N...",
    ),
    FleetForm(
        Word("release", "larguer"),
        "FLT-B46",
        waves.release,
        (MARKER, HEADING),
        "release w1 90",
        recorded_usage="MARKER HEADING",
    ),
    FleetForm(
        Word("screen", "ecran"),
        "FLT-45",
        waves.screen,
        (MARKER, Either(words.OFF, Arg("target", a.OWN_SHIP, "ship"), name="name")),
        "screen w1 vigil",
        recorded_usage="MARKER SHIP|off",
    ),
    FleetForm(
        Word("recall", "rappeler"), "FLT-63", waves.recall, [MARKER], "recall w1", recorded_usage="MARKER"
    ),
    FleetForm(
        Word("teleport", "teleporter"),
        "FLT-B51",
        teleport,
        (SHIP, TARGET),
        "teleport vigil ruin",
        recorded_usage="SHIP TARGET",
    ),
    FleetForm(Word("next", "suite"), "FLT-B8", turn.close_step, (), "next", has_key=True),
    FleetForm(
        Word("concede", "abandonner"),
        "FLT-B57",
        lambda play, sender, command: victory.end_battle(play, "conceded", sender),
        (),
        "concede",
    ),
    FleetForm(
        Word("auto"),
        "FLT-B8",
        standing_answers.set_answer,
        (
            UNIT,
            Arg("prompt", one_of("prompt", words.STANDING_PROMPTS)),
            Arg("choice", one_of("standing_answer", words.STANDING_ANSWERS)),
        ),
        "auto vigil brace never",
        recorded_usage="UNIT brace|turrets|reroll ask|always|never",
    ),
    FleetForm(
        words.BRACE, "FLT-B15", brace.brace, [Maybe(UNIT)], "brace vigil", has_key=True, recorded_usage="UNIT"
    ),
    FleetForm(Word("reroll", "relancer"), "FLT-B13", None, (), "reroll"),
    FleetForm(Word("pass", "passer"), "FLT-B8", None, (), "pass", has_key=True),
    FleetForm(
        Word("choose", "choisir"),
        "FLT-B8",
        None,
        [Either((POINT, HEADING), a.names("answer", a.TEXT), name="name")],
        "choose ruin",
        recorded_usage="ANSWER",
    ),
    FleetForm(
        Word("turrets", "tourelles"),
        "FLT-B44",
        None,
        (SHIP, Maybe(words.WITH, a.names("ship"))),
        "turrets vigil with ember",
        recorded_usage="SHIP [with SHIP...]",
    ),
    FleetForm(
        Word("repair", "reparer"),
        "FLT-B35",
        None,
        (SHIP, a.RESULTS),
        "repair vigil 7",
        recorded_usage="SHIP RESULT...",
    ),
    FleetForm(
        Word("dice", "des"), "FLT-B4", None, [a.FACES], "dice 3 4", has_key=True, recorded_usage="VALUE..."
    ),
    _organizers(
        Word("adjust", "ajuster"),
        "FLT-B5",
        organizer.adjust,
        (SHIP, Either((POINT, HEADING, IfMore(a.ADJUSTMENTS)), a.ADJUSTMENTS, name="adjustment")),
        "adjust vigil 60:40 90 hits=5 critical=7 order=lock",
        has_key=True,
        recorded_usage="SHIP [x:y HEADING] [hits=N] [critical=N]... [repair=N]... [order=ORDER]",
    ),
    _organizers(
        Word("place", "placer"),
        "FLT-B3",
        organizer.place,
        [Either((words.BLAST, a.POINTS), (SHIP, POINT, a.ORDNANCE), name="name")],
        "place vigil 60:50 torpedoes=6 0",
        has_key=True,
        recorded_usage="blast x:y... | SHIP x:y torpedoes=N HEADING | SHIP x:y CRAFT=N...",
    ),
    _organizers(
        _CLEAR,
        "FLT-B3",
        organizer.clear,
        [a.names("marker", a.PIECE._replace(choices=Names.removable))],
        "clear t1",
        has_key=True,
        recorded_usage="MARKER...",
    ),
    FleetForm(
        _CLEAR,
        "FLT-B3",
        None,
        [a.names("marker", a.TEXT._replace(sample="b1"))],
        "clear b1 b2",
        variant="clear_blasts",
    ),
    _organizers(
        Word("end", "terminer"),
        "FLT-B57",
        lambda play, sender, command: victory.end_battle(play, "organizer"),
        (),
        "end",
        has_key=True,
    ),
    _query(
        Word("show", "voir"),
        "FLT-B5",
        None,
        [Maybe(Arg("unit", a.ANY_PIECE, "unit"))],
        "show vigil",
        has_key=True,
        recorded_usage="[UNIT]",
    ),
    _query(
        Word("range", "portee"),
        "FLT-B2",
        None,
        (Arg("unit", a.ANY_PIECE, "one_end"), Arg("target", a.ANY_PIECE, "other_end")),
        "range vigil ruin",
        has_key=True,
        recorded_usage="A B",
    ),
    _query(
        Word("why", "pourquoi"),
        "FLT-B8",
        None,
        [Arg("unit", a.TEXT._replace(sample="FLT-29"), "subject")],
        "why FLT-29",
        recorded_usage="EVENT|RULE",
    ),
)
