"""The open prompt, as a page puts it: what is happening, the question, and the ways to answer."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from domain.fleet.events.flow import PromptOpened
from domain.fleet.model.geometry import figure
from domain.fleet.orders.reading import parse, translated
from domain.fleet.state import State
from domain.game import Game
from domain.language import Lang, capitalised
from projections.fleet.editor.advice import forecast
from projections.fleet.editor.forms import FORMS
from projections.fleet.view.describing import ordnance_lines
from projections.fleet.wording import TEXT
from projections.page_forms import Field, Fixed, Optional, PageForm, Part
from projections.planning import Choice, Prompt

_FACES = [str(face) for face in range(1, 7)]
_FORM_OF_KIND = {
    "clear": "clear_blasts",
    "repair": "repair",
    "turrets": "turrets",
    "dice": "dice",
    "set_down": "choose",
}


def prompt(game: Game[State], sender: str, lang: Lang) -> Prompt | None:
    asked = game.state.prompt
    if game.ended or asked is None or asked.owner != sender:
        return None
    kind = "scatter" if asked.purpose == "scatter" else asked.kind
    question = TEXT.fill(f"asking.{kind}", lang, asdict(asked))
    if asked.kind in ("brace", "turrets") and (attack := _attack(game.state, asked, lang)):
        question = f"{attack} {question}"
    return Prompt(question, list(_answers(game.state, asked, lang)))


def _attack(state: State, asked: PromptOpened, lang: Lang) -> str:
    """Empty for a hazard, which the question names."""
    battle, action = state.battle, state.action
    if marker := battle.ordnance.get(asked.against):
        return TEXT.say(
            "asking.attack.ordnance", lang, marker=ordnance_lines(marker, lang)[0], unit=asked.unit
        )
    if asked.against not in battle.ships and asked.against not in battle.squadrons:
        return ""
    if not battle.survivors(asked.against):
        return TEXT.say("asking.attack.explosion", lang, wreck=asked.against)
    command = parse(action.text, battle.spellings)
    if asked.rule == "FLT-17":
        return TEXT.say("asking.attack.raid", lang, attacker=asked.against, unit=asked.unit)
    if command.verb == "fire":
        dice = forecast(battle, action.sender, action.text)
        sentence = TEXT.say("asking.attack.fire", lang, attacker=asked.against, unit=asked.unit)
        aimed_here = command.target.partition(".")[0] == asked.unit.partition(".")[0]
        return f"{sentence} {capitalised(dice.say(lang))}." if dice and aimed_here else sentence
    means = command.verb if command.verb in ("nova", "use", "move") else "claws"
    return TEXT.say(f"asking.attack.{means}", lang, attacker=asked.against, unit=asked.unit)


def _answers(state: State, asked: PromptOpened, lang: Lang) -> Iterator[Choice]:
    for line in asked.answers:
        yield Choice(_label(state, asked, line, lang), translated(line, lang))
    if asked.purpose == "scatter":
        yield Choice(TEXT.say("offers.on_target", lang), translated("dice hit", lang))
    elif asked.kind == "dice" and asked.count == 1:
        yield from (Choice(face, translated(f"dice {face}", lang)) for face in _FACES)
    if _fields(asked, lang):
        values = (
            {"heading": figure(state.battle.ships[asked.unit].heading)} if asked.kind == "set_down" else {}
        )
        label = TEXT.say("asking.enter" if asked.kind == "dice" else "asking.choose", lang)
        yield Choice(label, form=_FORM_OF_KIND[asked.kind], values=values)


def _label(state: State, asked: PromptOpened, line: str, lang: Lang) -> str:
    command = parse(line, state.battle.spellings) if asked.kind in ("repair", "turrets") else None
    verb, *names = line.split()
    if command and verb == "repair":
        effects = {critical.roll: critical.effect for critical in state.battle.ships[asked.unit].criticals}
        names = [TEXT.word(effects[roll], lang, "effect") for roll in command.numbers]
    elif command:
        names = list(command.names)
    elif verb == "choose":
        return (
            TEXT.say("offers.come_out_at", lang, point=names[0])
            if asked.kind == "set_down"
            else " ".join(names)
        )
    return TEXT.say(f"offers.answer.{verb}", lang, names=names)


def _fields(asked: PromptOpened, lang: Lang) -> list[Part]:
    """What follows the verb. There are none if the answers that are offered whole are all that there are."""

    def field(name: str, number: int = 0) -> Field:
        return Field(name, TEXT.say(f"asking.field.{name}", lang, number=number), "choice", [*asked.choices])

    numbers = range(1, asked.count + 1)
    match asked.kind:
        case "clear":
            return [replace(field("blast", number), shape="piece") for number in numbers]
        case "repair" if asked.count > 1:
            return [Fixed(asked.unit), *(field("critical", number) for number in numbers)]
        case "turrets" if len(asked.choices) > 1:
            lenders = [replace(field("lender", n + 1), shape="piece") for n in range(len(asked.choices))]
            first: list[Part] = [Fixed(asked.unit), Fixed(FORMS.keywords["with"].spelled(lang)), lenders[0]]
            return [*first, *(Optional([lender]) for lender in lenders[1:])]
        case "dice" if asked.purpose == "scatter":
            return [replace(field("heading"), shape="number", bounds=(0, 359))]
        case "dice" if asked.count > 1:
            return [replace(field("die", number), choices=_FACES) for number in numbers]
        case "set_down":
            heading = replace(field("heading"), shape="number", bounds=(0, 359))
            return [replace(field("point"), shape="point"), heading]
    return []


def fitted(form: PageForm, asked: PromptOpened | None, lang: Lang) -> PageForm:
    """The form that answers the open prompt asks for just what the prompt wants."""
    if asked and _FORM_OF_KIND.get(asked.kind) == form.name and (fields := _fields(asked, lang)):
        return replace(form, parts=[Fixed(FORMS.line(form.name, lang)), *fields])
    return form
