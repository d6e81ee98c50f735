"""Answering a transmission: each line is a query, an answer to the open prompt, or a new command."""

from functools import partial

from domain.budget import spend
from domain.commands import TransmissionReceived
from domain.dice import Dice
from domain.event import ORGANIZER, Details, Steps
from domain.fleet.events.flow import CommandGiven, PromptAnswered, PromptOpened, StandingAnswerSet
from domain.fleet.orders.dialect import Tokens
from domain.fleet.orders.order import Command
from domain.fleet.orders.prompts import checked_answer, checked_faces, prompt_is_open
from domain.fleet.orders.reading import LAYOUT, parse
from domain.fleet.rules import organizer
from domain.fleet.rules.boarding.raids import teleport
from domain.fleet.rules.leadership import special_orders as orders
from domain.fleet.rules.leadership.brace import brace
from domain.fleet.rules.lookup import named, owned
from domain.fleet.rules.movement import moving as movement
from domain.fleet.rules.ordnance import launch, waves
from domain.fleet.rules.ordnance.flight import fly
from domain.fleet.rules.play import Play, Rule
from domain.fleet.rules.sequence import setup
from domain.fleet.rules.sequence.turn import close_step
from domain.fleet.rules.sequence.victory import end_battle
from domain.fleet.rules.shooting import nova
from domain.fleet.rules.shooting import special_weapons as special
from domain.fleet.rules.shooting.firing import fire
from domain.fleet.rules.squadrons import ids
from domain.fleet.state import State
from domain.game import Game
from domain.lines import WHY, Reading, resolve_lines
from domain.refusals import Refusal, Unreadable
from domain.text import uncorrected


def _set_standing_answer(play: Play, sender: str, command: Command) -> Steps[None]:
    kind, answer = command.names
    ships = ids(owned(play.battle, sender, command.unit))
    rule = {"brace": "FLT-B15", "turrets": "FLT-B44", "reroll": "FLT-B13"}[kind]
    yield StandingAnswerSet(owner=sender, unit=command.unit, ships=ships, kind=kind, answer=answer, rule=rule)


_PLAYERS: dict[str, tuple[Rule, str]] = {
    "deploy": (setup.deploy, "FLT-B1"),
    "order": (orders.give_order, "FLT-1"),
    "brace": (brace, "FLT-B15"),
    "move": (movement.move, "FLT-B16"),
    "disengage": (movement.disengage, "FLT-B20"),
    "leave": (orders.leave_squadron, "FLT-86"),
    "fire": (fire, "FLT-B22"),
    "nova": (nova.fire_nova, "FLT-32"),
    "launch": (launch.launch, "FLT-B37"),
    "fly": (fly, "FLT-B39"),
    "split": (waves.split, "FLT-B42"),
    "release": (waves.release, "FLT-B46"),
    "screen": (waves.screen, "FLT-45"),
    "recall": (waves.recall, "FLT-63"),
    "teleport": (teleport, "FLT-B51"),
    "use": (special.use, "FLT-B58"),
    "auto": (_set_standing_answer, "FLT-B8"),
    "next": (close_step, "FLT-B8"),
    "concede": (lambda play, sender, command: end_battle(play, "conceded", sender), "FLT-B57"),
}
_ORGANIZERS: dict[str, tuple[Rule, str]] = {
    "adjust": (organizer.adjust, "FLT-B5"),
    "place": (organizer.place, "FLT-B3"),
    "clear": (organizer.clear, "FLT-B3"),
    "end": (lambda play, sender, command: end_battle(play, "organizer"), "FLT-B57"),
}
_QUERIES = {"show": "FLT-B5", "range": "FLT-B2", "why": "FLT-B8"}


def _rules_for(sender: str) -> dict[str, tuple[Rule, str]]:
    return _ORGANIZERS if sender == ORGANIZER else _PLAYERS


def transmit(game: Game[State], transmission: TransmissionReceived, dice: Dice) -> Steps[None]:
    sender = transmission.sender
    yield from resolve_lines(
        transmission, dice, partial(_read, game, sender), partial(_carry_out, game, sender), LAYOUT
    )


