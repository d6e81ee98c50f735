"""What happens."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from domain.amending.amender import Amender
from domain.authoring.guide import Guide
from domain.authoring.vocabulary import Vocabulary
from domain.commands import AdvanceRequested, TransmissionReceived
from domain.common import GoodsMoved, Holder, Result
from domain.cycle import close_cycle, end_game
from domain.dice import Dice
from domain.event import PUBLIC, Event, Steps, audience_of
from domain.game import Game, Owner
from domain.kit.cursor import Cursor
from domain.kit.dialect import Dialect
from domain.kit.forms import Form, Grammar
from domain.kit.parts import Arg, Values, Word, named
from domain.language import Catalogue
from domain.layout import Layout
from domain.lines import Reading, Refusal, Unreadable, resolve_lines
from domain.ruleset import Evolvers, ReadFile, Ruleset
from domain.schema import Name, Positive, ScenarioError, Table

TEXT = Catalogue("wargame_hill")
SHOVE_NEEDS = 4


class Scenario(Table, frozen=True):
    name: Name
    players: tuple[Name, ...]
    height: Annotated[int, Meta(ge=1, le=100)] = 3
    cycles: Positive = 10


class HillGuide(Guide[Scenario]):
    words = Vocabulary(TEXT)


class Hill(Struct):
    scenario: Scenario
    levels: dict[str, int]
    coins: dict[str, int]
    acted_in: dict[str, int] = {}


class Climbed(Event, frozen=True, kw_only=True):
    topic = "player.climbed"
    owner: str
    level: int


class Shoved(Event, frozen=True, kw_only=True):
    topic = "player.shoved"
    owner: str
    target: str
    face: int
    fall: int


EVOLVERS: Evolvers[Hill] = Evolvers()


@EVOLVERS.on(Climbed)
def _climbed(game: Game[Hill], event: Climbed) -> None:
    game.state.levels[event.owner] = event.level
    game.state.acted_in[event.owner] = game.cycle


@EVOLVERS.on(Shoved)
def _shoved(game: Game[Hill], event: Shoved) -> None:
    game.state.levels[event.target] -= event.fall
    game.state.acted_in[event.owner] = game.cycle


@EVOLVERS.on(GoodsMoved)
def _paid(game: Game[Hill], event: GoodsMoved) -> None:
    if event.taker:
        game.state.coins[event.taker.owner] += event.amount


def climb(game: Game[Hill], player: str, dice: Dice) -> Steps[None]:
    level = min(game.state.levels[player] + 1, game.state.scenario.height)
    yield Climbed(owner=player, level=level, rule="HIL-1", audience=PUBLIC)


def shove(game: Game[Hill], player: str, dice: Dice, target: str) -> Steps[None]:
    if target == player or not game.state.levels[target]:
        raise Refusal("cannot_shove", "HIL-2", target=target)
    roll = yield from dice.throw(
        1, purpose="shove", actor=player, owner=player, rule="HIL-2", audience=PUBLIC
    )
    (face,) = roll.values
    fall = int(face >= SHOVE_NEEDS)
    yield Shoved(
        owner=player,
        target=target,
        face=face,
        fall=fall,
        rule="HIL-2",
        also=(roll.position,),
        audience=PUBLIC,
    )


class HillDialect(Dialect):
    rule = "HIL-1"

    def expected(self, cursor: Cursor[Hill], what: str, known: Iterable[str] = ()) -> Refusal:
        """With two orders, one sentence shows them both. The default names what is missing."""
        return Unreadable("not_an_order", self.rule)


DIALECT = HillDialect()
Order: TypeAlias = Form[Callable[..., Steps[None]]]
PLAYER = named("player", lambda hill: DIALECT.keyed(hill.levels), "piece")
GRAMMAR: Grammar[Order] = Grammar(
    Form(Word("climb", "grimper"), "HIL-1", climb, example="climb"),
    Form(Word("shove", "pousser"), "HIL-2", shove, [Arg("target", PLAYER)], example="shove red"),
)


def read(hill: Hill, text: str) -> Reading[tuple[Order, Values]]:
    form, values = GRAMMAR.read(Cursor(text, DIALECT, hill))
    return Reading((form, values), form.name, values, form.rule)


def act(game: Game[Hill], player: str, order: tuple[Order, Values], dice: Dice) -> Steps[None]:
    if game.ended or player not in game.state.levels or game.state.acted_in.get(player) == game.cycle:
        raise Refusal("no_action_left", "HIL-1")
    form, values = order
    return form.carry_out(game, player, dice, **values)


class HillAmender(Amender[Hill, Scenario]):
    """Optional. Without it, a game can be amended only since its set-up."""

    owners_table = "players"
    may_add = ("players.*",)
    may_change = ("height", "cycles")
    public = ("players", "height", "cycles")

    def apply(self, game: Game[Hill], old: Scenario, new: Scenario) -> None:
        hill = game.state
        hill.scenario = new
        for owner in game.owners:
            hill.levels[owner.code] = min(hill.levels.get(owner.code, 0), new.height)
            hill.coins.setdefault(owner.code, 0)


class HillRuleset(Ruleset[Hill, Scenario]):
    name = "hill"
    revision = 2
    scenario_type = Scenario
    state_type = Hill
    evolvers = EVOLVERS

    def prepare(self, scenario: Scenario, read_file: ReadFile) -> Scenario:
        if len(scenario.players) < 2:
            raise ScenarioError("players", TEXT("scenario.too_few_players"))
        return scenario

    def scenario_guide(self) -> Guide[Scenario]:
        return HillGuide()

    def owners(self, scenario: Scenario) -> tuple[Owner, ...]:
        return tuple(Owner(player) for player in scenario.players)

    def new_state(self, scenario: Scenario) -> Hill:
        return Hill(scenario, dict.fromkeys(scenario.players, 0), dict.fromkeys(scenario.players, 0))

    def set_up(self, game: Game[Hill], scenario: Scenario, dice: Dice) -> Steps[None]:
        yield from ()

    def transmit(self, game: Game[Hill], transmission: TransmissionReceived, dice: Dice) -> Steps[None]:
        carry_out = partial(act, game, transmission.sender)
        return resolve_lines(transmission, dice, partial(read, game.state), carry_out, Layout("HIL-1"))

    def advance(self, game: Game[Hill], request: AdvanceRequested, dice: Dice) -> Steps[None]:
        hill = game.state
        on_top = [player for player, level in hill.levels.items() if level == hill.scenario.height]
        if len(on_top) == 1:
            king = Holder(on_top[0])
            yield GoodsMoved(
                good="coin",
                amount=1,
                why="earned",
                taker=king,
                rule="HIL-3",
                audience=audience_of(king.owner),
            )
        if game.cycle < hill.scenario.cycles:
            yield from close_cycle(game, dice, "HIL-3")
        else:
            richest = [player for player, coins in hill.coins.items() if coins == max(hill.coins.values())]
            result = Result(richest[0] if len(richest) == 1 else None, dict(hill.coins))
            yield from end_game(game, dice, result, "HIL-3")

    def amender(self) -> Amender[Hill, Scenario]:
        return HillAmender()

    def cycle_minutes(self, game: Game[Hill]) -> int:
        return 5


RULESET = HillRuleset()
