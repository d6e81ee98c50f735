"""The question that an open prompt puts."""

from collections.abc import Sequence

from msgspec.structs import asdict

from domain.fleet.events.flow import PromptOpened
from domain.language import Lang
from projections.fleet.wording import TEXT

_MOST_QUOTED = 3


def question(prompt: PromptOpened, lang: Lang) -> str:
    kind = "scatter" if (prompt.kind, prompt.purpose) == ("dice", "scatter") else prompt.kind
    asked, lines = TEXT.fill(f"questions.{kind}", lang, asdict(prompt)), quoted_answers(prompt.answers, lang)
    return asked + (TEXT.say("questions._answers", lang, lines=lines) if lines else "")


def quoted_answers(answers: Sequence[object], lang: Lang) -> str:
    lines = [str(line) for line in answers[:_MOST_QUOTED]]
    if lines and lang != "en":
        from domain.fleet.orders.reading import translated  # noqa: PLC0415 - It loads all the rules.

        lines = [translated(line, lang) for line in lines]
    return " / ".join(lines)
