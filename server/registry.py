"""The rulesets: those that ship here, and those that other packages register."""

from functools import cache
from importlib import import_module
from typing import Any

from domain.language import NotFound
from domain.text import nearest
from projections.presenter import Presenter
from server.wording import TEXT

ENTRY_POINT_GROUP = "wargame.rulesets"

# Listed here, not as entry points, because reading those slows the start of every command.
BUILT_IN = {
    "imperium": "projections.imperium.presenter:PRESENTER",
    "nations": "projections.nations.presenter:PRESENTER",
    "sweep": "projections.sweep.presenter:PRESENTER",
    "fleet": "projections.fleet.presenter:PRESENTER",
}


@cache
def registered() -> dict[str, str]:
    from importlib.metadata import entry_points  # noqa: PLC0415 - 26 ms, needless for a built-in ruleset.

    others = {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)}
    return BUILT_IN | {name: target for name, target in sorted(others.items()) if name not in BUILT_IN}


@cache
def find_presenter(name: str) -> Presenter[Any]:
    target = BUILT_IN.get(name) or registered().get(name)
    if target is None:
        choices = nearest(name, registered()) or ", ".join(registered())
        raise NotFound(TEXT("scenarios.unknown_ruleset", name=name, choices=choices))
    module, _, attribute = target.partition(":")
    presenter: Presenter[Any] = getattr(import_module(module), attribute)
    return presenter
