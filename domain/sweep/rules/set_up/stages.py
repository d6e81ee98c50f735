"""The order of the stages, and who chooses the zones (SWP-1, SWP-7 to 10)."""

from domain.dice import Dice
from domain.event import PUBLIC, Steps
from domain.lines import Refusal
from domain.sweep import events as ev
from domain.sweep.model.geometry import CORNERS, neighbours, opposite, steps_between
from domain.sweep.orders.order import Order
from domain.sweep.state import State, SweepGame

STAGE_RULES: dict[ev.Stage, str] = {
    "terrain": "SWP-4",
    "zones": "SWP-7",
    "fortifications": "SWP-11",
    "spacecraft": "SWP-11",
    "assault": "SWP-11",
    "vanguard": "SWP-12",
    "reserves": "SWP-13",
    "main_body": "SWP-14",
    "battle": "SWP-14",
}
SET_UP = tuple(stage for stage in STAGE_RULES if stage != "battle")


def next_to_deploy(state: State, preferred: str, just_placed: str = "") -> str:
    """`preferred`, or the other if only the other has a formation left; nobody once all are placed."""
    for player in (preferred, state.opponent(preferred)):
        if state.players[player].unassigned > (player == just_placed):
            return player
    return ""


def open_next_stage(state: State) -> Steps[None]:
    stage = list(STAGE_RULES)[SET_UP.index(state.stage) + 1]
    to_play = state.first_player if stage == "vanguard" else ""
    if stage == "main_body":
        to_play = next_to_deploy(state, state.first_player)
        if not to_play:
            stage = "battle"
    yield opened(stage, to_play, tuple(state.ready.values()))
    if stage == "zones":
        yield from _name_first_player({name: player.strategy for name, player in state.players.items()}, 0)


def opened(stage: ev.Stage, to_play: str = "", also: tuple[int, ...] = ()) -> ev.StageOpened:
    return ev.StageOpened(stage=stage, to_play=to_play, rule=STAGE_RULES[stage], also=also, audience=PUBLIC)


def check_turn(state: State, player: str) -> None:
    if state.to_play != player:
        raise Refusal("not_your_turn", STAGE_RULES[state.stage], player=state.to_play)


def done(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state, opponent = game.state, game.state.opponent(order.player)
    rule, to_play = STAGE_RULES[state.stage], ""
    if state.stage == "vanguard":
        check_turn(state, order.player)
        to_play = "" if opponent in state.ready else opponent
    elif order.player in state.ready:
        raise Refusal("already_confirmed", rule, player=opponent)
    if state.stage == "terrain" and len(state.terrain) != state.options.terrain_count:
        raise Refusal("terrain_missing", rule, placed=len(state.terrain), wanted=state.options.terrain_count)
    yield ev.StageConfirmed(
        owner=order.player, stage=state.stage, to_play=to_play, rule=rule, audience=PUBLIC
    )
    if opponent in state.ready:
        yield from open_next_stage(state)


def tiebreak(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    """The server throws until the dice differ. Equal faces from the table wait for the next line."""
    state = game.state
    if state.first_player:
        raise Refusal("no_tie", "SWP-7", player=state.first_player)
    while not state.first_player:
        faces, throws = {}, []
        for index, player in enumerate(state.players):
            typed = order.faces[index : index + 1]
            roll = yield from dice.throw(
                1, purpose="tiebreak", actor=player, owner=player, rule="SWP-7", audience=PUBLIC, table=typed
            )
            faces[player] = roll.values[0]
            throws.append(roll.position)
        thrown = ev.TiebreakThrown(
            faces=tuple(faces.items()), rule="SWP-7", also=tuple(throws), audience=PUBLIC
        )
        yield from _name_first_player(faces, (yield thrown))
        if order.faces:
            return


def _name_first_player(figures: dict[str, int], throw: int) -> Steps[None]:
    """Compare the faces of the tie-break at position `throw`, or with none, the strategy ratings."""
    (_, low), (winner, high) = sorted(figures.items(), key=lambda pair: pair[1])
    if high > low:
        yield ev.FirstPlayerNamed(
            owner=winner,
            by="die" if throw else "strategy",
            figure=high,
            against=low,
            rule="SWP-7",
            cause=throw,
            audience=PUBLIC,
        )


def choose_zone(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state, zone = game.state, (order.territory, order.neighbour)
    if not state.first_player:
        raise Refusal("tiebreak_needed", "SWP-7")
    check_turn(state, order.player)
    if steps_between(*zone) != 1:
        raise Refusal("not_adjacent", "SWP-8", territories=zone)
    if not any(territory in CORNERS for territory in zone):
        raise Refusal("no_corner", "SWP-8", territories=zone)
    chosen = yield _assigned(order.player, zone, "SWP-8", 0)
    yield _assigned(state.opponent(order.player), tuple(map(opposite, zone)), "SWP-9", chosen)
    yield from open_next_stage(state)


def _assigned(player: str, zone: tuple[str, ...], rule: str, cause: int) -> ev.ZoneAssigned:
    return ev.ZoneAssigned(
        owner=player,
        deployment=tuple(sorted(zone)),
        vanguard=tuple(sorted(neighbours(*zone))),
        rule=rule,
        cause=cause,
        audience=PUBLIC,
    )