def _parsed(state: State, sender: str, line: str) -> Command:
    """A player who answers a prompt with a bare "yes" or "3 4" is told the answers that it takes."""
    try:
        return parse(line, state.battle.spellings)
    except Unreadable as refusal:
        stray = refusal.reason == "unknown_command" and not refusal.details["suggestion"]
        if stray and state.prompt and state.prompt.owner == sender:
            raise prompt_is_open(state.prompt) from None
        raise


def _read(game: Game[State], sender: str, line: str) -> Reading[Command]:
    line = uncorrected(line)  # Any word reads as a name here, so a quoted one would get no second reading.
    command = _parsed(game.state, sender, line)
    if command.verb == "why":
        return Reading(command, WHY, {"subject": line.strip(" .!?").split()[-1]}, _QUERIES["why"])
    parts: Details = {"english": command.text}
    parts |= {key: name for key, name in (("unit", command.unit), ("target", command.target)) if name}
    prompt, known = game.state.prompt, _rules_for(sender).get(command.verb)
    rule = _QUERIES.get(command.verb) or (prompt.rule if prompt else known[1] if known else "FLT-B8")
    return Reading(command, command.verb, parts, rule)


def _carry_out(game: Game[State], sender: str, command: Command, dice: Dice) -> Steps[None]:
    prompt, rules, battle = game.state.prompt, _rules_for(sender), game.state.battle
    # Any command may copy or describe the table, and measure to all that is on it.
    spend(40 * (len(battle.ships) + len(battle.ordnance) + len(battle.blasts)))
    if command.verb in _QUERIES:
        _check_query(game.state, command)
    elif game.ended:
        raise Refusal("game_over", "FLT-B57")
    elif prompt and not (sender == ORGANIZER and command.verb == "end"):
        yield from _answer(game, sender, command, prompt, dice)
    elif command.verb in rules:
        rule, cited = rules[command.verb]
        play = Play(game, dice)
        yield from play.begin(
            CommandGiven(owner=sender, text=command.text, rule=cited), rule(play, sender, command)
        )
    elif sender == ORGANIZER:
        raise Refusal("players_only", "FLT-B8", verb=command.verb)
    elif command.verb in ("adjust", "place", "end"):
        raise Refusal("organizer_only", "FLT-B8", verb=command.verb)
    else:
        raise Refusal("no_prompt", "FLT-B4" if command.verb == "dice" else "FLT-B8")


def _check_query(state: State, command: Command) -> None:
    """The presenter gives the answer. `range` measures between pieces, markers and points."""
    battle = state.battle
    for name in filter(None, (command.unit, command.target)) if command.verb != "why" else ():
        is_point = command.verb == "range" and Tokens(name).point_if_any()
        if not (is_point or name in battle.ordnance or name in battle.blasts):
            ships = named(battle, name)
            if command.verb == "range" and not any(ship.working or ship.hulk for ship in ships):
                raise Refusal("out_of_play", "FLT-B2", name=name)


def _answer(
    game: Game[State], sender: str, command: Command, prompt: PromptOpened, dice: Dice
) -> Steps[None]:
    if sender != prompt.owner:
        raise prompt_is_open(prompt)
    faces: tuple[int, ...] = ()
    if prompt.kind == "dice":
        faces = checked_faces(prompt, command)
    else:
        answer = checked_answer(game.state.battle, prompt, command)
        yield PromptAnswered(
            owner=sender, kind=prompt.kind, unit=prompt.unit, answer=answer, rule=prompt.rule
        )
    yield from Play(game, dice).resume(partial(_interrupted, game.state), faces)


def _interrupted(state: State, play: Play) -> Steps[None]:
    action = state.action
    if not action.text:
        return setup.set_up(play)
    command = parse(action.text, state.battle.spellings)
    return _rules_for(action.sender)[command.verb][0](play, action.sender, command)
