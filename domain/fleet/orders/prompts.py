"""Checking an answer against the open prompt."""

from collections import Counter

from domain.fleet.events.flow import PromptOpened
from domain.fleet.model.battle import Battle
from domain.fleet.model.geometry import CM, distance, figure, written
from domain.fleet.orders.order import HIT, SCATTER_SIDES, Command
from domain.fleet.orders.reading import parse
from domain.fleet.rules.lookup import require_on_table
from domain.refusals import Refusal
from domain.text import fold

_VERBS = {
    "dice": "dice",
    "initiative": "choose",
    "brace": "brace",
    "reroll": "reroll",
    "bomber_reroll": "reroll",
    "target": "choose",
    "turrets": "turrets",
    "repair": "repair",
    "clear": "clear",
    "set_down": "choose",
}


def prompt_is_open(prompt: PromptOpened) -> Refusal:
    return Refusal(
        "prompt_open",
        prompt.rule,
        player=prompt.owner,
        kind=prompt.kind,
        unit=prompt.unit,
        purpose=prompt.purpose,
        count=prompt.count,
        answers=prompt.answers,
    )


def checked_faces(prompt: PromptOpened, command: Command) -> tuple[int, ...]:
    if command.verb != "dice":
        raise prompt_is_open(prompt)
    values = command.numbers
    if len(values) != prompt.count:
        raise Refusal(
            "wrong_dice_count", prompt.rule, count=prompt.count, given=len(values), purpose=prompt.purpose
        )
    if prompt.purpose == "scatter":
        if values[0] != HIT and values[0] > 359:
            raise Refusal("bad_scatter", "FLT-B4")
        return (SCATTER_SIDES if values[0] == HIT else values[0] or 360,)
    if not all(1 <= value <= 6 for value in values):
        raise Refusal("bad_face", "FLT-B4")
    return values


def checked_answer(battle: Battle, prompt: PromptOpened, command: Command) -> str:
    """The answer in English. To pass on a choice that has to be made is to take the first one listed."""
    if command.verb == "choose" and _VERBS[prompt.kind] != "choose" and command.names:
        command = parse(" ".join(command.names), battle.spellings)
    if command.verb == "pass":
        return "pass" if "pass" in prompt.answers else prompt.answers[0]
    member = battle.ships.get(command.unit)
    concerned = command.unit in ("", prompt.unit) or (member and member.unit == prompt.unit)
    if command.verb != _VERBS[prompt.kind] or not concerned:
        raise prompt_is_open(prompt)
    if prompt.kind == "set_down":
        _check_place(battle, prompt, command)
    elif command.verb == "choose":
        _check_picks(prompt, (" ".join(command.names),), 1)
    elif prompt.kind == "turrets":
        _check_picks(prompt, command.names, len(command.names))
    elif prompt.kind in ("repair", "clear"):
        _check_picks(prompt, command.names or tuple(map(str, command.numbers)), prompt.count)
    return command.text


def _check_picks(prompt: PromptOpened, picks: tuple[str, ...], count: int) -> None:
    if len(picks) != count or not Counter(map(fold, picks)) <= Counter(map(fold, prompt.choices)):
        rule = "FLT-52" if prompt.kind == "turrets" else prompt.rule
        raise Refusal("not_a_choice", rule, choices=prompt.choices, count=count)


def _check_place(battle: Battle, prompt: PromptOpened, command: Command) -> None:
    if not command.points:
        raise prompt_is_open(prompt)
    point, ship = command.points[0], battle.ships[prompt.unit]
    require_on_table(battle, point)
    if (reach := distance(ship.at, point)) > prompt.count * CM:
        raise Refusal(
            "out_of_range",
            "FLT-B55",
            name=ship.id,
            target=written(point),
            range=figure(reach),
            limit=str(prompt.count),
        )
